{ Lists, streams, components and threads. }
unit Classes;

{$mode objfpc}{$H+}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Types;

{$I basics.intf.inc}
{$I lists.intf.inc}
{$I bits.intf.inc}
{$I streams.intf.inc}
{$I memorystreams.intf.inc}
{$I persistent.intf.inc}
{$I components.intf.inc}
{$I strings.intf.inc}
{$I stringlist.intf.inc}
{$I interfacelist.intf.inc}
{$I threads.intf.inc}

implementation

uses
  RtlConsts, FpcSorting;

{$I basics.inc}
{$I lists.inc}
{$I bits.inc}
{$I streams.inc}
{$I memorystreams.inc}
{$I persistent.inc}
{$I components.inc}
{$I strings.inc}
{$I stringtext.inc}
{$I stringlist.inc}
{$I interfacelist.inc}
{$I threads.inc}

initialization
  MainThreadID := GetCurrentThreadId;
end.

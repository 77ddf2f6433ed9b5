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
{$I adapters.intf.inc}
{$I observers.intf.inc}
{$I persistent.intf.inc}
{$I components.intf.inc}
{$I strings.intf.inc}
{$I stringlist.intf.inc}
{$I interfacelist.intf.inc}
{$I actions.intf.inc}
{$I registry.intf.inc}
{$I parser.intf.inc}
{$I drivers.intf.inc}
{$I binaryformat.intf.inc}
{$I writer.intf.inc}
{$I reader.intf.inc}
{$I fixups.intf.inc}
{$I textformat.intf.inc}
{$I modules.intf.inc}
{$I storage.intf.inc}
{$I threads.intf.inc}

implementation

uses
  RtlConsts, TypInfo, FpcSorting;

{$I basics.inc}
{$I lists.inc}
{$I bits.inc}
{$I streams.inc}
{$I memorystreams.inc}
{$I adapters.inc}
{$I persistent.inc}
{$I components.inc}
{$I observers.inc}
{$I strings.inc}
{$I stringtext.inc}
{$I stringlist.inc}
{$I interfacelist.inc}
{$I actions.inc}
{$I registry.inc}
{$I parser.inc}
{$I drivers.inc}
{$I binaryformat.inc}
{$I writer.inc}
{$I fixups.inc}
{$I reader.inc}
{$I textformat.inc}
{$I modules.inc}
{$I storage.inc}
{$I threads.inc}
{$I threadstatus.inc}

initialization
  MainThreadID := GetCurrentThreadId;
end.

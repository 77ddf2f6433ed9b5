{ Generic lists, stacks, queues, dictionaries and sets. }
unit Generics.Collections;

{$mode delphi}{$H+}{$modeswitch nestedprocvars}{$define Enumerable}

interface

uses
  SysUtils, Classes, Generics.Defaults;

type
  TDuplicates = Classes.TDuplicates;

{$I enumerables.intf.inc}
{$I vector.intf.inc}
{$I lists.intf.inc}
{$I queues.intf.inc}
{$I hashing.intf.inc}
{$I sets.intf.inc}

implementation

uses
  RtlConsts, FpcSorting;

{$I enumerables.inc}
{$I vector.inc}
{$I lists.inc}
{$I queues.inc}
{$I hashing.inc}
{$I sets.inc}

end.

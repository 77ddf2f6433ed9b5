{ Generic lists, stacks, queues, dictionaries and sets. }
unit Generics.Collections;

{$mode delphi}{$H+}{$modeswitch nestedprocvars}

interface

uses
  SysUtils, Classes, FpcVectors, Generics.Defaults;

type
  TCollectionNotification = FpcVectors.TCollectionNotification;

const
  cnAdded = FpcVectors.cnAdded;
  cnRemoved = FpcVectors.cnRemoved;
  cnExtracted = FpcVectors.cnExtracted;

{$I lists.intf.inc}
{$I hashing.intf.inc}

implementation

uses
  RtlConsts, FpcSorting;

{$I lists.inc}
{$I hashing.inc}

end.

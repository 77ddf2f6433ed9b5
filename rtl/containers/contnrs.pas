{ Lists of objects, stacks, queues and hash tables. }
unit Contnrs;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes, Generics.Collections;

{$I objectlists.intf.inc}
{$I orderedlists.intf.inc}
{$I hashlists.intf.inc}
{$I hashtables.intf.inc}
{$I buckets.intf.inc}

implementation

uses
  RTLConsts;

{$I objectlists.inc}
{$I orderedlists.inc}
{$I hashlists.inc}
{$I hashtables.inc}
{$I buckets.inc}

end.

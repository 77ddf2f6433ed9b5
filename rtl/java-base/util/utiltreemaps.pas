{ TreeMap. A part of one, or one in reverse, is another TreeMap over the same tree. }
unit UtilTreeMaps;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, UtilComparators, UtilIteration, UtilCollections, UtilMaps, UtilTrees, UtilTreeSets;

type
  ISortedMap = class(IMap)
    function comparator: IComparator; virtual; abstract;
    function firstKey: JLObject; virtual; abstract;
    function lastKey: JLObject; virtual; abstract;
    function headMap(Stop: JLObject): ISortedMap; virtual; abstract;
    function tailMap(Start: JLObject): ISortedMap; virtual; abstract;
    function subMap(Start, Stop: JLObject): ISortedMap; virtual; abstract;
  end;

  INavigableMap = class(ISortedMap)
    { The first entry from Key, in the map's order or against it. }
    function Nearest(Key: JLObject; IsForward, MayEqual: Boolean): IMap_Entry; virtual; abstract;
    function firstEntry: IMap_Entry; virtual; abstract;
    function lastEntry: IMap_Entry; virtual; abstract;
    function descendingMap: INavigableMap; virtual; abstract;
    function navigableKeySet: INavigableSet; virtual; abstract;
    function headMap(Stop: JLObject; HasStop: Boolean): INavigableMap; virtual; abstract; overload;
    function tailMap(Start: JLObject; HasStart: Boolean): INavigableMap; virtual; abstract;
      overload;
    function subMap(Start: JLObject; HasStart: Boolean; Stop: JLObject; HasStop: Boolean):
      INavigableMap; virtual; overload;
    function headMap(Stop: JLObject): ISortedMap; override; overload;
    function tailMap(Start: JLObject): ISortedMap; override; overload;
    function subMap(Start, Stop: JLObject): ISortedMap; override; overload;
    function descendingKeySet: INavigableSet; virtual;
    function firstKey: JLObject; override;
    function lastKey: JLObject; override;
    function pollFirstEntry: IMap_Entry; virtual;
    function pollLastEntry: IMap_Entry; virtual;
    function lowerEntry(Key: JLObject): IMap_Entry; virtual;
    function floorEntry(Key: JLObject): IMap_Entry; virtual;
    function ceilingEntry(Key: JLObject): IMap_Entry; virtual;
    function higherEntry(Key: JLObject): IMap_Entry; virtual;
    function lowerKey(Key: JLObject): JLObject; virtual;
    function floorKey(Key: JLObject): JLObject; virtual;
    function ceilingKey(Key: JLObject): JLObject; virtual;
    function higherKey(Key: JLObject): JLObject; virtual;
  end;

  TBound = class(JLObject)
    Key: JLObject;
    IsInside: Boolean;
  end;

  JTreeMap = class(JAbstractMap, AlsoNavigableMap)
    Tree: TTree;
    { In the tree's order, and nil where there is none. }
    Lower, Upper: TBound;
    IsReversed: Boolean;
    constructor Create;
    constructor Create(Order: IComparator);
    constructor Create(Source: IMap);
    constructor Create(Source: ISortedMap);
    function Bound(IsUp: Boolean): TBound;
    { Whether a key is past the bound in that direction. }
    function IsPast(Key: JLObject; IsUp, IsBoundOutside: Boolean): Boolean;
    procedure CheckInside(Key: JLObject; IsTaken: Boolean);
    function IfInside(Node: TTreeNode): TTreeNode;
    function Outermost(IsUp: Boolean): TTreeNode;
    function Successor(Node: TTreeNode): TTreeNode;
    function Cut(Key: JLObject; IsUp, IsInside: Boolean): INavigableMap;
    function Nearest(Key: JLObject; IsForward, MayEqual: Boolean): IMap_Entry; virtual;
    function Entries: IIterator; override;
    function size: Integer; override;
    function containsKey(Key: JLObject): Boolean; override;
    function get(Key: JLObject): JLObject; override;
    function put(Key, Value: JLObject): JLObject; override;
    function remove(Key: JLObject): JLObject; override; overload;
    function keySet: ISet; override;
    function navigableKeySet: INavigableSet; virtual;
    function comparator: IComparator; virtual;
    function firstEntry: IMap_Entry; virtual;
    function lastEntry: IMap_Entry; virtual;
    function descendingMap: INavigableMap; virtual;
    function headMap(Stop: JLObject; HasStop: Boolean): INavigableMap; virtual;
    function tailMap(Start: JLObject; HasStart: Boolean): INavigableMap; virtual;
  end;

implementation

uses Natives, LangThrowables, UtilAlgorithms;

type
  TTreeCursor = class(IIterator)
    Map: JTreeMap;
    Ahead, Current: TTreeNode;
    Changes: Integer;
    constructor Create(Owner: JTreeMap);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

function Frozen(Node: TTreeNode): IMap_Entry;
begin
  if Node = nil then Result := nil else Result := JAbstractMap_SimpleImmutableEntry.Create(Node);
end;

function INavigableMap.subMap(Start: JLObject; HasStart: Boolean; Stop: JLObject; HasStop: Boolean):
  INavigableMap;
begin
  Result := tailMap(Start, HasStart).headMap(Stop, HasStop);
end;

function INavigableMap.headMap(Stop: JLObject): ISortedMap;
begin
  Result := headMap(Stop, False);
end;

function INavigableMap.tailMap(Start: JLObject): ISortedMap;
begin
  Result := tailMap(Start, True);
end;

function INavigableMap.subMap(Start, Stop: JLObject): ISortedMap;
begin
  Result := subMap(Start, True, Stop, False);
end;

function INavigableMap.descendingKeySet: INavigableSet;
begin
  Result := descendingMap.navigableKeySet;
end;

function INavigableMap.firstKey: JLObject;
begin
  CheckPresent(firstEntry <> nil);
  Result := firstEntry.getKey;
end;

function INavigableMap.lastKey: JLObject;
begin
  CheckPresent(lastEntry <> nil);
  Result := lastEntry.getKey;
end;

function INavigableMap.pollFirstEntry: IMap_Entry;
begin
  Result := firstEntry;
  if Result <> nil then
    remove(Result.getKey);
end;

function INavigableMap.pollLastEntry: IMap_Entry;
begin
  Result := descendingMap.pollFirstEntry;
end;

function INavigableMap.lowerEntry(Key: JLObject): IMap_Entry;
begin
  Result := Nearest(Key, False, False);
end;

function INavigableMap.floorEntry(Key: JLObject): IMap_Entry;
begin
  Result := Nearest(Key, False, True);
end;

function INavigableMap.ceilingEntry(Key: JLObject): IMap_Entry;
begin
  Result := Nearest(Key, True, True);
end;

function INavigableMap.higherEntry(Key: JLObject): IMap_Entry;
begin
  Result := Nearest(Key, True, False);
end;

function INavigableMap.lowerKey(Key: JLObject): JLObject;
begin
  Result := KeyOf(lowerEntry(Key));
end;

function INavigableMap.floorKey(Key: JLObject): JLObject;
begin
  Result := KeyOf(floorEntry(Key));
end;

function INavigableMap.ceilingKey(Key: JLObject): JLObject;
begin
  Result := KeyOf(ceilingEntry(Key));
end;

function INavigableMap.higherKey(Key: JLObject): JLObject;
begin
  Result := KeyOf(higherEntry(Key));
end;

constructor JTreeMap.Create;
begin
  Create(IComparator(nil));
end;

constructor JTreeMap.Create(Order: IComparator);
begin
  Tree := TTree.Create(Order);
end;

constructor JTreeMap.Create(Source: IMap);
begin
  Create;
  putAll(Source);
end;

constructor JTreeMap.Create(Source: ISortedMap);
begin
  Create(Source.comparator);
  putAll(Source);
end;

function JTreeMap.Bound(IsUp: Boolean): TBound;
begin
  if IsUp then Result := Upper else Result := Lower;
end;

function JTreeMap.IsPast(Key: JLObject; IsUp, IsBoundOutside: Boolean): Boolean;
var
  Side: Integer;
begin
  if Bound(IsUp) = nil then
    Exit(False);
  Side := Compared(Key, Bound(IsUp).Key, Tree.Order);
  if Side = 0 then
    Exit(IsBoundOutside and not Bound(IsUp).IsInside);
  Result := (Side > 0) = IsUp;
end;

procedure JTreeMap.CheckInside(Key: JLObject; IsTaken: Boolean);
begin
  if IsPast(Key, False, IsTaken) or IsPast(Key, True, IsTaken) then
    raise JIllegalArgumentException.Create('key out of range');
end;

function JTreeMap.IfInside(Node: TTreeNode): TTreeNode;
begin
  Result := Node;
  if (Node <> nil) and (IsPast(Node.Key, False, True) or IsPast(Node.Key, True, True)) then
    Result := nil;
end;

function JTreeMap.Outermost(IsUp: Boolean): TTreeNode;
begin
  if Bound(IsUp) = nil then
    Exit(IfInside(Tree.Outermost(IsUp)));
  Result := IfInside(Tree.Nearest(Bound(IsUp).Key, not IsUp, Bound(IsUp).IsInside));
end;

function JTreeMap.Successor(Node: TTreeNode): TTreeNode;
begin
  if IsReversed then Result := IfInside(Node.Before) else Result := IfInside(Node.After);
end;

function JTreeMap.Cut(Key: JLObject; IsUp, IsInside: Boolean): INavigableMap;
var
  Part: JTreeMap;
  Edge: TBound;
begin
  CheckInside(Key, IsInside);
  Edge := TBound.Create;
  Edge.Key := Key;
  Edge.IsInside := IsInside;
  Part := JTreeMap(Native.clone(Self));
  if IsUp then Part.Upper := Edge else Part.Lower := Edge;
  Result := INavigableMap(JLObject(Part));
end;

function JTreeMap.Nearest(Key: JLObject; IsForward, MayEqual: Boolean): IMap_Entry;
var
  IsUp: Boolean;
begin
  IsUp := IsForward <> IsReversed;
  if IsPast(Key, not IsUp, True) then
    Exit(Frozen(Outermost(not IsUp)));
  Result := Frozen(IfInside(Tree.Nearest(Key, IsUp, MayEqual)));
end;

function JTreeMap.Entries: IIterator;
begin
  Result := TTreeCursor.Create(Self);
end;

function JTreeMap.size: Integer;
var
  Node: TTreeNode;
begin
  if (Lower = nil) and (Upper = nil) then
    Exit(Tree.Count);
  Result := 0;
  Node := Outermost(IsReversed);
  while Node <> nil do
  begin
    Inc(Result);
    Node := Successor(Node);
  end;
end;

function JTreeMap.containsKey(Key: JLObject): Boolean;
begin
  Result := IfInside(Tree.Find(Key)) <> nil;
end;

function JTreeMap.get(Key: JLObject): JLObject;
begin
  Result := ValueOf(IfInside(Tree.Find(Key)));
end;

function JTreeMap.put(Key, Value: JLObject): JLObject;
var
  Node: TTreeNode;
begin
  CheckInside(Key, True);
  Node := Tree.Find(Key);
  Result := ValueOf(Node);
  if Node = nil then Tree.Insert(Key, Value) else Node.Value := Value;
end;

function JTreeMap.remove(Key: JLObject): JLObject;
var
  Node: TTreeNode;
begin
  Node := IfInside(Tree.Find(Key));
  Result := ValueOf(Node);
  if Node <> nil then
    Tree.Remove(Node);
end;

function JTreeMap.keySet: ISet;
begin
  Result := navigableKeySet;
end;

function JTreeMap.navigableKeySet: INavigableSet;
begin
  Result := KeysOf(Self, False);
end;

function JTreeMap.comparator: IComparator;
begin
  if IsReversed then Result := JCollections.reverseOrder(Tree.Order) else Result := Tree.Order;
end;

function JTreeMap.firstEntry: IMap_Entry;
begin
  Result := Frozen(Outermost(IsReversed));
end;

function JTreeMap.lastEntry: IMap_Entry;
begin
  Result := Frozen(Outermost(not IsReversed));
end;

function JTreeMap.descendingMap: INavigableMap;
var
  Mirror: JTreeMap;
begin
  Mirror := JTreeMap(Native.clone(Self));
  Mirror.IsReversed := not IsReversed;
  Result := INavigableMap(JLObject(Mirror));
end;

function JTreeMap.headMap(Stop: JLObject; HasStop: Boolean): INavigableMap;
begin
  Result := Cut(Stop, not IsReversed, HasStop);
end;

function JTreeMap.tailMap(Start: JLObject; HasStart: Boolean): INavigableMap;
begin
  Result := Cut(Start, IsReversed, HasStart);
end;

constructor TTreeCursor.Create(Owner: JTreeMap);
begin
  Map := Owner;
  Ahead := Owner.Outermost(Owner.IsReversed);
  Changes := Owner.Tree.Changes;
end;

function TTreeCursor.hasNext: Boolean;
begin
  Result := Ahead <> nil;
end;

function TTreeCursor.next: JLObject;
begin
  CheckPresent(Ahead <> nil);
  CheckUnchanged(Changes, Map.Tree.Changes);
  Current := Ahead;
  Ahead := Map.Successor(Current);
  Result := Current;
end;

procedure TTreeCursor.remove;
begin
  CheckCurrent(Current <> nil);
  CheckUnchanged(Changes, Map.Tree.Changes);
  Map.Tree.Remove(Current);
  Current := nil;
  Inc(Changes);
end;

end.

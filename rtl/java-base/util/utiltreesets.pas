{ TreeSet: the keys of a TreeMap. }
unit UtilTreeSets;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, UtilComparators, UtilIteration, UtilCollections, UtilMaps, UtilHashSets;

type
  ISortedSet = class(ISet)
    function comparator: IComparator; virtual; abstract;
    function first: JLObject; virtual; abstract;
    function last: JLObject; virtual; abstract;
    function headSet(Stop: JLObject): ISortedSet; virtual; abstract;
    function tailSet(Start: JLObject): ISortedSet; virtual; abstract;
    function subSet(Start, Stop: JLObject): ISortedSet; virtual; abstract;
  end;

  INavigableSet = class(ISortedSet)
    function pollFirst: JLObject; virtual; abstract;
    function pollLast: JLObject; virtual; abstract;
    function lower(Item: JLObject): JLObject; virtual; abstract;
    function floor(Item: JLObject): JLObject; virtual; abstract;
    function ceiling(Item: JLObject): JLObject; virtual; abstract;
    function higher(Item: JLObject): JLObject; virtual; abstract;
    function descendingSet: INavigableSet; virtual; abstract;
    function descendingIterator: IIterator; virtual; abstract;
    function headSet(Stop: JLObject; HasStop: Boolean): INavigableSet; virtual; abstract; overload;
    function tailSet(Start: JLObject; HasStart: Boolean): INavigableSet; virtual; abstract;
      overload;
    function subSet(Start: JLObject; HasStart: Boolean; Stop: JLObject; HasStop: Boolean):
      INavigableSet; virtual; abstract; overload;
  end;

  JTreeSet = class(TMapSet, AlsoNavigableSet)
    { The keys of a user's map cannot be added to. }
    IsView: Boolean;
    constructor Create;
    constructor Create(Order: IComparator);
    constructor Create(Source: ICollection);
    constructor Create(Source: ISortedSet);
    function add(Item: JLObject): Boolean; override;
    function comparator: IComparator; virtual;
    function first: JLObject; virtual;
    function last: JLObject; virtual;
    function pollFirst: JLObject; virtual;
    function pollLast: JLObject; virtual;
    function lower(Item: JLObject): JLObject; virtual;
    function floor(Item: JLObject): JLObject; virtual;
    function ceiling(Item: JLObject): JLObject; virtual;
    function higher(Item: JLObject): JLObject; virtual;
    function descendingSet: INavigableSet; virtual;
    function descendingIterator: IIterator; virtual;
    function headSet(Stop: JLObject): ISortedSet; virtual;
    function headSet(Stop: JLObject; HasStop: Boolean): INavigableSet; virtual;
    function tailSet(Start: JLObject): ISortedSet; virtual;
    function tailSet(Start: JLObject; HasStart: Boolean): INavigableSet; virtual;
    function subSet(Start, Stop: JLObject): ISortedSet; virtual;
    function subSet(Start: JLObject; HasStart: Boolean; Stop: JLObject; HasStop: Boolean):
      INavigableSet; virtual;
  end;

function KeysOf(Map: IMap; MayAdd: Boolean): INavigableSet;

implementation

uses LangThrowables, UtilTreeMaps;

function Sorted(Map: JLObject): INavigableMap;
begin
  Result := INavigableMap(Map);
end;

constructor JTreeSet.Create;
begin
  Create(IComparator(nil));
end;

constructor JTreeSet.Create(Order: IComparator);
begin
  inherited Create(JTreeMap.Create(Order));
end;

constructor JTreeSet.Create(Source: ICollection);
begin
  Create;
  addAll(Source);
end;

constructor JTreeSet.Create(Source: ISortedSet);
begin
  Create(Source.comparator);
  addAll(Source);
end;

function JTreeSet.add(Item: JLObject): Boolean;
begin
  if IsView then
    raise JUnsupportedOperationException.Create;
  Result := inherited add(Item);
end;

function JTreeSet.comparator: IComparator;
begin
  Result := Sorted(Map).comparator;
end;

function JTreeSet.first: JLObject;
begin
  Result := Sorted(Map).firstKey;
end;

function JTreeSet.last: JLObject;
begin
  Result := Sorted(Map).lastKey;
end;

function JTreeSet.pollFirst: JLObject;
begin
  Result := KeyOf(Sorted(Map).pollFirstEntry);
end;

function JTreeSet.pollLast: JLObject;
begin
  Result := KeyOf(Sorted(Map).pollLastEntry);
end;

function JTreeSet.lower(Item: JLObject): JLObject;
begin
  Result := Sorted(Map).lowerKey(Item);
end;

function JTreeSet.floor(Item: JLObject): JLObject;
begin
  Result := Sorted(Map).floorKey(Item);
end;

function JTreeSet.ceiling(Item: JLObject): JLObject;
begin
  Result := Sorted(Map).ceilingKey(Item);
end;

function JTreeSet.higher(Item: JLObject): JLObject;
begin
  Result := Sorted(Map).higherKey(Item);
end;

function JTreeSet.descendingSet: INavigableSet;
begin
  Result := KeysOf(Sorted(Map).descendingMap, not IsView);
end;

function JTreeSet.descendingIterator: IIterator;
begin
  Result := descendingSet.iterator;
end;

function JTreeSet.headSet(Stop: JLObject): ISortedSet;
begin
  Result := headSet(Stop, False);
end;

function JTreeSet.headSet(Stop: JLObject; HasStop: Boolean): INavigableSet;
begin
  Result := KeysOf(Sorted(Map).headMap(Stop, HasStop), not IsView);
end;

function JTreeSet.tailSet(Start: JLObject): ISortedSet;
begin
  Result := tailSet(Start, True);
end;

function JTreeSet.tailSet(Start: JLObject; HasStart: Boolean): INavigableSet;
begin
  Result := KeysOf(Sorted(Map).tailMap(Start, HasStart), not IsView);
end;

function JTreeSet.subSet(Start, Stop: JLObject): ISortedSet;
begin
  Result := subSet(Start, True, Stop, False);
end;

function JTreeSet.subSet(Start: JLObject; HasStart: Boolean; Stop: JLObject; HasStop: Boolean):
  INavigableSet;
begin
  Result := tailSet(Start, HasStart).headSet(Stop, HasStop);
end;

function KeysOf(Map: IMap; MayAdd: Boolean): INavigableSet;
var
  Keys: JTreeSet;
begin
  Keys := JTreeSet.Create;
  Keys.Map := JAbstractMap(Map);
  Keys.IsView := not MayAdd;
  Result := INavigableSet(JLObject(Keys));
end;

end.

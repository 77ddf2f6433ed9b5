{ Collections. }
unit UtilAlgorithms;

{$I settings.inc}{$namespace java.util}

interface

uses UtilComparators, UtilIteration, UtilCollections, UtilLists, UtilMaps, UtilRandom;

type
  JCollections = class(JLObject)
    class function emptyIterator: IIterator; static;
    class function emptyList: IList; static;
    class function emptySet: ISet; static;
    class function emptyMap: IMap; static;
    class function singleton(Item: JLObject): ISet; static;
    class function singletonList(Item: JLObject): IList; static;
    class function nCopies(Count: Integer; Item: JLObject): IList; static;
    class function unmodifiableCollection(Items: ICollection): ICollection; static;
    class function unmodifiableList(Items: IList): IList; static;
    class function unmodifiableSet(Items: ISet): ISet; static;
    class function unmodifiableMap(Map: IMap): IMap; static;
    class function synchronizedList(Items: IList): IList; static;
    class function synchronizedSet(Items: ISet): ISet; static;
    class function synchronizedMap(Map: IMap): IMap; static;
    class function reverseOrder: IComparator; static;
    class function reverseOrder(Order: IComparator): IComparator; static;
    class function addAll(Target: ICollection; Items: TJObjectArray): Boolean; static;
    class function frequency(Items: ICollection; Item: JLObject): Integer; static;
    class function min(Items: ICollection): JLObject; static;
    class function min(Items: ICollection; Order: IComparator): JLObject; static;
    class function max(Items: ICollection): JLObject; static;
    class function max(Items: ICollection; Order: IComparator): JLObject; static;
    class procedure sort(List: IList); static;
    class procedure sort(List: IList; Order: IComparator); static;
    class function binarySearch(List: IList; Key: JLObject): Integer; static;
    class function binarySearch(List: IList; Key: JLObject; Order: IComparator): Integer; static;
    class procedure swap(List: IList; One, Other: Integer); static;
    class procedure fill(List: IList; Item: JLObject); static;
    class procedure reverse(List: IList); static;
    class procedure shuffle(List: IList); static;
    class procedure shuffle(List: IList; Source: JRandom); static;
    class function singletonMap(Key, Value: JLObject): IMap; static;
    class function disjoint(One, Other: ICollection): Boolean; static;
    class procedure rotate(List: IList; Distance: Integer); static;
  end;

implementation

uses Basics, UtilArrays, UtilViews, LangMath, UtilArrayLists, UtilHashMaps;

class function JCollections.emptyIterator: IIterator;
begin
  Result := emptyList.iterator;
end;

class function JCollections.emptyList: IList;
begin
  Result := ReadOnlyList(ListOf([]));
end;

class function JCollections.emptySet: ISet;
begin
  Result := ReadOnlySet(ListOf([]));
end;

class function JCollections.emptyMap: IMap;
begin
  Result := IMap.&of;
end;

class function JCollections.singleton(Item: JLObject): ISet;
begin
  Result := ReadOnlySet(ListOf([Item]));
end;

class function JCollections.singletonList(Item: JLObject): IList;
begin
  Result := ReadOnlyList(ListOf([Item]));
end;

class function JCollections.nCopies(Count: Integer; Item: JLObject): IList;
begin
  Result := ListOver(NewObjects(Count));
  fill(Result, Item);
  Result := ReadOnlyList(Result);
end;

class function JCollections.unmodifiableCollection(Items: ICollection): ICollection;
begin
  Result := ReadOnlyCollection(Items);
end;

class function JCollections.unmodifiableList(Items: IList): IList;
begin
  Result := ReadOnlyList(Items);
end;

class function JCollections.unmodifiableSet(Items: ISet): ISet;
begin
  Result := ReadOnlySet(Items);
end;

class function JCollections.unmodifiableMap(Map: IMap): IMap;
begin
  Result := ReadOnlyMap(Map);
end;

class function JCollections.synchronizedList(Items: IList): IList;
begin
  Result := Items;
end;

class function JCollections.synchronizedSet(Items: ISet): ISet;
begin
  Result := Items;
end;

class function JCollections.synchronizedMap(Map: IMap): IMap;
begin
  Result := Map;
end;

class function JCollections.reverseOrder: IComparator;
begin
  Result := IComparator.reverseOrder;
end;

class function JCollections.reverseOrder(Order: IComparator): IComparator;
begin
  if Order = nil then Result := IComparator.reverseOrder else Result := Order.reversed;
end;

class function JCollections.addAll(Target: ICollection; Items: TJObjectArray): Boolean;
begin
  Result := Target.addAll(ListOver(Items));
end;

class function JCollections.frequency(Items: ICollection; Item: JLObject): Integer;
var
  Cursor: IIterator;
begin
  Cursor := Items.iterator;
  Result := 0;
  while Cursor.hasNext do
    Inc(Result, Ord(AreEqual(Item, Cursor.next)));
end;

class function JCollections.min(Items: ICollection): JLObject;
begin
  Result := min(Items, nil);
end;

class function JCollections.min(Items: ICollection; Order: IComparator): JLObject;
var
  Cursor: IIterator;
  Item: JLObject;
begin
  Cursor := Items.iterator;
  Result := Cursor.next;
  while Cursor.hasNext do
  begin
    Item := Cursor.next;
    if Compared(Item, Result, Order) < 0 then
      Result := Item;
  end;
end;

class function JCollections.max(Items: ICollection): JLObject;
begin
  Result := max(Items, nil);
end;

class function JCollections.max(Items: ICollection; Order: IComparator): JLObject;
begin
  Result := min(Items, reverseOrder(Order));
end;

class procedure JCollections.sort(List: IList);
begin
  List.sort(nil);
end;

class procedure JCollections.sort(List: IList; Order: IComparator);
begin
  List.sort(Order);
end;

class function JCollections.binarySearch(List: IList; Key: JLObject): Integer;
begin
  Result := binarySearch(List, Key, nil);
end;

class function JCollections.binarySearch(List: IList; Key: JLObject; Order: IComparator): Integer;
var
  Start, Stop, Side: Integer;
begin
  Start := 0;
  Stop := List.size;
  while Start < Stop do
  begin
    Result := Start + (Stop - 1 - Start) div 2;
    Side := Compared(List.get(Result), Key, Order);
    if Side = 0 then
      Exit;
    if Side < 0 then Start := Result + 1 else Stop := Result;
  end;
  Result := -Start - 1;
end;

class procedure JCollections.swap(List: IList; One, Other: Integer);
begin
  List.&set(One, List.&set(Other, List.get(One)));
end;

class procedure JCollections.fill(List: IList; Item: JLObject);
var
  Items: TJObjectArray;
begin
  SetLength(Items, List.size);
  JArrays.fill(Items, Item);
  Overwrite(List, Items);
end;

class procedure JCollections.reverse(List: IList);
var
  Items: TJObjectArray;
  I: Integer;
begin
  Items := List.toArray;
  for I := 0 to Length(Items) div 2 - 1 do
    swap(ListOver(Items), I, High(Items) - I);
  Overwrite(List, Items);
end;

class procedure JCollections.shuffle(List: IList);
begin
  shuffle(List, SharedRandom);
end;

class procedure JCollections.shuffle(List: IList; Source: JRandom);
var
  Items: TJObjectArray;
  I: Integer;
begin
  Items := List.toArray;
  for I := High(Items) downto 1 do
    swap(ListOver(Items), I, Source.nextInt(I + 1));
  Overwrite(List, Items);
end;

class function JCollections.singletonMap(Key, Value: JLObject): IMap;
begin
  Result := JHashMap.Create;
  Result.put(Key, Value);
  Result := ReadOnlyMap(Result);
end;

class function JCollections.disjoint(One, Other: ICollection): Boolean;
begin
  Result := not JArrayList.Create(One).removeAll(Other);
end;

class procedure JCollections.rotate(List: IList; Distance: Integer);
var
  Items, Moved: TJObjectArray;
  I: Integer;
begin
  Items := List.toArray;
  SetLength(Moved, Length(Items));
  for I := 0 to High(Items) do
    Moved[JMath.floorMod(Int64(I) + Distance, Length(Items))] := Items[I];
  Overwrite(List, Moved);
end;

end.

{ Collection and Set, with all that follows from an iterator and a size. }
unit UtilCollections;

{$I settings.inc}{$namespace java.util}

interface

uses LangIterables, UtilFunctions, UtilPrimitiveFunctions, UtilIteration, Markers;

type
  ICollection = class(IIterable)
    function size: Integer; virtual; abstract;
    function isEmpty: Boolean; virtual;
    function contains(Item: JLObject): Boolean; virtual;
    function containsAll(Items: ICollection): Boolean; virtual;
    function toArray: TJObjectArray; virtual;
    function toArray(Target: TJObjectArray): TJObjectArray; virtual;
    function toArray(Maker: IIntFunction): TJObjectArray; virtual;
    function add(Item: JLObject): Boolean; virtual;
    function addAll(Items: ICollection): Boolean; virtual;
    function remove(Item: JLObject): Boolean; virtual;
    function removeIf(Test: IPredicate): Boolean; virtual;
    function removeAll(Items: ICollection): Boolean; virtual;
    function retainAll(Items: ICollection): Boolean; virtual;
    procedure clear; virtual;
    function stream: AnyStream; virtual;
  end;

  JAbstractCollection = class(ICollection)
    function toString: JLString; override;
  end;

  ISet = class(ICollection)
    class function copyOf(Items: ICollection): ISet; static;
    class function &of(Items: TJObjectArray): ISet; static;
    class function &of: ISet; static;
    class function &of(A: JLObject): ISet; static;
    class function &of(A, B: JLObject): ISet; static;
    class function &of(A, B, C: JLObject): ISet; static;
    class function &of(A, B, C, D: JLObject): ISet; static;
    class function &of(A, B, C, D, E: JLObject): ISet; static;
    class function &of(A, B, C, D, E, F: JLObject): ISet; static;
    class function &of(A, B, C, D, E, F, G: JLObject): ISet; static;
    class function &of(A, B, C, D, E, F, G, H: JLObject): ISet; static;
    class function &of(A, B, C, D, E, F, G, H, I: JLObject): ISet; static;
    class function &of(A, B, C, D, E, F, G, H, I, J: JLObject): ISet; static;
  end;

  JAbstractSet = class(ISet)
    function removeAll(Items: ICollection): Boolean; override;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

function Listed(Items: ICollection): JLString;

implementation

uses Basics, LangThrowables, UtilJoiners, UtilLists, UtilHashSets, UtilViews, StreamObjects;

type
  TMembership = class(IPredicate)
    Members: ICollection;
    constructor Create(Items: ICollection);
    function test(A: JLObject): Boolean; override;
  end;

{ Leaves the iterator at the item. }
function Finds(Cursor: IIterator; Item: JLObject): Boolean;
begin
  Result := False;
  while not Result and Cursor.hasNext do
    Result := AreEqual(Item, Cursor.next);
end;

function ICollection.isEmpty: Boolean;
begin
  Result := size = 0;
end;

function ICollection.contains(Item: JLObject): Boolean;
begin
  Result := Finds(iterator, Item);
end;

function ICollection.containsAll(Items: ICollection): Boolean;
var
  Cursor: IIterator;
begin
  Cursor := Items.iterator;
  Result := True;
  while Result and Cursor.hasNext do
    Result := contains(Cursor.next);
end;

function ICollection.toArray: TJObjectArray;
var
  Cursor: IIterator;
  I: Integer;
begin
  SetLength(Result, size);
  Cursor := iterator;
  for I := 0 to High(Result) do
    Result[I] := Cursor.next;
end;

function ICollection.toArray(Target: TJObjectArray): TJObjectArray;
begin
  Result := Target;
  if Length(Target) < size then
    Result := TJObjectArray(Resized(JLObject(Target), size));
  CopyItems(JLObject(toArray()), 0, JLObject(Result), 0, size);
  if Length(Result) > size then
    Result[size] := nil;
end;

function ICollection.toArray(Maker: IIntFunction): TJObjectArray;
begin
  Result := toArray(TJObjectArray(Maker.apply(0)));
end;

function ICollection.add(Item: JLObject): Boolean;
begin
  raise JUnsupportedOperationException.Create;
end;

function ICollection.addAll(Items: ICollection): Boolean;
var
  Added: TJObjectArray;
  I: Integer;
begin
  Added := Items.toArray;
  Result := False;
  for I := 0 to High(Added) do
    Result := add(Added[I]) or Result;
end;

function ICollection.remove(Item: JLObject): Boolean;
var
  Cursor: IIterator;
begin
  Cursor := iterator;
  Result := Finds(Cursor, Item);
  if Result then
    Cursor.remove;
end;

function ICollection.removeIf(Test: IPredicate): Boolean;
var
  Cursor: IIterator;
begin
  Cursor := iterator;
  Result := False;
  while Cursor.hasNext do
    if Test.test(Cursor.next) then
    begin
      Cursor.remove;
      Result := True;
    end;
end;

function ICollection.removeAll(Items: ICollection): Boolean;
begin
  Result := removeIf(TMembership.Create(Items));
end;

function ICollection.retainAll(Items: ICollection): Boolean;
begin
  Result := removeIf(TMembership.Create(Items).negate);
end;

procedure ICollection.clear;
var
  Cursor: IIterator;
begin
  Cursor := iterator;
  while Cursor.hasNext do
  begin
    Cursor.next;
    Cursor.remove;
  end;
end;

function JAbstractCollection.toString: JLString;
begin
  Result := Listed(Self);
end;

class function ISet.copyOf(Items: ICollection): ISet;
begin
  Result := ReadOnlySet(JLinkedHashSet.Create(IList.copyOf(Items)));
end;

class function ISet.&of(Items: TJObjectArray): ISet;
begin
  Result := copyOf(ListOver(Items));
  if Result.size < Length(Items) then
    raise JIllegalArgumentException.Create('duplicate element');
end;

class function ISet.&of: ISet;
begin
  Result := &of(ListOf([]).toArray);
end;

class function ISet.&of(A: JLObject): ISet;
begin
  Result := &of(ListOf([A]).toArray);
end;

class function ISet.&of(A, B: JLObject): ISet;
begin
  Result := &of(ListOf([A, B]).toArray);
end;

class function ISet.&of(A, B, C: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C]).toArray);
end;

class function ISet.&of(A, B, C, D: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D]).toArray);
end;

class function ISet.&of(A, B, C, D, E: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E]).toArray);
end;

class function ISet.&of(A, B, C, D, E, F: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E, F]).toArray);
end;

class function ISet.&of(A, B, C, D, E, F, G: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E, F, G]).toArray);
end;

class function ISet.&of(A, B, C, D, E, F, G, H: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E, F, G, H]).toArray);
end;

class function ISet.&of(A, B, C, D, E, F, G, H, I: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E, F, G, H, I]).toArray);
end;

class function ISet.&of(A, B, C, D, E, F, G, H, I, J: JLObject): ISet;
begin
  Result := &of(ListOf([A, B, C, D, E, F, G, H, I, J]).toArray);
end;

function JAbstractSet.removeAll(Items: ICollection): Boolean;
var
  Removed: TJObjectArray;
  I: Integer;
begin
  if size <= Items.size then
    Exit(removeIf(TMembership.Create(Items)));
  Removed := Items.toArray;
  Result := False;
  for I := 0 to High(Removed) do
    Result := remove(Removed[I]) or Result;
end;

function JAbstractSet.equals(Other: JLObject): Boolean;
begin
  Result := (Other is ISet) and (ISet(Other).size = size) and containsAll(ISet(Other));
end;

function JAbstractSet.hashCode: Integer;
var
  Cursor: IIterator;
begin
  Cursor := iterator;
  Result := 0;
  while Cursor.hasNext do
    Inc(Result, HashOf(Cursor.next));
end;

function JAbstractSet.toString: JLString;
begin
  Result := Listed(Self);
end;

function Listed(Items: ICollection): JLString;
var
  Joiner: JStringJoiner;
  Cursor: IIterator;
  Item: JLObject;
begin
  Joiner := Bracketed('[', ']');
  Cursor := Items.iterator;
  while Cursor.hasNext do
  begin
    Item := Cursor.next;
    if Item = Items then Joiner.AddText('(this Collection)') else Joiner.AddText(TextOf(Item));
  end;
  Result := Joiner.toString;
end;

constructor TMembership.Create(Items: ICollection);
begin
  Members := Items;
end;

function TMembership.test(A: JLObject): Boolean;
begin
  Result := Members.contains(A);
end;

function ICollection.stream: AnyStream;
begin
  Result := AnyStream(JLObject(StreamOver(Self)));
end;

end.

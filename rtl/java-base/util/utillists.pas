{ List, with all that follows from access by index. }
unit UtilLists;

{$I settings.inc}{$namespace java.util}

interface

uses UtilFunctions, UtilComparators, UtilIteration, UtilCollections;

type
  IRandomAccess = class(JLObject) end;

  IList = class(ICollection)
    class function copyOf(Items: ICollection): IList; static;
    class function &of(Items: TJObjectArray): IList; static;
    class function &of: IList; static;
    class function &of(A: JLObject): IList; static;
    class function &of(A, B: JLObject): IList; static;
    class function &of(A, B, C: JLObject): IList; static;
    class function &of(A, B, C, D: JLObject): IList; static;
    class function &of(A, B, C, D, E: JLObject): IList; static;
    class function &of(A, B, C, D, E, F: JLObject): IList; static;
    class function &of(A, B, C, D, E, F, G: JLObject): IList; static;
    class function &of(A, B, C, D, E, F, G, H: JLObject): IList; static;
    class function &of(A, B, C, D, E, F, G, H, I: JLObject): IList; static;
    class function &of(A, B, C, D, E, F, G, H, I, J: JLObject): IList; static;
    function get(Index: Integer): JLObject; virtual; abstract;
    function &set(Index: Integer; Item: JLObject): JLObject; virtual;
    procedure add(Index: Integer; Item: JLObject); virtual; overload;
    function addAll(Index: Integer; Items: ICollection): Boolean; virtual; overload;
    function remove(Index: Integer): JLObject; virtual; overload;
    function indexOf(Item: JLObject): Integer; virtual;
    function lastIndexOf(Item: JLObject): Integer; virtual;
    function listIterator: IListIterator; virtual;
    function listIterator(Index: Integer): IListIterator; virtual; abstract;
    function subList(Start, Stop: Integer): IList; virtual; abstract;
    procedure replaceAll(Change: IUnaryOperator); virtual;
    procedure sort(Order: IComparator); virtual;
  end;

  JAbstractList = class(IList)
    modCount: Integer;
    function add(Item: JLObject): Boolean; override; overload;
    function iterator: IIterator; override;
    function listIterator(Index: Integer): IListIterator; override; overload;
    function subList(Start, Stop: Integer): IList; override;
    procedure removeRange(Start, Stop: Integer); virtual;
    procedure clear; override;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

{ For a place between items, which may be the end. }
procedure CheckPosition(Index, Size: Integer);
procedure Overwrite(List: IList; Items: TJObjectArray);

implementation

uses Basics, Numerals, LangThrowables, UtilArrays, UtilViews;

type
  TIndexCursor = class(IListIterator)
    List: JAbstractList;
    { Current is -1 where there is no item to change. }
    Position, Current, Changes: Integer;
    constructor Create(Items: JAbstractList; Index: Integer);
    procedure MoveTo(Index: Integer);
    function Visit(Index: Integer): JLObject;
    function Changeable: Integer;
    function hasNext: Boolean; override;
    function hasPrevious: Boolean; override;
    function next: JLObject; override;
    function previous: JLObject; override;
    function nextIndex: Integer; override;
    procedure remove; override;
    procedure &set(Item: JLObject); override;
    procedure add(Item: JLObject); override;
  end;

  TSubList = class(JAbstractList)
    Whole: JAbstractList;
    Offset, Count: Integer;
    constructor Create(List: JAbstractList; Start, Stop: Integer);
    procedure Grow(More: Integer);
    function Place(Index: Integer): Integer;
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function &set(Index: Integer; Item: JLObject): JLObject; override;
    procedure add(Index: Integer; Item: JLObject); override; overload;
    function remove(Index: Integer): JLObject; override; overload;
    procedure removeRange(Start, Stop: Integer); override;
  end;

class function IList.copyOf(Items: ICollection): IList;
begin
  Result := ListOver(Items.toArray);
  if Result.contains(nil) then
    raise JNullPointerException.Create;
  Result := ReadOnlyList(Result);
end;

class function IList.&of(Items: TJObjectArray): IList;
begin
  Result := copyOf(ListOver(Items));
end;

class function IList.&of: IList;
begin
  Result := copyOf(ListOf([]));
end;

class function IList.&of(A: JLObject): IList;
begin
  Result := copyOf(ListOf([A]));
end;

class function IList.&of(A, B: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B]));
end;

class function IList.&of(A, B, C: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C]));
end;

class function IList.&of(A, B, C, D: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D]));
end;

class function IList.&of(A, B, C, D, E: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E]));
end;

class function IList.&of(A, B, C, D, E, F: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E, F]));
end;

class function IList.&of(A, B, C, D, E, F, G: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E, F, G]));
end;

class function IList.&of(A, B, C, D, E, F, G, H: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E, F, G, H]));
end;

class function IList.&of(A, B, C, D, E, F, G, H, I: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E, F, G, H, I]));
end;

class function IList.&of(A, B, C, D, E, F, G, H, I, J: JLObject): IList;
begin
  Result := copyOf(ListOf([A, B, C, D, E, F, G, H, I, J]));
end;

function IList.&set(Index: Integer; Item: JLObject): JLObject;
begin
  raise JUnsupportedOperationException.Create;
end;

procedure IList.add(Index: Integer; Item: JLObject);
begin
  raise JUnsupportedOperationException.Create;
end;

function IList.addAll(Index: Integer; Items: ICollection): Boolean;
var
  Added: TJObjectArray;
  Cursor: IListIterator;
  I: Integer;
begin
  Added := Items.toArray;
  Cursor := listIterator(Index);
  for I := 0 to High(Added) do
    Cursor.add(Added[I]);
  Result := Length(Added) > 0;
end;

function IList.remove(Index: Integer): JLObject;
begin
  raise JUnsupportedOperationException.Create;
end;

function IList.indexOf(Item: JLObject): Integer;
var
  Cursor: IListIterator;
begin
  Cursor := listIterator;
  while Cursor.hasNext do
    if AreEqual(Item, Cursor.next) then
      Exit(Cursor.previousIndex);
  Result := -1;
end;

function IList.lastIndexOf(Item: JLObject): Integer;
var
  Cursor: IListIterator;
begin
  Cursor := listIterator(size);
  while Cursor.hasPrevious do
    if AreEqual(Item, Cursor.previous) then
      Exit(Cursor.nextIndex);
  Result := -1;
end;

function IList.listIterator: IListIterator;
begin
  Result := listIterator(0);
end;

procedure IList.replaceAll(Change: IUnaryOperator);
var
  Cursor: IListIterator;
begin
  Cursor := listIterator;
  while Cursor.hasNext do
    Cursor.&set(Change.apply(Cursor.next));
end;

procedure IList.sort(Order: IComparator);
var
  Items: TJObjectArray;
begin
  Items := toArray;
  JArrays.sort(Items, Order);
  Overwrite(Self, Items);
end;

function JAbstractList.add(Item: JLObject): Boolean;
begin
  add(size, Item);
  Result := True;
end;

function JAbstractList.iterator: IIterator;
begin
  Result := listIterator(0);
end;

function JAbstractList.listIterator(Index: Integer): IListIterator;
begin
  CheckPosition(Index, size);
  Result := TIndexCursor.Create(Self, Index);
end;

function JAbstractList.subList(Start, Stop: Integer): IList;
begin
  JArrays.CheckRange(Start, Stop, size);
  Result := TSubList.Create(Self, Start, Stop);
end;

procedure JAbstractList.removeRange(Start, Stop: Integer);
var
  I: Integer;
begin
  for I := Stop - 1 downto Start do
    remove(I);
end;

procedure JAbstractList.clear;
begin
  removeRange(0, size);
end;

function JAbstractList.equals(Other: JLObject): Boolean;
begin
  Result := (Other is IList) and JArrays.equals(toArray, IList(Other).toArray);
end;

function JAbstractList.hashCode: Integer;
begin
  Result := JArrays.hashCode(toArray);
end;

function JAbstractList.toString: JLString;
begin
  Result := Listed(Self);
end;

procedure CheckPosition(Index, Size: Integer);
begin
  if (Index < 0) or (Index > Size) then
    raise JIndexOutOfBoundsException.Create(
      Joined(['Index: ', Decimal(Index), ', Size: ', Decimal(Size)]));
end;

procedure Overwrite(List: IList; Items: TJObjectArray);
var
  Cursor: IListIterator;
  I: Integer;
begin
  Cursor := List.listIterator;
  for I := 0 to High(Items) do
  begin
    Cursor.next;
    Cursor.&set(Items[I]);
  end;
end;

constructor TIndexCursor.Create(Items: JAbstractList; Index: Integer);
begin
  List := Items;
  MoveTo(Index);
end;

procedure TIndexCursor.MoveTo(Index: Integer);
begin
  Position := Index;
  Current := -1;
  Changes := List.modCount;
end;

function TIndexCursor.Visit(Index: Integer): JLObject;
begin
  CheckUnchanged(Changes, List.modCount);
  CheckPresent((Index >= 0) and (Index < List.size));
  Current := Index;
  Result := List.get(Index);
end;

function TIndexCursor.Changeable: Integer;
begin
  CheckCurrent(Current >= 0);
  CheckUnchanged(Changes, List.modCount);
  Result := Current;
end;

function TIndexCursor.hasNext: Boolean;
begin
  Result := Position <> List.size;
end;

function TIndexCursor.hasPrevious: Boolean;
begin
  Result := Position > 0;
end;

function TIndexCursor.next: JLObject;
begin
  Result := Visit(Position);
  Inc(Position);
end;

function TIndexCursor.previous: JLObject;
begin
  Result := Visit(Position - 1);
  Dec(Position);
end;

function TIndexCursor.nextIndex: Integer;
begin
  Result := Position;
end;

procedure TIndexCursor.remove;
begin
  List.remove(Changeable);
  MoveTo(Current);
end;

procedure TIndexCursor.&set(Item: JLObject);
begin
  List.&set(Changeable, Item);
end;

procedure TIndexCursor.add(Item: JLObject);
begin
  CheckUnchanged(Changes, List.modCount);
  List.add(Position, Item);
  MoveTo(Position + 1);
end;

constructor TSubList.Create(List: JAbstractList; Start, Stop: Integer);
begin
  Whole := List;
  Offset := Start;
  Grow(Stop - Start);
end;

procedure TSubList.Grow(More: Integer);
begin
  Inc(Count, More);
  modCount := Whole.modCount;
end;

function TSubList.Place(Index: Integer): Integer;
begin
  CheckIndex(Index, size);
  Result := Offset + Index;
end;

function TSubList.size: Integer;
begin
  CheckUnchanged(modCount, Whole.modCount);
  Result := Count;
end;

function TSubList.get(Index: Integer): JLObject;
begin
  Result := Whole.get(Place(Index));
end;

function TSubList.&set(Index: Integer; Item: JLObject): JLObject;
begin
  Result := Whole.&set(Place(Index), Item);
end;

procedure TSubList.add(Index: Integer; Item: JLObject);
begin
  CheckPosition(Index, size);
  Whole.add(Offset + Index, Item);
  Grow(1);
end;

function TSubList.remove(Index: Integer): JLObject;
begin
  Result := Whole.remove(Place(Index));
  Grow(-1);
end;

procedure TSubList.removeRange(Start, Stop: Integer);
begin
  Whole.removeRange(Offset + Start, Offset + Stop);
  Grow(Start - Stop);
end;

end.

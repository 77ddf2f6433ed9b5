{ ArrayList, and the older Vector and Stack. }
unit UtilArrayLists;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, LangThrowables, UtilFunctions, UtilCollections, UtilLists;

type
  JArrayList = class(JAbstractList, AlsoRandomAccess, AlsoCloneable)
    Items: TJObjectArray;
    Count: Integer;
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Source: ICollection);
    { Leaves so many places free at Index. }
    procedure Open(Index, More: Integer);
    function InsertAll(Index: Integer; Added: TJObjectArray): Boolean;
    procedure ensureCapacity(Needed: Integer); virtual;
    procedure trimToSize; virtual;
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function &set(Index: Integer; Item: JLObject): JLObject; override;
    function add(Item: JLObject): Boolean; override; overload;
    procedure add(Index: Integer; Item: JLObject); override; overload;
    function addAll(Source: ICollection): Boolean; override; overload;
    function addAll(Index: Integer; Source: ICollection): Boolean; override; overload;
    function remove(Index: Integer): JLObject; override; overload;
    procedure removeRange(Start, Stop: Integer); override;
    function removeIf(Test: IPredicate): Boolean; override;
    function toArray: TJObjectArray; override; overload;
    function clone: JLObject; virtual;
  end;

  JVector = class(JArrayList)
    function elementAt(Index: Integer): JLObject; virtual;
    procedure addElement(Item: JLObject); virtual;
  end;

  JEmptyStackException = class(JRuntimeException) end;

  JStack = class(JVector)
    function empty: Boolean; virtual;
    function push(Item: JLObject): JLObject; virtual;
    function peek: JLObject; virtual;
    function pop: JLObject; virtual;
  end;

implementation

uses Natives, Basics, Numerals, UtilArrays;

constructor JArrayList.Create;
begin
  Create(0);
end;

constructor JArrayList.Create(Room: Integer);
begin
  if Room < 0 then
    raise JIllegalArgumentException.Create(Joined(['Illegal Capacity: ', Decimal(Room)]));
  SetLength(Items, Room);
end;

constructor JArrayList.Create(Source: ICollection);
begin
  Create(Source.size);
  InsertAll(0, Source.toArray);
end;

procedure JArrayList.Open(Index, More: Integer);
begin
  CheckPosition(Index, Count);
  ensureCapacity(Count + More);
  CopyItems(JLObject(Items), Index, JLObject(Items), Index + More, Count - Index);
  Inc(Count, More);
  Inc(modCount);
end;

function JArrayList.InsertAll(Index: Integer; Added: TJObjectArray): Boolean;
begin
  Open(Index, Length(Added));
  CopyItems(JLObject(Added), 0, JLObject(Items), Index, Length(Added));
  Result := Length(Added) > 0;
end;

procedure JArrayList.ensureCapacity(Needed: Integer);
begin
  if Needed > Length(Items) then
    Items := JArrays.copyOf(Items, GrownCapacity(Length(Items), Larger(Needed, 6)));
end;

procedure JArrayList.trimToSize;
begin
  Items := JArrays.copyOf(Items, Count);
end;

function JArrayList.size: Integer;
begin
  Result := Count;
end;

function JArrayList.get(Index: Integer): JLObject;
begin
  CheckIndex(Index, Count);
  Result := Items[Index];
end;

function JArrayList.&set(Index: Integer; Item: JLObject): JLObject;
begin
  CheckIndex(Index, Count);
  Result := Items[Index];
  Items[Index] := Item;
end;

function JArrayList.add(Item: JLObject): Boolean;
begin
  if Count = Length(Items) then
    ensureCapacity(Count + 1);
  Items[Count] := Item;
  Inc(Count);
  Inc(modCount);
  Result := True;
end;

procedure JArrayList.add(Index: Integer; Item: JLObject);
begin
  Open(Index, 1);
  Items[Index] := Item;
end;

function JArrayList.addAll(Source: ICollection): Boolean;
begin
  Result := InsertAll(Count, Source.toArray);
end;

function JArrayList.addAll(Index: Integer; Source: ICollection): Boolean;
begin
  Result := InsertAll(Index, Source.toArray);
end;

function JArrayList.remove(Index: Integer): JLObject;
begin
  CheckIndex(Index, Count);
  Result := Items[Index];
  removeRange(Index, Index + 1);
end;

procedure JArrayList.removeRange(Start, Stop: Integer);
begin
  CopyItems(JLObject(Items), Stop, JLObject(Items), Start, Count - Stop);
  JArrays.fill(Items, Count - (Stop - Start), Count, nil);
  Dec(Count, Stop - Start);
  Inc(modCount);
end;

function JArrayList.removeIf(Test: IPredicate): Boolean;
var
  Kept: JArrayList;
  I: Integer;
begin
  Kept := JArrayList.Create(Count);
  for I := 0 to Count - 1 do
    if not Test.test(Items[I]) then
      Kept.add(Items[I]);
  Result := Kept.Count < Count;
  Items := Kept.Items;
  Count := Kept.Count;
  Inc(modCount, Ord(Result));
end;

function JArrayList.toArray: TJObjectArray;
begin
  Result := JArrays.copyOf(Items, Count);
end;

function JArrayList.clone: JLObject;
begin
  Result := Native.clone(Self);
  JArrayList(Result).trimToSize;
end;

function JVector.elementAt(Index: Integer): JLObject;
begin
  Result := get(Index);
end;

procedure JVector.addElement(Item: JLObject);
begin
  add(Item);
end;

function JStack.empty: Boolean;
begin
  Result := Count = 0;
end;

function JStack.push(Item: JLObject): JLObject;
begin
  add(Item);
  Result := Item;
end;

function JStack.peek: JLObject;
begin
  if empty then
    raise JEmptyStackException.Create;
  Result := Items[Count - 1];
end;

function JStack.pop: JLObject;
begin
  Result := peek;
  remove(Count - 1);
end;

end.

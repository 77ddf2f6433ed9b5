{ EnumSet and EnumMap. }
unit UtilEnums;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, LangObjects, UtilIteration, UtilCollections, UtilMaps, UtilBitSets;

type
  TEnums = array of JEnum;

  JEnumSet = class(JAbstractSet, AlsoCloneable)
    Constants: TJObjectArray;
    Ordinals: JBitSet;
    class function noneOf(Enumeration: JClass): JEnumSet; static;
    class function allOf(Enumeration: JClass): JEnumSet; static;
    class function complementOf(Other: JEnumSet): JEnumSet; static;
    class function range(First, Last: JEnum): JEnumSet; static;
    class function copyOf(Other: JEnumSet): JEnumSet; static;
    class function copyOf(Items: ICollection): JEnumSet; static;
    class function &of(A: JEnum): JEnumSet; static;
    class function &of(A, B: JEnum): JEnumSet; static;
    class function &of(A, B, C: JEnum): JEnumSet; static;
    class function &of(A, B, C, D: JEnum): JEnumSet; static;
    class function &of(A, B, C, D, E: JEnum): JEnumSet; static;
    class function &of(A: JEnum; Others: TEnums): JEnumSet; static;
    function Plus(Item: JEnum): JEnumSet;
    function size: Integer; override;
    function contains(Item: JLObject): Boolean; override;
    function add(Item: JLObject): Boolean; override;
    function remove(Item: JLObject): Boolean; override;
    procedure clear; override;
    function iterator: IIterator; override;
    function clone: JEnumSet; virtual;
  end;

  JEnumMap = class(JAbstractMap)
    Keys: JEnumSet;
    Slots: TEntries;
    constructor Create(Enumeration: JClass);
    constructor Create(Source: IMap);
    constructor Create(Source: JEnumMap);
    function Entries: IIterator; override;
    function size: Integer; override;
    function containsKey(Key: JLObject): Boolean; override;
    function get(Key: JLObject): JLObject; override;
    function put(Key, Value: JLObject): JLObject; override;
    function remove(Key: JLObject): JLObject; override; overload;
  end;

implementation

uses Natives, LangThrowables;

type
  TOrdinalCursor = class(IIterator)
    Members: JEnumSet;
    Current: Integer;
    constructor Create(Owner: JEnumSet);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

  TSlotCursor = class(TOrdinalCursor)
    Slots: TEntries;
    function next: JLObject; override;
  end;

class function JEnumSet.noneOf(Enumeration: JClass): JEnumSet;
begin
  Result := JEnumSet.Create;
  Result.Constants := Enumeration.getEnumConstants;
  Result.Ordinals := JBitSet.Create(Length(Result.Constants));
end;

class function JEnumSet.allOf(Enumeration: JClass): JEnumSet;
begin
  Result := complementOf(noneOf(Enumeration));
end;

class function JEnumSet.complementOf(Other: JEnumSet): JEnumSet;
begin
  Result := Other.clone;
  Result.Ordinals.flip(0, Length(Other.Constants));
end;

class function JEnumSet.range(First, Last: JEnum): JEnumSet;
begin
  Result := &of(First);
  Result.Ordinals.&set(First.Position, Last.Position + 1);
end;

class function JEnumSet.copyOf(Other: JEnumSet): JEnumSet;
begin
  Result := Other.clone;
end;

class function JEnumSet.copyOf(Items: ICollection): JEnumSet;
begin
  if Items is JEnumSet then
    Exit(JEnumSet(Items).clone);
  if Items.isEmpty then
    raise JIllegalArgumentException.Create('Collection is empty');
  Result := &of(JEnum(Items.iterator.next));
  Result.addAll(Items);
end;

class function JEnumSet.&of(A: JEnum): JEnumSet;
begin
  Result := noneOf(A.getDeclaringClass).Plus(A);
end;

class function JEnumSet.&of(A, B: JEnum): JEnumSet;
begin
  Result := &of(A).Plus(B);
end;

class function JEnumSet.&of(A, B, C: JEnum): JEnumSet;
begin
  Result := &of(A, B).Plus(C);
end;

class function JEnumSet.&of(A, B, C, D: JEnum): JEnumSet;
begin
  Result := &of(A, B, C).Plus(D);
end;

class function JEnumSet.&of(A, B, C, D, E: JEnum): JEnumSet;
begin
  Result := &of(A, B, C, D).Plus(E);
end;

class function JEnumSet.&of(A: JEnum; Others: TEnums): JEnumSet;
var
  I: Integer;
begin
  Result := &of(A);
  for I := 0 to High(Others) do
    Result.add(Others[I]);
end;

function JEnumSet.Plus(Item: JEnum): JEnumSet;
begin
  add(Item);
  Result := Self;
end;

function JEnumSet.size: Integer;
begin
  Result := Ordinals.cardinality;
end;

function JEnumSet.contains(Item: JLObject): Boolean;
begin
  Result := (Item is JEnum) and Ordinals.get(JEnum(Item).Position) and
    (Constants[JEnum(Item).Position] = Item);
end;

function JEnumSet.add(Item: JLObject): Boolean;
begin
  Result := not contains(Item);
  if JEnum(Item).getDeclaringClass <> JEnum(Constants[0]).getDeclaringClass then
    raise JClassCastException.Create;
  Ordinals.&set(JEnum(Item).Position);
end;

function JEnumSet.remove(Item: JLObject): Boolean;
begin
  Result := contains(Item);
  if Result then
    Ordinals.clear(JEnum(Item).Position);
end;

procedure JEnumSet.clear;
begin
  Ordinals.clear;
end;

function JEnumSet.iterator: IIterator;
begin
  Result := TOrdinalCursor.Create(Self);
end;

function JEnumSet.clone: JEnumSet;
begin
  Result := JEnumSet(Native.clone(Self));
  Result.Ordinals := JBitSet.valueOf(Ordinals.Words);
end;

constructor JEnumMap.Create(Enumeration: JClass);
begin
  Keys := JEnumSet.noneOf(Enumeration);
  SetLength(Slots, Length(Keys.Constants));
end;

constructor JEnumMap.Create(Source: IMap);
begin
  if Source is JEnumMap then
    Keys := JEnumMap(Source).Keys.clone
  else
    Keys := JEnumSet.copyOf(Source.keySet);
  Keys.clear;
  SetLength(Slots, Length(Keys.Constants));
  putAll(Source);
end;

constructor JEnumMap.Create(Source: JEnumMap);
begin
  Create(IMap(Source));
end;

function JEnumMap.Entries: IIterator;
var
  Cursor: TSlotCursor;
begin
  Cursor := TSlotCursor.Create(Keys);
  Cursor.Slots := Slots;
  Result := Cursor;
end;

function JEnumMap.size: Integer;
begin
  Result := Keys.size;
end;

function JEnumMap.containsKey(Key: JLObject): Boolean;
begin
  Result := Keys.contains(Key);
end;

function JEnumMap.get(Key: JLObject): JLObject;
begin
  if Keys.contains(Key) then Result := Slots[JEnum(Key).Position].getValue else Result := nil;
end;

function JEnumMap.put(Key, Value: JLObject): JLObject;
begin
  if Keys.add(Key) then
    Slots[JEnum(Key).Position] := JAbstractMap_SimpleEntry.Create(Key, nil);
  Result := Slots[JEnum(Key).Position].setValue(Value);
end;

function JEnumMap.remove(Key: JLObject): JLObject;
begin
  Result := get(Key);
  Keys.remove(Key);
end;

constructor TOrdinalCursor.Create(Owner: JEnumSet);
begin
  Members := Owner;
  Current := -1;
end;

function TOrdinalCursor.hasNext: Boolean;
begin
  Result := Members.Ordinals.nextSetBit(Current + 1) >= 0;
end;

function TOrdinalCursor.next: JLObject;
begin
  CheckPresent(hasNext);
  Current := Members.Ordinals.nextSetBit(Current + 1);
  Result := Members.Constants[Current];
end;

procedure TOrdinalCursor.remove;
begin
  CheckCurrent((Current >= 0) and Members.remove(Members.Constants[Current]));
end;

function TSlotCursor.next: JLObject;
begin
  Result := Slots[JEnum(inherited next).Position];
end;

end.

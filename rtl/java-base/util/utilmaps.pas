{ Map, with all that follows from its entries. }
unit UtilMaps;

{$I settings.inc}{$namespace java.util}

interface

uses UtilFunctions, UtilComparators, UtilIteration, UtilCollections;

type
  IMap_Entry = class(JLObject)
    class function comparingByKey: IComparator; static;
    class function comparingByKey(Order: IComparator): IComparator; static;
    class function comparingByValue: IComparator; static;
    class function comparingByValue(Order: IComparator): IComparator; static;
    function getKey: JLObject; virtual; abstract;
    function getValue: JLObject; virtual; abstract;
    function setValue(Value: JLObject): JLObject; virtual;
  end;

  TEntries = array of IMap_Entry;

  JAbstractMap_SimpleImmutableEntry = class(IMap_Entry)
    Key, Value: JLObject;
    constructor Create(ItsKey, ItsValue: JLObject);
    constructor Create(Entry: IMap_Entry);
    function getKey: JLObject; override;
    function getValue: JLObject; override;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

  JAbstractMap_SimpleEntry = class(JAbstractMap_SimpleImmutableEntry)
    function setValue(NewValue: JLObject): JLObject; override;
  end;

  IMap = class(JLObject)
    class function entry(Key, Value: JLObject): IMap_Entry; static;
    class function copyOf(Source: IMap): IMap; static;
    class function ofEntries(Entries: TEntries): IMap; static;
    class function &of: IMap; static;
    class function &of(K0, V0: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5: JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6: JLObject): IMap;
      static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7: JLObject):
      IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8:
      JLObject): IMap; static;
    class function &of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8, K9,
      V9: JLObject): IMap; static;
    function entrySet: ISet; virtual; abstract;
    function keySet: ISet; virtual; abstract;
    function values: ICollection; virtual; abstract;
    function size: Integer; virtual; abstract;
    function containsKey(Key: JLObject): Boolean; virtual; abstract;
    function get(Key: JLObject): JLObject; virtual; abstract;
    function remove(Key: JLObject): JLObject; virtual; abstract;
    procedure clear; virtual; abstract;
    function put(Key, Value: JLObject): JLObject; virtual;
    function isEmpty: Boolean; virtual;
    function containsValue(Value: JLObject): Boolean; virtual;
    function getOrDefault(Key, Fallback: JLObject): JLObject; virtual;
    procedure forEach(Action: IBiConsumer); virtual;
    procedure replaceAll(Change: IBiFunction); virtual;
    procedure putAll(Source: IMap); virtual;
    function putIfAbsent(Key, Value: JLObject): JLObject; virtual;
    function remove(Key, Value: JLObject): Boolean; virtual;
    function replace(Key, Value: JLObject): JLObject; virtual;
    function replace(Key, Old, Value: JLObject): Boolean; virtual;
    { The two halves of computing a value. The second removes the key if there is none. }
    function Recall(Key: JLObject): JLObject; virtual;
    function Store(Key, Value: JLObject): JLObject; virtual;
    function compute(Key: JLObject; Change: IBiFunction): JLObject; virtual;
    function computeIfAbsent(Key: JLObject; Maker: IFunction): JLObject; virtual;
    function computeIfPresent(Key: JLObject; Change: IBiFunction): JLObject; virtual;
    function merge(Key, Value: JLObject; Combine: IBiFunction): JLObject; virtual;
  end;

  { A descendant gives either entrySet, or Entries and size. }
  JAbstractMap = class(IMap)
    function Entries: IIterator; virtual;
    { Leaves the iterator at the entry that it returns. }
    function Seek(Cursor: IIterator; Key: JLObject): IMap_Entry;
    function entrySet: ISet; override;
    function keySet: ISet; override;
    function values: ICollection; override;
    function size: Integer; override;
    function containsKey(Key: JLObject): Boolean; override;
    function get(Key: JLObject): JLObject; override;
    function remove(Key: JLObject): JLObject; override; overload;
    procedure clear; override;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

  TKeySet = class(JAbstractSet)
    Map: JAbstractMap;
    constructor Create(Owner: JAbstractMap);
    function size: Integer; override;
    function iterator: IIterator; override;
    function contains(Item: JLObject): Boolean; override;
    function remove(Item: JLObject): Boolean; override;
    procedure clear; override;
  end;

procedure PutEach(Target, Source: IMap);
{ Both give nil for no entry. }
function KeyOf(Entry: IMap_Entry): JLObject;
function ValueOf(Entry: IMap_Entry): JLObject;

implementation

uses Basics, LangThrowables, UtilJoiners, UtilHashMaps, UtilViews;

type
  TKeyOf = class(IFunction)
    function apply(A: JLObject): JLObject; override;
  end;

  TValueOf = class(IFunction)
    function apply(A: JLObject): JLObject; override;
  end;

  TKeyCursor = class(IIterator)
    Cursor: IIterator;
    constructor Create(Entries: IIterator);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

  TValueCursor = class(TKeyCursor)
    function next: JLObject; override;
  end;

  TEntrySet = class(JAbstractSet)
    Map: JAbstractMap;
    constructor Create(Owner: JAbstractMap);
    function size: Integer; override;
    function iterator: IIterator; override;
    function contains(Item: JLObject): Boolean; override;
  end;

  TValues = class(JAbstractCollection)
    Map: JAbstractMap;
    constructor Create(Owner: JAbstractMap);
    function size: Integer; override;
    function iterator: IIterator; override;
  end;

function Holds(Map: IMap; Key, Value: JLObject): Boolean;
begin
  Result := Map.containsKey(Key) and AreEqual(Value, Map.get(Key));
end;

function Shown(Map: IMap; Item: JLObject): JLString;
begin
  if Item = Map then Result := '(this Map)' else Result := TextOf(Item);
end;

procedure PutNew(Map: IMap; Key, Value: JLObject);
begin
  Require(Key);
  Require(Value);
  if Map.put(Key, Value) <> nil then
    raise JIllegalArgumentException.Create(Joined(['duplicate key: ', TextOf(Key)]));
end;

function MapOf(const Pairs: array of JLObject): IMap;
var
  I: Integer;
begin
  Result := JLinkedHashMap.Create;
  for I := 0 to Length(Pairs) div 2 - 1 do
    PutNew(Result, Pairs[2 * I], Pairs[2 * I + 1]);
  Result := ReadOnlyMap(Result);
end;

class function IMap_Entry.comparingByKey: IComparator;
begin
  Result := comparingByKey(nil);
end;

class function IMap_Entry.comparingByKey(Order: IComparator): IComparator;
begin
  Result := IComparator.comparing(TKeyOf.Create, Order);
end;

class function IMap_Entry.comparingByValue: IComparator;
begin
  Result := comparingByValue(nil);
end;

class function IMap_Entry.comparingByValue(Order: IComparator): IComparator;
begin
  Result := IComparator.comparing(TValueOf.Create, Order);
end;

function IMap_Entry.setValue(Value: JLObject): JLObject;
begin
  raise JUnsupportedOperationException.Create;
end;

constructor JAbstractMap_SimpleImmutableEntry.Create(ItsKey, ItsValue: JLObject);
begin
  Key := ItsKey;
  Value := ItsValue;
end;

constructor JAbstractMap_SimpleImmutableEntry.Create(Entry: IMap_Entry);
begin
  Create(Entry.getKey, Entry.getValue);
end;

function JAbstractMap_SimpleImmutableEntry.getKey: JLObject;
begin
  Result := Key;
end;

function JAbstractMap_SimpleImmutableEntry.getValue: JLObject;
begin
  Result := Value;
end;

function JAbstractMap_SimpleImmutableEntry.equals(Other: JLObject): Boolean;
begin
  Result := (Other is IMap_Entry) and AreEqual(Key, IMap_Entry(Other).getKey) and AreEqual(Value,
    IMap_Entry(Other).getValue);
end;

function JAbstractMap_SimpleImmutableEntry.hashCode: Integer;
begin
  Result := HashOf(Key) xor HashOf(Value);
end;

function JAbstractMap_SimpleImmutableEntry.toString: JLString;
begin
  Result := Joined([TextOf(Key), '=', TextOf(Value)]);
end;

function JAbstractMap_SimpleEntry.setValue(NewValue: JLObject): JLObject;
begin
  Result := Value;
  Value := NewValue;
end;

class function IMap.entry(Key, Value: JLObject): IMap_Entry;
begin
  Require(Key);
  Require(Value);
  Result := JAbstractMap_SimpleImmutableEntry.Create(Key, Value);
end;

class function IMap.copyOf(Source: IMap): IMap;
begin
  Result := ReadOnlyMap(JLinkedHashMap.Create(Source));
end;

class function IMap.ofEntries(Entries: TEntries): IMap;
var
  I: Integer;
begin
  Result := JLinkedHashMap.Create;
  for I := 0 to High(Entries) do
    PutNew(Result, Entries[I].getKey, Entries[I].getValue);
  Result := ReadOnlyMap(Result);
end;

class function IMap.&of: IMap;
begin
  Result := MapOf([]);
end;

class function IMap.&of(K0, V0: JLObject): IMap;
begin
  Result := MapOf([K0, V0]);
end;

class function IMap.&of(K0, V0, K1, V1: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7: JLObject):
  IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8:
  JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8]);
end;

class function IMap.&of(K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8, K9,
  V9: JLObject): IMap;
begin
  Result := MapOf([K0, V0, K1, V1, K2, V2, K3, V3, K4, V4, K5, V5, K6, V6, K7, V7, K8, V8, K9, V9]);
end;

function IMap.put(Key, Value: JLObject): JLObject;
begin
  raise JUnsupportedOperationException.Create;
end;

function IMap.isEmpty: Boolean;
begin
  Result := size = 0;
end;

function IMap.containsValue(Value: JLObject): Boolean;
begin
  Result := values.contains(Value);
end;

function IMap.getOrDefault(Key, Fallback: JLObject): JLObject;
begin
  Result := get(Key);
  if (Result = nil) and not containsKey(Key) then
    Result := Fallback;
end;

procedure IMap.forEach(Action: IBiConsumer);
var
  Cursor: IIterator;
  Each: IMap_Entry;
begin
  Cursor := entrySet.iterator;
  while Cursor.hasNext do
  begin
    Each := IMap_Entry(Cursor.next);
    Action.accept(Each.getKey, Each.getValue);
  end;
end;

procedure IMap.replaceAll(Change: IBiFunction);
var
  Cursor: IIterator;
  Each: IMap_Entry;
begin
  Cursor := entrySet.iterator;
  while Cursor.hasNext do
  begin
    Each := IMap_Entry(Cursor.next);
    Each.setValue(Change.apply(Each.getKey, Each.getValue));
  end;
end;

procedure IMap.putAll(Source: IMap);
begin
  PutEach(Self, Source);
end;

function IMap.putIfAbsent(Key, Value: JLObject): JLObject;
begin
  Result := get(Key);
  if Result = nil then
    put(Key, Value);
end;

function IMap.remove(Key, Value: JLObject): Boolean;
begin
  Result := Holds(Self, Key, Value);
  if Result then
    remove(Key);
end;

function IMap.replace(Key, Value: JLObject): JLObject;
begin
  if containsKey(Key) then Result := put(Key, Value) else Result := nil;
end;

function IMap.replace(Key, Old, Value: JLObject): Boolean;
begin
  Result := Holds(Self, Key, Old);
  if Result then
    put(Key, Value);
end;

function IMap.Recall(Key: JLObject): JLObject;
begin
  Result := get(Key);
end;

function IMap.Store(Key, Value: JLObject): JLObject;
begin
  if Value = nil then remove(Key) else put(Key, Value);
  Result := Value;
end;

function IMap.compute(Key: JLObject; Change: IBiFunction): JLObject;
begin
  Result := Store(Key, Change.apply(Key, Recall(Key)));
end;

function IMap.computeIfAbsent(Key: JLObject; Maker: IFunction): JLObject;
begin
  Result := Recall(Key);
  if Result <> nil then
    Exit;
  Result := Maker.apply(Key);
  if Result <> nil then
    Store(Key, Result);
end;

function IMap.computeIfPresent(Key: JLObject; Change: IBiFunction): JLObject;
begin
  Result := get(Key);
  if Result <> nil then
    Result := Store(Key, Change.apply(Key, Result));
end;

function IMap.merge(Key, Value: JLObject; Combine: IBiFunction): JLObject;
var
  Old: JLObject;
begin
  Require(Value);
  Old := Recall(Key);
  if Old <> nil then
    Value := Combine.apply(Old, Value);
  Result := Store(Key, Value);
end;

function JAbstractMap.Entries: IIterator;
begin
  Result := entrySet.iterator;
end;

function JAbstractMap.Seek(Cursor: IIterator; Key: JLObject): IMap_Entry;
begin
  while Cursor.hasNext do
  begin
    Result := IMap_Entry(Cursor.next);
    if AreEqual(Key, Result.getKey) then
      Exit;
  end;
  Result := nil;
end;

function JAbstractMap.entrySet: ISet;
begin
  Result := TEntrySet.Create(Self);
end;

function JAbstractMap.keySet: ISet;
begin
  Result := TKeySet.Create(Self);
end;

function JAbstractMap.values: ICollection;
begin
  Result := TValues.Create(Self);
end;

function JAbstractMap.size: Integer;
begin
  Result := entrySet.size;
end;

function JAbstractMap.containsKey(Key: JLObject): Boolean;
begin
  Result := Seek(Entries, Key) <> nil;
end;

function JAbstractMap.get(Key: JLObject): JLObject;
begin
  Result := ValueOf(Seek(Entries, Key));
end;

function JAbstractMap.remove(Key: JLObject): JLObject;
var
  Cursor: IIterator;
  Found: IMap_Entry;
begin
  Cursor := Entries;
  Found := Seek(Cursor, Key);
  Result := ValueOf(Found);
  if Found <> nil then
    Cursor.remove;
end;

procedure JAbstractMap.clear;
begin
  entrySet.clear;
end;

function JAbstractMap.equals(Other: JLObject): Boolean;
begin
  Result := (Other is IMap) and entrySet.equals(IMap(Other).entrySet);
end;

function JAbstractMap.hashCode: Integer;
begin
  Result := entrySet.hashCode;
end;

function JAbstractMap.toString: JLString;
var
  Joiner: JStringJoiner;
  Cursor: IIterator;
  Each: IMap_Entry;
begin
  Joiner := Bracketed('{', '}');
  Cursor := Entries;
  while Cursor.hasNext do
  begin
    Each := IMap_Entry(Cursor.next);
    Joiner.AddText(Joined([Shown(Self, Each.getKey), '=', Shown(Self, Each.getValue)]));
  end;
  Result := Joiner.toString;
end;

constructor TKeySet.Create(Owner: JAbstractMap);
begin
  Map := Owner;
end;

function TKeySet.size: Integer;
begin
  Result := Map.size;
end;

function TKeySet.iterator: IIterator;
begin
  Result := TKeyCursor.Create(Map.Entries);
end;

function TKeySet.contains(Item: JLObject): Boolean;
begin
  Result := Map.containsKey(Item);
end;

function TKeySet.remove(Item: JLObject): Boolean;
var
  Before: Integer;
begin
  Before := Map.size;
  Map.remove(Item);
  Result := Map.size < Before;
end;

procedure TKeySet.clear;
begin
  Map.clear;
end;

procedure PutEach(Target, Source: IMap);
var
  Cursor: IIterator;
  Each: IMap_Entry;
begin
  Cursor := Source.entrySet.iterator;
  while Cursor.hasNext do
  begin
    Each := IMap_Entry(Cursor.next);
    Target.put(Each.getKey, Each.getValue);
  end;
end;

function KeyOf(Entry: IMap_Entry): JLObject;
begin
  if Entry = nil then Result := nil else Result := Entry.getKey;
end;

function ValueOf(Entry: IMap_Entry): JLObject;
begin
  if Entry = nil then Result := nil else Result := Entry.getValue;
end;

function TKeyOf.apply(A: JLObject): JLObject;
begin
  Result := IMap_Entry(A).getKey;
end;

function TValueOf.apply(A: JLObject): JLObject;
begin
  Result := IMap_Entry(A).getValue;
end;

constructor TKeyCursor.Create(Entries: IIterator);
begin
  Cursor := Entries;
end;

function TKeyCursor.hasNext: Boolean;
begin
  Result := Cursor.hasNext;
end;

function TKeyCursor.next: JLObject;
begin
  Result := IMap_Entry(Cursor.next).getKey;
end;

procedure TKeyCursor.remove;
begin
  Cursor.remove;
end;

function TValueCursor.next: JLObject;
begin
  Result := IMap_Entry(Cursor.next).getValue;
end;

constructor TEntrySet.Create(Owner: JAbstractMap);
begin
  Map := Owner;
end;

function TEntrySet.size: Integer;
begin
  Result := Map.size;
end;

function TEntrySet.iterator: IIterator;
begin
  Result := Map.Entries;
end;

function TEntrySet.contains(Item: JLObject): Boolean;
begin
  Result := (Item is IMap_Entry) and Holds(Map, IMap_Entry(Item).getKey, IMap_Entry(Item).getValue);
end;

constructor TValues.Create(Owner: JAbstractMap);
begin
  Map := Owner;
end;

function TValues.size: Integer;
begin
  Result := Map.size;
end;

function TValues.iterator: IIterator;
begin
  Result := TValueCursor.Create(Map.Entries);
end;

end.

{ The hash tables. Programs print what they hold, so HashMap keeps the order that the JVM's is seen
  to have: the same buckets, the same moments of growth, and computed entries first in a bucket. }
unit UtilHashMaps;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, UtilIteration, UtilMaps;

type
  THashNode = class(JAbstractMap_SimpleEntry)
    Hash: Integer;
    Next: THashNode;
  end;

  THashNodes = array of THashNode;

  JHashMap = class(JAbstractMap, AlsoCloneable)
    { Their number is a power of two. There are none until the first entry comes. }
    Buckets: THashNodes;
    Count, Limit, FirstCapacity, Changes: Integer;
    Load: Single;
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Room: Integer; LoadFactor: Single);
    constructor Create(Source: IMap);
    procedure Reserve(Room: Integer);
    procedure Grow;
    procedure Prepend(Node: THashNode);
    function Find(Key: JLObject; Hash: Integer): THashNode;
    { As Find, and counts as a use of the entry. }
    function Use(Key: JLObject; Hash: Integer): THashNode;
    procedure Insert(Key, Value: JLObject; Hash: Integer; IsComputed: Boolean);
    procedure Unlink(Node: THashNode); virtual;
    function HashFor(Key: JLObject): Integer; virtual;
    function AreSame(Key, Other: JLObject): Boolean; virtual;
    function NewNode(Key, Value: JLObject): THashNode; virtual;
    procedure NoteUse(Node: THashNode); virtual;
    procedure NoteInsertion; virtual;
    { The first node follows nil, and nil follows the last. }
    function Successor(Node: THashNode): THashNode; virtual;
    function Entries: IIterator; override;
    function Recall(Key: JLObject): JLObject; override;
    function Store(Key, Value: JLObject): JLObject; override;
    function size: Integer; override;
    function containsKey(Key: JLObject): Boolean; override;
    function get(Key: JLObject): JLObject; override;
    function getOrDefault(Key, Fallback: JLObject): JLObject; override;
    function put(Key, Value: JLObject): JLObject; override;
    procedure putAll(Source: IMap); override;
    function remove(Key: JLObject): JLObject; override; overload;
    procedure clear; override;
    function clone: JLObject; virtual;
  end;

  JIdentityHashMap = class(JHashMap)
    function HashFor(Key: JLObject): Integer; override;
    function AreSame(Key, Other: JLObject): Boolean; override;
  end;

  TLinkedNode = class(THashNode)
    Before, After: TLinkedNode;
  end;

  JLinkedHashMap = class(JHashMap)
    Eldest, Youngest: TLinkedNode;
    FollowsUse: Boolean;
    constructor Create(Room: Integer; LoadFactor: Single; IsInOrderOfUse: Boolean); overload;
    procedure Attach(Node: TLinkedNode);
    procedure Detach(Node: TLinkedNode);
    function NewNode(Key, Value: JLObject): THashNode; override;
    procedure Unlink(Node: THashNode); override;
    procedure NoteUse(Node: THashNode); override;
    procedure NoteInsertion; override;
    function Successor(Node: THashNode): THashNode; override;
    function removeEldestEntry(Entry: IMap_Entry): Boolean; virtual;
    procedure clear; override;
  end;

implementation

uses Natives, Basics, LangThrowables, LangNumbers;

const
  DefaultLoad = 0.75;
  MostBuckets = 1 shl 30;
  { A crowded bucket makes a small table grow. }
  CrowdedBucket = 8;
  SmallTable = 64;

type
  THashCursor = class(IIterator)
    Map: JHashMap;
    Ahead, Current: THashNode;
    Changes: Integer;
    constructor Create(Owner: JHashMap);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

function Reversed(Chain: THashNode): THashNode;
var
  Node: THashNode;
begin
  Result := nil;
  while Chain <> nil do
  begin
    Node := Chain;
    Chain := Node.Next;
    Node.Next := Result;
    Result := Node;
  end;
end;

constructor JHashMap.Create;
begin
  Load := DefaultLoad;
end;

constructor JHashMap.Create(Room: Integer);
begin
  Create(Room, DefaultLoad);
end;

constructor JHashMap.Create(Room: Integer; LoadFactor: Single);
begin
  if (Room < 0) or not (LoadFactor > 0) then
    raise JIllegalArgumentException.Create('Illegal initial capacity or load factor');
  Load := LoadFactor;
  Reserve(Room);
end;

constructor JHashMap.Create(Source: IMap);
begin
  Create;
  putAll(Source);
end;

procedure JHashMap.Reserve(Room: Integer);
begin
  FirstCapacity := Larger(FirstCapacity, 1);
  while FirstCapacity < Smaller(Room, MostBuckets) do
    FirstCapacity := 2 * FirstCapacity;
end;

procedure JHashMap.Grow;
var
  Old: THashNodes;
  Node, Rest: THashNode;
  I: Integer;
begin
  Old := Buckets;
  if Old <> nil then
    SetLength(Buckets, 2 * Length(Old))
  else if FirstCapacity > 0 then
    SetLength(Buckets, FirstCapacity)
  else
    SetLength(Buckets, 16);
  Limit := RealToInteger(Length(Buckets) * Load);
  if Length(Buckets) = MostBuckets then
    Limit := High(Integer);
  for I := 0 to High(Old) do
  begin
    Rest := Reversed(Old[I]);
    while Rest <> nil do
    begin
      Node := Rest;
      Rest := Node.Next;
      Prepend(Node);
    end;
  end;
end;

procedure JHashMap.Prepend(Node: THashNode);
begin
  Node.Next := Buckets[Node.Hash and High(Buckets)];
  Buckets[Node.Hash and High(Buckets)] := Node;
end;

function JHashMap.Find(Key: JLObject; Hash: Integer): THashNode;
begin
  if Buckets = nil then
    Exit(nil);
  Result := Buckets[Hash and High(Buckets)];
  while (Result <> nil) and not ((Result.Hash = Hash) and AreSame(Key, Result.Key)) do
    Result := Result.Next;
end;

function JHashMap.Use(Key: JLObject; Hash: Integer): THashNode;
begin
  Result := Find(Key, Hash);
  if Result <> nil then
    NoteUse(Result);
end;

procedure JHashMap.Insert(Key, Value: JLObject; Hash: Integer; IsComputed: Boolean);
var
  Node, Last: THashNode;
  Earlier: Integer;
begin
  if Buckets = nil then
    Grow;
  Node := NewNode(Key, Value);
  Node.Hash := Hash;
  Last := Buckets[Hash and High(Buckets)];
  Earlier := Ord(Last <> nil);
  while (Last <> nil) and (Last.Next <> nil) do
  begin
    Last := Last.Next;
    Inc(Earlier);
  end;
  if IsComputed or (Last = nil) then Prepend(Node) else Last.Next := Node;
  Inc(Count);
  Inc(Changes);
  if (Earlier + Ord(IsComputed) >= CrowdedBucket) and (Length(Buckets) < SmallTable) then
    Grow;
  if (Count > Limit) and not IsComputed then
    Grow;
  NoteInsertion;
end;

procedure JHashMap.Unlink(Node: THashNode);
var
  Earlier: THashNode;
begin
  Earlier := Buckets[Node.Hash and High(Buckets)];
  if Earlier = Node then
    Buckets[Node.Hash and High(Buckets)] := Node.Next
  else
  begin
    while Earlier.Next <> Node do
      Earlier := Earlier.Next;
    Earlier.Next := Node.Next;
  end;
  Dec(Count);
  Inc(Changes);
end;

function JHashMap.HashFor(Key: JLObject): Integer;
begin
  Result := HashOf(Key);
  Result := Result xor (Result shr 16);
end;

function JHashMap.AreSame(Key, Other: JLObject): Boolean;
begin
  Result := AreEqual(Key, Other);
end;

function JHashMap.NewNode(Key, Value: JLObject): THashNode;
begin
  Result := THashNode.Create(Key, Value);
end;

procedure JHashMap.NoteUse(Node: THashNode);
begin
end;

procedure JHashMap.NoteInsertion;
begin
end;

function JHashMap.Successor(Node: THashNode): THashNode;
var
  Index: Integer;
begin
  Result := nil;
  Index := 0;
  if Node <> nil then
  begin
    Result := Node.Next;
    Index := Node.Hash and High(Buckets) + 1;
  end;
  while (Result = nil) and (Index < Length(Buckets)) do
  begin
    Result := Buckets[Index];
    Inc(Index);
  end;
end;

function JHashMap.Entries: IIterator;
begin
  Result := THashCursor.Create(Self);
end;

function JHashMap.Recall(Key: JLObject): JLObject;
begin
  if Count > Limit then
    Grow;
  Result := ValueOf(Use(Key, HashFor(Key)));
end;

function JHashMap.Store(Key, Value: JLObject): JLObject;
var
  Node: THashNode;
begin
  Node := Find(Key, HashFor(Key));
  if Value = nil then
    remove(Key)
  else if Node = nil then
    Insert(Key, Value, HashFor(Key), True)
  else
    Node.Value := Value;
  Result := Value;
end;

function JHashMap.size: Integer;
begin
  Result := Count;
end;

function JHashMap.containsKey(Key: JLObject): Boolean;
begin
  Result := Find(Key, HashFor(Key)) <> nil;
end;

function JHashMap.get(Key: JLObject): JLObject;
begin
  Result := getOrDefault(Key, nil);
end;

function JHashMap.getOrDefault(Key, Fallback: JLObject): JLObject;
var
  Node: THashNode;
begin
  Node := Use(Key, HashFor(Key));
  if Node = nil then Result := Fallback else Result := Node.Value;
end;

function JHashMap.put(Key, Value: JLObject): JLObject;
var
  Node: THashNode;
  Hash: Integer;
begin
  Hash := HashFor(Key);
  Node := Use(Key, Hash);
  if Node <> nil then
    Exit(Node.setValue(Value));
  Insert(Key, Value, Hash, False);
  Result := nil;
end;

procedure JHashMap.putAll(Source: IMap);
begin
  if (Buckets = nil) and not Source.isEmpty then
    Reserve(RealToInteger(Source.size / Load + 1));
  while (Buckets <> nil) and (Source.size > Limit) do
    Grow;
  PutEach(Self, Source);
end;

function JHashMap.remove(Key: JLObject): JLObject;
var
  Node: THashNode;
begin
  Node := Find(Key, HashFor(Key));
  Result := ValueOf(Node);
  if Node <> nil then
    Unlink(Node);
end;

procedure JHashMap.clear;
begin
  if Count > 0 then
    SetLength(Buckets, Length(Buckets));
  Count := 0;
  Inc(Changes);
end;

function JHashMap.clone: JLObject;
var
  Copy: JHashMap;
begin
  Copy := JHashMap(Native.clone(Self));
  Copy.clear;
  Copy.Buckets := nil;
  Copy.FirstCapacity := 0;
  Copy.putAll(Self);
  Result := Copy;
end;

function JIdentityHashMap.HashFor(Key: JLObject): Integer;
begin
  if Key = nil then Result := 0 else Result := Native.identityHash(Key);
end;

function JIdentityHashMap.AreSame(Key, Other: JLObject): Boolean;
begin
  Result := Key = Other;
end;

procedure JLinkedHashMap.Attach(Node: TLinkedNode);
begin
  Node.Before := Youngest;
  Node.After := nil;
  if Youngest = nil then Eldest := Node else Youngest.After := Node;
  Youngest := Node;
end;

procedure JLinkedHashMap.Detach(Node: TLinkedNode);
begin
  if Node.Before = nil then Eldest := Node.After else Node.Before.After := Node.After;
  if Node.After = nil then Youngest := Node.Before else Node.After.Before := Node.Before;
end;

function JLinkedHashMap.NewNode(Key, Value: JLObject): THashNode;
begin
  Attach(TLinkedNode.Create(Key, Value));
  Result := Youngest;
end;

procedure JLinkedHashMap.Unlink(Node: THashNode);
begin
  inherited Unlink(Node);
  Detach(TLinkedNode(Node));
end;

procedure JLinkedHashMap.NoteUse(Node: THashNode);
begin
  if not FollowsUse or (Node = Youngest) then
    Exit;
  Detach(TLinkedNode(Node));
  Attach(TLinkedNode(Node));
  Inc(Changes);
end;

procedure JLinkedHashMap.NoteInsertion;
begin
  if removeEldestEntry(Eldest) then
    Unlink(Eldest);
end;

function JLinkedHashMap.Successor(Node: THashNode): THashNode;
begin
  if Node = nil then Result := Eldest else Result := TLinkedNode(Node).After;
end;

function JLinkedHashMap.removeEldestEntry(Entry: IMap_Entry): Boolean;
begin
  Result := False;
end;

procedure JLinkedHashMap.clear;
begin
  inherited clear;
  Eldest := nil;
  Youngest := nil;
end;

constructor THashCursor.Create(Owner: JHashMap);
begin
  Map := Owner;
  Ahead := Owner.Successor(nil);
  Changes := Owner.Changes;
end;

function THashCursor.hasNext: Boolean;
begin
  Result := Ahead <> nil;
end;

function THashCursor.next: JLObject;
begin
  CheckUnchanged(Changes, Map.Changes);
  CheckPresent(Ahead <> nil);
  Current := Ahead;
  Ahead := Map.Successor(Current);
  Result := Current;
end;

procedure THashCursor.remove;
begin
  CheckCurrent(Current <> nil);
  CheckUnchanged(Changes, Map.Changes);
  Map.Unlink(Current);
  Current := nil;
  Inc(Changes);
end;

constructor JLinkedHashMap.Create(Room: Integer; LoadFactor: Single; IsInOrderOfUse: Boolean);
begin
  inherited Create(Room, LoadFactor);
  FollowsUse := IsInOrderOfUse;
end;

end.

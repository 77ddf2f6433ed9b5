{ Queue and Deque, and the two kinds that keep their items in an array. }
unit UtilQueues;

{$I settings.inc}{$namespace java.util}

interface

uses UtilComparators, UtilIteration, UtilCollections;

type
  IQueue = class(ICollection)
    function offer(Item: JLObject): Boolean; virtual; abstract;
    function poll: JLObject; virtual; abstract;
    function peek: JLObject; virtual; abstract;
    function element: JLObject; virtual;
    function remove: JLObject; virtual; overload;
  end;

  IDeque = class(IQueue)
    procedure addFirst(Item: JLObject); virtual; abstract;
    procedure addLast(Item: JLObject); virtual; abstract;
    function pollFirst: JLObject; virtual; abstract;
    function pollLast: JLObject; virtual; abstract;
    function peekFirst: JLObject; virtual; abstract;
    function peekLast: JLObject; virtual; abstract;
    function descendingIterator: IIterator; virtual; abstract;
    function offerFirst(Item: JLObject): Boolean; virtual;
    function offerLast(Item: JLObject): Boolean; virtual;
    function getFirst: JLObject; virtual;
    function getLast: JLObject; virtual;
    function removeFirst: JLObject; virtual;
    function removeLast: JLObject; virtual;
    procedure push(Item: JLObject); virtual;
    function pop: JLObject; virtual;
    function offer(Item: JLObject): Boolean; override;
    function poll: JLObject; override;
    function peek: JLObject; override;
  end;

  JArrayDeque = class(IDeque)
    { A ring whose length is a power of two. }
    Items: TJObjectArray;
    Head, Count: Integer;
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Source: ICollection);
    function Place(Index: Integer): Integer;
    procedure Admit(Item: JLObject);
    function size: Integer; override;
    function add(Item: JLObject): Boolean; override;
    procedure addFirst(Item: JLObject); override;
    procedure addLast(Item: JLObject); override;
    function peekFirst: JLObject; override;
    function peekLast: JLObject; override;
    function pollFirst: JLObject; override;
    function pollLast: JLObject; override;
    function iterator: IIterator; override;
    function descendingIterator: IIterator; override;
    procedure clear; override;
    function toString: JLString; override;
  end;

  JPriorityQueue = class(IQueue)
    { A binary heap. }
    Items: TJObjectArray;
    Count: Integer;
    Order: IComparator;
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Ranking: IComparator);
    constructor Create(Room: Integer; Ranking: IComparator);
    constructor Create(Source: ICollection);
    constructor Create(Source: JPriorityQueue);
    procedure Rise(Index: Integer; Item: JLObject);
    procedure Sink(Index: Integer; Item: JLObject);
    procedure RemoveAt(Index: Integer);
    function comparator: IComparator; virtual;
    function size: Integer; override;
    function add(Item: JLObject): Boolean; override;
    function offer(Item: JLObject): Boolean; override;
    function peek: JLObject; override;
    function poll: JLObject; override;
    function iterator: IIterator; override;
    procedure clear; override;
    function toString: JLString; override;
  end;

implementation

uses Basics, UtilArrays, UtilLists, UtilViews, UtilTreeSets;

type
  TRingList = class(JAbstractList)
    Ring: JArrayDeque;
    constructor Create(Deque: JArrayDeque);
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function remove(Index: Integer): JLObject; override; overload;
  end;

  { Goes through a copy, since a removal moves the other items. }
  THeapCursor = class(IIterator)
    Heap: JPriorityQueue;
    Items: IIterator;
    Current: JLObject;
    constructor Create(Queue: JPriorityQueue);
    function hasNext: Boolean; override;
    function next: JLObject; override;
    procedure remove; override;
  end;

function IQueue.element: JLObject;
begin
  CheckPresent(not isEmpty);
  Result := peek;
end;

function IQueue.remove: JLObject;
begin
  CheckPresent(not isEmpty);
  Result := poll;
end;

function IDeque.offerFirst(Item: JLObject): Boolean;
begin
  addFirst(Item);
  Result := True;
end;

function IDeque.offerLast(Item: JLObject): Boolean;
begin
  addLast(Item);
  Result := True;
end;

function IDeque.getFirst: JLObject;
begin
  Result := element;
end;

function IDeque.getLast: JLObject;
begin
  CheckPresent(not isEmpty);
  Result := peekLast;
end;

function IDeque.removeFirst: JLObject;
begin
  CheckPresent(not isEmpty);
  Result := pollFirst;
end;

function IDeque.removeLast: JLObject;
begin
  CheckPresent(not isEmpty);
  Result := pollLast;
end;

procedure IDeque.push(Item: JLObject);
begin
  addFirst(Item);
end;

function IDeque.pop: JLObject;
begin
  Result := removeFirst;
end;

function IDeque.offer(Item: JLObject): Boolean;
begin
  Result := offerLast(Item);
end;

function IDeque.poll: JLObject;
begin
  Result := pollFirst;
end;

function IDeque.peek: JLObject;
begin
  Result := peekFirst;
end;

constructor JArrayDeque.Create;
begin
  SetLength(Items, 8);
end;

constructor JArrayDeque.Create(Room: Integer);
begin
  Create;
end;

constructor JArrayDeque.Create(Source: ICollection);
begin
  Create;
  addAll(Source);
end;

function JArrayDeque.Place(Index: Integer): Integer;
begin
  Result := (Head + Index) and High(Items);
end;

procedure JArrayDeque.Admit(Item: JLObject);
begin
  Require(Item);
  if Count = Length(Items) then
  begin
    Items := JArrays.copyOf(Items, 2 * Count);
    CopyItems(JLObject(Items), 0, JLObject(Items), Count, Head);
    JArrays.fill(Items, 0, Head, nil);
  end;
  Inc(Count);
end;

function JArrayDeque.size: Integer;
begin
  Result := Count;
end;

function JArrayDeque.add(Item: JLObject): Boolean;
begin
  Result := offerLast(Item);
end;

procedure JArrayDeque.addFirst(Item: JLObject);
begin
  Admit(Item);
  Head := Place(-1);
  Items[Head] := Item;
end;

procedure JArrayDeque.addLast(Item: JLObject);
begin
  Admit(Item);
  Items[Place(Count - 1)] := Item;
end;

function JArrayDeque.peekFirst: JLObject;
begin
  Result := Items[Head];
end;

function JArrayDeque.peekLast: JLObject;
begin
  Result := Items[Place(Count - 1)];
end;

function JArrayDeque.pollFirst: JLObject;
begin
  Result := peekFirst;
  Items[Head] := nil;
  Head := Place(1);
  Dec(Count, Ord(Result <> nil));
end;

function JArrayDeque.pollLast: JLObject;
begin
  Result := peekLast;
  Items[Place(Count - 1)] := nil;
  Dec(Count, Ord(Result <> nil));
end;

function JArrayDeque.iterator: IIterator;
begin
  Result := TRingList.Create(Self).iterator;
end;

function JArrayDeque.descendingIterator: IIterator;
begin
  Result := Backwards(TRingList.Create(Self));
end;

procedure JArrayDeque.clear;
begin
  SetLength(Items, 8);
  Head := 0;
  Count := 0;
end;

function JArrayDeque.toString: JLString;
begin
  Result := Listed(Self);
end;

constructor JPriorityQueue.Create;
begin
  Create(IComparator(nil));
end;

constructor JPriorityQueue.Create(Room: Integer);
begin
  Create;
end;

constructor JPriorityQueue.Create(Ranking: IComparator);
begin
  SetLength(Items, 8);
  Order := Ranking;
end;

constructor JPriorityQueue.Create(Room: Integer; Ranking: IComparator);
begin
  Create(Ranking);
end;

constructor JPriorityQueue.Create(Source: ICollection);
var
  I: Integer;
begin
  Count := Source.size;
  Items := JArrays.copyOf(Source.toArray, Count + 1);
  if Source is JPriorityQueue then
    Order := JPriorityQueue(Source).Order
  else if Source is ISortedSet then
    Order := ISortedSet(Source).comparator;
  for I := Count div 2 - 1 downto 0 do
    Sink(I, Items[I]);
end;

constructor JPriorityQueue.Create(Source: JPriorityQueue);
begin
  Create(ICollection(Source));
end;

procedure JPriorityQueue.Rise(Index: Integer; Item: JLObject);
begin
  while (Index > 0) and (Compared(Item, Items[(Index - 1) shr 1], Order) < 0) do
  begin
    Items[Index] := Items[(Index - 1) shr 1];
    Index := (Index - 1) shr 1;
  end;
  Items[Index] := Item;
end;

procedure JPriorityQueue.Sink(Index: Integer; Item: JLObject);
var
  Child: Integer;
begin
  while Index < Count shr 1 do
  begin
    Child := 2 * Index + 1;
    if (Child + 1 < Count) and (Compared(Items[Child], Items[Child + 1], Order) > 0) then
      Inc(Child);
    if Compared(Item, Items[Child], Order) <= 0 then
      Break;
    Items[Index] := Items[Child];
    Index := Child;
  end;
  Items[Index] := Item;
end;

procedure JPriorityQueue.RemoveAt(Index: Integer);
var
  Last: JLObject;
begin
  Dec(Count);
  Last := Items[Count];
  Items[Count] := nil;
  if Index = Count then
    Exit;
  Sink(Index, Last);
  if Items[Index] = Last then
    Rise(Index, Last);
end;

function JPriorityQueue.comparator: IComparator;
begin
  Result := Order;
end;

function JPriorityQueue.size: Integer;
begin
  Result := Count;
end;

function JPriorityQueue.add(Item: JLObject): Boolean;
begin
  Result := offer(Item);
end;

function JPriorityQueue.offer(Item: JLObject): Boolean;
begin
  Require(Item);
  if Count = Length(Items) then
    Items := JArrays.copyOf(Items, GrownCapacity(Count, Count + 1));
  Rise(Count, Item);
  Inc(Count);
  Result := True;
end;

function JPriorityQueue.peek: JLObject;
begin
  Result := Items[0];
end;

function JPriorityQueue.poll: JLObject;
begin
  Result := Items[0];
  if Count > 0 then
    RemoveAt(0);
end;

function JPriorityQueue.iterator: IIterator;
begin
  Result := THeapCursor.Create(Self);
end;

procedure JPriorityQueue.clear;
begin
  SetLength(Items, 8);
  Count := 0;
end;

function JPriorityQueue.toString: JLString;
begin
  Result := Listed(Self);
end;

constructor TRingList.Create(Deque: JArrayDeque);
begin
  Ring := Deque;
end;

function TRingList.size: Integer;
begin
  Result := Ring.Count;
end;

function TRingList.get(Index: Integer): JLObject;
begin
  Result := Ring.Items[Ring.Place(Index)];
end;

function TRingList.remove(Index: Integer): JLObject;
var
  I: Integer;
begin
  Result := get(Index);
  for I := Index downto 1 do
    Ring.Items[Ring.Place(I)] := get(I - 1);
  Ring.pollFirst;
end;

constructor THeapCursor.Create(Queue: JPriorityQueue);
begin
  Heap := Queue;
  Items := ListOver(JArrays.copyOf(Queue.Items, Queue.Count)).iterator;
end;

function THeapCursor.hasNext: Boolean;
begin
  Result := Items.hasNext;
end;

function THeapCursor.next: JLObject;
begin
  Current := Items.next;
  Result := Current;
end;

procedure THeapCursor.remove;
var
  Index: Integer;
begin
  CheckCurrent(Current <> nil);
  Index := 0;
  while Heap.Items[Index] <> Current do
    Inc(Index);
  Heap.RemoveAt(Index);
  Current := nil;
end;

end.

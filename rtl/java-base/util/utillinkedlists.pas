{ LinkedList. }
unit UtilLinkedLists;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, UtilIteration, UtilCollections, UtilLists;

type
  { A link of a ring. }
  TLink = class(JLObject)
    Item: JLObject;
    Before, After: TLink;
  end;

  JLinkedList = class(JAbstractList, AlsoDeque)
    { The link without an item, between the last and the first. }
    Ends: TLink;
    Count: Integer;
    constructor Create;
    constructor Create(Source: ICollection);
    function LinkAt(Index: Integer): TLink;
    function ItemLink(Index: Integer): TLink;
    procedure InsertBefore(Next: TLink; Item: JLObject);
    function Unlink(Link: TLink): JLObject;
    function size: Integer; override;
    function get(Index: Integer): JLObject; override;
    function &set(Index: Integer; Item: JLObject): JLObject; override;
    procedure add(Index: Integer; Item: JLObject); override; overload;
    function remove(Index: Integer): JLObject; override; overload;
    function listIterator(Index: Integer): IListIterator; override; overload;
    procedure addFirst(Item: JLObject); virtual;
    procedure addLast(Item: JLObject); virtual;
    function peekFirst: JLObject; virtual;
    function peekLast: JLObject; virtual;
    function pollFirst: JLObject; virtual;
    function pollLast: JLObject; virtual;
    function descendingIterator: IIterator; virtual;
  end;

implementation

uses Basics, UtilViews;

type
  TLinkCursor = class(IListIterator)
    List: JLinkedList;
    Ahead, Current: TLink;
    Position, Changes: Integer;
    constructor Create(Items: JLinkedList; Index: Integer);
    function Visit(Link: TLink): JLObject;
    function Changeable: TLink;
    function hasNext: Boolean; override;
    function hasPrevious: Boolean; override;
    function next: JLObject; override;
    function previous: JLObject; override;
    function nextIndex: Integer; override;
    procedure remove; override;
    procedure &set(Item: JLObject); override;
    procedure add(Item: JLObject); override;
  end;

constructor JLinkedList.Create;
begin
  Ends := TLink.Create;
  Ends.Before := Ends;
  Ends.After := Ends;
end;

constructor JLinkedList.Create(Source: ICollection);
begin
  Create;
  addAll(Source);
end;

function JLinkedList.LinkAt(Index: Integer): TLink;
var
  I: Integer;
begin
  CheckPosition(Index, Count);
  Result := Ends;
  if Index < Count div 2 then
    for I := 0 to Index do
      Result := Result.After
  else
    for I := Index to Count - 1 do
      Result := Result.Before;
end;

function JLinkedList.ItemLink(Index: Integer): TLink;
begin
  CheckIndex(Index, Count);
  Result := LinkAt(Index);
end;

procedure JLinkedList.InsertBefore(Next: TLink; Item: JLObject);
var
  Link: TLink;
begin
  Link := TLink.Create;
  Link.Item := Item;
  Link.Before := Next.Before;
  Link.After := Next;
  Next.Before.After := Link;
  Next.Before := Link;
  Inc(Count);
  Inc(modCount);
end;

function JLinkedList.Unlink(Link: TLink): JLObject;
begin
  Result := Link.Item;
  if Link = Ends then
    Exit;
  Link.Before.After := Link.After;
  Link.After.Before := Link.Before;
  Dec(Count);
  Inc(modCount);
end;

function JLinkedList.size: Integer;
begin
  Result := Count;
end;

function JLinkedList.get(Index: Integer): JLObject;
begin
  Result := ItemLink(Index).Item;
end;

function JLinkedList.&set(Index: Integer; Item: JLObject): JLObject;
var
  Link: TLink;
begin
  Link := ItemLink(Index);
  Result := Link.Item;
  Link.Item := Item;
end;

procedure JLinkedList.add(Index: Integer; Item: JLObject);
begin
  InsertBefore(LinkAt(Index), Item);
end;

function JLinkedList.remove(Index: Integer): JLObject;
begin
  Result := Unlink(ItemLink(Index));
end;

function JLinkedList.listIterator(Index: Integer): IListIterator;
begin
  Result := TLinkCursor.Create(Self, Index);
end;

procedure JLinkedList.addFirst(Item: JLObject);
begin
  InsertBefore(Ends.After, Item);
end;

procedure JLinkedList.addLast(Item: JLObject);
begin
  InsertBefore(Ends, Item);
end;

function JLinkedList.peekFirst: JLObject;
begin
  Result := Ends.After.Item;
end;

function JLinkedList.peekLast: JLObject;
begin
  Result := Ends.Before.Item;
end;

function JLinkedList.pollFirst: JLObject;
begin
  Result := Unlink(Ends.After);
end;

function JLinkedList.pollLast: JLObject;
begin
  Result := Unlink(Ends.Before);
end;

function JLinkedList.descendingIterator: IIterator;
begin
  Result := Backwards(Self);
end;

constructor TLinkCursor.Create(Items: JLinkedList; Index: Integer);
begin
  List := Items;
  Ahead := Items.LinkAt(Index);
  Position := Index;
  Changes := Items.modCount;
end;

function TLinkCursor.Visit(Link: TLink): JLObject;
begin
  CheckUnchanged(Changes, List.modCount);
  CheckPresent(Link <> List.Ends);
  Current := Link;
  Result := Link.Item;
end;

function TLinkCursor.Changeable: TLink;
begin
  CheckCurrent(Current <> nil);
  CheckUnchanged(Changes, List.modCount);
  Result := Current;
end;

function TLinkCursor.hasNext: Boolean;
begin
  Result := Position < List.Count;
end;

function TLinkCursor.hasPrevious: Boolean;
begin
  Result := Position > 0;
end;

function TLinkCursor.next: JLObject;
begin
  Result := Visit(Ahead);
  Ahead := Ahead.After;
  Inc(Position);
end;

function TLinkCursor.previous: JLObject;
begin
  Result := Visit(Ahead.Before);
  Ahead := Ahead.Before;
  Dec(Position);
end;

function TLinkCursor.nextIndex: Integer;
begin
  Result := Position;
end;

procedure TLinkCursor.remove;
begin
  List.Unlink(Changeable);
  if Current = Ahead then Ahead := Ahead.After else Dec(Position);
  Current := nil;
  Inc(Changes);
end;

procedure TLinkCursor.&set(Item: JLObject);
begin
  Changeable.Item := Item;
end;

procedure TLinkCursor.add(Item: JLObject);
begin
  CheckUnchanged(Changes, List.modCount);
  List.InsertBefore(Ahead, Item);
  Current := nil;
  Inc(Position);
  Inc(Changes);
end;

end.

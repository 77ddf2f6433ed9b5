constructor TStack<T>.Create(Source: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Push(Item);
end;

procedure TStack<T>.Push(const Item: T);
begin
  Append(Item);
end;

function TStack<T>.Pop: T;
begin
  Result := RemoveAt(FCount - 1, cnRemoved);
end;

function TStack<T>.Extract: T;
begin
  Result := RemoveAt(FCount - 1, cnExtracted);
end;

function TStack<T>.Peek: T;
begin
  Result := GetItem(FCount - 1);
end;

procedure TObjectStack<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectStack<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectStack<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

function TQueue<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TQueue<T>.SetCapacity(NewCapacity: SizeInt);
begin
  if NewCapacity < FCount then
    raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
  FItems := ToArray;
  FHead := 0;
  SetLength(FItems, NewCapacity);
end;

function TQueue<T>.Take(Action: TCollectionNotification): T;
begin
  Result := Peek;
  FItems[FHead] := Default(T);
  FHead := (FHead + 1) mod Length(FItems);
  Dec(FCount);
  Notify(Result, Action);
end;

procedure TQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

constructor TQueue<T>.Create(Source: TEnumerable<T>);
var
  Item: T;
begin
  for Item in Source do
    Enqueue(Item);
end;

destructor TQueue<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TQueue<T>.Enqueue(const Item: T);
begin
  if FCount = Length(FItems) then
    Capacity := 2 * FCount + 4;
  FItems[(FHead + FCount) mod Length(FItems)] := Item;
  Inc(FCount);
  Notify(Item, cnAdded);
end;

function TQueue<T>.Peek: T;
begin
  if FCount = 0 then
    raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
  Result := FItems[FHead];
end;

function TQueue<T>.Dequeue: T;
begin
  Result := Take(cnRemoved);
end;

function TQueue<T>.Extract: T;
begin
  Result := Take(cnExtracted);
end;

procedure TQueue<T>.Clear;
begin
  while FCount > 0 do
    Dequeue;
end;

procedure TQueue<T>.TrimExcess;
begin
  Capacity := FCount;
end;

function TQueue<T>.ToArray: TArray<T>;
var
  I: SizeInt;
begin
  Result := nil;
  SetLength(Result, FCount);
  for I := 0 to FCount - 1 do
    Result[I] := FItems[(FHead + I) mod Length(FItems)];
end;

procedure TObjectQueue<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectQueue<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectQueue<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

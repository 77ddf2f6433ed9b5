class function TArrayHelper<T>.Compare(const Left, Right: T; const Comparer: IComparer<T>): LongInt;
begin
  if Comparer <> nil then
    Exit(Comparer.Compare(Left, Right));
  Result := fpcDefaultCompare(Left, Right, SizeOf(T));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>);
begin
  Sort(Values, Comparer, 0, Length(Values));
end;

class procedure TArrayHelper<T>.Sort(var Values: array of T; const Comparer: IComparer<T>;
  Index, Count: SizeInt);

  function CompareAt(A, B: SizeInt): LongInt;
  begin
    Result := Compare(Values[A], Values[B], Comparer);
  end;

  procedure ExchangeAt(A, B: SizeInt);
  var
    Item: T;
  begin
    Item := Values[A];
    Values[A] := Values[B];
    Values[B] := Item;
  end;

begin
  SortRange(Index, Index + Count - 1, CompareAt, ExchangeAt);
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T;
  out Found: SizeInt; const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Found, Comparer, 0, Length(Values));
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T;
  out Found: SizeInt; const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean;
var
  Stop, Middle: SizeInt;
begin
  Found := Index;
  Stop := Index + Count;
  while Found < Stop do
  begin
    Middle := (Found + Stop) shr 1;
    if Compare(Values[Middle], Item, Comparer) < 0 then
      Found := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Found < Index + Count) and (Compare(Values[Found], Item, Comparer) = 0);
end;

procedure TCustomList<T>.IndexError(Index: SizeInt);
begin
  raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
end;

function TCustomList<T>.CompareAt(A, B: SizeInt): LongInt;
begin
  Result := TArrayHelper<T>.Compare(FItems[A], FItems[B], FComparer);
end;

procedure TCustomList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Item, Action);
end;

function TCustomList<T>.GetEnumerator: TFpcVectorEnumerator<T>;
begin
  Result := TFpcVectorEnumerator<T>.Create(Self);
end;

function TCustomList<T>.ToArray: TArray<T>;
begin
  Result := Copy(FItems, 0, FCount);
end;

procedure TCustomList<T>.TrimExcess;
begin
  Capacity := FCount;
end;

constructor TList<T>.Create(const Comparer: IComparer<T>);
begin
  FComparer := Comparer;
end;

constructor TList<T>.Create(Source: TCustomList<T>);
begin
  AddRange(Source);
end;

function TList<T>.Add(const Item: T): SizeInt;
begin
  Result := Append(Item);
end;

procedure TList<T>.AddRange(const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    Add(Values[I]);
end;

procedure TList<T>.AddRange(Source: TCustomList<T>);
begin
  AddRange(Source.ToArray);
end;

procedure TList<T>.Insert(Index: SizeInt; const Item: T);
begin
  InsertAt(Index, Item);
end;

procedure TList<T>.InsertRange(Index: SizeInt; const Values: array of T);
var
  I: SizeInt;
begin
  for I := 0 to High(Values) do
    InsertAt(Index + I, Values[I]);
end;

procedure TList<T>.DeleteRange(Index, Number: SizeInt);
begin
  RemoveRange(Index, Number);
end;

function TList<T>.Remove(const Item: T): SizeInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TList<T>.ExtractIndex(Index: SizeInt): T;
begin
  Result := RemoveAt(Index, cnExtracted);
end;

function TList<T>.Extract(const Item: T): T;
begin
  if not Contains(Item) then
    Exit(Default(T));
  Result := ExtractIndex(IndexOf(Item));
end;

function TList<T>.First: T;
begin
  Result := GetItem(0);
end;

function TList<T>.Last: T;
begin
  Result := GetItem(FCount - 1);
end;

function TList<T>.Contains(const Item: T): Boolean;
begin
  Result := IndexOf(Item) >= 0;
end;

function TList<T>.IndexOf(const Item: T): SizeInt;
begin
  for Result := 0 to FCount - 1 do
    if TArrayHelper<T>.Compare(FItems[Result], Item, FComparer) = 0 then
      Exit;
  Result := -1;
end;

function TList<T>.LastIndexOf(const Item: T): SizeInt;
begin
  Result := FCount - 1;
  while (Result >= 0) and (TArrayHelper<T>.Compare(FItems[Result], Item, FComparer) <> 0) do
    Dec(Result);
end;

procedure TList<T>.Reverse;
var
  I: SizeInt;
begin
  for I := 0 to FCount div 2 - 1 do
    Exchange(I, FCount - 1 - I);
end;

procedure TList<T>.Sort;
begin
  SortItems;
end;

procedure TList<T>.Sort(const Comparer: IComparer<T>);
begin
  TArrayHelper<T>.Sort(FItems, Comparer, 0, FCount);
end;

function TList<T>.BinarySearch(const Item: T; out Index: SizeInt): Boolean;
begin
  Result := BinarySearch(Item, Index, FComparer);
end;

function TList<T>.BinarySearch(const Item: T; out Index: SizeInt;
  const Comparer: IComparer<T>): Boolean;
begin
  Result := TArrayHelper<T>.BinarySearch(FItems, Item, Index, Comparer, 0, FCount);
end;

function TSortedList<T>.Add(const Item: T): SizeInt;
begin
  if not BinarySearch(Item, Result) or (FDuplicates = dupAccept) then
    InsertAt(Result, Item)
  else if FDuplicates = dupError then
    raise EListError.Create('Duplicates not allowed');
end;

function TSortedList<T>.IndexOf(const Item: T): SizeInt;
begin
  if not BinarySearch(Item, Result) then
    Result := -1;
end;

procedure TObjectList<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
  inherited Notify(Item, Action);
  if FOwnsObjects and (Action = cnRemoved) then
    TObject(Item).Free;
end;

constructor TObjectList<T>.Create(AOwnsObjects: Boolean);
begin
  FOwnsObjects := AOwnsObjects;
end;

constructor TObjectList<T>.Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean);
begin
  FComparer := Comparer;
  FOwnsObjects := AOwnsObjects;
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

procedure TQueue<T>.Enqueue(const Item: T);
begin
  if FCount = Length(FItems) then
  begin
    FItems := ToArray;
    FHead := 0;
    SetLength(FItems, 2 * FCount + 4);
  end;
  FItems[(FHead + FCount) mod Length(FItems)] := Item;
  Inc(FCount);
end;

function TQueue<T>.Peek: T;
begin
  if FCount = 0 then
    raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
  Result := FItems[FHead];
end;

function TQueue<T>.Dequeue: T;
begin
  Result := Peek;
  FItems[FHead] := Default(T);
  FHead := (FHead + 1) mod Length(FItems);
  Dec(FCount);
end;

function TQueue<T>.Extract: T;
begin
  Result := Dequeue;
end;

procedure TQueue<T>.Clear;
begin
  FItems := nil;
  FHead := 0;
  FCount := 0;
end;

function TQueue<T>.GetEnumerator: TArrayEnumerator<T>;
begin
  Result := TArrayEnumerator<T>.Create(ToArray);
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

constructor TArrayEnumerator<T>.Create(const Items: TArray<T>);
begin
  FItems := Items;
  FPosition := -1;
end;

function TArrayEnumerator<T>.GetCurrent: T;
begin
  Result := FItems[FPosition];
end;

function TArrayEnumerator<T>.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < Length(FItems);
end;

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

constructor TList<T>.Create(Source: TEnumerable<T>);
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

procedure TList<T>.AddRange(Source: TEnumerable<T>);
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

function TCustomListEnumerator<T>.DoGetCurrent: T;
begin
  Result := FList.FItems[FPosition];
end;

function TCustomListEnumerator<T>.DoMoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

constructor TCustomListEnumerator<T>.Create(List: TFpcVector<T>);
begin
  FList := List;
  FPosition := -1;
end;

function TCustomList<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TCustomListEnumerator<T>.Create(Self);
end;

procedure TList<T>.InsertRange(Index: SizeInt; Source: TEnumerable<T>);
begin
  InsertRange(Index, Source.ToArray);
end;

constructor TObjectList<T>.Create(Source: TEnumerable<T>; AOwnsObjects: Boolean);
begin
  inherited Create(Source);
  FOwnsObjects := AOwnsObjects;
end;

class function TArrayHelper<T>.BinarySearch(const Values: array of T; const Item: T;
  out Found: TBinarySearchResult; const Comparer: IComparer<T>): Boolean;
begin
  Result := BinarySearch(Values, Item, Found.FoundIndex, Comparer);
  Found.CandidateIndex := JLMath.min(Found.FoundIndex, High(Values));
  Found.CompareResult := 0;
  if Found.CandidateIndex >= 0 then
    Found.CompareResult := Compare(Values[Found.CandidateIndex], Item, Comparer);
  if not Result then
    Found.FoundIndex := -1;
end;

constructor TThreadList<T>.Create;
begin
  FList := TList<T>.Create;
  InitCriticalSection(FLock);
end;

destructor TThreadList<T>.Destroy;
begin
  FList.Free;
  DoneCriticalSection(FLock);
  inherited Destroy;
end;

function TThreadList<T>.LockList: TList<T>;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList<T>.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList<T>.Add(const Item: T);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or not FList.Contains(Item) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      raise EArgumentException.Create('Duplicates not allowed in dictionary');
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Remove(const Item: T);
begin
  LockList;
  try
    FList.Remove(Item);
  finally
    UnlockList;
  end;
end;

procedure TThreadList<T>.Clear;
begin
  LockList;
  try
    FList.Clear;
  finally
    UnlockList;
  end;
end;

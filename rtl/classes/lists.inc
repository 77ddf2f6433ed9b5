constructor TFPListEnumerator.Create(AList: TFPList);
begin
  FList := AList;
  FPosition := -1;
end;

function TFPListEnumerator.GetCurrent: Pointer;
begin
  Result := FList[FPosition];
end;

function TFPListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FList.Count;
end;

function TFPList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

function TFPList.GetList: PPointerList;
begin
  Result := PPointerList(Pointer(FItems));
end;

procedure TFPList.AddFiltered(Source, Filter: TFPList; Shared: Boolean);
var
  I: LongInt;
begin
  for I := 0 to Source.Count - 1 do
    if (Filter.IndexOf(Source[I]) >= 0) = Shared then
      Add(Source[I]);
end;

procedure TFPList.CheckIndex(Index: LongInt);
begin
  if (Index < 0) or (Index >= FCount) then
    Error(SListIndexError, Index);
end;

function TFPList.Get(Index: LongInt): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFPList.Put(Index: LongInt; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

procedure TFPList.SetCapacity(NewCapacity: LongInt);
begin
  if (NewCapacity < FCount) or (NewCapacity > MaxListSize) then
    Error(SListCapacityError, NewCapacity);
  SetLength(FItems, NewCapacity);
end;

procedure TFPList.SetCount(NewCount: LongInt);
var
  I: LongInt;
begin
  if (NewCount < 0) or (NewCount > MaxListSize) then
    Error(SListCountError, NewCount);
  if NewCount > Capacity then
    Capacity := NewCount;
  for I := NewCount to FCount - 1 do
    FItems[I] := nil;
  FCount := NewCount;
end;

class procedure TFPList.Error(const Msg: AnsiString; Data: PtrInt);
begin
  raise EListError.CreateFmt(Msg, [Data]);
end;

function TFPList.Expand: TFPList;
begin
  if FCount = Capacity then
    Capacity := FCount + FCount div 2 + 4;
  Result := Self;
end;

function TFPList.Add(Item: Pointer): LongInt;
begin
  Expand;
  Result := FCount;
  FItems[Result] := Item;
  Inc(FCount);
end;

procedure TFPList.AddList(Other: TFPList);
var
  I: LongInt;
begin
  for I := 0 to Other.Count - 1 do
    Add(Other[I]);
end;

procedure TFPList.Clear;
begin
  FCount := 0;
  FItems := nil;
end;

procedure TFPList.Delete(Index: LongInt);
begin
  CheckIndex(Index);
  Dec(FCount);
  if Index < FCount then
    System.Move(FItems[Index + 1], FItems[Index], (FCount - Index) * SizeOf(Pointer));
  FItems[FCount] := nil;
end;

procedure TFPList.Insert(Index: LongInt; Item: Pointer);
begin
  if Index <> FCount then
    CheckIndex(Index);
  Move(Add(Item), Index);
end;

procedure TFPList.Move(CurIndex, NewIndex: LongInt);
var
  Item: Pointer;
begin
  Item := Get(CurIndex);
  CheckIndex(NewIndex);
  if CurIndex < NewIndex then
    System.Move(FItems[CurIndex + 1], FItems[CurIndex], (NewIndex - CurIndex) * SizeOf(Pointer))
  else if CurIndex > NewIndex then
    System.Move(FItems[NewIndex], FItems[NewIndex + 1], (CurIndex - NewIndex) * SizeOf(Pointer));
  FItems[NewIndex] := Item;
end;

procedure TFPList.Exchange(Index1, Index2: LongInt);
var
  Item: Pointer;
begin
  Item := Get(Index1);
  FItems[Index1] := Get(Index2);
  FItems[Index2] := Item;
end;

function TFPList.Extract(Item: Pointer): Pointer;
begin
  if Remove(Item) < 0 then
    Exit(nil);
  Result := Item;
end;

function TFPList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPList.First: Pointer;
begin
  if FCount = 0 then
    Exit(nil);
  Result := FItems[0];
end;

function TFPList.Last: Pointer;
begin
  if FCount = 0 then
    Exit(nil);
  Result := FItems[FCount - 1];
end;

function TFPList.GetEnumerator: TFPListEnumerator;
begin
  Result := TFPListEnumerator.Create(Self);
end;

function TFPList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPList.IndexOfItem(Item: Pointer; Direction: TDirection): LongInt;
begin
  if Direction = FromBeginning then
    Exit(IndexOf(Item));
  Result := FCount - 1;
  while (Result >= 0) and (FItems[Result] <> Item) do
    Dec(Result);
end;

procedure TFPList.Assign(ListA: TFPList; Operation: TListAssignOp; ListB: TFPList);
var
  Combined: TFPList;
begin
  if ListB = nil then
  begin
    ListB := ListA;
    ListA := Self;
  end;
  Combined := TFPList.Create;
  case Operation of
    laCopy: Combined.AddList(ListB);
    laOr: Combined.AddList(ListA);
    laAnd, laXor, laSrcUnique: Combined.AddFiltered(ListA, ListB, Operation = laAnd);
  end;
  if Operation in [laOr, laXor, laDestUnique] then
    Combined.AddFiltered(ListB, ListA, False);
  FItems := Combined.FItems;
  FCount := Combined.FCount;
  Combined.Free;
end;

procedure TFPList.Pack;
var
  Kept, I: LongInt;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
    if FItems[I] <> nil then
    begin
      FItems[Kept] := FItems[I];
      Inc(Kept);
    end;
  Count := Kept;
end;

procedure TFPList.Sort(Compare: TListSortCompare);

  function CompareAt(A, B: SizeInt): LongInt;
  begin
    Result := Compare(FItems[A], FItems[B]);
  end;

  procedure ExchangeAt(A, B: SizeInt);
  begin
    Exchange(A, B);
  end;

begin
  SortRange(0, FCount - 1, @CompareAt, @ExchangeAt);
end;

procedure TFPList.ForEachCall(Callback: TListCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;

procedure TFPList.ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
    if Get(I) <> nil then
      Callback(Get(I), Argument);
end;

function TList.Get(Index: LongInt): Pointer;
begin
  Result := FList[Index];
end;

procedure TList.Put(Index: LongInt; Item: Pointer);
var
  Old: Pointer;
begin
  Old := FList[Index];
  FList[Index] := Item;
  Announce(Old, lnDeleted);
  Announce(Item, lnAdded);
end;

procedure TList.Grow;
begin
  FList.Expand;
end;

procedure TList.Notify(Item: Pointer; Action: TListNotification);
begin
end;

procedure TList.Announce(Item: Pointer; Action: TListNotification);
begin
  if Item <> nil then
    Notify(Item, Action);
end;

function TList.GetCapacity: LongInt;
begin
  Result := FList.Capacity;
end;

procedure TList.SetCapacity(NewCapacity: LongInt);
begin
  FList.Capacity := NewCapacity;
end;

function TList.GetCount: LongInt;
begin
  Result := FList.Count;
end;

procedure TList.SetCount(NewCount: LongInt);
begin
  while (NewCount >= 0) and (Count > NewCount) do
    Delete(Count - 1);
  FList.Count := NewCount;
end;

function TList.GetList: PPointerList;
begin
  Result := FList.List;
end;

constructor TList.Create;
begin
  FList := TFPList.Create;
end;

destructor TList.Destroy;
begin
  if FList <> nil then
    Clear;
  FList.Free;
  inherited Destroy;
end;

class procedure TList.Error(const Msg: AnsiString; Data: PtrInt);
begin
  TFPList.Error(Msg, Data);
end;

function TList.Add(Item: Pointer): LongInt;
begin
  Result := FList.Add(Item);
  Announce(Item, lnAdded);
end;

procedure TList.AddList(Other: TList);
var
  I: LongInt;
begin
  for I := 0 to Other.Count - 1 do
    Add(Other[I]);
end;

procedure TList.Clear;
begin
  Count := 0;
  FList.Clear;
end;

procedure TList.Delete(Index: LongInt);
var
  Item: Pointer;
begin
  Item := FList[Index];
  FList.Delete(Index);
  Announce(Item, lnDeleted);
end;

procedure TList.Insert(Index: LongInt; Item: Pointer);
begin
  FList.Insert(Index, Item);
  Announce(Item, lnAdded);
end;

function TList.Extract(Item: Pointer): Pointer;
begin
  Result := FList.Extract(Item);
  Announce(Result, lnExtracted);
end;

function TList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

procedure TList.Exchange(Index1, Index2: LongInt);
begin
  FList.Exchange(Index1, Index2);
end;

procedure TList.Move(CurIndex, NewIndex: LongInt);
begin
  FList.Move(CurIndex, NewIndex);
end;

function TList.Expand: TList;
begin
  FList.Expand;
  Result := Self;
end;

function TList.First: Pointer;
begin
  Result := FList.First;
end;

function TList.Last: Pointer;
begin
  Result := FList.Last;
end;

function TList.GetEnumerator: TListEnumerator;
begin
  Result := FList.GetEnumerator;
end;

function TList.IndexOf(Item: Pointer): LongInt;
begin
  Result := FList.IndexOf(Item);
end;

procedure TList.Pack;
begin
  FList.Pack;
end;

procedure TList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

procedure TList.Assign(ListA: TList; Operation: TListAssignOp; ListB: TList);
var
  Old: TFPList;
  Item: Pointer;
begin
  Old := FList;
  FList := TFPList.Create;
  if ListB = nil then
    FList.Assign(Old, Operation, ListA.FList)
  else
    FList.Assign(ListA.FList, Operation, ListB.FList);
  if ClassType <> TList then
  begin
    for Item in Old do
      if FList.IndexOf(Item) < 0 then
        Announce(Item, lnDeleted);
    for Item in FList do
      if Old.IndexOf(Item) < 0 then
        Announce(Item, lnAdded);
  end;
  Old.Free;
end;

constructor TThreadList.Create;
begin
  InitCriticalSection(FLock);
  FList := TList.Create;
end;

destructor TThreadList.Destroy;
begin
  FList.Free;
  inherited Destroy;
end;

function TThreadList.LockList: TList;
begin
  EnterCriticalSection(FLock);
  Result := FList;
end;

procedure TThreadList.UnlockList;
begin
  LeaveCriticalSection(FLock);
end;

procedure TThreadList.Add(Item: Pointer);
begin
  LockList;
  try
    if (FDuplicates = dupAccept) or (FList.IndexOf(Item) < 0) then
      FList.Add(Item)
    else if FDuplicates = dupError then
      FList.Error(SDuplicateItem, PtrInt(Item));
  finally
    UnlockList;
  end;
end;

procedure TThreadList.Clear;
begin
  LockList.Clear;
  UnlockList;
end;

procedure TThreadList.Remove(Item: Pointer);
begin
  LockList.Remove(Item);
  UnlockList;
end;

procedure TInterfaceList.CheckIndex(Index: LongInt);
begin
  if (Index < 0) or (Index >= Count) then
    TFPList.Error(SListIndexError, Index);
end;

function TInterfaceList.Get(Index: LongInt): IUnknown;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TInterfaceList.Put(Index: LongInt; Item: IUnknown);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

function TInterfaceList.GetCount: LongInt;
begin
  Result := Length(FItems);
end;

procedure TInterfaceList.SetCount(NewCount: LongInt);
begin
  SetLength(FItems, NewCount);
end;

function TInterfaceList.Add(Item: IUnknown): LongInt;
begin
  Result := Count;
  Count := Result + 1;
  FItems[Result] := Item;
end;

procedure TInterfaceList.Clear;
begin
  FItems := nil;
end;

procedure TInterfaceList.Delete(Index: LongInt);
begin
  CheckIndex(Index);
  System.Delete(FItems, Index, 1);
end;

procedure TInterfaceList.Insert(Index: LongInt; Item: IUnknown);
begin
  if Index <> Count then
    CheckIndex(Index);
  System.Insert(Item, FItems, Index);
end;

procedure TInterfaceList.Exchange(Index1, Index2: LongInt);
var
  Item: IUnknown;
begin
  Item := Get(Index1);
  FItems[Index1] := Get(Index2);
  FItems[Index2] := Item;
end;

function TInterfaceList.First: IUnknown;
begin
  Result := Get(0);
end;

function TInterfaceList.Last: IUnknown;
begin
  Result := Get(Count - 1);
end;

function TInterfaceList.IndexOf(const Item: IUnknown): LongInt;
begin
  for Result := 0 to High(FItems) do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TInterfaceList.Remove(Item: IUnknown): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TInterfaceList.GetEnumerator: TInterfaceListEnumerator;
begin
  Result := TInterfaceListEnumerator.Create;
  Result.FItems := FItems;
end;

function TInterfaceListEnumerator.GetCurrent: IUnknown;
begin
  Result := FItems[FPosition - 1];
end;

function TInterfaceListEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition <= Length(FItems);
end;

constructor TInterfaceList.Create;
begin
  InitCriticalSection(FLock);
end;

procedure TInterfaceList.Lock;
begin
  EnterCriticalSection(FLock);
end;

procedure TInterfaceList.Unlock;
begin
  LeaveCriticalSection(FLock);
end;

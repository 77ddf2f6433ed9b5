procedure TFpcVector<T>.Notify(constref Item: T; Action: TCollectionNotification);
begin
end;

procedure TFpcVector<T>.CheckIndex(Index: SizeInt);
begin
  if (Index < 0) or (Index >= FCount) then
    IndexError(Index);
end;

function TFpcVector<T>.GetItem(Index: SizeInt): T;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFpcVector<T>.SetItem(Index: SizeInt; const Item: T);
var
  Old: T;
begin
  Old := GetItem(Index);
  FItems[Index] := Item;
  Notify(Old, cnRemoved);
  Notify(FItems[Index], cnAdded);
end;

function TFpcVector<T>.GetCapacity: SizeInt;
begin
  Result := Length(FItems);
end;

procedure TFpcVector<T>.SetCapacity(NewCapacity: SizeInt);
begin
  if NewCapacity < FCount then
    Count := NewCapacity;
  SetLength(FItems, NewCapacity);
end;

procedure TFpcVector<T>.SetCount(NewCount: SizeInt);
begin
  if NewCount < 0 then
    IndexError(NewCount);
  if NewCount > Capacity then
    Capacity := NewCount;
  RemoveRange(NewCount, FCount - NewCount);
  FCount := NewCount;
end;

function TFpcVector<T>.Append(const Item: T): SizeInt;
begin
  Result := FCount;
  InsertAt(Result, Item);
end;

{ Records and counted references have to be assigned one by one. }
procedure TFpcVector<T>.Shift(Source, Target, Number: SizeInt);
var
  I: SizeInt;
begin
  if GetTypeKind(T) in [tkInteger, tkInt64, tkQWord, tkFloat, tkAString, tkUString, tkClass,
    tkPointer] then
    System.Move(FItems[Source], FItems[Target], Number * SizeOf(T))
  else if Source > Target then
    for I := 0 to Number - 1 do
      FItems[Target + I] := FItems[Source + I]
  else
    for I := Number - 1 downto 0 do
      FItems[Target + I] := FItems[Source + I];
end;

{ Programs can see the capacity, so it grows as it does natively. }
procedure TFpcVector<T>.Grow;
begin
  {$ifdef Enumerable}
  if FCount < 4 then
    Capacity := 4
  else
    Capacity := FCount + FCount div 2;
  {$else}
  case FCount of
    0..3: Capacity := FCount + 4;
    4..8: Capacity := FCount + 8;
    9..127: Capacity := FCount + 16;
  else
    Capacity := FCount + 16 + FCount div 4;
  end;
  {$endif}
end;

procedure TFpcVector<T>.InsertAt(Index: SizeInt; const Item: T);
var
  Added: T;
begin
  if Index <> FCount then
    CheckIndex(Index);
  Added := Item;
  if FCount = Length(FItems) then
    Grow;
  if Index < FCount then
    Shift(Index, Index + 1, FCount - Index);
  FItems[Index] := Added;
  Inc(FCount);
  Notify(FItems[Index], cnAdded);
end;

function TFpcVector<T>.RemoveAt(Index: SizeInt; Action: TCollectionNotification): T;
begin
  Result := GetItem(Index);
  Dec(FCount);
  if Index < FCount then
    Shift(Index + 1, Index, FCount - Index);
  FItems[FCount] := Default(T);
  Notify(Result, Action);
end;

procedure TFpcVector<T>.RemoveRange(Index, Number: SizeInt);
var
  Removed: array of T;
  I: SizeInt;
begin
  if Number <= 0 then
    Exit;
  CheckIndex(Index);
  CheckIndex(Index + Number - 1);
  Removed := Copy(FItems, Index, Number);
  System.Delete(FItems, Index, Number);
  Dec(FCount, Number);
  for I := 0 to Number - 1 do
    Notify(Removed[I], cnRemoved);
end;

procedure TFpcVector<T>.SortItems;

  function Compare(A, B: SizeInt): LongInt;
  begin
    Result := CompareAt(A, B);
  end;

  procedure Swap(A, B: SizeInt);
  var
    Item: T;
  begin
    Item := FItems[A];
    FItems[A] := FItems[B];
    FItems[B] := Item;
  end;

begin
  SortRange(0, FCount - 1, Compare, Swap);
end;

destructor TFpcVector<T>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TFpcVector<T>.Clear;
begin
  Capacity := 0;
end;

procedure TFpcVector<T>.Delete(Index: SizeInt);
begin
  RemoveAt(Index, cnRemoved);
end;

procedure TFpcVector<T>.Exchange(Index1, Index2: SizeInt);
var
  Item: T;
begin
  Item := GetItem(Index1);
  FItems[Index1] := GetItem(Index2);
  FItems[Index2] := Item;
end;

procedure TFpcVector<T>.Move(CurIndex, NewIndex: SizeInt);
var
  Item: T;
  I: SizeInt;
begin
  Item := GetItem(CurIndex);
  CheckIndex(NewIndex);
  for I := CurIndex to NewIndex - 1 do
    FItems[I] := FItems[I + 1];
  for I := CurIndex downto NewIndex + 1 do
    FItems[I] := FItems[I - 1];
  FItems[NewIndex] := Item;
end;

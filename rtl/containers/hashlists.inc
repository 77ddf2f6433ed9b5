const
  { Up to this length, comparing the names is quicker than keeping a table of them. }
  ShortListLength = 8;

function NameHash(const Name: AnsiString): LongWord;
var
  C: AnsiChar;
begin
  Result := 0;
  for C in Name do
    Result := (Result * 31) xor Ord(C);
end;

procedure TFPHashList.CheckIndex(Index: LongInt);
begin
  if (Index < 0) or (Index >= FCount) then
    TFPList.Error(SListIndexError, Index);
end;

procedure TFPHashList.Drop(Item: Pointer);
begin
  if FOwnsObjects then
    TObject(Item).Free;
end;

function TFPHashList.Get(Index: LongInt): Pointer;
begin
  CheckIndex(Index);
  Result := FItems[Index];
end;

procedure TFPHashList.Put(Index: LongInt; Item: Pointer);
begin
  CheckIndex(Index);
  FItems[Index] := Item;
end;

destructor TFPHashList.Destroy;
begin
  Clear;
  inherited Destroy;
end;

function TFPHashList.Add(const Name: AnsiString; Item: Pointer): LongInt;
begin
  Result := FCount;
  if Result = Length(FItems) then
    Expand;
  FNames[Result] := Name;
  FItems[Result] := Item;
  Inc(FCount);
  if FIndex <> nil then
    FIndex.AddOrSetValue(Name, Result);
end;

procedure TFPHashList.Clear;
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
    Drop(FItems[I]);
  FNames := nil;
  FItems := nil;
  FCount := 0;
  FIndex := nil;
end;

procedure TFPHashList.Delete(Index: LongInt);
var
  Item: Pointer;
  I: LongInt;
begin
  Item := Get(Index);
  Dec(FCount);
  for I := Index to FCount - 1 do
  begin
    FNames[I] := FNames[I + 1];
    FItems[I] := FItems[I + 1];
  end;
  FNames[FCount] := '';
  FItems[FCount] := nil;
  FIndex := nil;
  Drop(Item);
end;

function TFPHashList.NameOfIndex(Index: LongInt): AnsiString;
begin
  CheckIndex(Index);
  Result := FNames[Index];
end;

function TFPHashList.IndexOf(Item: Pointer): LongInt;
begin
  for Result := 0 to FCount - 1 do
    if FItems[Result] = Item then
      Exit;
  Result := -1;
end;

function TFPHashList.Remove(Item: Pointer): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPHashList.FindIndexOf(const Name: AnsiString): LongInt;
begin
  if FCount <= ShortListLength then
  begin
    Result := FCount - 1;
    while (Result >= 0) and (FNames[Result] <> Name) do
      Dec(Result);
    Exit;
  end;
  if FIndex = nil then
  begin
    FIndex := TFpcNameIndex.Create;
    for Result := 0 to Count - 1 do
      FIndex.AddOrSetValue(FNames[Result], Result);
  end;
  if not FIndex.TryGetValue(Name, Result) then
    Result := -1;
end;

function TFPHashList.Find(const Name: AnsiString): Pointer;
var
  Index: LongInt;
begin
  Index := FindIndexOf(Name);
  if Index < 0 then
    Exit(nil);
  Result := FItems[Index];
end;

function TFPHashObjectList.GetObject(Index: LongInt): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TFPHashObjectList.SetObject(Index: LongInt; Item: TObject);
begin
  Drop(Get(Index));
  Put(Index, Item);
end;

constructor TFPHashObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TFPHashObjectList.Find(const Name: AnsiString): TObject;
begin
  Result := TObject(inherited Find(Name));
end;

function TFPHashList.Extract(Item: Pointer): Pointer;
var
  Index: LongInt;
begin
  Index := IndexOf(Item);
  if Index < 0 then
    Exit(nil);
  Put(Index, nil);
  Delete(Index);
  Result := Item;
end;

function TFPHashList.Rename(const OldName, NewName: AnsiString): LongInt;
begin
  Result := FindIndexOf(OldName);
  if Result >= 0 then
    FNames[Result] := NewName;
  FIndex := nil;
end;

function TFPHashObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TFPHashList.GetCapacity: LongInt;
begin
  Result := Length(FItems);
end;

procedure TFPHashList.SetCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < FCount then
    Error(SListCapacityError, NewCapacity);
  SetLength(FNames, NewCapacity);
  SetLength(FItems, NewCapacity);
end;

procedure TFPHashList.SetCount(NewCount: LongInt);
begin
  if NewCount < 0 then
    Error(SListCountError, NewCount);
  while FCount < NewCount do
    Add('', nil);
  while FCount > NewCount do
    Delete(FCount - 1);
end;

class procedure TFPHashList.Error(const Message: AnsiString; Data: PtrInt);
begin
  TFPList.Error(Message, Data);
end;

function TFPHashList.Expand: TFPHashList;
begin
  if FCount = Capacity then
    Capacity := 2 * FCount + ShortListLength;
  Result := Self;
end;

function TFPHashList.HashOfIndex(Index: LongInt): LongWord;
begin
  Result := NameHash(NameOfIndex(Index));
end;

function TFPHashList.FindWithHash(const Name: AnsiString; Hash: LongWord): Pointer;
begin
  Result := Find(Name);
end;

procedure TFPHashList.Pack;
var
  Kept, I: LongInt;
begin
  Kept := 0;
  for I := 0 to FCount - 1 do
    if FItems[I] <> nil then
    begin
      FNames[Kept] := FNames[I];
      FItems[Kept] := FItems[I];
      Inc(Kept);
    end;
  FCount := Kept;
  Capacity := Kept;
  FIndex := nil;
end;

procedure TFPHashList.ForEachCall(Callback: TListCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

procedure TFPHashList.ForEachCall(Callback: TListStaticCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

function TFPHashObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: LongInt): LongInt;
begin
  for Result := JLMath.max(Start, 0) to Count - 1 do
    if IsInstanceOf(Items[Result], AClass, Exact) then
      Exit;
  Result := -1;
end;

procedure TFPHashObjectList.ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

procedure TFPHashObjectList.ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

function TFPHashObject.GetName: ShortString;
begin
  Result := FName;
end;

function TFPHashObject.GetHash: LongWord;
begin
  Result := NameHash(FName);
end;

constructor TFPHashObject.CreateNotOwned;
begin
end;

constructor TFPHashObject.Create(Owner: TFPHashObjectList; const AName: ShortString);
begin
  ChangeOwnerAndName(Owner, AName);
end;

procedure TFPHashObject.ChangeOwner(Owner: TFPHashObjectList);
begin
  ChangeOwnerAndName(Owner, FName);
end;

procedure TFPHashObject.ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
begin
  FOwner := Owner;
  FName := AName;
  Owner.Add(AName, Self);
end;

procedure TFPHashObject.Rename(const NewName: ShortString);
begin
  if FOwner.Rename(FName, NewName) >= 0 then
    FName := NewName;
end;

function CompareListItems(List: TStringList; Index1, Index2: LongInt): LongInt;
begin
  Result := List.CompareStrings(List.FStrings[Index1], List.FStrings[Index2]);
end;

function TStringList.GetSorted: Boolean;
begin
  Result := FSortStyle <> sslNone;
end;

procedure TStringList.SetSorted(Value: Boolean);
begin
  if Value then
    SortStyle := sslAuto
  else
    SortStyle := sslNone;
end;

procedure TStringList.SetSortStyle(Value: TStringsSortStyle);
begin
  if Value = sslAuto then
    Sort;
  FSortStyle := Value;
end;

procedure TStringList.SetCaseSensitive(Value: Boolean);
begin
  FCaseSensitive := Value;
  if FSortStyle <> sslAuto then
    Exit;
  FSortStyle := sslNone;
  SortStyle := sslAuto;
end;

procedure TStringList.CheckUnsorted;
begin
  if FSortStyle = sslAuto then
    Error(SSortedListError, 0);
end;

procedure TStringList.CheckIndex(Index: LongInt);
begin
  if (Index < 0) or (Index >= FCount) then
    Error(SListIndexError, Index);
end;

procedure TStringList.Changed;
begin
  if FUpdateCount > 0 then
    Exit;
  if Assigned(FOnChange) then
    FOnChange(Self);
  FPONotifyObservers(Self, ooChange, nil);
end;

procedure TStringList.Changing;
begin
  if (FUpdateCount = 0) and Assigned(FOnChanging) then
    FOnChanging(Self);
end;

procedure TStringList.SetUpdateState(Updating: Boolean);
begin
  if Updating then
    Changing
  else
    Changed;
end;

function TStringList.Get(Index: LongInt): AnsiString;
begin
  CheckIndex(Index);
  Result := FStrings[Index];
end;

function TStringList.GetObject(Index: LongInt): TObject;
begin
  CheckIndex(Index);
  Result := FObjects[Index];
end;

function TStringList.GetCount: LongInt;
begin
  Result := FCount;
end;

function TStringList.GetCapacity: LongInt;
begin
  Result := Length(FStrings);
end;

procedure TStringList.SetCapacity(NewCapacity: LongInt);
begin
  if NewCapacity < 0 then
    Error(SListCapacityError, NewCapacity);
  SetLength(FStrings, NewCapacity);
  SetLength(FObjects, NewCapacity);
  FCount := JLMath.min(FCount, NewCapacity);
end;

procedure TStringList.Put(Index: LongInt; const S: AnsiString);
begin
  CheckUnsorted;
  CheckIndex(Index);
  Changing;
  FStrings[Index] := S;
  Changed;
end;

procedure TStringList.PutObject(Index: LongInt; AObject: TObject);
begin
  CheckIndex(Index);
  Changing;
  FObjects[Index] := AObject;
  Changed;
end;

function TStringList.DoCompareText(const S1, S2: AnsiString): PtrInt;
begin
  if FCaseSensitive then
    Exit(AnsiCompareStr(S1, S2));
  Result := inherited DoCompareText(S1, S2);
end;

procedure TStringList.ExchangeItems(Index1, Index2: LongInt);
var
  S: AnsiString;
  Kept: TObject;
begin
  S := FStrings[Index1];
  FStrings[Index1] := FStrings[Index2];
  FStrings[Index2] := S;
  Kept := FObjects[Index1];
  FObjects[Index1] := FObjects[Index2];
  FObjects[Index2] := Kept;
end;

procedure TStringList.InsertItem(Index: LongInt; const S: AnsiString);
begin
  InsertItem(Index, S, nil);
end;

procedure TStringList.InsertItem(Index: LongInt; const S: AnsiString; AObject: TObject);
begin
  Changing;
  if FCount = Capacity then
    Capacity := FCount + FCount div 2 + 4;
  if Index < FCount then
  begin
    System.Move(FStrings[Index], FStrings[Index + 1], (FCount - Index) * SizeOf(Pointer));
    System.Move(FObjects[Index], FObjects[Index + 1], (FCount - Index) * SizeOf(Pointer));
  end;
  FStrings[Index] := S;
  FObjects[Index] := AObject;
  Inc(FCount);
  Changed;
end;

procedure TStringList.FreeObjects;
var
  I: LongInt;
begin
  if FOwnsObjects then
    for I := 0 to FCount - 1 do
      FreeAndNil(FObjects[I]);
end;

destructor TStringList.Destroy;
begin
  FreeObjects;
  inherited Destroy;
end;

function TStringList.Add(const S: AnsiString): LongInt;
begin
  Result := FCount;
  if (FSortStyle = sslAuto) and Find(S, Result) then
    case FDuplicates of
      dupIgnore: Exit;
      dupError: Error(SDuplicateString, 0);
    end;
  InsertItem(Result, S);
end;

procedure TStringList.Insert(Index: LongInt; const S: AnsiString);
begin
  CheckUnsorted;
  if Index <> FCount then
    CheckIndex(Index);
  InsertItem(Index, S);
end;

procedure TStringList.Clear;
begin
  if FCount = 0 then
    Exit;
  Changing;
  FreeObjects;
  Capacity := 0;
  Changed;
end;

procedure TStringList.Delete(Index: LongInt);
begin
  CheckIndex(Index);
  Changing;
  if FOwnsObjects then
    FObjects[Index].Free;
  System.Delete(FStrings, Index, 1);
  System.Delete(FObjects, Index, 1);
  Dec(FCount);
  Changed;
end;

procedure TStringList.Exchange(Index1, Index2: LongInt);
begin
  CheckIndex(Index1);
  CheckIndex(Index2);
  Changing;
  ExchangeItems(Index1, Index2);
  Changed;
end;

function TStringList.Find(const S: AnsiString; out Index: LongInt): Boolean;
var
  Stop, Middle: LongInt;
begin
  if not Sorted then
    raise EListError.Create(SErrFindNeedsSortedList);
  Index := 0;
  Stop := FCount;
  while Index < Stop do
  begin
    Middle := (Index + Stop) shr 1;
    if CompareStrings(S, FStrings[Middle]) > 0 then
      Index := Middle + 1
    else
      Stop := Middle;
  end;
  Result := (Index < FCount) and (CompareStrings(S, FStrings[Index]) = 0);
end;

function TStringList.IndexOf(const S: AnsiString): LongInt;
begin
  if not Sorted then
    Exit(inherited IndexOf(S));
  if not Find(S, Result) then
    Result := -1;
end;

procedure TStringList.Sort;
begin
  CustomSort(@CompareListItems);
end;

procedure TStringList.CustomSort(Compare: TStringListSortCompare);

  function CompareAt(A, B: SizeInt): LongInt;
  begin
    Result := Compare(Self, A, B);
  end;

  procedure ExchangeAt(A, B: SizeInt);
  begin
    ExchangeItems(A, B);
  end;

begin
  if (FCount < 2) or (FSortStyle = sslAuto) then
    Exit;
  Changing;
  SortAsStrings(0, FCount - 1, @CompareAt, @ExchangeAt);
  Changed;
end;

function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PAnsiChar; Strings: TStrings;
  AddEmptyStrings: Boolean): LongInt;
var
  S: AnsiString;
  Start, Position: LongInt;
begin
  Result := 0;
  S := Content;
  Separators := Separators + [#10, #13];
  Position := 1;
  while Position <= Length(S) do
  begin
    Start := ScanPast(S, Position, WhiteSpace);
    Position := Start;
    while (Position <= Length(S)) and not (S[Position] in Separators) do
      if S[Position] in ['''', '"'] then
        Position := ScanPast(S, Position + 1, [#0..#255] - [S[Position]]) + 1
      else
        Inc(Position);
    if (AddEmptyStrings and (Start <= Length(S))) or (Position > Start) then
    begin
      Strings.Add(Copy(S, Start, Position - Start));
      Inc(Result);
    end;
    Inc(Position);
  end;
end;

constructor TStringHash.Create(Capacity: LongWord);
begin
  FValues := TFpcStringIndex.Create(Capacity);
end;

procedure TStringHash.Add(const Key: AnsiString; Value: LongInt);
begin
  if FAddReplacesExisting then
    FValues.AddOrSetValue(Key, Value)
  else
    FValues.Add(Key, Value);
end;

procedure TStringHash.Clear;
begin
  FValues.Clear;
end;

function TStringHash.Modify(const Key: AnsiString; Value: LongInt): Boolean;
begin
  Result := FValues.ContainsKey(Key);
  if Result then
    FValues[Key] := Value;
end;

procedure TStringHash.Remove(const Key: AnsiString);
begin
  FValues.Remove(Key);
end;

function TStringHash.ValueOf(const Key: AnsiString): LongInt;
begin
  if not FValues.TryGetValue(Key, Result) then
    Result := -1;
end;

function THashedStringList.Folded(const S: AnsiString): AnsiString;
begin
  if CaseSensitive then
    Exit(S);
  Result := AnsiUpperCase(S);
end;

function THashedStringList.Search(const S: AnsiString; ByName: Boolean): LongInt;
var
  I: LongInt;
begin
  if FIndexedCase <> CaseSensitive then
    DropIndexes;
  if FIndexes[ByName] = nil then
  begin
    FIndexes[ByName] := TFpcStringIndex.Create(Count);
    for I := 0 to Count - 1 do
      if not ByName then
        FIndexes[ByName].TryAdd(Folded(Strings[I]), I)
      else if Pos(NameValueSeparator, Strings[I]) > 0 then
        FIndexes[ByName].TryAdd(Folded(Names[I]), I);
  end;
  if not FIndexes[ByName].TryGetValue(Folded(S), Result) then
    Result := -1;
end;

procedure THashedStringList.DropIndexes;
begin
  FIndexes[False] := nil;
  FIndexes[True] := nil;
  FIndexedCase := CaseSensitive;
end;

procedure THashedStringList.Changed;
begin
  DropIndexes;
  inherited Changed;
end;

function THashedStringList.IndexOf(const S: AnsiString): LongInt;
begin
  Result := Search(S, False);
end;

function THashedStringList.IndexOfName(const Name: AnsiString): LongInt;
begin
  Result := Search(Name, True);
end;

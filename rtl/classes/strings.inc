constructor TStringsEnumerator.Create(AStrings: TStrings);
begin
  FStrings := AStrings;
  FPosition := -1;
end;

function TStringsEnumerator.GetCurrent: AnsiString;
begin
  Result := FStrings[FPosition];
end;

function TStringsEnumerator.MoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < FStrings.Count;
end;

class function TStrings.NewInstance: TObject;
begin
  Result := inherited NewInstance;
  with TStrings(Result) do
  begin
    FDelimiter := ',';
    FQuoteChar := '"';
    FNameValueSeparator := '=';
    FLineBreak := sLineBreak;
    FLineBreakStyle := DefaultTextLineBreakStyle;
    FOptions := [soTrailingLineBreak, soUseLocale, soPreserveBOM];
  end;
end;

function TStrings.HasOption(Option: TStringsOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TStrings.SetOption(Option: TStringsOption; Value: Boolean);
begin
  if Value then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

function TStrings.GetSkipLastLineBreak: Boolean;
begin
  Result := not TrailingLineBreak;
end;

procedure TStrings.SetSkipLastLineBreak(Value: Boolean);
begin
  TrailingLineBreak := not Value;
end;

function TStrings.GetDefaultEncoding: TEncoding;
begin
  if FDefaultEncoding = nil then
    Exit(TEncoding.Default);
  Result := FDefaultEncoding;
end;

procedure TStrings.Error(const Msg: AnsiString; Data: LongInt);
begin
  raise EStringListError.CreateFmt(Msg, [Data]);
end;

function TStrings.DoCompareText(const S1, S2: AnsiString): PtrInt;
begin
  if UseLocale then
    Exit(AnsiCompareText(S1, S2));
  Result := CompareText(S1, S2);
end;

function TStrings.CompareStrings(const S1, S2: AnsiString): LongInt;
begin
  Result := DoCompareText(S1, S2);
end;

function TStrings.GetCapacity: LongInt;
begin
  Result := Count;
end;

function TStrings.GetObject(Index: LongInt): TObject;
begin
  Result := nil;
end;

procedure TStrings.Put(Index: LongInt; const S: AnsiString);
var
  Kept: TObject;
begin
  Kept := Objects[Index];
  Delete(Index);
  InsertObject(Index, S, Kept);
end;

procedure TStrings.PutObject(Index: LongInt; AObject: TObject);
begin
end;

procedure TStrings.SetCapacity(NewCapacity: LongInt);
begin
end;

procedure TStrings.SetUpdateState(Updating: Boolean);
begin
end;

procedure TStrings.BeginUpdate;
begin
  if FUpdateCount = 0 then
    SetUpdateState(True);
  Inc(FUpdateCount);
end;

procedure TStrings.EndUpdate;
begin
  Dec(FUpdateCount, Ord(FUpdateCount > 0));
  if FUpdateCount = 0 then
    SetUpdateState(False);
end;

function TStrings.Add(const S: AnsiString): LongInt;
begin
  Result := Count;
  Insert(Result, S);
end;

function TStrings.Add(const Fmt: AnsiString; const Args: array of const): LongInt;
begin
  Result := Add(Format(Fmt, Args));
end;

function TStrings.AddObject(const S: AnsiString; AObject: TObject): LongInt;
begin
  Result := Add(S);
  Objects[Result] := AObject;
end;

function TStrings.AddPair(const Name, Value: AnsiString; AObject: TObject): TStrings;
begin
  AddObject(Name + FNameValueSeparator + Value, AObject);
  Result := Self;
end;

procedure TStrings.Append(const S: AnsiString);
begin
  Add(S);
end;

procedure TStrings.InsertObject(Index: LongInt; const S: AnsiString; AObject: TObject);
begin
  Insert(Index, S);
  Objects[Index] := AObject;
end;

procedure TStrings.AddStrings(Source: TStrings);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(Source: TStrings; ClearFirst: Boolean);
var
  I: LongInt;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    for I := 0 to Source.Count - 1 do
      AddObject(Source[I], Source.Objects[I]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.AddStrings(const Source: array of AnsiString);
begin
  AddStrings(Source, False);
end;

procedure TStrings.AddStrings(const Source: array of AnsiString; ClearFirst: Boolean);
var
  I: LongInt;
begin
  BeginUpdate;
  try
    if ClearFirst then
      Clear;
    for I := 0 to High(Source) do
      Add(Source[I]);
  finally
    EndUpdate;
  end;
end;

procedure TStrings.SetStrings(Source: TStrings);
begin
  AddStrings(Source, True);
end;

procedure TStrings.SetStrings(const Source: array of AnsiString);
begin
  AddStrings(Source, True);
end;

procedure TStrings.Assign(Source: TPersistent);
var
  Other: TStrings;
begin
  if not (Source is TStrings) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  Other := TStrings(Source);
  FDelimiter := Other.FDelimiter;
  FQuoteChar := Other.FQuoteChar;
  FNameValueSeparator := Other.FNameValueSeparator;
  FLineBreak := Other.FLineBreak;
  FLineBreakStyle := Other.FLineBreakStyle;
  FOptions := Other.FOptions;
  FEncoding := Other.FEncoding;
  FDefaultEncoding := Other.FDefaultEncoding;
  SetStrings(Other);
end;

function TStrings.Equals(Obj: TObject): Boolean;
var
  I: LongInt;
begin
  Result := (Obj is TStrings) and (TStrings(Obj).Count = Count);
  for I := 0 to Count - 1 do
    Result := Result and (Get(I) = TStrings(Obj)[I]);
end;

procedure TStrings.Exchange(Index1, Index2: LongInt);
var
  S: AnsiString;
  Kept: TObject;
begin
  S := Strings[Index1];
  Kept := Objects[Index1];
  Strings[Index1] := Strings[Index2];
  Objects[Index1] := Objects[Index2];
  Strings[Index2] := S;
  Objects[Index2] := Kept;
end;

procedure TStrings.Move(CurIndex, NewIndex: LongInt);
var
  S: AnsiString;
  Kept: TObject;
begin
  if (NewIndex < 0) or (NewIndex >= Count) then
    Error(SListIndexError, NewIndex);
  S := Strings[CurIndex];
  Kept := Objects[CurIndex];
  { A list that owns its objects must not free this one. }
  Objects[CurIndex] := nil;
  Delete(CurIndex);
  InsertObject(NewIndex, S, Kept);
end;

function TStrings.GetEnumerator: TStringsEnumerator;
begin
  Result := TStringsEnumerator.Create(Self);
end;

function TStrings.IndexOf(const S: AnsiString): LongInt;
begin
  Result := IndexOf(S, 0);
end;

function TStrings.IndexOf(const S: AnsiString; Start: LongInt): LongInt;
begin
  for Result := JLMath.max(Start + Count * Ord(Start < 0), 0) to Count - 1 do
    if DoCompareText(Get(Result), S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.LastIndexOf(const S: AnsiString; Start: LongInt): LongInt;
begin
  for Result := JLMath.min(Start + Count * Ord(Start < 0), Count - 1) downto 0 do
    if DoCompareText(Get(Result), S) = 0 then
      Exit;
  Result := -1;
end;

function TStrings.IndexOfObject(AObject: TObject): LongInt;
begin
  for Result := 0 to Count - 1 do
    if Objects[Result] = AObject then
      Exit;
  Result := -1;
end;

function TStrings.Pop: AnsiString;
begin
  if Count = 0 then
    Exit('');
  Result := Get(Count - 1);
  Delete(Count - 1);
end;

function TStrings.Shift: AnsiString;
begin
  if Count = 0 then
    Exit('');
  Result := Get(0);
  Delete(0);
end;

function TStrings.ToStringArray: TStringDynArray;
var
  I: LongInt;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to High(Result) do
    Result[I] := Get(I);
end;

function TStrings.ToStringArray(First, Last: LongInt): TStringDynArray;
begin
  Result := Copy(ToStringArray(), First, Last - First + 1);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethod);
var
  S: AnsiString;
begin
  for S in Self do
    Callback(S);
end;

procedure TStrings.Filter(Keep: TStringsFilterMethod; Target: TStrings);
var
  S: AnsiString;
begin
  for S in Self do
    if Keep(S) then
      Target.Add(S);
end;

function TStrings.Filter(Keep: TStringsFilterMethod): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Filter(Keep, Result);
end;

procedure TStrings.Map(Change: TStringsMapMethod; Target: TStrings);
var
  S: AnsiString;
begin
  for S in Self do
    Target.Add(Change(S));
end;

function TStrings.Map(Change: TStringsMapMethod): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Map(Change, Result);
end;

procedure TStrings.Reverse(Target: TStrings);
var
  I: LongInt;
begin
  for I := Count - 1 downto 0 do
    Target.Add(Get(I));
end;

function TStrings.Reverse: TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Reverse(Result);
end;

procedure TStrings.Slice(First: LongInt; Target: TStrings);
begin
  Target.AddStrings(ToStringArray(First, Count - 1));
end;

function TStrings.Slice(First: LongInt): TStrings;
begin
  Result := TStringsClass(ClassType).Create;
  Slice(First, Result);
end;

function TStrings.Reduce(Combine: TStringsReduceMethod; const Start: AnsiString): AnsiString;
var
  S: AnsiString;
begin
  Result := Start;
  for S in Self do
    Result := Combine(Result, S);
end;

function TStrings.ExtractName(const S: AnsiString): AnsiString;
begin
  Result := Copy(S, 1, Pos(FNameValueSeparator, S) - 1);
end;

procedure TStrings.GetNameValue(Index: LongInt; out Name, Value: AnsiString);
var
  S: AnsiString;
begin
  S := Get(Index);
  Name := ExtractName(S);
  Value := Copy(S, Pos(FNameValueSeparator, S) + 1, MaxInt);
  if (Pos(FNameValueSeparator, S) > 0) or (FMissingSeparator = mnvaValue) then
    Exit;
  Value := '';
  case FMissingSeparator of
    mnvaName: Name := S;
    mnvaError: Error(SErrNoNameValuePairAt, Index);
  end;
end;

function TStrings.GetName(Index: LongInt): AnsiString;
var
  Value: AnsiString;
begin
  GetNameValue(Index, Result, Value);
end;

function TStrings.GetValueFromIndex(Index: LongInt): AnsiString;
var
  Name: AnsiString;
begin
  GetNameValue(Index, Name, Result);
end;

procedure TStrings.SetValueFromIndex(Index: LongInt; const Value: AnsiString);
begin
  if Value = '' then
    Delete(Index)
  else
    Strings[Index] := Names[Index] + FNameValueSeparator + Value;
end;

function TStrings.IndexOfName(const Name: AnsiString): LongInt;
begin
  for Result := 0 to Count - 1 do
    if (Pos(FNameValueSeparator, Get(Result)) > 0) and
      (DoCompareText(Name, ExtractName(Get(Result))) = 0) then
      Exit;
  Result := -1;
end;

function TStrings.GetValue(const Name: AnsiString): AnsiString;
var
  Index: LongInt;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Exit('');
  Result := ValueFromIndex[Index];
end;

procedure TStrings.SetValue(const Name, Value: AnsiString);
var
  Index: LongInt;
begin
  Index := IndexOfName(Name);
  if Index < 0 then
    Add(Name + FNameValueSeparator + Value)
  else
    Strings[Index] := Name + FNameValueSeparator + Value;
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodEx);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I);
end;

procedure TStrings.ForEach(Callback: TStringsForEachMethodExObj);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    Callback(Get(I), I, GetObject(I));
end;

procedure TStrings.Fill(const Value: AnsiString; First, Last: LongInt);
var
  I: LongInt;
begin
  for I := First + Count * Ord(First < 0) to JLMath.min(Last + Count * Ord(Last < 0), Count - 1) do
    Put(I, Value);
end;

function TStrings.ToObjectArray: TObjectDynArray;
var
  I: LongInt;
begin
  Result := nil;
  SetLength(Result, Count);
  for I := 0 to High(Result) do
    Result[I] := Objects[I];
end;

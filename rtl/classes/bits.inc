procedure TBits.CheckIndex(Bit, Limit: LongInt);
begin
  if (Bit < 0) or (Bit >= Limit) then
    raise EBitsError.CreateFmt(SErrInvalidBitIndex, [Bit]);
end;

procedure TBits.SetSize(NewSize: LongInt);
begin
  CheckIndex(NewSize, MaxInt - 31);
  FSize := NewSize;
  SetLength(FWords, (NewSize + 31) shr 5);
  if NewSize and 31 <> 0 then
    FWords[High(FWords)] := FWords[High(FWords)] and (LongWord(1) shl (NewSize and 31) - 1);
end;

procedure TBits.SetBit(Bit: LongInt; Value: Boolean);
begin
  CheckIndex(Bit, MaxInt);
  Grow(Bit + 1);
  if Get(Bit) <> Value then
    FWords[Bit shr 5] := FWords[Bit shr 5] xor (LongWord(1) shl (Bit and 31));
end;

function TBits.WordAt(Index: LongInt): LongWord;
begin
  if Index >= Length(FWords) then
    Exit(0);
  Result := FWords[Index];
end;

function TBits.Search(Step: LongInt): LongInt;
begin
  Result := FFindIndex;
  repeat
    Inc(Result, Step);
    if (Result < 0) or (Result >= FSize) then
      Exit(-1);
  until Get(Result) = FFindState;
  FFindIndex := Result;
end;

constructor TBits.Create(ASize: LongInt);
begin
  Size := ASize;
  FFindIndex := -1;
end;

function TBits.GetFSize: LongInt;
begin
  Result := Length(FWords);
end;

function TBits.Get(Bit: LongInt): Boolean;
begin
  CheckIndex(Bit, FSize);
  Result := Odd(FWords[Bit shr 5] shr (Bit and 31));
end;

procedure TBits.SetOn(Bit: LongInt);
begin
  SetBit(Bit, True);
end;

procedure TBits.Clear(Bit: LongInt);
begin
  SetBit(Bit, False);
end;

procedure TBits.ClearAll;
begin
  FWords := nil;
  Size := FSize;
end;

procedure TBits.Grow(NewSize: LongInt);
begin
  if NewSize > FSize then
    Size := NewSize;
end;

procedure TBits.CopyBits(Other: TBits);
begin
  FWords := Copy(Other.FWords);
  FSize := Other.FSize;
end;

procedure TBits.AndBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] and Other.WordAt(I);
end;

procedure TBits.OrBits(Other: TBits);
var
  I: LongInt;
begin
  Grow(Other.Size);
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] or Other.WordAt(I);
end;

procedure TBits.XorBits(Other: TBits);
var
  I: LongInt;
begin
  Grow(Other.Size);
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] xor Other.WordAt(I);
end;

procedure TBits.NotBits(Other: TBits);
var
  I: LongInt;
begin
  for I := 0 to High(FWords) do
    FWords[I] := FWords[I] xor Other.WordAt(I);
  Size := FSize;
end;

function TBits.Equals(Obj: TObject): Boolean;
var
  I: LongInt;
begin
  Result := Obj is TBits;
  if Result then
    for I := 0 to Length(FWords) + Length(TBits(Obj).FWords) do
      Result := Result and (WordAt(I) = TBits(Obj).WordAt(I));
end;

procedure TBits.SetIndex(Index: LongInt);
begin
  CheckIndex(Index, FSize);
  FFindIndex := Index;
end;

function TBits.FindFirstBit(State: Boolean): LongInt;
begin
  FFindState := State;
  FFindIndex := -1;
  Result := Search(1);
end;

function TBits.FindNextBit: LongInt;
begin
  Result := Search(1);
end;

function TBits.FindPrevBit: LongInt;
begin
  Result := Search(-1);
end;

function TBits.OpenBit: LongInt;
begin
  Result := 0;
  while (Result < FSize) and Get(Result) do
    Inc(Result);
end;

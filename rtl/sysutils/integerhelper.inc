class function THelper.Size: LongInt;
begin
  Result := SizeOf(TSubject);
end;

class function THelper.Parse(const S: AnsiString): TSubject;
begin
  if not TryParse(S, Result) then
    ConvertError(SInvalidInteger, [S]);
end;

class function THelper.TryParse(const S: AnsiString; out Value: TSubject): Boolean;
var
  Code: LongInt;
begin
  Val(S, Value, Code);
  Result := Code = 0;
end;

class function THelper.ToString(Value: TSubject): AnsiString;
begin
  Result := IntToStr(Value);
end;

function THelper.ToString: AnsiString;
begin
  Result := IntToStr(Self);
end;

function THelper.ToBinString: AnsiString;
begin
  Result := BinStr(Int64(Self), 8 * SizeOf(TSubject));
end;

function THelper.ToHexString(MinDigits: LongInt): AnsiString;
begin
  Result := ZeroPadded(ToHexString.TrimLeft(['0']), Clamp(MinDigits, 1, MaxInt));
end;

function THelper.ToHexString: AnsiString;
begin
  Result := HexStr(Int64(Self), 2 * SizeOf(TSubject));
end;

function THelper.ToBoolean: Boolean;
begin
  Result := Self <> 0;
end;

function THelper.ToSingle: Single;
begin
  Result := Self;
end;

function THelper.ToDouble: Double;
begin
  Result := Self;
end;

function THelper.ToExtended: Extended;
begin
  Result := Self;
end;

function THelper.TestBit(Index: Byte): Boolean;
begin
  Result := Odd(Int64(Self) shr Index);
end;

function THelper.ToggleBit(Index: Byte): TSubject;
begin
  Self := TSubject(Int64(Self) xor (Int64(1) shl Index));
  Result := Self;
end;

function THelper.SetBit(Index: Byte): TSubject;
begin
  if not TestBit(Index) then
    ToggleBit(Index);
  Result := Self;
end;

function THelper.ClearBit(Index: Byte): TSubject;
begin
  if TestBit(Index) then
    ToggleBit(Index);
  Result := Self;
end;

const
  Base64Digits: AnsiString = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
  DirectInUtf7 = [#9, #10, #13, ' ', ''''..')', ','..':', '?', 'A'..'Z', 'a'..'z'];

{ The last bits of a run, and a minus if what follows could pass for more of them. }
function EndOfShift(Bits, BitCount: LongInt; NeedsMinus: Boolean): AnsiString;
begin
  Result := BoolToStr(NeedsMinus, '-', '');
  if BitCount > 0 then
    Result := Base64Digits[1 + Bits shl (6 - BitCount) and 63] + Result;
end;

function TUTF7Encoding.Encode(const S: UnicodeString): RawByteString;
var
  C: WideChar;
  Bits, BitCount: LongInt;
  IsShifted: Boolean = False;
begin
  Result := '';
  Bits := 0;
  BitCount := 0;
  for C in S do
  begin
    if IsShifted and CharInSet(C, DirectInUtf7) then
    begin
      Result := Result +
        EndOfShift(Bits, BitCount, Pos(Chr(Ord(C)), Base64Digits + '-') > 0);
      BitCount := 0;
    end;
    if not IsShifted and not CharInSet(C, DirectInUtf7) then
      Result := Result + '+';
    IsShifted := not CharInSet(C, DirectInUtf7) and (IsShifted or (C <> '+'));
    if not IsShifted then
      Result := Result + BoolToStr(C = '+', '-', Chr(Ord(C)))
    else
    begin
      Bits := Bits shl 16 + Ord(C);
      Inc(BitCount, 16);
      repeat
        Dec(BitCount, 6);
        Result := Result + Base64Digits[1 + Bits shr BitCount and 63];
      until BitCount < 6;
    end;
  end;
  if IsShifted then
    Result := Result + EndOfShift(Bits, BitCount, True);
end;

function TUTF7Encoding.Decode(Bytes: RawByteString): UnicodeString;
var
  Bits, BitCount, I: LongInt;
  IsShifted: Boolean = False;
begin
  Result := '';
  Bits := 0;
  BitCount := 0;
  for I := 1 to Length(Bytes) do
    if IsShifted and (Pos(Bytes[I], Base64Digits) > 0) then
    begin
      Bits := Bits shl 6 + Pos(Bytes[I], Base64Digits) - 1;
      Inc(BitCount, 6);
      if BitCount >= 16 then
        Result := Result + WideChar(Word(Bits shr (BitCount - 16)));
      BitCount := BitCount mod 16;
    end
    else
    begin
      if IsShifted and (Bytes[I] = '-') then
        Result := Result + Copy('+', 1, Ord(Copy(Bytes, I - 1, 2) = '+-') * Ord(Bits = 0))
      else if Bytes[I] <> '+' then
        Result := Result + WideChar(Ord(Bytes[I]));
      IsShifted := not IsShifted and (Bytes[I] = '+');
      Bits := 0;
      BitCount := 0;
    end;
end;

constructor TUTF7Encoding.Create;
begin
  inherited Create(CP_UTF7);
  FIsSingleByte := False;
end;

function TUTF7Encoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := 3 * CharCount + 2;
end;

function TUTF7Encoding.GetMaxCharCount(ByteCount: LongInt): LongInt;
begin
  Result := ByteCount;
end;

function SwapEndian(Value: SmallInt): SmallInt;
begin
  Result := Swap(Value);
end;

function SwapEndian(Value: Word): Word;
begin
  Result := Swap(Value);
end;

function SwapEndian(Value: LongInt): LongInt;
begin
  Result := JLInteger.reverseBytes(Value);
end;

function SwapEndian(Value: LongWord): LongWord;
begin
  Result := LongWord(SwapEndian(LongInt(Value)));
end;

function SwapEndian(Value: Int64): Int64;
begin
  Result := JLLong.reverseBytes(Value);
end;

function SwapEndian(Value: QWord): QWord;
begin
  Result := QWord(SwapEndian(Int64(Value)));
end;

function BEtoN(Value: SmallInt): SmallInt;
begin
  Result := SwapEndian(Value);
end;

function BEtoN(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function BEtoN(Value: LongInt): LongInt;
begin
  Result := SwapEndian(Value);
end;

function BEtoN(Value: LongWord): LongWord;
begin
  Result := SwapEndian(Value);
end;

function BEtoN(Value: Int64): Int64;
begin
  Result := SwapEndian(Value);
end;

function BEtoN(Value: QWord): QWord;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: SmallInt): SmallInt;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: Word): Word;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: LongInt): LongInt;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: LongWord): LongWord;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: Int64): Int64;
begin
  Result := SwapEndian(Value);
end;

function NtoBE(Value: QWord): QWord;
begin
  Result := SwapEndian(Value);
end;

function LEtoN(Value: SmallInt): SmallInt;
begin
  Result := Value;
end;

function LEtoN(Value: Word): Word;
begin
  Result := Value;
end;

function LEtoN(Value: LongInt): LongInt;
begin
  Result := Value;
end;

function LEtoN(Value: LongWord): LongWord;
begin
  Result := Value;
end;

function LEtoN(Value: Int64): Int64;
begin
  Result := Value;
end;

function LEtoN(Value: QWord): QWord;
begin
  Result := Value;
end;

function NtoLE(Value: SmallInt): SmallInt;
begin
  Result := Value;
end;

function NtoLE(Value: Word): Word;
begin
  Result := Value;
end;

function NtoLE(Value: LongInt): LongInt;
begin
  Result := Value;
end;

function NtoLE(Value: LongWord): LongWord;
begin
  Result := Value;
end;

function NtoLE(Value: Int64): Int64;
begin
  Result := Value;
end;

function NtoLE(Value: QWord): QWord;
begin
  Result := Value;
end;

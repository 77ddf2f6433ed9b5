function Lo(Value: Byte): Byte;
begin
  Result := Value and $F;
end;

function Lo(Value: SmallInt): Byte;
begin
  Result := Byte(Value);
end;

function Lo(Value: Word): Byte;
begin
  Result := Byte(Value);
end;

function Lo(Value: LongInt): Word;
begin
  Result := Word(Value);
end;

function Lo(Value: LongWord): Word;
begin
  Result := Word(Value);
end;

function Lo(Value: Int64): LongWord;
begin
  Result := LongWord(Value);
end;

function Lo(Value: QWord): LongWord;
begin
  Result := LongWord(Value);
end;

function Hi(Value: Byte): Byte;
begin
  Result := Value shr 4;
end;

function Hi(Value: SmallInt): Byte;
begin
  Result := Byte(Value shr 8);
end;

function Hi(Value: Word): Byte;
begin
  Result := Byte(Value shr 8);
end;

function Hi(Value: LongInt): Word;
begin
  Result := Word(Value shr 16);
end;

function Hi(Value: LongWord): Word;
begin
  Result := Word(Value shr 16);
end;

function Hi(Value: Int64): LongWord;
begin
  Result := LongWord(Value shr 32);
end;

function Hi(Value: QWord): LongWord;
begin
  Result := LongWord(Value shr 32);
end;

function Swap(Value: SmallInt): SmallInt;
begin
  Result := SmallInt(RolWord(Word(Value), 8));
end;

function Swap(Value: Word): Word;
begin
  Result := RolWord(Value, 8);
end;

function Swap(Value: LongInt): LongInt;
begin
  Result := LongInt(RolDWord(LongWord(Value), 16));
end;

function Swap(Value: LongWord): LongWord;
begin
  Result := RolDWord(Value, 16);
end;

function Swap(Value: Int64): Int64;
begin
  Result := Int64(RolQWord(QWord(Value), 32));
end;

function Swap(Value: QWord): QWord;
begin
  Result := RolQWord(Value, 32);
end;

function RolByte(Value: Byte; Distance: Byte): Byte;
begin
  Result := Byte((Value * $101) shl (Distance and 7) shr 8);
end;

function RolWord(Value: Word; Distance: Byte): Word;
begin
  Result := Word(RolDWord(LongWord(Value) * $10001, Distance));
end;

function RolDWord(Value: LongWord; Distance: Byte): LongWord;
begin
  Result := LongWord(Value shl (Distance and 31) or Value shr (-Distance and 31));
end;

function RolQWord(Value: QWord; Distance: Byte): QWord;
begin
  Result := Value shl (Distance and 63) or Value shr (-Distance and 63);
end;

function RorByte(Value: Byte; Distance: Byte): Byte;
begin
  Result := RolByte(Value, Byte(-Distance));
end;

function RorWord(Value: Word; Distance: Byte): Word;
begin
  Result := RolWord(Value, Byte(-Distance));
end;

function RorDWord(Value: LongWord; Distance: Byte): LongWord;
begin
  Result := RolDWord(Value, Byte(-Distance));
end;

function RorQWord(Value: QWord; Distance: Byte): QWord;
begin
  Result := RolQWord(Value, Byte(-Distance));
end;

function SarShortInt(Value: ShortInt; Distance: Byte): ShortInt;
begin
  Result := ShortInt(SarLongInt(Value, Distance and 7));
end;

function SarSmallInt(Value: SmallInt; Distance: Byte): SmallInt;
begin
  Result := SmallInt(SarLongInt(Value, Distance and 15));
end;

function SarLongInt(Value: LongInt; Distance: Byte): LongInt;
begin
  Result := LongInt(Int64(Value) shr (Distance and 31));
end;

function SarInt64(Value: Int64; Distance: Byte): Int64;
begin
  if Value < 0 then
    Exit(not (not Value shr (Distance and 63)));
  Result := Value shr Distance;
end;

function BsfQWord(Value: QWord): LongWord;
begin
  if Value = 0 then
    Exit(255);
  Result := JLLong.numberOfTrailingZeros(Int64(Value));
end;

function BsfDWord(Value: LongWord): LongWord;
begin
  Result := BsfQWord(Value);
end;

function BsfWord(Value: Word): LongWord;
begin
  Result := BsfQWord(Value);
end;

function BsfByte(Value: Byte): Byte;
begin
  Result := BsfQWord(Value);
end;

function BsrQWord(Value: QWord): LongWord;
begin
  Result := Byte(63 - JLLong.numberOfLeadingZeros(Int64(Value)));
end;

function BsrDWord(Value: LongWord): LongWord;
begin
  Result := BsrQWord(Value);
end;

function BsrWord(Value: Word): LongWord;
begin
  Result := BsrQWord(Value);
end;

function BsrByte(Value: Byte): Byte;
begin
  Result := BsrQWord(Value);
end;

function PopCnt(Value: Byte): Byte;
begin
  Result := JLInteger.bitCount(Value);
end;

function PopCnt(Value: Word): Word;
begin
  Result := JLInteger.bitCount(Value);
end;

function PopCnt(Value: LongWord): LongWord;
begin
  Result := JLInteger.bitCount(LongInt(Value));
end;

function PopCnt(Value: QWord): QWord;
begin
  Result := JLLong.bitCount(Int64(Value));
end;

{$mode objfpc}
var
  I: LongInt;
  B: Byte = $96;
  W: Word = $1234;
  L: LongInt = -2;
  Q: QWord = $0102030405060708;
begin
  RandSeed := 42;
  WriteLn(Random(1000000), ' ', Random(-100), ' ', Random(0), Random, ' ', Random(Int64(1) shl 40));
  RandSeed := 42;
  for I := 1 to 2000 do
    Random(6);
  WriteLn(Random(1000000));
  WriteLn(Lo(B), ' ', Hi(B), ' ', Swap(W), ' ', Hi(L), ' ', Lo(Q), ' ', HexStr(SwapEndian(Q), 16));
  WriteLn(RolByte(B, 3), ' ', RorByte(B), ' ', RolWord(W, 4), ' ', RorDWord(W, 8), ' ', RolQWord(Q, 60));
  WriteLn(SarLongInt(L, 5), ' ', SarInt64(-1024, 3), ' ', SarShortInt(ShortInt(B), 2));
  WriteLn(PopCnt(Q), ' ', BsfByte(B), ' ', BsrQWord(Q), ' ', BsrDWord(DWord(L + 2)));
  WriteLn(HexStr(L, 10), ' ', OctStr(L, 12), ' ', BinStr(B, 9), ' ', BEtoN(W));
  WriteLn(UpCase('mixed 1'), LowerCase('MIXED'), UpCase('q'), '[', Space(2), ']');
  WriteLn(Int(-2.5):0:1, ' ', Frac(-2.5):0:1, ' ', Exp(Ln(Pi)):0:6, ' ', ArcTan(1) * 4:0:6);
end.

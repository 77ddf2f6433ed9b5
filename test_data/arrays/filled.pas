{ FillChar of whole arrays. }
program filled;

type
  TGrid = array[1..3, 1..2] of SmallInt;
  PGrid = ^TGrid;

procedure Clear(var Grid: TGrid);
begin
  FillChar(Grid, SizeOf(Grid), 255)
end;

var
  Grids: array[0..1] of TGrid;
  Flags: array[Char] of Boolean;
  Longs: array[0..2] of Int64;
  Reals: array[0..1] of Single;
  Doubles: array[0..1] of Double;
  Words: array[0..3] of Word;
  Letters: array[0..3] of Char;
  Bytes: array[0..15] of Byte;
  Bits: bitpacked array[0..15] of Boolean;
begin
  FillChar(Grids, SizeOf(Grids), 1);
  Clear(Grids[1]);
  WriteLn(Grids[0][3, 2], ' ', Grids[1][1, 1], ' ', Grids[1][3, 2]);
  FillChar(Flags, SizeOf(Flags), True);
  FillChar(Longs, SizeOf(Longs), $80);
  FillChar(Reals, SizeOf(Reals), $40);
  FillChar(Doubles, SizeOf(Doubles), $40);
  WriteLn(Flags[#255], ' ', Longs[2], ' ', Reals[1]:0:4, ' ', Doubles[1]:0:4);
  FillChar(Words, SizeOf(Words), $F0);
  FillChar(Words, 3, 0);
  FillChar(Letters, SizeOf(Letters), '*');
  FillChar(Bits, SizeOf(Bits), 1);
  WriteLn(Words[1], ' ', Words[3], ' ', Letters, ' ', Bits[8], ' ', Bits[9]);
  FillChar(PGrid(@Bytes[2])^, SizeOf(TGrid), 7);
  Clear(PGrid(@Bytes[3])^);
  WriteLn(Bytes[1], ' ', Bytes[2], ' ', Bytes[14], ' ', Bytes[15])
end.

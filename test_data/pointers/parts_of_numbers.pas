{$mode objfpc}{$H+}
{ Numbers that are cast to records and arrays, and storage that changes in steps. }
uses SysUtils;
type
  TBytes8 = array[0..7] of ShortInt;
  THalves = packed record Low: Single; High: SmallInt; Flag: Boolean; Rest: Byte end;
var
  Wide: Int64;
  Narrow: LongWord;
  Parts: array[0..3] of Byte absolute Narrow;
  Ratio: Double;
  Numbers: PLongInt;
  I, Sum: LongInt;

procedure Bump(var Part: Word);
begin
  Inc(Part);
end;

function Spelled(Count: LongInt): UnicodeString;
var
  Next: PWideChar;
  I: LongInt;
begin
  SetLength(Result, Count);
  Next := PWideChar(Result);
  for I := 1 to Count do
  begin
    Next^ := WideChar(64 + I);
    if I = 2 then
      Write(Result[2], Copy(Result, 1, 2), ' ');
    Inc(Next);
  end;
  Write(Next - PWideChar(Result), Next[-1], Ord(Next^), ' ');
end;

begin
  Narrow := $F1020304;
  LongRec(Narrow).Lo := $FFFE;
  Bump(LongRec(Narrow).Hi);
  Parts[2] := Parts[2] xor $80;
  I := 3;
  WriteLn(IntToHex(Narrow, 8), ' ', Parts[I], ' ', WordRec(LongRec(Narrow).Hi).Hi);
  Wide := -1;
  with THalves(Wide) do
  begin
    Low := 1.5;
    High := -3;
    Flag := False;
  end;
  TBytes8(Wide)[7] := -128;
  WriteLn(IntToHex(Wide, 16), ' ', THalves(Wide).Low:0:1, ' ', TBytes8(Wide)[4], ' ', Int64Rec(Wide).Hi);
  Ratio := 1;
  Inc(Int64Rec(Ratio).Hi, 1 shl 20);
  PWord(@Wide)^ := 7;
  WriteLn(Ratio:0:1, ' ', PShortInt(@Narrow)^, ' ', Wide and $FFFFF);

  WriteLn(Spelled(5));

  Numbers := nil;
  for I := 1 to 2000 do
  begin
    ReallocMem(Numbers, I * SizeOf(LongInt));
    Numbers[I - 1] := I;
  end;
  for I := 2000 downto 100 do
    ReallocMem(Numbers, I * SizeOf(LongInt));
  Sum := 0;
  for I := 0 to 99 do
    Inc(Sum, Numbers[I]);
  WriteLn(Sum);
end.

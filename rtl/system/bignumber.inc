{ Just enough arithmetic on long natural numbers to convert reals exactly. }

const
  LimbBits = 30;
  LimbMask = 1 shl LimbBits - 1;

type
  TBigNumber = record
    { The least significant comes first. }
    Limbs: array of LongInt;
    Count: LongInt;
    { Whether a division has dropped a remainder. }
    Inexact: Boolean;
  end;

{ Sets Number to Number * Factor + Addend. }
procedure MultiplyBig(var Number: TBigNumber; Factor: LongInt; Addend: Int64);
var
  I: LongInt;
begin
  for I := 0 to Number.Count - 1 do
  begin
    Inc(Addend, Int64(Number.Limbs[I]) * Factor);
    Number.Limbs[I] := LongInt(Addend and LimbMask);
    Addend := Addend shr LimbBits;
  end;
  while Addend <> 0 do
  begin
    if Number.Count = Length(Number.Limbs) then
      SetLength(Number.Limbs, 2 * Number.Count + 8);
    Number.Limbs[Number.Count] := LongInt(Addend and LimbMask);
    Inc(Number.Count);
    Addend := Addend shr LimbBits;
  end;
end;

procedure SetBig(var Number: TBigNumber; Value: Int64);
begin
  Number.Count := 0;
  Number.Inexact := False;
  MultiplyBig(Number, 1, Value);
end;

procedure DivideBig(var Number: TBigNumber; Divisor: LongInt);
var
  I: LongInt;
  Remainder: Int64;
begin
  Remainder := 0;
  for I := Number.Count - 1 downto 0 do
  begin
    Remainder := Remainder shl LimbBits + Number.Limbs[I];
    Number.Limbs[I] := LongInt(Remainder div Divisor);
    Dec(Remainder, Int64(Number.Limbs[I]) * Divisor);
  end;
  if Remainder <> 0 then
    Number.Inexact := True;
  while (Number.Count > 0) and (Number.Limbs[Number.Count - 1] = 0) do
    Dec(Number.Count);
end;

{ Multiplies by Base to the power of Exponent, rounding down. }
procedure ScaleBigBy(var Number: TBigNumber; Base, Exponent: LongInt);
var
  Remaining, Factor, Limit: LongInt;
begin
  Remaining := Abs(Exponent);
  Limit := High(LongInt) div Base;
  while Remaining > 0 do
  begin
    Factor := 1;
    repeat
      Factor := Factor * Base;
      Dec(Remaining);
    until (Remaining = 0) or (Factor > Limit);
    if Exponent > 0 then
      MultiplyBig(Number, Factor, 0)
    else
      DivideBig(Number, Factor);
  end;
end;

{ Multiplies by 2^Twos * 5^Fives. Divisions come last, so that only the result is rounded down. }
procedure ScaleBig(var Number: TBigNumber; Twos, Fives: LongInt);
begin
  if Twos > 0 then
    ScaleBigBy(Number, 2, Twos);
  ScaleBigBy(Number, 5, Fives);
  if Twos < 0 then
    ScaleBigBy(Number, 2, Twos);
end;

function BigBitLength(const Number: TBigNumber): LongInt;
begin
  if Number.Count = 0 then
    Exit(0);
  Result := (Number.Count - 1) * LimbBits + LongInt(BsrDWord(Number.Limbs[Number.Count - 1])) + 1;
end;

function BigToInt64(const Number: TBigNumber): Int64;
var
  I: LongInt;
begin
  Result := 0;
  for I := Number.Count - 1 downto 0 do
    Result := Result shl LimbBits + Number.Limbs[I];
end;

{ The nearest integer to Doubled / 2, a tie going to the even one. }
function RoundedHalf(Doubled: Int64; Inexact: Boolean): Int64;
begin
  Result := Doubled shr 1;
  if Odd(Doubled) and (Inexact or Odd(Result)) then
    Inc(Result);
end;

function PowerOfFive(Exponent: LongInt): Int64;
var
  I: LongInt;
begin
  Result := 1;
  for I := 1 to Exponent do
    Result := Result * 5;
end;

{ The upper 64 bits of the product of two numbers that are not negative. }
function HighProduct(A, B: Int64): Int64;
var
  Middle: Int64;
begin
  Middle := (A shr 32) * (B and $FFFFFFFF) + ((A and $FFFFFFFF) * (B and $FFFFFFFF)) shr 32;
  Result := (A shr 32) * (B shr 32) + Middle shr 32 +
    ((A and $FFFFFFFF) * (B shr 32) + Middle and $FFFFFFFF) shr 32;
end;

{ Value * 2^Twos * 5^Fives, rounded down, which must fit. Everyday reals need only 128 bits. }
function ScaleInteger(Value: Int64; Twos, Fives: LongInt; out Inexact: Boolean): Int64;
const
  MostFivesInInt64 = 27;
var
  Number: TBigNumber;
  Factor: Int64;
begin
  if (Fives >= 0) and (Fives <= MostFivesInInt64) and (Twos < 0) and (Twos > -64) then
  begin
    Factor := PowerOfFive(Fives);
    Inexact := (Value * Factor) shl (64 + Twos) <> 0;
    Exit(HighProduct(Value, Factor) shl (64 + Twos) or (Value * Factor) shr -Twos);
  end;
  SetBig(Number, Value);
  ScaleBig(Number, Twos, Fives);
  Inexact := Number.Inexact;
  Result := BigToInt64(Number);
end;

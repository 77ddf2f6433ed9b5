const
  FractionBits = 52;
  HiddenBit = Int64(1) shl FractionBits;
  { The smallest Double is 2^LeastBinaryExponent. }
  LeastBinaryExponent = -1074;
  InfinityBits = Int64($7FF) shl FractionBits;
  NotANumberBits = -(Int64(1) shl (FractionBits - 1));
  Log10Of2 = 0.30102999566398120;
  CurrencyDecimalPlaces = 4;

function IntegerText(Value: Int64): AnsiString;
var
  Size, Position: LongInt;
  Negated, Bound, Rest: Int64;
  Bytes: TJByteArray;
begin
  { Low(Int64) has no positive counterpart. }
  Negated := -Abs(Value);
  Size := 1;
  Bound := -10;
  while (Size < 19) and (Negated <= Bound) do
  begin
    Bound := Bound * 10;
    Inc(Size);
  end;
  Inc(Size, Ord(Value < 0));
  Result := '';
  SetLength(Result, Size);
  Bytes := fpcStringBytes(Result);
  for Position := Size - 1 downto 0 do
  begin
    Rest := Negated div 10;
    Bytes[Position] := Ord('0') + Rest * 10 - Negated;
    Negated := Rest;
  end;
  if Value < 0 then
    Bytes[0] := Ord('-');
end;

function UnsignedText(Value: QWord): AnsiString;
var
  Tens: Int64;
begin
  if Int64(Value) >= 0 then
    Exit(IntegerText(Int64(Value)));
  Tens := Int64(Value shr 1) div 5;
  Result := IntegerText(Tens) + Chr(Ord('0') + Int64(Value) - Tens * 10);
end;

procedure KeepDigits(var Number: TFpcDecimal; Count: LongInt);
begin
  while (Count > 0) and (Number.Digits[Count] = '0') do
    Dec(Count);
  SetLength(Number.Digits, Count);
  Number.Held := Count;
  if Count = 0 then
    Number.Point := 1;
end;

{ Sets the magnitude to Value * 10^Exponent. }
procedure SetDigits(var Number: TFpcDecimal; Value: QWord; Exponent: LongInt);
begin
  Number.Digits := UnsignedText(Value);
  Number.Point := Length(Number.Digits) + Exponent;
  KeepDigits(Number, Length(Number.Digits));
end;

function fpcIsFinite(Value: Double): Boolean;
begin
  Result := JLDouble.doubleToRawLongBits(Value) and InfinityBits <> InfinityBits;
end;

function fpcRealToDecimal(Value: Double; Precision: LongInt): TFpcDecimal;
var
  Bits, Mantissa, Doubled, Scaled: Int64;
  Twos, Tens: LongInt;
  Inexact: Boolean;
begin
  Bits := JLDouble.doubleToRawLongBits(Value);
  Result.Negative := Bits < 0;
  Mantissa := Bits and (HiddenBit - 1);
  Twos := LeastBinaryExponent;
  if Bits and InfinityBits <> 0 then
  begin
    Inc(Mantissa, HiddenBit);
    Inc(Twos, LongInt((Bits and InfinityBits) shr FractionBits) - 1);
  end;
  if Mantissa = 0 then
  begin
    SetDigits(Result, 0, 0);
    Exit;
  end;
  { The estimate of the decimal exponent is right or one too low. The offset makes Trunc a floor. }
  Tens := Precision + 399 - Trunc((Twos + LongInt(BsrQWord(Mantissa))) * Log10Of2 + 400);
  Doubled := ScaleInteger(Mantissa, Twos + Tens + 1, Tens, Inexact);
  if Doubled >= 2 * PowerOfFive(Precision) shl Precision then
  begin
    Inexact := Inexact or (Doubled mod 10 <> 0);
    Doubled := Doubled div 10;
    Dec(Tens);
  end;
  Scaled := RoundedHalf(Doubled, Inexact);
  SetDigits(Result, Scaled, -Tens);
  if Inexact and (Scaled = Doubled shr 1) then
    Result.Held := Precision;
end;

{ A cast between Currency and Int64 converts the value, so these go by arithmetic. }
function TenThousandths(Value: Currency): Int64;
var
  Whole: Int64;
begin
  Whole := Trunc(Value);
  Result := Whole * 10000 + Round((Value - Currency(Whole)) * 10000);
end;

function FromTenThousandths(Count: Int64): Currency;
begin
  Result := Count mod 10000;
  Result := Result / 10000;
  Result := Result + Currency(Count div 10000);
end;

function fpcCurrencyToDecimal(Value: Currency): TFpcDecimal;
begin
  Result.Negative := Value < 0;
  SetDigits(Result, QWord(Abs(TenThousandths(Value))), -CurrencyDecimalPlaces);
end;

function fpcDigitAt(const Number: TFpcDecimal; Position: LongInt): AnsiChar;
begin
  if (Position < 1) or (Position > Length(Number.Digits)) then
    Exit('0');
  Result := Number.Digits[Position];
end;

procedure IncrementDigits(var Number: TFpcDecimal; Count: LongInt);
begin
  while (Count > 0) and (Number.Digits[Count] = '9') do
    Dec(Count);
  if Count = 0 then
  begin
    Number.Digits := '1';
    Inc(Number.Point);
  end
  else
  begin
    SetLength(Number.Digits, Count);
    Number.Digits[Count] := Succ(Number.Digits[Count]);
  end;
  Number.Held := Length(Number.Digits);
end;

procedure fpcRoundDecimal(var Number: TFpcDecimal; Count: LongInt);
begin
  if Count >= Length(Number.Digits) then
    Exit;
  if Count < 0 then
    KeepDigits(Number, 0)
  else if Number.Digits[Count + 1] >= '5' then
    IncrementDigits(Number, Count)
  else
    KeepDigits(Number, Count);
end;

{ FPC takes dropped digits such as 49999998 for a half that binary could not represent. }
function DropsNearlyHalf(const Number: TFpcDecimal; Kept: LongInt): Boolean;
var
  Position, LastButOne: LongInt;
begin
  LastButOne := Number.Held - 1;
  if (Kept < 0) or (Kept + 3 > LastButOne) or (fpcDigitAt(Number, Kept + 1) <> '4') then
    Exit(False);
  for Position := Kept + 2 to LastButOne - 1 do
    if fpcDigitAt(Number, Position) <> '9' then
      Exit(False);
  Result := fpcDigitAt(Number, LastButOne) >= '8';
end;

procedure fpcRoundRealDecimal(var Number: TFpcDecimal; Count: LongInt);
begin
  if DropsNearlyHalf(Number, Count) then
    IncrementDigits(Number, Count)
  else
    fpcRoundDecimal(Number, Count);
end;

function fpcFixedText(const Number: TFpcDecimal; Decimals: LongInt;
  Separator: AnsiChar): AnsiString;
var
  Whole, I: LongInt;
begin
  Whole := Number.Point;
  if Whole < 1 then
    Whole := 1;
  SetLength(Result, Whole + Ord(Decimals > 0) + Decimals);
  for I := 1 to Whole do
    Result[I] := fpcDigitAt(Number, Number.Point - Whole + I);
  if Decimals > 0 then
    Result[Whole + 1] := Separator;
  for I := 1 to Decimals do
    Result[Whole + 1 + I] := fpcDigitAt(Number, Number.Point + I);
end;

function fpcScientificText(const Number: TFpcDecimal; Decimals, ExponentDigits: LongInt;
  Separator: AnsiChar): AnsiString;
var
  Mantissa: TFpcDecimal;
  Exponent: AnsiString;
begin
  Mantissa := Number;
  Mantissa.Point := 1;
  Result := fpcFixedText(Mantissa, Decimals, Separator);
  if Number.Point < 1 then
    Result := Result + 'E-'
  else
    Result := Result + 'E+';
  Exponent := IntegerText(Abs(Number.Point - 1));
  Result := Result + StringOfChar('0', ExponentDigits - Length(Exponent)) + Exponent;
end;

function fpcGeneralText(var Number: TFpcDecimal; Precision: LongInt;
  Separator: AnsiChar): AnsiString;
const
  LeastFixedPoint = -4;
var
  Exponent: LongInt;
begin
  fpcRoundRealDecimal(Number, Precision);
  Exponent := 0;
  if (Number.Point > Precision) or (Number.Point < LeastFixedPoint) then
  begin
    Exponent := Number.Point - 1;
    Number.Point := 1;
  end;
  Result := fpcFixedText(Number, JLMath.max(Length(Number.Digits) - Number.Point, 0), Separator);
  if Exponent <> 0 then
    Result := Result + 'E' + IntegerText(Exponent);
end;

{ Both operands are exact, so the one rounding gives the nearest Double. }
function ShortDecimalToReal(const Digits: AnsiString; Tens: LongInt): Double;
var
  I: LongInt;
  Scale: Double;
begin
  Result := 0;
  for I := 1 to Length(Digits) do
    Result := Result * 10 + (Ord(Digits[I]) - Ord('0'));
  Scale := 1;
  for I := 1 to Abs(Tens) do
    Scale := Scale * 10;
  if Tens < 0 then
    Result := Result / Scale
  else
    Result := Result * Scale;
end;

function LongDecimalToReal(const Digits: AnsiString; Tens: LongInt): Double;
const
  { No tie between two Doubles has more digits than this. }
  DecisiveDigits = 770;
var
  Number: TBigNumber;
  I, Count, Twos, Excess: LongInt;
  Bits: Int64;
begin
  SetBig(Number, 0);
  Count := Length(Digits);
  if Count > DecisiveDigits then
  begin
    Inc(Tens, Count - DecisiveDigits);
    Count := DecisiveDigits;
    Number.Inexact := True;
  end;
  for I := 1 to Count do
    MultiplyBig(Number, 10, Ord(Digits[I]) - Ord('0'));
  { Each division by five loses less than three bits. }
  Excess := 64;
  if Tens < 0 then
    Dec(Excess, 3 * Tens);
  ScaleBig(Number, Excess, Tens);
  Twos := Tens - Excess;
  Excess := BigBitLength(Number) - (FractionBits + 1);
  if Twos + Excess < LeastBinaryExponent then
    Excess := LeastBinaryExponent - Twos;
  ScaleBig(Number, 1 - Excess, 0);
  { The hidden bit, and a carry out of the mantissa, add to the exponent. }
  Bits := Int64(Twos + Excess - LeastBinaryExponent) shl FractionBits +
    RoundedHalf(BigToInt64(Number), Number.Inexact);
  if (Bits < 0) or (Bits > InfinityBits) then
    Bits := InfinityBits;
  Result := JLDouble.longBitsToDouble(Bits);
end;

function DecimalToReal(const Number: TFpcDecimal): Double;
var
  Tens: LongInt;
begin
  Tens := Number.Point - Length(Number.Digits);
  if (Number.Digits = '') or (Number.Point < -330) then
    Result := 0
  else if Number.Point > 310 then
    Result := JLDouble.longBitsToDouble(InfinityBits)
  else if (Length(Number.Digits) <= 15) and (Abs(Tens) <= 22) then
    Result := ShortDecimalToReal(Number.Digits, Tens)
  else
    Result := LongDecimalToReal(Number.Digits, Tens);
  if Number.Negative then
    Result := -Result;
end;

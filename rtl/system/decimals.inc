const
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

{ The magnitude of a real that is finite and not zero. }
function WideOf(Bits: Int64): TWideReal;
var
  Exponent: LongInt;
begin
  Exponent := (Bits and InfinityBits) shr FractionBits;
  Result := WideReal(Bits and (HiddenBit - 1) + HiddenBit * Ord(Exponent > 0),
    LeastBinaryExponent + JLMath.max(Exponent - 1, 0));
end;

function fpcRealToDecimal(Value: Double; Precision: LongInt): TFpcDecimal;
const
  { Scaling leaves no more bits than this after the point. }
  MostFractionBits = 61;
var
  Scaled: TWideReal;
  Tens, Shift, I: LongInt;
  Digits, Fraction, Limit, Dropped: QWord;
  MoreFollows: Boolean;
begin
  Result := Default(TFpcDecimal);
  Result.Negative := JLDouble.doubleToRawLongBits(Value) < 0;
  if Value = 0 then
  begin
    SetDigits(Result, 0, 0);
    Exit;
  end;
  Scaled := WideOf(JLDouble.doubleToRawLongBits(Value));
  Tens := NextStep(Trunc(JLMath.ceil((-MostFractionBits - Scaled.Twos) * Log10Of2)));
  Scaled := TimesPowerOfTen(Scaled, Tens);
  Shift := -Scaled.Twos;
  Digits := Scaled.Significand shr Shift;
  Fraction := Scaled.Significand - Digits shl Shift;
  Limit := 1;
  for I := 1 to Precision do
    Limit := Limit * 10;
  while (Digits < Limit) and (Fraction <> 0) do
  begin
    Dec(Shift);
    Digits := Digits * 10 + (Fraction * 5) shr Shift;
    Fraction := (Fraction * 5) and (QWord(1) shl Shift - 1);
    Inc(Tens);
  end;
  MoreFollows := Fraction <> 0;
  Dropped := 0;
  while Digits >= Limit do
  begin
    MoreFollows := MoreFollows or (Dropped <> 0);
    Dropped := Digits mod 10;
    Digits := Digits div 10;
    Dec(Tens);
  end;
  if RoundsUp(Digits, Dropped, 5, MoreFollows) then
    SetDigits(Result, Digits + 1, -Tens)
  else
  begin
    SetDigits(Result, Digits, -Tens);
    Result.Held := Result.Point + Tens;
  end;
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
  Result := Default(TFpcDecimal);
  Result.Negative := Value < 0;
  Result.IsCurrency := True;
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
    Number.ExtraWhole := Ord(Number.IsCurrency);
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
  if not Number.IsCurrency and DropsNearlyHalf(Number, Count) then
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
  Mantissa.Point := 1 + Number.ExtraWhole;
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
    Number.Point := 1 + Number.ExtraWhole;
  end;
  Result := fpcFixedText(Number, JLMath.max(Length(Number.Digits) - Number.Point, 0), Separator);
  if Exponent <> 0 then
    Result := Result + 'E' + IntegerText(Exponent);
end;

function ScaledDigits(const Number: TFpcDecimal): TWideReal;
const
  MostDigits = 19;
var
  Digits: QWord;
  Count, I: LongInt;
begin
  Count := JLMath.min(Number.Held, MostDigits);
  Digits := 0;
  for I := 1 to Count do
    Digits := Digits * 10 + QWord(Ord(fpcDigitAt(Number, I)) - Ord('0'));
  if RoundsUp(Digits, Ord(fpcDigitAt(Number, Count + 1)), Ord('5'),
    Length(Number.Digits) > Count + 1) then
    Inc(Digits);
  Result := TimesPowerOfTen(WideReal(Digits, 0), Number.Point - Count);
end;

function DecimalToReal(const Number: TFpcDecimal): Double;
begin
  if (Number.Digits = '') or (Number.Point < -330) then
    Result := 0
  else if Number.Point > 310 then
    Result := JLDouble.longBitsToDouble(InfinityBits)
  else
    Result := NearestDouble(ScaledDigits(Number));
  if Number.Negative then
    Result := -Result;
end;

const
  { The digits that a value yields, and those that are shown unless fewer are asked for. }
  DoubleDigits = 17;
  SingleDigits = 10;
  DoublePrecision = 15;
  CurrencyPrecision = 19;

  { In these, 1 stands for the amount and $ for the currency. }
  PositiveMoneyLayouts: array[0..3] of AnsiString = ('$1', '1$', '$ 1', '1 $');
  NegativeMoneyLayouts: array[0..15] of AnsiString = ('($1)', '-$1', '$-1', '$1-', '(1$)', '-1$',
    '1-$', '1$-', '-1 $', '-$ 1', '1 $-', '$ 1-', '$ -1', '1- $', '($ 1)', '(1 $)');

function ExponentText(var Number: TFpcDecimal; Precision, Digits: LongInt;
  Separator: AnsiChar): AnsiString;
begin
  fpcRoundRealDecimal(Number, Precision);
  if (Digits <= 0) and (Number.Point = 1) then
    Exit(fpcFixedText(Number, Precision - 1, Separator));
  Result := fpcScientificText(Number, Precision - 1, Clamp(Digits, 0, 4), Separator);
end;

function FixedText(var Number: TFpcDecimal; Decimals: LongInt; Grouped: Boolean;
  const Settings: TFormatSettings): AnsiString;
const
  LongestFixedText = 255;
var
  Position: LongInt;
begin
  Decimals := Clamp(Decimals, 0, 18);
  if Number.Point + Decimals >= LongestFixedText then
    Exit(ExponentText(Number, 2, 3, Settings.DecimalSeparator));
  fpcRoundRealDecimal(Number, Number.Point + Decimals);
  Result := fpcFixedText(Number, Decimals, Settings.DecimalSeparator);
  Position := Number.Point - 2;
  while Grouped and (Position > 1) and (Settings.ThousandSeparator <> #0) do
  begin
    Insert(Settings.ThousandSeparator, Result, Position);
    Dec(Position, 3);
  end;
end;

function MoneyText(const Amount: AnsiString; Negative: Boolean;
  const Settings: TFormatSettings): AnsiString;
var
  Layout: AnsiString;
  C: AnsiChar;
begin
  if Negative then
    Layout := NegativeMoneyLayouts[Settings.NegCurrFormat and 15]
  else
    Layout := PositiveMoneyLayouts[Settings.CurrencyFormat and 3];
  Result := '';
  for C in Layout do
    case C of
      '1': Result := Result + Amount;
      '$': Result := Result + Settings.CurrencyString;
    else
      Result := Result + C;
    end;
end;

function DecimalToStrF(var Number: TFpcDecimal; Format: TFloatFormat;
  Precision, MostPrecision, Digits: LongInt; const Settings: TFormatSettings): AnsiString;
begin
  if Precision = -1 then
    Precision := MostPrecision;
  Precision := Clamp(Precision, 2, MostPrecision);
  if (Digits = -1) and (Format = ffCurrency) then
    Digits := Settings.CurrencyDecimals
  else if (Digits = -1) and (Format <> ffExponent) then
    Digits := 2
  else if Format = ffNumber then
    Digits := Clamp(Digits, 0, DoublePrecision);
  case Format of
    ffGeneral: Result := fpcGeneralText(Number, Precision, Settings.DecimalSeparator);
    ffExponent: Result := ExponentText(Number, Clamp(Precision, 0, DoublePrecision), Digits,
      Settings.DecimalSeparator);
  else
    Result := FixedText(Number, Digits, Format <> ffFixed, Settings);
  end;
  if Format = ffCurrency then
    Result := MoneyText(Result, Number.Negative and ((Number.Digits <> '') or (Digits = 0)),
      Settings)
  else if Number.Negative and (Number.Digits <> '') then
    Result := '-' + Result;
end;

function RealToStrF(Value: Double; Yield: LongInt; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
var
  Number: TFpcDecimal;
begin
  if not fpcIsFinite(Value) then
    Exit(fpcNonFiniteText(Value));
  Number := fpcRealToDecimal(Value, Yield);
  Result := DecimalToStrF(Number, Format, Precision, Clamp(Yield, 0, DoublePrecision), Digits,
    Settings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := RealToStrF(Value, DoubleDigits, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := RealToStrF(Value, SingleDigits, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := RealToStrF(Value, DoubleDigits, Format, Precision, Digits, Settings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
var
  Number: TFpcDecimal;
begin
  Number := fpcCurrencyToDecimal(Value);
  Result := DecimalToStrF(Number, Format, Precision, CurrencyPrecision, Digits, Settings);
end;

function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Value, Format, Precision, Digits, DefaultFormatSettings);
end;

function FloatToStr(Value: Double; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, ffGeneral, DoublePrecision, 0, Settings);
end;

function FloatToStr(Value: Single; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, ffGeneral, DoublePrecision, 0, Settings);
end;

function FloatToStr(Value: Int64; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, ffGeneral, DoublePrecision, 0, Settings);
end;

function FloatToStr(Value: Currency; const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, ffGeneral, DoublePrecision, 0, Settings);
end;

function FloatToStr(Value: Double): AnsiString;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function FloatToStr(Value: Single): AnsiString;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function FloatToStr(Value: Int64): AnsiString;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function FloatToStr(Value: Currency): AnsiString;
begin
  Result := FloatToStr(Value, DefaultFormatSettings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Value, Format, CurrencyPrecision, Digits, Settings);
end;

function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt): AnsiString;
begin
  Result := CurrToStrF(Value, Format, Digits, DefaultFormatSettings);
end;

function CurrToStr(Value: Currency; const Settings: TFormatSettings): AnsiString;
begin
  Result := CurrToStrF(Value, ffGeneral, -1, Settings);
end;

function CurrToStr(Value: Currency): AnsiString;
begin
  Result := CurrToStr(Value, DefaultFormatSettings);
end;

function FloatToText(Buffer: PAnsiChar; Value: Double; Format: TFloatFormat;
  Precision, Digits: LongInt): LongInt;
begin
  Result := StrLen(StrPCopy(Buffer, FloatToStrF(Value, Format, Precision, Digits)));
end;

procedure FloatToDecimal(out Result: TFloatRec; Value: Double; Precision, Decimals: LongInt);
var
  Number: TFpcDecimal;
  I: LongInt;
begin
  Result := Default(TFloatRec);
  Result.Negative := Value < 0;
  if not fpcIsFinite(Value) then
  begin
    Result.Exponent := High(SmallInt);
    Exit;
  end;
  Number := fpcRealToDecimal(Value, DoubleDigits);
  if Number.Digits <> '' then
    Result.Exponent := Number.Point;
  fpcRoundDecimal(Number, Clamp(Number.Point + Decimals, -1, Precision));
  if Number.Digits <> '' then
    Result.Exponent := Number.Point;
  for I := 1 to Length(Number.Digits) do
    Result.Digits[I - 1] := Number.Digits[I];
end;

{ S as Val expects it, which is empty if S has a separator that does not belong there. }
function PlainNumeral(const S: AnsiString; const Settings: TFormatSettings): AnsiString;
var
  Point: LongInt;
begin
  Result := Trim(S);
  if Settings.DecimalSeparator = '.' then
    Exit;
  if Pos('.', Result) > 0 then
    Exit('');
  Point := Pos(Settings.DecimalSeparator, Result);
  if Point > 0 then
    Result[Point] := '.';
end;

function TryStrToFloat(const S: AnsiString; out Value: Double;
  const Settings: TFormatSettings): Boolean;
var
  Code: LongInt;
begin
  Value := fpcValReal(PlainNumeral(S, Settings), Code);
  Result := Code = 0;
end;

function TryStrToFloat(const S: AnsiString; out Value: Single;
  const Settings: TFormatSettings): Boolean;
var
  Wide: Double;
begin
  Result := TryStrToFloat(S, Wide, Settings);
  Value := Wide;
end;

function TryStrToFloat(const S: AnsiString; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TryStrToFloat(const S: AnsiString; out Value: Single): Boolean;
begin
  Result := TryStrToFloat(S, Value, DefaultFormatSettings);
end;

function TextToFloat(Buffer: PAnsiChar; out Value: Double): Boolean;
begin
  Result := TryStrToFloat(StrPas(Buffer), Value);
end;

function StrToFloat(const S: AnsiString; const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    ConvertError(SInvalidFloat, [S]);
end;

function StrToFloat(const S: AnsiString): Double;
begin
  Result := StrToFloat(S, DefaultFormatSettings);
end;

function StrToFloatDef(const S: AnsiString; Default: Double;
  const Settings: TFormatSettings): Double;
begin
  if not TryStrToFloat(S, Result, Settings) then
    Result := Default;
end;

function StrToFloatDef(const S: AnsiString; Default: Double): Double;
begin
  Result := StrToFloatDef(S, Default, DefaultFormatSettings);
end;

function TryStrToCurr(const S: AnsiString; out Value: Currency;
  const Settings: TFormatSettings): Boolean;
var
  Code: LongInt;
begin
  Value := fpcValCurrency(PlainNumeral(S, Settings), Code);
  Result := Code = 0;
end;

function TryStrToCurr(const S: AnsiString; out Value: Currency): Boolean;
begin
  Result := TryStrToCurr(S, Value, DefaultFormatSettings);
end;

function StrToCurr(const S: AnsiString; const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    ConvertError(SInvalidFloat, [S]);
end;

function StrToCurr(const S: AnsiString): Currency;
begin
  Result := StrToCurr(S, DefaultFormatSettings);
end;

function StrToCurrDef(const S: AnsiString; Default: Currency;
  const Settings: TFormatSettings): Currency;
begin
  if not TryStrToCurr(S, Result, Settings) then
    Result := Default;
end;

function StrToCurrDef(const S: AnsiString; Default: Currency): Currency;
begin
  Result := StrToCurrDef(S, Default, DefaultFormatSettings);
end;

function TryFloatToCurr(Value: Double; var Amount: Currency): Boolean;
begin
  Result := (Value >= MinCurrency) and (Value <= MaxCurrency);
  if Result then
    Amount := Value;
end;

function FloatToCurr(Value: Double): Currency;
begin
  if not TryFloatToCurr(Value, Result) then
    ConvertError(SInvalidCurrency, [FloatToStr(Value)]);
end;

procedure FloatToDecimal(out Result: TFloatRec; const Value; Kind: TFloatValue;
  Precision, Decimals: LongInt);
begin
  case Kind of
    fvCurrency: FloatToDecimal(Result, Currency(Value), Precision, Decimals);
    fvSingle: FloatToDecimal(Result, Single(Value), Precision, Decimals);
    fvComp: FloatToDecimal(Result, Int64(Value), Precision, Decimals);
  else
    FloatToDecimal(Result, Double(Value), Precision, Decimals);
  end;
end;

function TextToFloat(Buffer: PAnsiChar; out Value: Double;
  const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(AnsiString(Buffer), Value, Settings);
end;

function TextToFloat(Buffer: PAnsiChar; out Value; Kind: TFloatValue;
  const Settings: TFormatSettings): Boolean;
var
  Number: Double;
begin
  if Kind = fvCurrency then
    Exit(TryStrToCurr(AnsiString(Buffer), Currency(Value), Settings));
  Result := TextToFloat(Buffer, Number, Settings);
  if Result then
    case Kind of
      fvSingle: Single(Value) := Number;
      fvComp: Int64(Value) := Round(Number);
    else
      Double(Value) := Number;
    end;
end;

function TextToFloat(Buffer: PAnsiChar; out Value; Kind: TFloatValue): Boolean;
begin
  Result := TextToFloat(Buffer, Value, Kind, DefaultFormatSettings);
end;

function FloatToText(Buffer: PAnsiChar; Value: Double; Format: TFloatFormat;
  Precision, Digits: LongInt; const Settings: TFormatSettings): LongInt;
begin
  Result := StrLen(StrPCopy(Buffer, FloatToStrF(Value, Format, Precision, Digits, Settings)));
end;

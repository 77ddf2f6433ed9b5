const
  { A longer real is written with an exponent. }
  LongestFixedText = 255;
  MostDecimals = 216;

function AlignRight(const S: AnsiString; Width: LongInt): AnsiString;
begin
  if Width <= Length(S) then
    Exit(S);
  Result := StringOfChar(' ', Width - Length(S)) + S;
end;

function Clamp(Value, Least, Most: LongInt): LongInt;
begin
  if Value < Least then
    Exit(Least);
  if Value > Most then
    Exit(Most);
  Result := Value;
end;

function fpcStrInteger(V: Int64; Width: LongInt): AnsiString;
begin
  Result := AlignRight(IntegerText(V), Width);
end;

function fpcStrUnsigned(V: QWord; Width: LongInt): AnsiString;
begin
  Result := AlignRight(UnsignedText(V), Width);
end;

function fpcStrBoolean(V: Boolean; Width: LongInt): AnsiString;
begin
  if V then
    Exit(AlignRight('TRUE', Width));
  Result := AlignRight('FALSE', Width);
end;

function fpcStrEnum(const Name: AnsiString; Width: LongInt): AnsiString;
begin
  if Name = '' then
    InOutRes := InvalidEnumeration;
  if Width <= Length(Name) then
    Exit(Name);
  Result := Name + StringOfChar(' ', Width - Length(Name));
end;

function SignedFixedText(const Number: TFpcDecimal; Decimals: LongInt): AnsiString;
begin
  Result := fpcFixedText(Number, Decimals, '.');
  if Number.Negative then
    Result := '-' + Result;
end;

function SignedScientificText(const Number: TFpcDecimal;
  Decimals, ExponentDigits: LongInt): AnsiString;
begin
  Result := fpcScientificText(Number, Decimals, ExponentDigits, '.');
  if Number.Negative then
    Result := '-' + Result
  else
    Result := ' ' + Result;
end;

function fpcNonFiniteText(V: Double): AnsiString;
begin
  if JLDouble.doubleToRawLongBits(V) and (HiddenBit - 1) <> 0 then
    Result := 'Nan'
  else if V > 0 then
    Result := '+Inf'
  else
    Result := '-Inf';
end;

function fpcStrReal(V: Double; Width, Decimals: LongInt; IsSingle: Boolean): AnsiString;
var
  Number: TFpcDecimal;
  Precision, ExponentDigits, Overhead: LongInt;
begin
  Precision := 17;
  ExponentDigits := 3;
  if IsSingle then
  begin
    Precision := 10;
    ExponentDigits := 2;
  end;
  Overhead := Length('-0.E+') + ExponentDigits;
  if Width = fpcAbsent then
    Width := Overhead + Precision - 1;
  if not fpcIsFinite(V) then
    Exit(AlignRight(fpcNonFiniteText(V), Width));
  Number := fpcRealToDecimal(V, Precision);
  if Decimals >= 0 then
  begin
    Decimals := Clamp(Decimals, 0, MostDecimals);
    fpcRoundRealDecimal(Number, Number.Point + Decimals);
    Result := SignedFixedText(Number, Decimals);
    if Length(Result) <= LongestFixedText then
      Exit(AlignRight(Result, Width));
  end;
  Decimals := Clamp(Width - Overhead, 1, Precision - 1);
  fpcRoundRealDecimal(Number, Decimals + 1);
  Result := AlignRight(SignedScientificText(Number, Decimals, ExponentDigits), Width);
end;

function fpcStrCurrency(V: Currency; Width, Decimals: LongInt): AnsiString;
var
  Number: TFpcDecimal;
begin
  Number := fpcCurrencyToDecimal(V);
  if Decimals >= 0 then
  begin
    fpcRoundDecimal(Number, Number.Point + Decimals);
    Exit(AlignRight(SignedFixedText(Number, Decimals), Width));
  end;
  if Width = fpcAbsent then
    Width := 25;
  Decimals := Clamp(Width - Length('-0.E+00'), 1, MostDecimals);
  fpcRoundDecimal(Number, Decimals + 1);
  Result := AlignRight(SignedScientificText(Number, Decimals, 2), Width);
end;

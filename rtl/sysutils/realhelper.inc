class function THelper.Size: LongInt;
begin
  Result := SizeOf(TSubject);
end;

class function THelper.IsNan(Value: TSubject): Boolean;
begin
  Result := Value.IsNan;
end;

class function THelper.IsInfinity(Value: TSubject): Boolean;
begin
  Result := Value.IsInfinity;
end;

class function THelper.IsNegativeInfinity(Value: TSubject): Boolean;
begin
  Result := Value.IsNegativeInfinity;
end;

class function THelper.IsPositiveInfinity(Value: TSubject): Boolean;
begin
  Result := Value.IsPositiveInfinity;
end;

class function THelper.Parse(const S: AnsiString): TSubject;
begin
  Result := StrToFloat(S);
end;

class function THelper.Parse(const S: AnsiString; const Settings: TFormatSettings): TSubject;
begin
  Result := StrToFloat(S, Settings);
end;

class function THelper.TryParse(const S: AnsiString; out Value: TSubject): Boolean;
begin
  Result := TryStrToFloat(S, Value);
end;

class function THelper.TryParse(const S: AnsiString; out Value: TSubject;
  const Settings: TFormatSettings): Boolean;
begin
  Result := TryStrToFloat(S, Value, Settings);
end;

class function THelper.ToString(Value: TSubject): AnsiString;
begin
  Result := FloatToStr(Value);
end;

function THelper.ToString: AnsiString;
begin
  Result := FloatToStr(Self);
end;

function THelper.ToString(const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStr(Self, Settings);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits);
end;

function THelper.ToString(Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString;
begin
  Result := FloatToStrF(Self, Format, Precision, Digits, Settings);
end;

function THelper.IsNan: Boolean;
begin
  Result := not fpcIsFinite(Self) and not IsInfinity;
end;

function THelper.IsInfinity: Boolean;
begin
  Result := Abs(Self) = PositiveInfinity;
end;

function THelper.IsNegativeInfinity: Boolean;
begin
  Result := Self = NegativeInfinity;
end;

function THelper.IsPositiveInfinity: Boolean;
begin
  Result := Self = PositiveInfinity;
end;

function THelper.Exponent: LongInt;
begin
  Result := TParts(Self).Exponent;
end;

function THelper.Fraction: Extended;
begin
  Result := TParts(Self).Fraction;
end;

function THelper.Mantissa: QWord;
begin
  Result := TParts(Self).Mantissa(True);
end;

function THelper.SpecialType: TFloatSpecial;
begin
  Result := TParts(Self).SpecialType;
end;

function THelper.Sign: Boolean;
begin
  Result := TParts(Self).Sign;
end;

function THelper.Exp: QWord;
begin
  Result := TParts(Self).Exp;
end;

function THelper.Frac: QWord;
begin
  Result := TParts(Self).Frac;
end;

procedure TParts.Assemble(Negative: Boolean; Biased, Bits: QWord);
begin
  Data := TBits(Ord(Negative)) shl (8 * SizeOf(TValue) - 1) or TBits(Biased and
    ExponentMask) shl FractionWidth or TBits(Bits) and (TBits(1) shl FractionWidth - 1);
end;

function TParts.GetSign: Boolean;
begin
  Result := Odd(Data shr (8 * SizeOf(TValue) - 1));
end;

procedure TParts.SetSign(Negative: Boolean);
begin
  Assemble(Negative, Exp, Frac);
end;

function TParts.GetExp: QWord;
begin
  Result := Data shr FractionWidth and ExponentMask;
end;

procedure TParts.SetExp(Biased: QWord);
begin
  Assemble(Sign, Biased, Frac);
end;

function TParts.GetFrac: QWord;
begin
  Result := Data and (TBits(1) shl FractionWidth - 1);
end;

procedure TParts.SetFrac(Bits: QWord);
begin
  Assemble(Sign, Exp, Bits);
end;

function TParts.Mantissa(IncludeHiddenBit: Boolean): QWord;
begin
  Result := Frac or QWord(Ord(IncludeHiddenBit and (Exp > 0) and
    (Exp < ExponentMask))) shl FractionWidth;
end;

function TParts.Fraction: Double;
begin
  Result := System.Frac(Value);
end;

function TParts.Exponent: LongInt;
begin
  if (Value = 0) or (Exp = ExponentMask) then
    Exit(0);
  Result := JLMath.max(LongInt(Exp), 1) - ExponentMask div 2;
end;

function TParts.SpecialType: TFloatSpecial;
begin
  if Exp = ExponentMask then
    Result := fsInf
  else if Exp > 0 then
    Result := fsPositive
  else if Frac > 0 then
    Result := fsDenormal
  else
    Result := fsZero;
  if (Result = fsInf) and (Frac > 0) then
    Result := fsNaN
  else if Sign then
    Inc(Result);
end;

procedure TParts.BuildUp(Negative: Boolean; AMantissa: QWord; AnExponent: LongInt);
begin
  Assemble(Negative, AnExponent + ExponentMask div 2, AMantissa);
end;

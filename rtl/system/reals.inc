function Sin(X: Double): Double;
begin
  Result := JLMath.sin(X);
end;

function Cos(X: Double): Double;
begin
  Result := JLMath.cos(X);
end;

function ArcTan(X: Double): Double;
begin
  Result := JLMath.atan(X);
end;

function Exp(X: Double): Double;
begin
  Result := JLMath.exp(X);
end;

function Ln(X: Double): Double;
begin
  Result := JLMath.log(X);
end;

function Int(X: Double): Double;
begin
  if X < 0 then
    Exit(JLMath.ceil(X));
  Result := JLMath.floor(X);
end;

function Frac(X: Double): Double;
begin
  Result := X - Int(X);
end;

function Real2Double(const R: Real48): Double;
var
  I: LongInt;
begin
  if R[0] = 0 then
    Exit(0);
  Result := R[5] or $80;
  for I := 4 downto 1 do
    Result := Result * 256 + R[I];
  Result := JLMath.scalb(Result, R[0] - 168) * (1 - 2 * (R[5] shr 7));
end;

operator := (const R: Real48): Double;
begin
  Result := Real2Double(R);
end;

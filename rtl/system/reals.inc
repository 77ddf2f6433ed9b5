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

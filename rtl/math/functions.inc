const
  Ln2 = 0.69314718055994531;

function Ceil(X: Float): LongInt;
begin
  Result := LongInt(Ceil64(X));
end;

function Ceil64(X: Float): Int64;
begin
  Result := Trunc(JLMath.ceil(X));
end;

function Floor(X: Float): LongInt;
begin
  Result := LongInt(Floor64(X));
end;

function Floor64(X: Float): Int64;
begin
  Result := Trunc(JLMath.floor(X));
end;

function RoundTo(Value: Single; Digits: TRoundToRange): Single;
var
  Step: Single;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function RoundTo(Value: Double; Digits: TRoundToRange): Double;
var
  Step: Double;
begin
  Step := IntPower(10, Digits);
  Result := Round(Value / Step) * Step;
end;

function SimpleRoundTo(Value: Single; Digits: TRoundToRange): Single;
var
  Scale: Single;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(Value * Scale + 0.5 * Sign(Value)) / Scale;
end;

function SimpleRoundTo(Value: Double; Digits: TRoundToRange): Double;
var
  Scale: Double;
begin
  Scale := IntPower(10, -Digits);
  Result := Int(Value * Scale + 0.5 * Sign(Value)) / Scale;
end;

function FMod(A, B: Single): Single;
begin
  Result := A - B * Int(A / B);
end;

function FMod(A, B: Double): Double;
begin
  Result := A - B * Int(A / B);
end;

operator mod (const A, B: Float): Float;
begin
  Result := FMod(A, B);
end;

function IntPower(Base: Float; Exponent: LongInt): Float;
var
  Remaining: Int64;
begin
  if Exponent < 0 then
    Base := 1 / Base;
  Result := 1;
  Remaining := Abs(Int64(Exponent));
  while Remaining > 0 do
  begin
    if Odd(Remaining) then
      Result := Result * Base;
    Base := Sqr(Base);
    Remaining := Remaining shr 1;
  end;
end;

function Power(Base, Exponent: Float): Float;
begin
  if (Abs(Exponent) <= MaxInt) and (Frac(Exponent) = 0) then
    Exit(IntPower(Base, Trunc(Exponent)));
  Result := JLMath.pow(Base, Exponent);
end;

operator ** (Base, Exponent: Float): Float;
begin
  Result := Power(Base, Exponent);
end;

operator ** (Base, Exponent: Int64): Int64;
begin
  if Exponent < 0 then
    Exit(Round(Power(Base, Exponent)));
  if Exponent = 0 then
    Exit(1);
  Result := (Base * Base) ** (Exponent shr 1);
  if Odd(Exponent) then
    Result := Result * Base;
end;

function Ldexp(X: Float; Exponent: LongInt): Float;
begin
  Result := JLMath.scalb(X, Exponent);
end;

procedure Frexp(X: Float; var Mantissa: Float; var Exponent: LongInt);
begin
  Exponent := 0;
  if (X <> 0) and fpcIsFinite(X) then
  begin
    Exponent := Floor(Ln(Abs(X)) / Ln2);
    while Abs(Ldexp(X, -Exponent)) >= 1 do
      Inc(Exponent);
  end;
  Mantissa := Ldexp(X, -Exponent);
end;

function Log10(X: Float): Float;
begin
  Result := JLMath.log10(X);
end;

function Log2(X: Float): Float;
var
  Mantissa: Float;
  Exponent: LongInt;
begin
  Frexp(X, Mantissa, Exponent);
  if Mantissa = 0.5 then
    Exit(Exponent - 1);
  Result := Ln(X) / Ln2;
end;

function LogN(Base, X: Float): Float;
begin
  Result := Ln(X) / Ln(Base);
end;

function LnXP1(X: Float): Float;
begin
  Result := JLMath.log1p(X);
end;

function Hypot(X, Y: Float): Float;
begin
  Result := JLMath.hypot(X, Y);
end;

function DegToRad(Angle: Float): Float;
begin
  Result := Angle * (Pi / 180);
end;

function RadToDeg(Angle: Float): Float;
begin
  Result := Angle * (180 / Pi);
end;

function GradToRad(Angle: Float): Float;
begin
  Result := Angle * (Pi / 200);
end;

function RadToGrad(Angle: Float): Float;
begin
  Result := Angle * (200 / Pi);
end;

function DegToGrad(Angle: Float): Float;
begin
  Result := Angle * (200 / 180);
end;

function GradToDeg(Angle: Float): Float;
begin
  Result := Angle * (180 / 200);
end;

function CycleToRad(Angle: Float): Float;
begin
  Result := Angle * (2 * Pi);
end;

function RadToCycle(Angle: Float): Float;
begin
  Result := Angle / (2 * Pi);
end;

function DegNormalize(Angle: Float): Float;
begin
  Result := FMod(Angle, 360);
  if Result < 0 then
    Result := Result + 360;
end;

procedure SinCos(Angle: Single; out Sine, Cosine: Single);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

procedure SinCos(Angle: Double; out Sine, Cosine: Double);
begin
  Sine := Sin(Angle);
  Cosine := Cos(Angle);
end;

function Tan(X: Float): Float;
begin
  Result := JLMath.tan(X);
end;

function Cotan(X: Float): Float;
begin
  Result := Cos(X) / Sin(X);
end;

function Cot(X: Float): Float;
begin
  Result := Cotan(X);
end;

function Secant(X: Float): Float;
begin
  Result := 1 / Cos(X);
end;

function Sec(X: Float): Float;
begin
  Result := Secant(X);
end;

function Cosecant(X: Float): Float;
begin
  Result := 1 / Sin(X);
end;

function Csc(X: Float): Float;
begin
  Result := Cosecant(X);
end;

function ArcSin(X: Float): Float;
begin
  Result := JLMath.asin(X);
end;

function ArcCos(X: Float): Float;
begin
  Result := JLMath.acos(X);
end;

function SinH(X: Float): Float;
begin
  Result := JLMath.sinh(X);
end;

function CosH(X: Float): Float;
begin
  Result := JLMath.cosh(X);
end;

function TanH(X: Float): Float;
begin
  Result := JLMath.tanh(X);
end;

function ArSinH(X: Float): Float;
begin
  Result := Sign(X) * Ln(Abs(X) + Hypot(X, 1));
end;

function ArCosH(X: Float): Float;
begin
  Result := Ln(X + Sqrt(X - 1) * Sqrt(X + 1));
end;

function ArTanH(X: Float): Float;
begin
  Result := (LnXP1(X) - LnXP1(-X)) / 2;
end;

function ArcSinH(X: Float): Float;
begin
  Result := ArSinH(X);
end;

function ArcCosH(X: Float): Float;
begin
  Result := ArCosH(X);
end;

function ArcTanH(X: Float): Float;
begin
  Result := ArTanH(X);
end;

function ArcTan2(Y, X: Float): Float;
begin
  Result := JLMath.atan2(Y, X);
end;

function RandG(Average, Deviation: Float): Float;
var
  X, SquaredRadius: Float;
begin
  repeat
    X := 2 * Random - 1;
    SquaredRadius := Sqr(X) + Sqr(2 * Random - 1);
  until (SquaredRadius < 1) and (SquaredRadius > 0);
  Result := Sqrt(-2 * Ln(SquaredRadius) / SquaredRadius) * X * Deviation + Average;
end;

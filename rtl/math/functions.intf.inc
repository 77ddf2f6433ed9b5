{ Rounding, powers, logarithms and trigonometry. }

type
  TRoundToRange = -37..37;

{ The nearest integer that is not smaller. }
function Ceil(X: Float): LongInt;
function Ceil64(X: Float): Int64;
{ The nearest integer that is not greater. }
function Floor(X: Float): LongInt;
function Floor64(X: Float): Int64;
{ Rounds to a multiple of 10^Digits, a half going to the even one. }
function RoundTo(Value: Single; Digits: TRoundToRange): Single; overload;
function RoundTo(Value: Double; Digits: TRoundToRange): Double; overload;
{ Rounds to a multiple of 10^Digits, a half going away from zero. }
function SimpleRoundTo(Value: Single; Digits: TRoundToRange = -2): Single; overload;
function SimpleRoundTo(Value: Double; Digits: TRoundToRange = -2): Double; overload;
{ The remainder of A / B, with the sign of A. }
function FMod(A, B: Single): Single; overload;
function FMod(A, B: Double): Double; overload;
operator mod (const A, B: Float): Float;
{ Base to the power of an integer. }
function IntPower(Base: Float; Exponent: LongInt): Float;
{ Base to the power of Exponent. }
function Power(Base, Exponent: Float): Float;
operator ** (Base, Exponent: Float): Float;
operator ** (Base, Exponent: Int64): Int64;
{ X * 2^Exponent. }
function Ldexp(X: Float; Exponent: LongInt): Float;
{ Splits X into Mantissa * 2^Exponent, the mantissa's magnitude being from 0.5 up to 1. }
procedure Frexp(X: Float; var Mantissa: Float; var Exponent: LongInt);
{ The logarithm to the base 10. }
function Log10(X: Float): Float;
{ The logarithm to the base 2, which is exact for a power of two. }
function Log2(X: Float): Float;
{ The logarithm to any base. }
function LogN(Base, X: Float): Float;
{ Ln(X + 1), accurate near zero. }
function LnXP1(X: Float): Float;
{ The length of the hypotenuse. }
function Hypot(X, Y: Float): Float;
{ Converts between degrees, radians, grads and whole turns. }
function DegToRad(Angle: Float): Float;
function RadToDeg(Angle: Float): Float;
function GradToRad(Angle: Float): Float;
function RadToGrad(Angle: Float): Float;
function DegToGrad(Angle: Float): Float;
function GradToDeg(Angle: Float): Float;
function CycleToRad(Angle: Float): Float;
function RadToCycle(Angle: Float): Float;
{ The same angle from 0 up to 360 degrees. }
function DegNormalize(Angle: Float): Float;
{ Gives the sine and the cosine. }
procedure SinCos(Angle: Single; out Sine, Cosine: Single); overload;
procedure SinCos(Angle: Double; out Sine, Cosine: Double); overload;
{ The tangent. }
function Tan(X: Float): Float;
{ The cotangent. }
function Cotan(X: Float): Float;
function Cot(X: Float): Float;
{ 1 / Cos(X). }
function Secant(X: Float): Float;
function Sec(X: Float): Float;
{ 1 / Sin(X). }
function Cosecant(X: Float): Float;
function Csc(X: Float): Float;
{ The angle whose sine is X. }
function ArcSin(X: Float): Float;
{ The angle whose cosine is X. }
function ArcCos(X: Float): Float;
{ The hyperbolic functions. }
function SinH(X: Float): Float;
function CosH(X: Float): Float;
function TanH(X: Float): Float;
{ Their inverses. }
function ArSinH(X: Float): Float;
function ArCosH(X: Float): Float;
function ArTanH(X: Float): Float;
function ArcSinH(X: Float): Float;
function ArcCosH(X: Float): Float;
function ArcTanH(X: Float): Float;
{ The angle of the point (X, Y), from -Pi to Pi. }
function ArcTan2(Y, X: Float): Float;
{ A random number from a normal distribution, by Marsaglia's polar method. }
function RandG(Average, Deviation: Float): Float;

{ Math. }
unit LangMath;

{$I settings.inc}{$namespace java.lang}

interface

type
  JMath = class(JLObject)
    class function abs(X: Integer): Integer; static;
    class function abs(X: Int64): Int64; static;
    class function abs(X: Single): Single; static;
    class function abs(X: Double): Double; static;
    class function min(A, B: Integer): Integer; static;
    class function min(A, B: Int64): Int64; static;
    class function min(A, B: Single): Single; static;
    class function min(A, B: Double): Double; static;
    class function max(A, B: Integer): Integer; static;
    class function max(A, B: Int64): Int64; static;
    class function max(A, B: Single): Single; static;
    class function max(A, B: Double): Double; static;

    class function floorDiv(A, B: Integer): Integer; static;
    class function floorDiv(A: Int64; B: Integer): Int64; static;
    class function floorDiv(A, B: Int64): Int64; static;
    class function floorMod(A, B: Integer): Integer; static;
    class function floorMod(A: Int64; B: Integer): Integer; static;
    class function floorMod(A, B: Int64): Int64; static;
    class function multiplyHigh(A, B: Int64): Int64; static;
    class function toIntExact(X: Int64): Integer; static;
    class function addExact(A, B: Integer): Integer; static;
    class function addExact(A, B: Int64): Int64; static;
    class function subtractExact(A, B: Integer): Integer; static;
    class function subtractExact(A, B: Int64): Int64; static;
    class function multiplyExact(A, B: Integer): Integer; static;
    class function multiplyExact(A: Int64; B: Integer): Int64; static;
    class function multiplyExact(A, B: Int64): Int64; static;
    class function negateExact(X: Integer): Integer; static;
    class function negateExact(X: Int64): Int64; static;
    class function incrementExact(X: Integer): Integer; static;
    class function incrementExact(X: Int64): Int64; static;
    class function decrementExact(X: Integer): Integer; static;
    class function decrementExact(X: Int64): Int64; static;

    class function floor(X: Double): Double; static;
    class function ceil(X: Double): Double; static;
    class function rint(X: Double): Double; static;
    class function round(X: Single): Integer; static;
    class function round(X: Double): Int64; static;
    class function signum(X: Single): Single; static;
    class function signum(X: Double): Double; static;
    class function copySign(X, Sign: Single): Single; static;
    class function copySign(X, Sign: Double): Double; static;
    class function getExponent(X: Double): Integer; static;
    class function scalb(X: Double; Power: Integer): Double; static;
    class function ulp(X: Double): Double; static;
    class function nextUp(X: Double): Double; static;
    class function nextDown(X: Double): Double; static;
    class function fma(X, Y, Z: Double): Double; static;
    class function IEEEremainder(X, Y: Double): Double; static;

    class function sqrt(X: Double): Double; static;
    class function cbrt(X: Double): Double; static;
    class function hypot(X, Y: Double): Double; static;
    class function pow(X, Y: Double): Double; static;
    class function exp(X: Double): Double; static;
    class function expm1(X: Double): Double; static;
    class function log(X: Double): Double; static;
    class function log10(X: Double): Double; static;
    class function log1p(X: Double): Double; static;
    class function sin(X: Double): Double; static;
    class function cos(X: Double): Double; static;
    class function tan(X: Double): Double; static;
    class function asin(X: Double): Double; static;
    class function acos(X: Double): Double; static;
    class function atan(X: Double): Double; static;
    class function atan2(Y, X: Double): Double; static;
    class function sinh(X: Double): Double; static;
    class function cosh(X: Double): Double; static;
    class function tanh(X: Double): Double; static;
    class function toRadians(Degrees: Double): Double; static;
    class function toDegrees(Radians: Double): Double; static;
    class function random: Double; static;
  end;

implementation

uses Natives, Basics, RealNumerals, LangThrowables, LangNumbers, UtilRandom;

const
  LowHalf = Int64(High(Cardinal));

procedure CheckLong(Fits: Boolean);
begin
  if not Fits then
    raise JArithmeticException.Create('long overflow');
end;

class function JMath.abs(X: Integer): Integer;
begin
  if X < 0 then Result := -X else Result := X;
end;

class function JMath.abs(X: Int64): Int64;
begin
  if X < 0 then Result := -X else Result := X;
end;

class function JMath.abs(X: Single): Single;
begin
  Result := Native.fabs(X);
end;

class function JMath.abs(X: Double): Double;
begin
  Result := Native.fabs(X);
end;

class function JMath.min(A, B: Integer): Integer;
begin
  Result := Smaller(A, B);
end;

class function JMath.min(A, B: Int64): Int64;
begin
  if A < B then Result := A else Result := B;
end;

class function JMath.min(A, B: Single): Single;
begin
  Result := min(Double(A), Double(B));
end;

class function JMath.min(A, B: Double): Double;
begin
  if A < B then
    Exit(A);
  if (A = B) and HasMinus(A) or (A <> A) then Result := A else Result := B;
end;

class function JMath.max(A, B: Integer): Integer;
begin
  Result := Larger(A, B);
end;

class function JMath.max(A, B: Int64): Int64;
begin
  if A > B then Result := A else Result := B;
end;

class function JMath.max(A, B: Single): Single;
begin
  Result := max(Double(A), Double(B));
end;

class function JMath.max(A, B: Double): Double;
begin
  if A > B then
    Exit(A);
  if (A = B) and HasMinus(B) or (A <> A) then Result := A else Result := B;
end;

class function JMath.floorDiv(A, B: Integer): Integer;
begin
  Result := A div B - Ord((A mod B <> 0) and (A xor B < 0));
end;

class function JMath.floorDiv(A: Int64; B: Integer): Int64;
begin
  Result := floorDiv(A, Int64(B));
end;

class function JMath.floorDiv(A, B: Int64): Int64;
begin
  Result := A div B - Ord((A mod B <> 0) and (A xor B < 0));
end;

class function JMath.floorMod(A, B: Integer): Integer;
begin
  Result := A - floorDiv(A, B) * B;
end;

class function JMath.floorMod(A: Int64; B: Integer): Integer;
begin
  Result := Integer(floorMod(A, Int64(B)));
end;

class function JMath.floorMod(A, B: Int64): Int64;
begin
  Result := A - floorDiv(A, B) * B;
end;

class function JMath.multiplyHigh(A, B: Int64): Int64;
var
  Bottom, Middle: Int64;
begin
  Bottom := (A shr 32) * (B and LowHalf) + ((A and LowHalf) * (B and LowHalf)) shr 32;
  Middle := (A and LowHalf) * (B shr 32) + Bottom and LowHalf;
  Result := (A shr 32) * (B shr 32) + Bottom shr 32 + Middle shr 32 - (A shr 63) * B - (B shr 63) *
    A;
end;

class function JMath.toIntExact(X: Int64): Integer;
begin
  Result := Integer(X);
  if Result <> X then
    raise JArithmeticException.Create('integer overflow');
end;

class function JMath.addExact(A, B: Integer): Integer;
begin
  Result := toIntExact(Int64(A) + B);
end;

class function JMath.addExact(A, B: Int64): Int64;
begin
  Result := A + B;
  CheckLong((A xor Result) and (B xor Result) >= 0);
end;

class function JMath.subtractExact(A, B: Integer): Integer;
begin
  Result := toIntExact(Int64(A) - B);
end;

class function JMath.subtractExact(A, B: Int64): Int64;
begin
  Result := A - B;
  CheckLong((A xor B) and (A xor Result) >= 0);
end;

class function JMath.multiplyExact(A, B: Integer): Integer;
begin
  Result := toIntExact(Int64(A) * B);
end;

class function JMath.multiplyExact(A: Int64; B: Integer): Int64;
begin
  Result := multiplyExact(A, Int64(B));
end;

class function JMath.multiplyExact(A, B: Int64): Int64;
begin
  Result := A * B;
  CheckLong(multiplyHigh(A, B) = -(Result shr 63));
end;

class function JMath.negateExact(X: Integer): Integer;
begin
  Result := subtractExact(Integer(0), X);
end;

class function JMath.negateExact(X: Int64): Int64;
begin
  Result := subtractExact(Int64(0), X);
end;

class function JMath.incrementExact(X: Integer): Integer;
begin
  Result := addExact(X, Integer(1));
end;

class function JMath.incrementExact(X: Int64): Int64;
begin
  Result := addExact(X, Int64(1));
end;

class function JMath.decrementExact(X: Integer): Integer;
begin
  Result := addExact(X, Integer(-1));
end;

class function JMath.decrementExact(X: Int64): Int64;
begin
  Result := addExact(X, Int64(-1));
end;

class function JMath.floor(X: Double): Double;
begin
  Result := Native.floor(X);
end;

class function JMath.ceil(X: Double): Double;
begin
  Result := Native.ceil(X);
end;

class function JMath.rint(X: Double): Double;
begin
  Result := Native.rint(X);
end;

class function JMath.round(X: Single): Integer;
begin
  Result := RealToInteger(Native.floor(Double(X) + 0.5));
end;

class function JMath.round(X: Double): Int64;
var
  Whole: Double;
begin
  Whole := Native.floor(X);
  if X - Whole >= 0.5 then
    Whole := Whole + 1;
  Result := Trunc(Whole);
end;

class function JMath.signum(X: Single): Single;
begin
  Result := signum(Double(X));
end;

class function JMath.signum(X: Double): Double;
begin
  if (X = 0) or (X <> X) then Result := X else Result := copySign(Double(1), X);
end;

class function JMath.copySign(X, Sign: Single): Single;
begin
  Result := copySign(Double(X), Double(Sign));
end;

class function JMath.copySign(X, Sign: Double): Double;
begin
  Result := Native.bitsDouble(Native.doubleBits(X) and High(Int64) or Native.doubleBits(Sign) and
    Low(Int64));
end;

class function JMath.getExponent(X: Double): Integer;
begin
  Result := Integer(Native.doubleBits(X) shr 52) and $7FF - 1023;
end;

class function JMath.scalb(X: Double; Power: Integer): Double;
begin
  Result := Native.scalb(X, Power);
end;

class function JMath.ulp(X: Double): Double;
begin
  if not IsFiniteReal(X) then
    Exit(abs(X));
  Result := scalb(1, Larger(getExponent(X), -1022) - 52);
end;

class function JMath.nextUp(X: Double): Double;
begin
  if (X <> X) or (X > 0) and not IsFiniteReal(X) then
    Exit(X);
  if X = 0 then
    Exit(Native.bitsDouble(1));
  Result := Native.bitsDouble(Native.doubleBits(X) + Ord(X > 0) - Ord(X < 0));
end;

class function JMath.nextDown(X: Double): Double;
begin
  Result := -nextUp(-X);
end;

class function JMath.fma(X, Y, Z: Double): Double;
begin
  Result := Native.fma(X, Y, Z);
end;

class function JMath.IEEEremainder(X, Y: Double): Double;
begin
  Result := Native.remainder(X, Y);
end;

class function JMath.sqrt(X: Double): Double;
begin
  Result := Native.sqrt(X);
end;

class function JMath.cbrt(X: Double): Double;
begin
  Result := Native.cbrt(X);
  { C's may miss by a bit, which shows where the root is whole. }
  if rint(Result) * rint(Result) * rint(Result) = X then
    Result := rint(Result);
end;

class function JMath.hypot(X, Y: Double): Double;
begin
  Result := Native.hypot(X, Y);
end;

class function JMath.pow(X, Y: Double): Double;
begin
  { C gives 1 here. }
  if not IsFiniteReal(Y) and (abs(X) = 1) then
    Exit(Y - Y);
  Result := Native.pow(X, Y);
end;

class function JMath.exp(X: Double): Double;
begin
  Result := Native.exp(X);
end;

class function JMath.expm1(X: Double): Double;
begin
  Result := Native.expm1(X);
end;

class function JMath.log(X: Double): Double;
begin
  Result := Native.log(X);
end;

class function JMath.log10(X: Double): Double;
begin
  Result := Native.log10(X);
end;

class function JMath.log1p(X: Double): Double;
begin
  Result := Native.log1p(X);
end;

class function JMath.sin(X: Double): Double;
begin
  Result := Native.sin(X);
end;

class function JMath.cos(X: Double): Double;
begin
  Result := Native.cos(X);
end;

class function JMath.tan(X: Double): Double;
begin
  Result := Native.tan(X);
end;

class function JMath.asin(X: Double): Double;
begin
  Result := Native.asin(X);
end;

class function JMath.acos(X: Double): Double;
begin
  Result := Native.acos(X);
end;

class function JMath.atan(X: Double): Double;
begin
  Result := Native.atan(X);
end;

class function JMath.atan2(Y, X: Double): Double;
begin
  Result := Native.atan2(Y, X);
end;

class function JMath.sinh(X: Double): Double;
begin
  Result := Native.sinh(X);
end;

class function JMath.cosh(X: Double): Double;
begin
  Result := Native.cosh(X);
end;

class function JMath.tanh(X: Double): Double;
begin
  Result := Native.tanh(X);
end;

class function JMath.toRadians(Degrees: Double): Double;
begin
  Result := Degrees * 0.017453292519943295;
end;

class function JMath.toDegrees(Radians: Double): Double;
begin
  Result := Radians * 57.29577951308232;
end;

class function JMath.random: Double;
begin
  Result := SharedRandom.nextDouble;
end;

end.

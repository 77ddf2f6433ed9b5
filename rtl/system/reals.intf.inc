{ Functions of reals. }

const
  Pi = 3.14159265358979323846;

type
  { The six-byte real of Turbo Pascal. }
  Real48 = array[0..5] of Byte;
  TFPURoundingMode = (rmNearest, rmDown, rmUp, rmTruncate);
  TFPUPrecisionMode = (pmSingle, pmReserved, pmDouble, pmExtended);
  TFPUException = (exInvalidOp, exDenormalized, exZeroDivide, exOverflow, exUnderflow, exPrecision);
  TFPUExceptionMask = set of TFPUException;
  TFloatSpecial = (fsZero, fsNZero, fsDenormal, fsNDenormal, fsPositive, fsNegative, fsInf, fsNInf,
    fsNaN, fsInvalidOp);

{ The sine of an angle in radians. }
function Sin(X: Double): Double;
{ The cosine of an angle in radians. }
function Cos(X: Double): Double;
{ The angle, in radians, whose tangent is X. }
function ArcTan(X: Double): Double;
{ e to the power of X. }
function Exp(X: Double): Double;
{ The natural logarithm. }
function Ln(X: Double): Double;
{ X without its fraction. }
function Int(X: Double): Double;
{ The fraction of X, with the sign of X. }
function Frac(X: Double): Double;
{ The value of a Turbo Pascal real. }
function Real2Double(const R: Real48): Double;
operator := (const R: Real48): Double;

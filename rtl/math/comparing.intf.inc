{ Comparing and choosing numbers. }

type
  TValueRelationship = -1..1;
  TValueSign = -1..1;

const
  LessThanValue = -1;
  EqualsValue = 0;
  GreaterThanValue = 1;
  NegativeValue = -1;
  ZeroValue = 0;
  PositiveValue = 1;

{ The smaller of two numbers. }
function Min(A, B: LongInt): LongInt; overload;
function Min(A, B: Int64): Int64; overload;
function Min(A, B: QWord): QWord; overload;
function Min(A, B: Single): Single; overload;
function Min(A, B: Double): Double; overload;
{ The greater of two numbers. }
function Max(A, B: LongInt): LongInt; overload;
function Max(A, B: Int64): Int64; overload;
function Max(A, B: QWord): QWord; overload;
function Max(A, B: Single): Single; overload;
function Max(A, B: Double): Double; overload;
{ Whether a number lies within two bounds. }
function InRange(Value, Least, Most: LongInt): Boolean; overload;
function InRange(Value, Least, Most: Int64): Boolean; overload;
function InRange(Value, Least, Most: Double): Boolean; overload;
{ The nearest number within two bounds. }
function EnsureRange(Value, Least, Most: LongInt): LongInt; overload;
function EnsureRange(Value, Least, Most: Int64): Int64; overload;
function EnsureRange(Value, Least, Most: Double): Double; overload;
{ -1, 0 or 1. }
function Sign(Value: LongInt): TValueSign; overload;
function Sign(Value: Int64): TValueSign; overload;
function Sign(Value: Single): TValueSign; overload;
function Sign(Value: Double): TValueSign; overload;
{ One of two numbers. }
function IfThen(Condition: Boolean; IfTrue: LongInt; IfFalse: LongInt = 0): LongInt; overload;
function IfThen(Condition: Boolean; IfTrue: Int64; IfFalse: Int64 = 0): Int64; overload;
function IfThen(Condition: Boolean; IfTrue: Double; IfFalse: Double = 0): Double; overload;
{ -1 if A is the smaller, 0 if they are equal, else 1. }
function CompareValue(A, B: LongInt): TValueRelationship; overload;
function CompareValue(A, B: Int64): TValueRelationship; overload;
function CompareValue(A, B: QWord): TValueRelationship; overload;
function CompareValue(A, B: Single; Epsilon: Single = 0): TValueRelationship; overload;
function CompareValue(A, B: Double; Epsilon: Double = 0): TValueRelationship; overload;
{ Whether two reals differ by at most Epsilon, or else by very little. }
function SameValue(A, B: Single; Epsilon: Single = 0): Boolean; overload;
function SameValue(A, B: Double; Epsilon: Double = 0): Boolean; overload;
{ Whether a real is within Epsilon of zero, or else very near it. }
function IsZero(A: Single; Epsilon: Single = 0): Boolean; overload;
function IsZero(A: Double; Epsilon: Double = 0): Boolean; overload;
{ Whether a real is not a number. }
function IsNan(X: Double): Boolean;
{ Whether a real is one of the infinities. }
function IsInfinite(X: Double): Boolean;
{ One of the values, at random. }
function RandomFrom(const Values: array of LongInt): LongInt; overload;
function RandomFrom(const Values: array of Int64): Int64; overload;
function RandomFrom(const Values: array of Double): Double; overload;
{ A random integer from the smaller bound up to, but not including, the greater. }
function RandomRange(A, B: LongInt): LongInt; overload;
function RandomRange(A, B: Int64): Int64; overload;

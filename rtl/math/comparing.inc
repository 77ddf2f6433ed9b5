const
  SingleResolution = 1E-4;
  DoubleResolution = 1E-12;

{ Without an Epsilon, the tolerance grows with the smaller operand. }
function WithinTolerance(A, B, Epsilon, Resolution: Double): Boolean;
begin
  if Epsilon = 0 then
    Epsilon := Max(Min(Abs(A), Abs(B)) * Resolution, Resolution);
  Result := Abs(A - B) <= Epsilon;
end;

function Min(A, B: LongInt): LongInt;
begin
  if A < B then
    Exit(A);
  Result := B;
end;

function Min(A, B: Int64): Int64;
begin
  if A < B then
    Exit(A);
  Result := B;
end;

function Min(A, B: QWord): QWord;
begin
  if A < B then
    Exit(A);
  Result := B;
end;

function Min(A, B: Single): Single;
begin
  if A < B then
    Exit(A);
  Result := B;
end;

function Min(A, B: Double): Double;
begin
  if A < B then
    Exit(A);
  Result := B;
end;

function Max(A, B: LongInt): LongInt;
begin
  if A > B then
    Exit(A);
  Result := B;
end;

function Max(A, B: Int64): Int64;
begin
  if A > B then
    Exit(A);
  Result := B;
end;

function Max(A, B: QWord): QWord;
begin
  if A > B then
    Exit(A);
  Result := B;
end;

function Max(A, B: Single): Single;
begin
  if A > B then
    Exit(A);
  Result := B;
end;

function Max(A, B: Double): Double;
begin
  if A > B then
    Exit(A);
  Result := B;
end;

function InRange(Value, Least, Most: LongInt): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function InRange(Value, Least, Most: Int64): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function InRange(Value, Least, Most: Double): Boolean;
begin
  Result := (Value >= Least) and (Value <= Most);
end;

function EnsureRange(Value, Least, Most: LongInt): LongInt;
begin
  Result := Min(Most, Max(Least, Value));
end;

function EnsureRange(Value, Least, Most: Int64): Int64;
begin
  Result := Min(Most, Max(Least, Value));
end;

function EnsureRange(Value, Least, Most: Double): Double;
begin
  Result := Min(Most, Max(Least, Value));
end;

function Sign(Value: LongInt): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: Int64): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: Single): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function Sign(Value: Double): TValueSign;
begin
  Result := Ord(Value > 0) - Ord(Value < 0);
end;

function IfThen(Condition: Boolean; IfTrue: LongInt; IfFalse: LongInt): LongInt;
begin
  if Condition then
    Exit(IfTrue);
  Result := IfFalse;
end;

function IfThen(Condition: Boolean; IfTrue: Int64; IfFalse: Int64): Int64;
begin
  if Condition then
    Exit(IfTrue);
  Result := IfFalse;
end;

function IfThen(Condition: Boolean; IfTrue: Double; IfFalse: Double): Double;
begin
  if Condition then
    Exit(IfTrue);
  Result := IfFalse;
end;

function CompareValue(A, B: LongInt): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Int64): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: QWord): TValueRelationship;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Single; Epsilon: Single): TValueRelationship;
begin
  if SameValue(A, B, Epsilon) then
    Exit(EqualsValue);
  Result := Ord(A > B) - Ord(A < B);
end;

function CompareValue(A, B: Double; Epsilon: Double): TValueRelationship;
begin
  if SameValue(A, B, Epsilon) then
    Exit(EqualsValue);
  Result := Ord(A > B) - Ord(A < B);
end;

function SameValue(A, B: Single; Epsilon: Single): Boolean;
begin
  Result := WithinTolerance(A, B, Epsilon, SingleResolution);
end;

function SameValue(A, B: Double; Epsilon: Double): Boolean;
begin
  Result := WithinTolerance(A, B, Epsilon, DoubleResolution);
end;

function IsZero(A: Single; Epsilon: Single): Boolean;
begin
  Result := SameValue(A, A - A, Epsilon);
end;

function IsZero(A: Double; Epsilon: Double): Boolean;
begin
  Result := SameValue(A, A - A, Epsilon);
end;

function IsNan(X: Double): Boolean;
begin
  Result := not fpcIsFinite(X) and not IsInfinite(X);
end;

function IsInfinite(X: Double): Boolean;
begin
  Result := Abs(X) = Infinity;
end;

function RandomFrom(const Values: array of LongInt): LongInt;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Int64): Int64;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomFrom(const Values: array of Double): Double;
begin
  Result := Values[Random(Length(Values))];
end;

function RandomRange(A, B: LongInt): LongInt;
begin
  Result := Random(Abs(A - B)) + Min(A, B);
end;

function RandomRange(A, B: Int64): Int64;
begin
  Result := Random(Abs(A - B)) + Min(A, B);
end;

{ Checked arithmetic, and the operations that the JVM has no instruction for. }

const
  CurrencyScale = 10000;

function fpcCheckRange(Value, Least, Greatest: LongInt): LongInt;
begin
  if (Value < Least) or (Value > Greatest) then
    fpcError(ErrorRange);
  Result := Value;
end;

function fpcCheckRange64(Value, Least, Greatest: Int64): Int64;
begin
  if (Value < Least) or (Value > Greatest) then
    fpcError(ErrorRange);
  Result := Value;
end;

function fpcCheckRangeUnsigned(Value, Least, Greatest: QWord): QWord;
begin
  if (Value < Least) or (Value > Greatest) then
    fpcError(ErrorRange);
  Result := Value;
end;

{ Checks a result that was computed in more bits than its type has. }
function fpcCheckOverflow(Value, Least, Greatest: Int64): Int64;
begin
  if (Value < Least) or (Value > Greatest) then
    fpcError(ErrorOverflow);
  Result := Value;
end;

function fpcAddChecked(A, B: Int64): Int64;
begin
  Result := A + B;
  if (A xor Result) and (B xor Result) < 0 then
    fpcError(ErrorOverflow);
end;

function fpcSubtractChecked(A, B: Int64): Int64;
begin
  Result := A - B;
  if (A xor B) and (A xor Result) < 0 then
    fpcError(ErrorOverflow);
end;

function fpcMultiplyChecked(A, B: Int64): Int64;
begin
  Result := A * B;
  if (B <> 0) and ((Result div B <> A) or ((B = -1) and (A = Low(Int64)))) then
    fpcError(ErrorOverflow);
end;

function fpcAddUnsignedChecked(A, B: QWord): QWord;
begin
  Result := A + B;
  if Result < A then
    fpcError(ErrorOverflow);
end;

function fpcSubtractUnsignedChecked(A, B: QWord): QWord;
begin
  if A < B then
    fpcError(ErrorOverflow);
  Result := A - B;
end;

function fpcMultiplyUnsignedChecked(A, B: QWord): QWord;
begin
  Result := A * B;
  if (B <> 0) and (Result div B <> A) then
    fpcError(ErrorOverflow);
end;

{ The JDK's own takes a slow path through BigInteger in some versions. }
function fpcDivUnsigned(A, B: Int64): Int64;
begin
  if B < 0 then
    Exit(Ord(QWord(A) >= QWord(B)));
  Result := ((A shr 1) div B) shl 1;
  if QWord(A - Result * B) >= QWord(B) then
    Inc(Result);
end;

function fpcModUnsigned(A, B: Int64): Int64;
begin
  Result := A - fpcDivUnsigned(A, B) * B;
end;

function fpcUnsignedToDouble(Value: Int64): Double;
begin
  if Value >= 0 then
    Exit(Value);
  { The lowest bit stays, as it can decide the rounding. }
  Result := (Value shr 1) or (Value and 1);
  Result := Result + Result;
end;

function fpcRoundCurrency(Scaled: Int64): Int64;
var
  Rest: Int64;
begin
  Result := Scaled div CurrencyScale;
  Rest := 2 * Abs(Scaled mod CurrencyScale);
  if (Rest > CurrencyScale) or ((Rest = CurrencyScale) and (Result and 1 = 1)) then
    if Scaled < 0 then
      Dec(Result)
    else
      Inc(Result);
end;

{ Multiplies by parts, so that only a product too large for Currency overflows. }
function fpcMultiplyCurrency(A, B: Int64): Int64;
var
  Rest: Int64;
begin
  Rest := A mod CurrencyScale;
  Result := A div CurrencyScale * B + Rest * (B div CurrencyScale);
  Result := Result - Result mod 2 +
    fpcRoundCurrency(Result mod 2 * CurrencyScale + Rest * (B mod CurrencyScale));
end;

{ The members of First..Last that lie in 0..63. }
function fpcSetRange(First, Last: LongInt): Int64;
begin
  First := JLMath.max(First, 0);
  Last := JLMath.min(Last, 63);
  if First > Last then
    Result := 0
  else
    Result := (Int64(-1) shl First) and (Int64(-1) shr (63 - Last));
end;

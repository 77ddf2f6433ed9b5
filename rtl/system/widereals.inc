{ Reals with 64 significant bits, through which text and Doubles are converted, as in Loitsch's
  Grisu. The steps round where FPC's are seen to, so that even the last digit is the same. }

const
  FractionBits = 52;
  HiddenBit = Int64(1) shl FractionBits;
  { The smallest Double is 2^LeastBinaryExponent. }
  LeastBinaryExponent = -1074;
  InfinityBits = Int64($7FF) shl FractionBits;
  PowerStep = 18;
  { The significands of ten to the power of each multiple of PowerStep. }
  SteppedPowers: array[-19..18] of QWord = (
    QWord($EEF453D6923BD65A), QWord($CF42894A5DCE35EA), QWord($B3C4F1BA87BC8697),
    QWord($9BECCE62836AC577), QWord($873E4F75E2224E68), QWord($EA9C227723EE8BCB),
    QWord($CB7DDCDDA26DA269), QWord($B080392CC4349DED), QWord($991711052D8BF3C5),
    QWord($84C8D4DFD2C63F3B), QWord($E65829B3046B0AFA), QWord($C7CABA6E7C5382C9),
    QWord($AD4AB7112EB3929E), QWord($964E858C91BA2655), QWord($825ECC24C8737830),
    QWord($E2280B6C20DD5232), QWord($C428D05AA4751E4D), QWord($AA242499697392D3),
    QWord($9392EE8E921D5D07), QWord($8000000000000000), QWord($DE0B6B3A76400000),
    QWord($C097CE7BC90715B3), QWord($A70C3C40A64E6C52), QWord($90E40FBEEA1D3A4B),
    QWord($FB5878494ACE3A5F), QWord($DA01EE641A708DEA), QWord($BD176620A501FC00),
    QWord($A402B9C5A8D3A6E7), QWord($8E41ADE9FBEBC27D), QWord($F6C69A72A3989F5C),
    QWord($D60B3BD56A5586F2), QWord($B9A74A0637CE2EE1), QWord($A1075A24E4421731),
    QWord($8BAB8EEFB6409C1A), QWord($F24A01A73CF2DCD0), QWord($D226FC195C6A2F8C),
    QWord($B6472E511C81471E), QWord($9E19DB92B4E31BA9));
  { Those of the powers just below 1. }
  SmallPowers: array[1 - PowerStep..-1] of QWord = (
    QWord($B877AA3236A4B449), QWord($E69594BEC44DE15B), QWord($901D7CF73AB0ACD9),
    QWord($B424DC35095CD80F), QWord($E12E13424BB40E13), QWord($8CBCCC096F5088CC),
    QWord($AFEBFF0BCB24AAFF), QWord($DBE6FECEBDEDD5BF), QWord($89705F4136B4A597),
    QWord($ABCC77118461CEFD), QWord($D6BF94D5E57A42BC), QWord($8637BD05AF6C69B6),
    QWord($A7C5AC471B478423), QWord($D1B71758E219652C), QWord($83126E978D4FDF3B),
    QWord($A3D70A3D70A3D70A), QWord($CCCCCCCCCCCCCCCD));

type
  { The number Significand * 2^Twos. }
  TWideReal = record
    Significand: QWord;
    Twos: LongInt;
  end;

{ With the highest bit of the significand set, which must not be 0. }
function WideReal(Significand: QWord; Twos: LongInt): TWideReal;
var
  Shift: LongInt;
begin
  Shift := JLLong.numberOfLeadingZeros(Int64(Significand));
  Result.Significand := Significand shl Shift;
  Result.Twos := Twos - Shift;
end;

function WideProduct(const A, B: TWideReal): TWideReal;
const
  LowHalf = QWord($FFFFFFFF);
var
  Left, Right, Middle: QWord;
begin
  Left := (A.Significand shr 32) * (B.Significand and LowHalf);
  Right := (A.Significand and LowHalf) * (B.Significand shr 32);
  Middle := ((A.Significand and LowHalf) * (B.Significand and LowHalf)) shr 32 +
    Left and LowHalf + Right and LowHalf + QWord(1) shl 31;
  Result := WideReal((A.Significand shr 32) * (B.Significand shr 32) + Left shr 32 + Right shr 32 +
    Middle shr 32, A.Twos + B.Twos + 64);
end;

{ The least multiple of PowerStep that is not below Tens. }
function NextStep(Tens: LongInt): LongInt;
begin
  Result := (Tens + (PowerStep - 1) * Ord(Tens > 0)) div PowerStep * PowerStep;
end;

function TabledPower(Tens: LongInt): TWideReal;
const
  Log2Of10 = 3.3219280948873623;
begin
  if Tens mod PowerStep = 0 then
    Result.Significand := SteppedPowers[Tens div PowerStep]
  else
    Result.Significand := SmallPowers[Tens];
  Result.Twos := Trunc(JLMath.floor(Tens * Log2Of10)) - 63;
end;

function TimesPowerOfTen(const Value: TWideReal; Tens: LongInt): TWideReal;
var
  Step: LongInt;
begin
  Step := NextStep(Tens);
  if Tens = 0 then
    Result := Value
  else if (Step = 0) or (Step = Tens) then
    Result := WideProduct(Value, TabledPower(Tens))
  else
    Result := WideProduct(Value, WideProduct(TabledPower(Step), TabledPower(Tens - Step)));
end;

{ Whether dropping a part of Kept rounds it up, a tie going to the even neighbour. }
function RoundsUp(Kept, Dropped, Half: QWord; MoreFollows: Boolean): Boolean;
begin
  Result := (Dropped > Half) or ((Dropped = Half) and (MoreFollows or Odd(Kept)));
end;

{ Bits without its lowest Count, which is from 1 to 64. }
function ShiftedRounding(Bits: QWord; Count: LongInt): QWord;
begin
  Result := Bits shr 1 shr (Count - 1);
  if RoundsUp(Result, Bits shl (64 - Count), QWord(1) shl 63, False) then
    Inc(Result);
end;

function NearestDouble(const Value: TWideReal): Double;
const
  Excess = 63 - FractionBits;
var
  Exponent: LongInt;
  Bits: QWord;
begin
  Bits := ShiftedRounding(Value.Significand, Excess);
  Exponent := Value.Twos + Excess - LeastBinaryExponent;
  { The hidden bit, and a carry out of the mantissa, add to the exponent. }
  if Exponent >= 0 then
    Inc(Bits, QWord(Exponent) shl FractionBits)
  else
    Bits := ShiftedRounding(Bits, JLMath.min(-Exponent, 64));
  if Bits > QWord(InfinityBits) then
    Bits := InfinityBits;
  Result := JLDouble.longBitsToDouble(Int64(Bits));
end;

{ Numbers as decimal digits, from which every unit formats them. }

type
  { The number 0.Digits * 10^Point. Digits has no zero at either end, and is empty for zero. }
  TFpcDecimal = record
    Negative: Boolean;
    Digits: AnsiString;
    Point: LongInt;
    { The digits that FPC would hold for a real: it drops only the zeros that a carry leaves. }
    Held: LongInt;
    IsCurrency: Boolean;
    { 1 once a Currency has been rounded up to a power of ten: FPC writes 9.99 as 10.0E+01. }
    ExtraWhole: LongInt;
  end;

{ Whether a real is neither infinite nor a NaN. }
function fpcIsFinite(Value: Double): Boolean;
{ A finite real rounded to Precision digits, at most 17. }
function fpcRealToDecimal(Value: Double; Precision: LongInt): TFpcDecimal;
{ The exact digits of a Currency. }
function fpcCurrencyToDecimal(Value: Currency): TFpcDecimal;
{ The digit at a position counted from 1, which is a zero outside Digits. }
function fpcDigitAt(const Number: TFpcDecimal; Position: LongInt): AnsiChar;
{ Keeps the first Count digits, rounding a half away from zero. }
procedure fpcRoundDecimal(var Number: TFpcDecimal; Count: LongInt);
{ Keeps the first Count digits of a real, rounding as Str does: 1.005 becomes 1.01. }
procedure fpcRoundRealDecimal(var Number: TFpcDecimal; Count: LongInt);
{ The magnitude with Decimals digits after Separator. }
function fpcFixedText(const Number: TFpcDecimal; Decimals: LongInt;
  Separator: AnsiChar): AnsiString;
{ The magnitude as in 1.25E+003, with at least ExponentDigits digits in the exponent. }
function fpcScientificText(const Number: TFpcDecimal; Decimals, ExponentDigits: LongInt;
  Separator: AnsiChar): AnsiString;
{ The magnitude in its shortest form of up to Precision digits. }
function fpcGeneralText(var Number: TFpcDecimal; Precision: LongInt;
  Separator: AnsiChar): AnsiString;

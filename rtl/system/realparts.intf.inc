{ The fields of a real. The macros TParts, TValue, TBits and FractionWidth choose the type. }

type
  TParts = packed record
  private
    const ExponentMask = 1 shl (8 * SizeOf(TValue) - 1 - FractionWidth) - 1;
    procedure Assemble(Negative: Boolean; Biased, Bits: QWord);
    function GetSign: Boolean;
    procedure SetSign(Negative: Boolean);
    function GetExp: QWord;
    procedure SetExp(Biased: QWord);
    function GetFrac: QWord;
    procedure SetFrac(Bits: QWord);
  public
    function Mantissa(IncludeHiddenBit: Boolean = False): QWord;
    function Fraction: Double;
    function Exponent: LongInt;
    function SpecialType: TFloatSpecial;
    procedure BuildUp(Negative: Boolean; AMantissa: QWord; AnExponent: LongInt);
    property Sign: Boolean read GetSign write SetSign;
    property Exp: QWord read GetExp write SetExp;
    property Frac: QWord read GetFrac write SetFrac;
    case Byte of
      0: (Bytes: array[0..SizeOf(TValue) - 1] of Byte);
      1: (Words: array[0..SizeOf(TValue) div 2 - 1] of Word);
      2: (Data: TBits);
      3: (Value: TValue);
  end;

{ The methods of the real type TSubject, in the helper THelper. }

type
  THelper = type helper for TSubject
  public
    const Epsilon = TSubject(SmallestSubject);
    const MaxValue = TSubject(LargestSubject);
    const MinValue = -MaxValue;
    const PositiveInfinity = TSubject(1.0 / 0.0);
    const NegativeInfinity = TSubject(-1.0 / 0.0);
    const NaN = TSubject(0.0 / 0.0);
    class function Size: LongInt; static;
    class function IsNan(Value: TSubject): Boolean; overload; static;
    class function IsInfinity(Value: TSubject): Boolean; overload; static;
    class function IsNegativeInfinity(Value: TSubject): Boolean; overload; static;
    class function IsPositiveInfinity(Value: TSubject): Boolean; overload; static;
    class function Parse(const S: AnsiString): TSubject; overload; static;
    class function Parse(const S: AnsiString; const Settings: TFormatSettings): TSubject;
      overload; static;
    class function TryParse(const S: AnsiString; out Value: TSubject): Boolean; overload; static;
    class function TryParse(const S: AnsiString; out Value: TSubject;
      const Settings: TFormatSettings): Boolean; overload; static;
    class function ToString(Value: TSubject): AnsiString; overload; static;
    function ToString: AnsiString; overload;
    function ToString(const Settings: TFormatSettings): AnsiString; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: LongInt): AnsiString; overload;
    function ToString(Format: TFloatFormat; Precision, Digits: LongInt;
      const Settings: TFormatSettings): AnsiString; overload;
    function IsNan: Boolean; overload;
    function IsInfinity: Boolean; overload;
    function IsNegativeInfinity: Boolean; overload;
    function IsPositiveInfinity: Boolean; overload;
    function Exponent: LongInt;
    function Fraction: Extended;
    function Mantissa: QWord;
    function SpecialType: TFloatSpecial;
    function Sign: Boolean;
    function Exp: QWord;
    function Frac: QWord;
  end;

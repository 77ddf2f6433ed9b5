{ The methods of the integer type TSubject, in the helper THelper. }

type
  THelper = type helper for TSubject
  public
    const MinValue = Low(TSubject);
    const MaxValue = High(TSubject);
    class function Size: LongInt; static;
    class function Parse(const S: AnsiString): TSubject; static;
    class function TryParse(const S: AnsiString; out Value: TSubject): Boolean; static;
    class function ToString(Value: TSubject): AnsiString; overload; static;
    function ToString: AnsiString; overload;
    function ToBinString: AnsiString;
    function ToHexString(MinDigits: LongInt): AnsiString; overload;
    function ToHexString: AnsiString; overload;
    function ToBoolean: Boolean;
    function ToSingle: Single;
    function ToDouble: Double;
    function ToExtended: Extended;
    function TestBit(Index: Byte): Boolean;
    { These change the variable itself, and return its new value. }
    function ToggleBit(Index: Byte): TSubject;
    function SetBit(Index: Byte): TSubject;
    function ClearBit(Index: Byte): TSubject;
  end;

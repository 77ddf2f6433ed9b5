{ The methods of the Boolean type TSubject, in the helper THelper. }

type
  THelper = type helper for TSubject
  public
    class function Size: LongInt; static;
    class function Parse(const S: AnsiString): Boolean; static;
    class function TryToParse(const S: AnsiString; out Value: Boolean): Boolean; static;
    class function ToString(Value: Boolean;
      UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): AnsiString; overload; static;
    function ToString(UseBoolStrs: TUseBoolStrs = TUseBoolStrs.False): AnsiString; overload;
    function ToInteger: LongInt;
  end;

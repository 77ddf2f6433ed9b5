{ The methods of TGuid. }

type
  TGuidHelper = record helper for TGuid
    class function Create(const S: AnsiString): TGuid; overload; static;
    class function Create(const Bytes: TBytes; Order: TEndian = CPUEndian): TGuid; overload; static;
    class function NewGuid: TGuid; static;
    function ToByteArray(Order: TEndian = CPUEndian): TBytes;
    function ToString(SkipBrackets: Boolean = False): AnsiString;
  end;

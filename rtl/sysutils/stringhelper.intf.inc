{ The methods of AnsiString. Their positions count from 0. }

type
  {$push}{$scopedenums on}
  TStringSplitOptions = (None, ExcludeEmpty, ExcludeLastEmpty);
  {$pop}

  TStringHelper = type helper for AnsiString
  private
    function GetChar(Index: SizeInt): AnsiChar;
    function GetLength: SizeInt;
  public
    const Empty = '';
    class function Compare(const A, B: AnsiString; IgnoreCase: Boolean = False): LongInt;
      overload; static;
    class function Compare(const A: AnsiString; IndexA: SizeInt; const B: AnsiString;
      IndexB, Count: SizeInt; IgnoreCase: Boolean = False): LongInt; overload; static;
    class function CompareOrdinal(const A, B: AnsiString): LongInt; static;
    class function CompareText(const A, B: AnsiString): LongInt; static;
    class function Copy(const S: AnsiString): AnsiString; static;
    class function Create(C: AnsiChar; Count: SizeInt): AnsiString; overload; static;
    class function Create(const Value: array of AnsiChar): AnsiString; overload; static;
    class function Create(const Value: array of AnsiChar; Start, Count: SizeInt): AnsiString;
      overload; static;
    class function EndsText(const Part, S: AnsiString): Boolean; static;
    class function Equals(const A, B: AnsiString): Boolean; overload; static;
    class function Format(const Fmt: AnsiString; const Args: array of const): AnsiString;
      overload; static;
    class function IsNullOrEmpty(const S: AnsiString): Boolean; static;
    class function IsNullOrWhiteSpace(const S: AnsiString): Boolean; static;
    class function Join(const Separator: AnsiString; const Values: array of const): AnsiString;
      overload; static;
    class function Join(const Separator: AnsiString; const Values: array of AnsiString): AnsiString;
      overload; static;
    class function Join(const Separator: AnsiString; const Values: array of AnsiString;
      Start, Count: SizeInt): AnsiString; overload; static;
    class function LowerCase(const S: AnsiString): AnsiString; static;
    class function UpperCase(const S: AnsiString): AnsiString; static;
    class function Parse(Value: Boolean): AnsiString; overload; static;
    class function Parse(Value: Double): AnsiString; overload; static;
    class function Parse(Value: Int64): AnsiString; overload; static;
    class function ToBoolean(const S: AnsiString): Boolean; overload; static;
    class function ToDouble(const S: AnsiString): Double; overload; static;
    class function ToInt64(const S: AnsiString): Int64; overload; static;
    class function ToInteger(const S: AnsiString): LongInt; overload; static;
    function CompareTo(const Other: AnsiString): LongInt;
    function Contains(const Part: AnsiString): Boolean;
    procedure CopyTo(SourceIndex: SizeInt; var Destination: array of AnsiChar;
      DestinationIndex, Count: SizeInt);
    function CountChar(C: AnsiChar): SizeInt;
    function DeQuotedString(Quote: AnsiChar = ''''): AnsiString;
    function QuotedString(Quote: AnsiChar = ''''): AnsiString;
    function StartsWith(const Part: AnsiString; IgnoreCase: Boolean = False): Boolean;
    function EndsWith(const Part: AnsiString; IgnoreCase: Boolean = False): Boolean;
    function Equals(const Other: AnsiString): Boolean; overload;
    function Format(const Args: array of const): AnsiString; overload;
    function GetHashCode: LongInt;
    function IndexOf(const Part: AnsiString; Start: SizeInt = 0): SizeInt; overload;
    function IndexOf(const Part: AnsiString; Start, Count: SizeInt): SizeInt; overload;
    function IndexOfAny(const AnyOf: array of AnsiChar; Start: SizeInt = 0;
      Count: SizeInt = MaxInt): SizeInt; overload;
    function IndexOfAny(const AnyOf: array of AnsiString; Start: SizeInt = 0;
      Count: SizeInt = MaxInt): SizeInt; overload;
    function IndexOfAny(const AnyOf: array of AnsiString; Start, Count: SizeInt;
      out Match: SizeInt): SizeInt; overload;
    function IndexOfAnyUnquoted(const AnyOf: array of AnsiChar; Opening, Closing: AnsiChar;
      Start: SizeInt = 0; Count: SizeInt = MaxInt): SizeInt;
    function IndexOfUnQuoted(const Part: AnsiString; Opening, Closing: AnsiChar;
      Start: SizeInt = 0): SizeInt;
    { Searches the Count characters that end at the index Last. }
    function LastIndexOf(const Part: AnsiString; Last: SizeInt = MaxInt;
      Count: SizeInt = MaxInt): SizeInt;
    function LastIndexOfAny(const AnyOf: array of AnsiChar; Last: SizeInt = MaxInt;
      Count: SizeInt = MaxInt): SizeInt;
    { Changes the string itself. }
    function Insert(Start: SizeInt; const Value: AnsiString): AnsiString;
    function IsDelimiter(const Delimiters: AnsiString; Index: SizeInt): Boolean;
    function IsEmpty: Boolean;
    function LastDelimiter(const Delimiters: AnsiString): SizeInt;
    function PadLeft(Width: SizeInt; Padding: AnsiChar = ' '): AnsiString;
    function PadRight(Width: SizeInt; Padding: AnsiChar = ' '): AnsiString;
    function Remove(Start: SizeInt; Count: SizeInt = MaxInt): AnsiString;
    function Replace(const OldValue, NewValue: AnsiString;
      Flags: TReplaceFlags = [rfReplaceAll]): AnsiString;
    { The parts between separators outside quotes: at most Count of them, or all if that is 0. }
    function Split(const Separators: array of AnsiString; Opening, Closing: AnsiChar;
      Count: SizeInt = 0; Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
      overload;
    function Split(const Separators: array of AnsiString; Count: SizeInt = 0;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of AnsiString;
      Options: TStringSplitOptions): TStringArray; overload;
    function Split(const Separators: array of AnsiString; Quote: AnsiChar): TStringArray; overload;
    function Split(const Separators: array of AnsiString; Opening, Closing: AnsiChar;
      Options: TStringSplitOptions): TStringArray; overload;
    function Split(const Separators: array of AnsiChar; Opening, Closing: AnsiChar;
      Count: SizeInt = 0; Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray;
      overload;
    function Split(const Separators: array of AnsiChar; Count: SizeInt = 0;
      Options: TStringSplitOptions = TStringSplitOptions.None): TStringArray; overload;
    function Split(const Separators: array of AnsiChar; Options: TStringSplitOptions): TStringArray;
      overload;
    function Split(const Separators: array of AnsiChar; Quote: AnsiChar): TStringArray; overload;
    function Split(const Separators: array of AnsiChar; Opening, Closing: AnsiChar;
      Options: TStringSplitOptions): TStringArray; overload;
    function Substring(Start: SizeInt; Count: SizeInt = MaxInt): AnsiString;
    function ToBoolean: Boolean; overload;
    function ToInteger: LongInt; overload;
    function ToInt64: Int64; overload;
    function ToSingle: Single;
    function ToDouble: Double; overload;
    function ToExtended: Extended;
    function ToCharArray(Start: SizeInt = 0; Count: SizeInt = MaxInt): TCharArray;
    function ToLower: AnsiString;
    function ToLowerInvariant: AnsiString;
    function ToUpper: AnsiString;
    function ToUpperInvariant: AnsiString;
    function Trim: AnsiString; overload;
    function TrimLeft: AnsiString; overload;
    function TrimRight: AnsiString; overload;
    function Trim(const Unwanted: array of AnsiChar): AnsiString; overload;
    function TrimLeft(const Unwanted: array of AnsiChar): AnsiString; overload;
    function TrimRight(const Unwanted: array of AnsiChar): AnsiString; overload;
    function TrimStart(const Unwanted: array of AnsiChar): AnsiString;
    function TrimEnd(const Unwanted: array of AnsiChar): AnsiString;
    property Chars[Index: SizeInt]: AnsiChar read GetChar;
    property Length: SizeInt read GetLength;
  end;

{ The tokens of a component's text form. }

const
  toEOF = #0;
  toSymbol = #1;
  toString = #2;
  toInteger = #3;
  toFloat = #4;
  toWString = #5;

type
  { Splits a stream into names, numbers, strings and single characters. }
  TParser = class
  private
    FSource, FText: AnsiString;
    FWideText: UnicodeString;
    FPosition, FLine, FLineStart: LongInt;
    FToken, FFloatType: AnsiChar;
    function Peek(Ahead: LongInt = 0): AnsiChar;
    function Accept(const Chars: TSysCharSet): Boolean;
    function Take(const Chars: TSysCharSet): AnsiString;
    procedure SkipBlanks;
    procedure ScanNumber;
    procedure ScanString;
  public
    { Reads the stream to its end, and scans the first token. }
    constructor Create(Stream: TStream);
    { Scans a token and returns its kind, or the character that it is. }
    function NextToken: AnsiChar;
    { Raises EParserError, with the position after the message. }
    procedure ErrorStr(const Message: AnsiString);
    procedure Error(const Ident: AnsiString);
    procedure ErrorFmt(const Ident: AnsiString; const Args: array of const);
    { Raises EParserError unless the token is of this kind. }
    procedure CheckToken(T: AnsiChar);
    procedure CheckTokenSymbol(const S: AnsiString);
    { Writes the bytes that the hexadecimal digits after the token stand for. }
    procedure HexToBinary(Stream: TStream);
    { The number of bytes up to the end of the token. }
    function SourcePos: LongInt;
    { The symbol with the names that follow it after dots. }
    function TokenComponentIdent: AnsiString;
    function TokenFloat: Double;
    function TokenInt: Int64;
    function TokenString: AnsiString;
    function TokenWideString: WideString;
    { Whether the token is this symbol, in any case. }
    function TokenSymbolIs(const S: AnsiString): Boolean;
    { The letter after a real: s for Single, c for Currency, d for a date, or #0. }
    property FloatType: AnsiChar read FFloatType;
    property SourceLine: LongInt read FLine;
    property Token: AnsiChar read FToken;
  end;

{ Converting between text and its bytes. }

type
  { A way to store text as bytes. The standard encodings are shared, and must not be freed. }
  TEncoding = class
  private
    class function GetASCII: TEncoding; static;
    class function GetBigEndianUnicode: TEncoding; static;
    class function GetDefault: TEncoding; static;
    class function GetUnicode: TEncoding; static;
    class function GetUTF7: TEncoding; static;
    class function GetUTF8: TEncoding; static;
  protected
    FCodePage: TSystemCodePage;
    FIsSingleByte: Boolean;
    FMaxCharSize: LongInt;
    { Every conversion goes through these two. }
    function Encode(const S: UnicodeString): RawByteString; virtual;
    function Decode(Bytes: RawByteString): UnicodeString; virtual;
    function GetCodePage: LongWord; virtual;
    function GetEncodingName: UnicodeString; virtual;
  public
    { A new encoding, which the caller frees. }
    class function GetEncoding(ACodePage: LongInt): TEncoding; overload; static;
    class function GetEncoding(const Name: UnicodeString): TEncoding; overload; static;
    class function IsStandardEncoding(Encoding: TEncoding): Boolean; static;
    { The length of the byte order mark. An Encoding that is nil is chosen by that mark. }
    class function GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding;
      Fallback: TEncoding): LongInt; overload; static;
    class function GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding): LongInt;
      overload; static;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
      overload; static;
    class function Convert(Source, Destination: TEncoding; const Bytes: TBytes;
      Start, Count: LongInt): TBytes; overload; static;
    function Clone: TEncoding; virtual;
    { The byte order mark. }
    function GetPreamble: TBytes; virtual;
    function GetMaxByteCount(CharCount: LongInt): LongInt; virtual;
    function GetMaxCharCount(ByteCount: LongInt): LongInt; virtual;
    function GetBytes(const S: UnicodeString): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray): TBytes; overload;
    function GetBytes(const Chars: TUnicodeCharArray; Start, Count: LongInt): TBytes; overload;
    { Stores Count characters from Start, counted from 1, and returns the bytes taken. }
    function GetBytes(const S: UnicodeString; Start, Count: LongInt; const Bytes: TBytes;
      ByteIndex: LongInt): LongInt; overload;
    function GetByteCount(const S: UnicodeString): LongInt; overload;
    function GetByteCount(const S: UnicodeString; Start, Count: LongInt): LongInt; overload;
    function GetByteCount(const Chars: TUnicodeCharArray): LongInt; overload;
    function GetString(const Bytes: TBytes): UnicodeString; overload;
    function GetString(const Bytes: TBytes; Start, Count: LongInt): UnicodeString; overload;
    function GetChars(const Bytes: TBytes): TUnicodeCharArray; overload;
    function GetChars(const Bytes: TBytes; Start, Count: LongInt): TUnicodeCharArray; overload;
    { Stores the characters in Chars, and returns their number. }
    function GetChars(const Bytes: TBytes; Start, Count: LongInt; const Chars: TUnicodeCharArray;
      CharIndex: LongInt): LongInt; overload;
    function GetCharCount(const Bytes: TBytes): LongInt; overload;
    function GetCharCount(const Bytes: TBytes; Start, Count: LongInt): LongInt; overload;
    { Text that is in the default code page already keeps its bytes, valid or not. }
    function GetAnsiBytes(const S: AnsiString): TBytes; overload;
    function GetAnsiBytes(const S: AnsiString; Start, Count: LongInt): TBytes; overload;
    function GetAnsiString(const Bytes: TBytes): AnsiString; overload;
    function GetAnsiString(const Bytes: TBytes; Start, Count: LongInt): AnsiString; overload;
    property CodePage: LongWord read GetCodePage;
    property EncodingName: UnicodeString read GetEncodingName;
    property IsSingleByte: Boolean read FIsSingleByte;
    class property ANSI: TEncoding read GetDefault;
    class property ASCII: TEncoding read GetASCII;
    class property BigEndianUnicode: TEncoding read GetBigEndianUnicode;
    class property Default: TEncoding read GetDefault;
    class property SystemEncoding: TEncoding read GetDefault;
    class property Unicode: TEncoding read GetUnicode;
    class property UTF7: TEncoding read GetUTF7;
    class property UTF8: TEncoding read GetUTF8;
  end;

  { The encoding of a code page. }
  TMBCSEncoding = class(TEncoding)
  public
    constructor Create(ACodePage: LongInt = CP_ACP);
  end;

  TUTF8Encoding = class(TMBCSEncoding)
  public
    constructor Create;
    function GetPreamble: TBytes; override;
  end;

  { UTF-16, little-endian. }
  TUnicodeEncoding = class(TEncoding)
  protected
    function Encode(const S: UnicodeString): RawByteString; override;
    function Decode(Bytes: RawByteString): UnicodeString; override;
  public
    constructor Create;
    function GetPreamble: TBytes; override;
  end;

  TBigEndianUnicodeEncoding = class(TUnicodeEncoding)
  public
    constructor Create;
  end;

{ The usual name of a code page, such as utf-8. }
function CodePageToCodePageName(CodePage: TSystemCodePage): AnsiString;
{ The code page with a name, or CP_NONE. }
function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;

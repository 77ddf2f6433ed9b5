{ Streams in memory. }

type
  { A stream that reads the block given to SetPointer. }
  TCustomMemoryStream = class(TStream)
  private
    FMemory: PByte;
    FSize, FPosition: PtrInt;
    function GetMemory: Pointer;
  protected
    function GetSize: Int64; override;
    function GetPosition: Int64; override;
    procedure SetPointer(Block: Pointer; ASize: PtrInt);
  public
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; override;
    procedure SaveToStream(Stream: TStream);
    procedure SaveToFile(const FileName: AnsiString);
    property Memory: Pointer read GetMemory;
  end;

  { A stream in a block that grows. }
  TMemoryStream = class(TCustomMemoryStream)
  private
    FBytes: TBytes;
    FCapacity: PtrInt;
    procedure SetCapacity(NewCapacity: PtrInt);
    { Grows by half at the least, so that appending takes linear time. }
    procedure Reserve(Needed: PtrInt);
  protected
    function Realloc(var NewCapacity: PtrInt): Pointer; virtual;
    property Capacity: PtrInt read FCapacity write SetCapacity;
  public
    procedure Clear;
    procedure SetSize(NewSize: LongInt); overload; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    procedure LoadFromStream(Stream: TStream);
    procedure LoadFromFile(const FileName: AnsiString);
  end;

  { A stream in an array, which may be longer than Size. }
  TBytesStream = class(TMemoryStream)
  public
    constructor Create(const ABytes: TBytes); overload; virtual;
    property Bytes: TBytes read FBytes;
  end;

  { A stream of text in an encoding. }
  TStringStream = class(TBytesStream)
  private
    FEncoding: TEncoding;
    FOwnsEncoding: Boolean;
    function GetEncoding: TEncoding;
    function GetDataString: AnsiString;
    function GetUnicodeDataString: UnicodeString;
    procedure WriteBytes(const Encoded: TBytes);
  public
    constructor Create(const S: AnsiString = ''); overload;
    constructor CreateRaw(const S: RawByteString);
    constructor Create(const S: AnsiString; AEncoding: TEncoding; AOwnsEncoding: Boolean = True);
      overload;
    constructor Create(const S: AnsiString; CodePage: LongInt); overload;
    destructor Destroy; override;
    { Reads up to Count bytes as text. }
    function ReadString(Count: LongInt): AnsiString;
    function ReadAnsiString(Count: LongInt): AnsiString; overload;
    function ReadUnicodeString(Count: LongInt): UnicodeString;
    { Writes the text without a length. }
    procedure WriteString(const S: AnsiString);
    procedure WriteAnsiString(const S: AnsiString); override;
    procedure WriteUnicodeString(const S: UnicodeString);
    property DataString: AnsiString read GetDataString;
    property UnicodeDataString: UnicodeString read GetUnicodeDataString;
    property Encoding: TEncoding read GetEncoding;
    property OwnsEncoding: Boolean read FOwnsEncoding;
  end;

  TRawByteStringStream = TStringStream;

{ Streams in general, and those of files. }

const
  soFromBeginning = 0;
  soFromCurrent = 1;
  soFromEnd = 2;
  fmCreate = $FF00;
  fmOpenRead = SysUtils.fmOpenRead;
  fmOpenWrite = SysUtils.fmOpenWrite;
  fmOpenReadWrite = SysUtils.fmOpenReadWrite;

type
  TSeekOrigin = (soBeginning, soCurrent, soEnd);
  TStreamOwnership = (soReference, soOwned);

  { A sequence of bytes. A descendant overrides Read, Write and one of the two Seek methods. }
  TStream = class
  private
    { Set while one Seek tries the other, which shows when neither is overridden. }
    FSeeking: Boolean;
  protected
    procedure InvalidSeek; virtual;
    procedure ReadNotImplemented;
    procedure WriteNotImplemented;
    { Reads Count bytes and drops them. }
    procedure Discard(const Count: Int64);
    { Seeks by reading, in a stream that is at Current and can only go forward. }
    procedure FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Current: Int64);
    function GetPosition: Int64; virtual;
    procedure SetPosition(const NewPosition: Int64); virtual;
    function GetSize: Int64; virtual;
    procedure SetSize64(const NewSize: Int64); virtual;
    { A stream's size is fixed unless it overrides one of these. }
    procedure SetSize(NewSize: LongInt); overload; virtual;
    procedure SetSize(const NewSize: Int64); overload; virtual;
  public
    { Reads up to Count bytes and returns their number. }
    function Read(var Buffer; Count: LongInt): LongInt; virtual;
    { Writes up to Count bytes and returns their number. }
    function Write(const Buffer; Count: LongInt): LongInt; virtual;
    { Moves and returns the new position. }
    function Seek(Offset: LongInt; Origin: Word): LongInt; overload; virtual;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; virtual;
    { Reads exactly Count bytes, or raises EReadError. }
    procedure ReadBuffer(var Buffer; Count: LongInt);
    { Writes exactly Count bytes, or raises EWriteError. }
    procedure WriteBuffer(const Buffer; Count: LongInt);
    { Copies Count bytes, or with 0 the whole of Source. }
    function CopyFrom(Source: TStream; Count: Int64): Int64;
    function ReadByte: Byte;
    function ReadWord: Word;
    function ReadDWord: LongWord;
    function ReadQWord: QWord;
    { Reads a length and that many characters. }
    function ReadAnsiString: AnsiString;
    procedure WriteByte(Value: Byte);
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: LongWord);
    procedure WriteQWord(Value: QWord);
    { Writes the length and the characters. }
    procedure WriteAnsiString(const S: AnsiString); virtual;
    { Stores a component with its published properties and its children. }
    procedure WriteComponent(Instance: TComponent);
    { Loads a component into Instance, or if that is nil into a new one of a registered class. }
    function ReadComponent(Instance: TComponent): TComponent;
    { The same with the header of a resource. }
    procedure WriteComponentRes(const Name: AnsiString; Instance: TComponent);
    function ReadComponentRes(Instance: TComponent): TComponent;
    procedure ReadResHeader;
    { Stores only what a component does not inherit from Ancestor. }
    procedure WriteDescendent(Instance, Ancestor: TComponent);
    procedure WriteDescendentRes(const Name: AnsiString; Instance, Ancestor: TComponent);
    { The header of a resource, whose size FixupResourceHeader fills in when given DataStart. }
    procedure WriteResourceHeader(const Name: AnsiString; var DataStart: LongInt);
    procedure FixupResourceHeader(DataStart: LongInt);
    property Position: Int64 read GetPosition write SetPosition;
    property Size: Int64 read GetSize write SetSize64;
  end;

  IStreamPersist = interface
    ['{B8CD12A3-267A-11D4-83DA-00C04F60B2DD}']
    procedure LoadFromStream(Stream: TStream);
    procedure SaveToStream(Stream: TStream);
  end;

  { The base of a stream that works on another. }
  TOwnerStream = class(TStream)
  protected
    FOwner: Boolean;
    FSource: TStream;
  public
    constructor Create(ASource: TStream);
    destructor Destroy; override;
    property Source: TStream read FSource;
    property SourceOwner: Boolean read FOwner write FOwner;
  end;

  { The stream of a handle, which it does not close. }
  THandleStream = class(TStream)
  private
    FHandle: THandle;
  protected
    procedure SetSize(NewSize: LongInt); overload; override;
    procedure SetSize(const NewSize: Int64); overload; override;
  public
    constructor Create(AHandle: THandle);
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; override;
    property Handle: THandle read FHandle;
  end;

  { The stream of a file. }
  TFileStream = class(THandleStream)
  private
    FFileName: AnsiString;
  public
    { Mode is fmCreate or one of the fmOpen constants. }
    constructor Create(const AFileName: AnsiString; Mode: Word; Rights: LongWord = 0);
    destructor Destroy; override;
    property FileName: AnsiString read FFileName;
  end;

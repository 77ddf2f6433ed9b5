{ Between TStream and COM's IStream. }

type
  TStreamAdapter = class(TInterfacedObject, IStream)
  private
    FStream: TStream;
    FOwnership: TStreamOwnership;
  public
    constructor Create(AStream: TStream; Ownership: TStreamOwnership = soReference);
    destructor Destroy; override;
    function Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual;
    function Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult; virtual;
    function Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult; virtual;
    function SetSize(NewSize: LargeUInt): HResult; virtual;
    function CopyTo(Target: IStream; Count: LargeUInt;
      out CountRead, CountWritten: LargeUInt): HResult; virtual;
    function Stat(out Facts: TStatStg; Flags: DWord): HResult; virtual;
    { A TStream has no transactions, locks or copies. }
    function Commit(Flags: DWord): HResult; virtual;
    function Revert: HResult; virtual;
    function LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual;
    function UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult; virtual;
    function Clone(out Copied: IStream): HResult; virtual;
    property Stream: TStream read FStream;
    property StreamOwnership: TStreamOwnership read FOwnership write FOwnership;
  end;

  TProxyStream = class(TStream)
  private
    FStream: IStream;
  protected
    function GetIStream: IStream;
  public
    constructor Create(const Stream: IStream);
    { Raises EStreamError unless an operation succeeded. }
    procedure Check(Outcome: LongInt); virtual;
    function Read(var Buffer; Count: LongInt): LongInt; override;
    function Write(const Buffer; Count: LongInt): LongInt; override;
    function Seek(const Offset: Int64; Origin: TSeekOrigin): Int64; overload; override;
  end;

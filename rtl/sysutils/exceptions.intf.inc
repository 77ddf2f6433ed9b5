{ The exception classes, and the run-time errors that become them. }

type
  { The ancestor of the exceptions that the library raises. }
  Exception = class
  private
    FMessage: AnsiString;
    FHelpContext: LongInt;
  public
    constructor Create(const Msg: AnsiString);
    { Takes its message from Format. }
    constructor CreateFmt(const Msg: AnsiString; const Args: array of const);
    constructor CreateRes(ResString: PAnsiString);
    constructor CreateResFmt(ResString: PAnsiString; const Args: array of const);
    constructor CreateHelp(const Msg: AnsiString; AHelpContext: LongInt);
    constructor CreateFmtHelp(const Msg: AnsiString; const Args: array of const;
      AHelpContext: LongInt);
    constructor CreateResHelp(ResString: PAnsiString; AHelpContext: LongInt);
    constructor CreateResFmtHelp(ResString: PAnsiString; const Args: array of const;
      AHelpContext: LongInt);
    { The class name and the message. }
    function ToString: AnsiString; override;
    property HelpContext: LongInt read FHelpContext write FHelpContext;
    property Message: AnsiString read FMessage write FMessage;
  end;

  ExceptClass = class of Exception;

  EExternal = class(Exception);
  EAccessViolation = class(EExternal);
  EBusError = class(EAccessViolation);
  EControlC = class(EExternal);
  EExternalException = class(EExternal);
  EPrivilege = class(EExternal);
  EStackOverflow = class(EExternal);
  EIntError = class(EExternal);
  EDivByZero = class(EIntError);
  EIntOverflow = class(EIntError);
  ERangeError = class(EIntError);
  EMathError = class(EExternal);
  EInvalidOp = class(EMathError);
  EOverflow = class(EMathError);
  EUnderflow = class(EMathError);
  EZeroDivide = class(EMathError);
  EHeapMemoryError = class(Exception);
  EHeapException = EHeapMemoryError;
  EInvalidPointer = class(EHeapMemoryError);
  EOutOfMemory = class(EHeapMemoryError);
  EArgumentException = class(Exception);
  EArgumentNilException = class(EArgumentException);
  EArgumentOutOfRangeException = class(EArgumentException);
  EAbort = class(Exception);
  EAbstractError = class(Exception);
  EAssertionFailed = class(Exception);
  EConvertError = class(Exception);
  EDirectoryNotFoundException = class(Exception);
  EEncodingError = class(Exception);
  EFileNotFoundException = class(Exception);
  EFormatError = class(Exception);
  EIntfCastError = class(Exception);
  EInvalidCast = class(Exception);
  EInvalidContainer = class(Exception);
  EInvalidInsert = class(Exception);
  EInvalidOpException = class(Exception);
  ENoConstructException = class(Exception);
  ENoDynLibsSupport = class(Exception);
  ENoThreadSupport = class(Exception);
  ENotImplemented = class(Exception);
  ENotSupportedException = class(Exception);
  ENoWideStringSupport = class(Exception);
  EObjectCheck = class(Exception);
  EPackageError = class(Exception);
  EPathNotFoundException = class(Exception);
  EPathTooLongException = class(Exception);
  EProgrammerNotFound = class(Exception);
  EPropReadOnly = class(Exception);
  EPropWriteOnly = class(Exception);
  ESafecallException = class(Exception);
  ESigQuit = class(Exception);
  EThreadError = class(Exception);

  EInOutError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EOSError = class(Exception)
  public
    ErrorCode: LongInt;
  end;

  EVariantError = class(Exception)
  public
    ErrCode: LongInt;
  end;

{ Raises EAbort. }
procedure Abort;
{ Raises EOutOfMemory. }
procedure OutOfMemoryError;
{ Writes an exception to StdErr. }
procedure ShowException(Raised: TObject; Address: Pointer);
{ Returns nil: code has no addresses on the JVM. }
function ExceptAddr: Pointer;
{ The exception being handled, or nil. }
function ExceptObject: TObject;
{ An exception keeps no addresses of frames. }
function ExceptFrameCount: LongInt;
function ExceptFrames: PCodePointer;
{ Stores a description of an exception, and returns its length. }
function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PAnsiChar;
  Size: LongInt): LongInt;

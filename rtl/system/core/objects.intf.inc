{ Classes, interfaces, method pointers and the items of an "array of const". }

const
  S_OK = 0;
  S_FALSE = 1;
  E_NOTIMPL = HResult($80004001);
  E_NOINTERFACE = HResult($80004002);
  E_UNEXPECTED = HResult($8000FFFF);

  vtInteger = 0;
  vtBoolean = 1;
  vtChar = 2;
  vtExtended = 3;
  vtString = 4;
  vtPointer = 5;
  vtPChar = 6;
  vtObject = 7;
  vtClass = 8;
  vtWideChar = 9;
  vtPWideChar = 10;
  vtAnsiString = 11;
  vtCurrency = 12;
  vtVariant = 13;
  vtInterface = 14;
  vtWideString = 15;
  vtInt64 = 16;
  vtQWord = 17;
  vtUnicodeString = 18;

type
  PGUID = ^TGUID;
  TGUID = packed record
    case LongInt of
      1: (Data1: DWord; Data2, Data3: Word; Data4: array[0..7] of Byte);
      2: (D1: DWord; D2, D3: Word; D4: array[0..7] of Byte);
      3: (time_low: DWord; time_mid, time_hi_and_version: Word;
        clock_seq_hi_and_reserved, clock_seq_low: Byte; node: array[0..5] of Byte);
  end;

  PMethod = ^TMethod;
  { A method pointer. Nested procedure variables keep their frame in Data. }
  TMethod = record
    code: CodePointer;
    data: Pointer;
  end;

  TObject = class;
  TClass = class of TObject;
  PClass = ^TClass;

  TObject = class
  protected
    { The compiler overrides these where a class lists interfaces, has counted fields or handles
      messages. The interface that is found comes with a counted reference. }
    function fpcFindInterface(First, Second: Int64): JLObject; virtual;
    procedure fpcReleaseFields; virtual;
    function fpcHandleNumber(Id: LongInt; Content: Pointer): Boolean; virtual;
    function fpcHandleText(Id: JLString; Content: Pointer): Boolean; virtual;
  public
    constructor Create;
    destructor Destroy; virtual;
    { Destroys the instance, unless it is nil. }
    procedure Free;
    class function NewInstance: TObject; virtual;
    procedure FreeInstance; virtual;
    { Releases what the fields hold. }
    procedure CleanupInstance;
    procedure AfterConstruction; virtual;
    procedure BeforeDestruction; virtual;
    class function ClassType: TClass;
    class function ClassName: ShortString;
    class function ClassNameIs(const Name: AnsiString): Boolean;
    class function ClassParent: TClass;
    class function InstanceSize: SizeInt;
    class function InheritsFrom(Ancestor: TClass): Boolean;
    class function UnitName: AnsiString;
    { The same as TypeInfo of the class. }
    class function ClassInfo: Pointer;
    { The published method with a name, or nil. }
    class function MethodAddress(const Name: AnsiString): CodePointer;
    class function MethodName(Code: CodePointer): AnsiString;
    { The address of the published field with a name, or nil. }
    function FieldAddress(const Name: AnsiString): Pointer;
    class function QualifiedClassName: AnsiString;
    { Calls the message method for the number that Message starts with. }
    procedure Dispatch(var Message); virtual;
    { Calls the message method for the short string that Message starts with. }
    procedure DispatchStr(var Message); virtual;
    procedure DefaultHandler(var Message); virtual;
    procedure DefaultHandlerStr(var Message); virtual;
    function GetInterface(const IID: TGUID; out Obj): Boolean;
    { As GetInterface, without counting the reference. }
    function GetInterfaceWeak(const IID: TGUID; out Obj): Boolean;
    function SafeCallException(Raised: TObject; Address: CodePointer): HResult; virtual;
    function Equals(Obj: TObject): Boolean; virtual;
    function GetHashCode: PtrInt; virtual;
    function ToString: AnsiString; virtual;
  end;

  IUnknown = interface
    ['{00000000-0000-0000-C000-000000000046}']
    function QueryInterface(constref IID: TGUID; out Obj): LongInt;
    function _AddRef: LongInt;
    function _Release: LongInt;
  end;
  IInterface = IUnknown;
  PUnknown = ^IUnknown;
  PInterface = PUnknown;

  IInvokable = interface(IInterface)
  end;

  IEnumerator = interface(IInterface)
    function GetCurrent: TObject;
    function MoveNext: Boolean;
    procedure Reset;
    property Current: TObject read GetCurrent;
  end;

  IEnumerable = interface(IInterface)
    function GetEnumerator: IEnumerator;
  end;

  { Destroys itself when its last interface reference goes. }
  TInterfacedObject = class(TObject, IUnknown)
  protected
    FRefCount: LongInt;
    FDestroyCount: LongInt;
    function QueryInterface(constref IID: TGUID; out Obj): LongInt;
    function _AddRef: LongInt;
    function _Release: LongInt;
  public
    class function NewInstance: TObject; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property RefCount: LongInt read FRefCount;
  end;
  TInterfacedClass = class of TInterfacedObject;

  { Leaves counting and queries to its controller. }
  TAggregatedObject = class(TObject)
  private
    FController: Pointer;
    function GetController: IUnknown;
  protected
    function QueryInterface(constref IID: TGUID; out Obj): LongInt;
    function _AddRef: LongInt;
    function _Release: LongInt;
  public
    constructor Create(const AController: IUnknown);
    property Controller: IUnknown read GetController;
  end;

  { Leaves counting to its controller, but answers queries itself. }
  TContainedObject = class(TAggregatedObject, IInterface)
  protected
    function QueryInterface(constref IID: TGUID; out Obj): LongInt; virtual;
  end;

  PVarRec = ^TVarRec;
  TVarRec = record
    case VType: SizeInt of
      vtInteger: (VInteger: LongInt);
      vtBoolean: (VBoolean: Boolean);
      vtChar: (VChar: Char);
      vtWideChar: (VWideChar: WideChar);
      vtExtended: (VExtended: PExtended);
      vtString: (VString: PShortString);
      vtPointer: (VPointer: Pointer);
      vtPChar: (VPChar: PChar);
      vtObject: (VObject: TObject);
      vtClass: (VClass: TClass);
      vtPWideChar: (VPWideChar: PWideChar);
      vtAnsiString: (VAnsiString: Pointer);
      vtCurrency: (VCurrency: PCurrency);
      vtVariant: (VVariant: Pointer);
      vtInterface: (VInterface: Pointer);
      vtWideString: (VWideString: Pointer);
      vtInt64: (VInt64: PInt64);
      vtUnicodeString: (VUnicodeString: Pointer);
      vtQWord: (VQWord: PQWord);
  end;

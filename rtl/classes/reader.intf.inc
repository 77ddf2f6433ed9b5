{ Loading components. }

type
  TFindMethodEvent = procedure(Reader: TReader; const MethodName: AnsiString;
    var Address: CodePointer; var Error: Boolean) of object;
  TSetMethodPropertyEvent = procedure(Reader: TReader; Instance: TPersistent; Prop: PFpcPropInfo;
    const MethodName: AnsiString; var Handled: Boolean) of object;
  TSetNameEvent = procedure(Reader: TReader; Component: TComponent; var Name: AnsiString) of object;
  TReferenceNameEvent = procedure(Reader: TReader; var Name: AnsiString) of object;
  TReaderError = procedure(Reader: TReader; const Message: AnsiString;
    var Handled: Boolean) of object;
  TPropertyNotFoundEvent = procedure(Reader: TReader; Instance: TPersistent;
    var PropName: AnsiString; IsPath: Boolean; var Handled, Skip: Boolean) of object;
  TFindComponentClassEvent = procedure(Reader: TReader; const TypeName: AnsiString;
    var ComponentClass: TComponentClass) of object;
  TAncestorNotFoundEvent = procedure(Reader: TReader; const Name: AnsiString;
    ComponentClass: TPersistentClass; var Component: TComponent) of object;
  TReadComponentsProc = procedure(Component: TComponent) of object;
  TCreateComponentEvent = procedure(Reader: TReader; ComponentClass: TComponentClass;
    var Component: TComponent) of object;

  { A property that names a component which may not have been read yet. }
  TFpcReference = record
    Root: TComponent;
    Instance: TPersistent;
    Prop: PFpcPropInfo;
    Target: AnsiString;
  end;

  { Reads components and their values. }
  TReader = class(TFiler)
  private
    FDriver: TAbstractObjectReader;
    FOwner, FParent: TComponent;
    FPropName: AnsiString;
    FCanHandleExceptions: Boolean;
    FReferences: array of TFpcReference;
    FLoaded: array of TComponent;
    FOnFindMethod: TFindMethodEvent;
    FOnSetMethodProperty: TSetMethodPropertyEvent;
    FOnAncestorNotFound: TAncestorNotFoundEvent;
    FOnSetName: TSetNameEvent;
    FOnReferenceName: TReferenceNameEvent;
    FOnError: TReaderError;
    FOnPropertyNotFound: TPropertyNotFoundEvent;
    FOnFindComponentClass: TFindComponentClassEvent;
    FOnCreateComponent: TCreateComponentEvent;
    FOnReadStringProperty: TReadWriteStringPropertyEvent;
    function ReadBinary: TMemoryStream;
    procedure ReadMethod(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure ReadText(Instance: TPersistent; Prop: PFpcPropInfo);
    function ReadNamedInteger(IntegerType: Pointer): Int64;
    function ReadEnumeration(EnumType: Pointer): LongInt;
    procedure ReadObject(Instance: TPersistent; Prop: PFpcPropInfo);
    { The property FPropName, or one that the events put in its place. Nil once it is dealt with. }
    function FindProperty(Instance: TPersistent; IsPath: Boolean): PFpcPropInfo;
    procedure ReadPropertyAt(Instance: TPersistent; const Names: TStringArray);
    procedure ReadProperties(Instance: TPersistent);
    function FindComponentClass(const TypeName: AnsiString): TComponentClass;
    function NewComponent(const TypeName: AnsiString; IsInline: Boolean): TComponent;
    function InheritedComponent(const TypeName, Name: AnsiString): TComponent;
    { Nil if that fails and OnError lets reading go on. }
    function ComponentFor(Flags: TFilerFlags; const TypeName, Name: AnsiString): TComponent;
    procedure ReadContent(Component: TComponent);
  protected
    function CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectReader; virtual;
    { Whether OnError handles a problem, so that reading goes on. }
    function Error(const Message: AnsiString): Boolean; virtual;
    function FindMethod(ARoot: TComponent; const Name: AnsiString): CodePointer; virtual;
    { Passes over the value of an unknown property, and raises EReadError. }
    procedure PropertyError;
    procedure ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
    procedure ReadProperty(Instance: TPersistent);
    { Reads the properties and the children of a component. }
    procedure ReadData(Instance: TComponent);
    property PropName: AnsiString read FPropName;
    property CanHandleExceptions: Boolean read FCanHandleExceptions;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    destructor Destroy; override;
    procedure FlushBuffer; override;
    { An empty PropName shows that the property has been read. }
    procedure DefineProperty(const Name: AnsiString; AReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: AnsiString; AReadData, WriteData: TStreamProc;
      HasData: Boolean); override;
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure CheckValue(Tag: TValueType);
    function EndOfList: Boolean;
    procedure ReadListBegin;
    procedure ReadListEnd;
    function ReadChar: AnsiChar;
    function ReadInteger: LongInt;
    function ReadWideString: WideString;
    { The bytes of a narrow string count as characters, as the text form has them. }
    function ReadUnicodeString: UnicodeString;
    function ReadString: AnsiString;
    function ReadWideChar: WideChar;
    function ReadUnicodeChar: UnicodeChar;
    function ReadBoolean: Boolean;
    function ReadIdent: AnsiString;
    function ReadInt64: Int64;
    { Each of these reads a number of any kind. }
    function ReadFloat: Double;
    function ReadSingle: Single;
    function ReadDate: TDateTime;
    function ReadCurrency: Currency;
    function ReadSet(EnumType: Pointer): LongInt;
    function ReadVariant: Variant;
    { Reads bytes without a tag. }
    procedure Read(var Buffer; Count: LongInt); virtual;
    procedure ReadSignature;
    { Passes over a value of any kind. }
    procedure SkipValue;
    { Reads a value other than a set or a collection, and writes it. }
    procedure CopyValue(Writer: TWriter);
    procedure ReadCollection(Collection: TCollection);
    { Reads into a component, or if that is nil into a new one of a known class. }
    function ReadComponent(Component: TComponent): TComponent;
    { Reads components, each with a signature, up to the end of a list, and passes them on. }
    procedure ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
    function ReadRootComponent(ARoot: TComponent): TComponent;
    { Starts to collect the components that are read, and the names by which they refer to others. }
    procedure BeginReferences;
    { Resolves the names, and tells the components that they are loaded. }
    procedure FixupReferences;
    procedure EndReferences;
    property Driver: TAbstractObjectReader read FDriver;
    { The owner and the parent of the components that are made. }
    property Owner: TComponent read FOwner write FOwner;
    property Parent: TComponent read FParent write FParent;
    property OnFindMethod: TFindMethodEvent read FOnFindMethod write FOnFindMethod;
    property OnSetMethodProperty: TSetMethodPropertyEvent read FOnSetMethodProperty
      write FOnSetMethodProperty;
    property OnAncestorNotFound: TAncestorNotFoundEvent read FOnAncestorNotFound
      write FOnAncestorNotFound;
    property OnSetName: TSetNameEvent read FOnSetName write FOnSetName;
    property OnReferenceName: TReferenceNameEvent read FOnReferenceName write FOnReferenceName;
    property OnError: TReaderError read FOnError write FOnError;
    property OnPropertyNotFound: TPropertyNotFoundEvent read FOnPropertyNotFound
      write FOnPropertyNotFound;
    property OnFindComponentClass: TFindComponentClassEvent read FOnFindComponentClass
      write FOnFindComponentClass;
    property OnCreateComponent: TCreateComponentEvent read FOnCreateComponent
      write FOnCreateComponent;
    property OnReadStringProperty: TReadWriteStringPropertyEvent read FOnReadStringProperty
      write FOnReadStringProperty;
  end;

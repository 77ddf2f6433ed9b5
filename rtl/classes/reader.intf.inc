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
    FDriver: TBinaryObjectReader;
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
    procedure WrongValue;
    function ReadBinary: RawByteString;
    { The elements, with a comma and a space between. }
    function ReadSet: AnsiString;
    procedure ReadMethod(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure ReadText(Instance: TPersistent; Prop: PFpcPropInfo);
    function ReadNamedInteger(IntegerType: Pointer): Int64;
    { Lets the events deal with the property FPath. Returns the one to read instead, or nil. }
    function SubstituteProperty(Instance: TPersistent): PFpcPropInfo;
    function NewComponent(const TypeName: AnsiString): TComponent;
    function InheritedComponent(const TypeName, Name: AnsiString): TComponent;
    { Reads the flags that may come before a component, and the position that one announces. }
    function ReadPrefix(out ChildPosition: LongInt): TFilerFlags;
    { Raises EReadError unless OnError handles the problem. }
    procedure Complain(const Message: AnsiString);
    procedure ReadObject(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure ReadProperty(Instance: TPersistent);
    procedure ReadProperties(Instance: TPersistent);
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    { An empty path shows that the property has been read. }
    procedure DefineProperty(const Name: AnsiString; ReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
      HasData: Boolean); override;
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure CheckValue(Tag: TValueType);
    function EndOfList: Boolean;
    procedure ReadListBegin;
    procedure ReadListEnd;
    function ReadBoolean: Boolean;
    function ReadChar: AnsiChar;
    function ReadInteger: LongInt;
    function ReadInt64: Int64;
    function ReadFloat: Double;
    function ReadIdent: AnsiString;
    function ReadString: AnsiString;
    { The bytes of a narrow string count as characters, as the text form has them. }
    function ReadUnicodeString: UnicodeString;
    function ReadWideString: WideString;
    { Passes over a value of any kind. }
    procedure SkipValue;
    procedure ReadCollection(Collection: TCollection);
    { Reads into a component, or if that is nil into a new one of a registered class. }
    function ReadComponent(Component: TComponent): TComponent;
    { Reads components, each with a signature, up to the end of a list, and passes them on. }
    procedure ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
    procedure BeginReferences;
    { Resolves the names of components, and tells those that were read that they are loaded. }
    procedure EndReferences;
    function ReadRootComponent(ARoot: TComponent): TComponent;
    property Driver: TBinaryObjectReader read FDriver;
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

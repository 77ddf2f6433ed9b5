{ Loading components. }

type
  { A property that names a component which may not have been read yet. }
  TFpcReference = record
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
    procedure WrongValue;
    function ReadBinary: RawByteString;
    { The elements, with a comma and a space between. }
    function ReadSet: AnsiString;
    function ReadMethod: TMethod;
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
    procedure ReadCollection(Collection: TCollection);
    { Reads into a component, or if that is nil into a new one of a registered class. }
    function ReadComponent(Component: TComponent): TComponent;
    procedure BeginReferences;
    { Resolves the names of components, and tells those that were read that they are loaded. }
    procedure EndReferences;
    function ReadRootComponent(ARoot: TComponent): TComponent;
    property Driver: TBinaryObjectReader read FDriver;
  end;

{ Storing components. }

type
  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;

  TReadWriteStringPropertyEvent = procedure(Sender: TObject; const Instance: TPersistent;
    Prop: PFpcPropInfo; var Content: AnsiString) of object;
  TWriteMethodPropertyEvent = procedure(Writer: TWriter; Instance: TPersistent; Prop: PFpcPropInfo;
    const Value, DefaultValue: TMethod; var Handled: Boolean) of object;

  { What DefineProperties is given, to add data that is not a published property. }
  TFiler = class
  private
    FRoot: TComponent;
    FAncestor: TPersistent;
    { The name of the property being read, or the path to those being written. }
    FPath: AnsiString;
  public
    procedure DefineProperty(const Name: AnsiString; ReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); virtual; abstract;
    procedure DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
      HasData: Boolean); virtual; abstract;
    property Root: TComponent read FRoot write FRoot;
    property LookupRoot: TComponent read FRoot;
    property Ancestor: TPersistent read FAncestor write FAncestor;
  end;

  { Writes components and their values. }
  TWriter = class(TFiler)
  private
    FDriver: TBinaryObjectWriter;
    FOnWriteStringProperty: TReadWriteStringPropertyEvent;
    FOnWriteMethodProperty: TWriteMethodPropertyEvent;
    procedure WriteText(Instance: TPersistent; Prop: PFpcPropInfo);
    function HandledAsMethod(Instance: TPersistent; Prop: PFpcPropInfo): Boolean;
    procedure WriteNamedInteger(IntegerType: Pointer; Value: LongInt);
    procedure BeginProperty(const Name: AnsiString);
    procedure WriteSet(const Elements: AnsiString);
    { A component is referred to by name. Any other object is part of its holder. }
    procedure WriteObject(const Name: AnsiString; Value: TObject);
    procedure WriteProperty(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure WriteProperties(Instance: TPersistent; const Path: AnsiString);
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    procedure DefineProperty(const Name: AnsiString; ReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
      HasData: Boolean); override;
    procedure WriteBoolean(Value: Boolean);
    procedure WriteChar(Value: AnsiChar);
    procedure WriteFloat(Value: Double);
    procedure WriteIdent(const Ident: AnsiString);
    procedure WriteInteger(Value: Int64);
    procedure WriteString(const Value: AnsiString);
    procedure WriteWideString(const Value: WideString);
    procedure WriteUnicodeString(const Value: UnicodeString);
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteCollection(Collection: TCollection);
    { Writes a component's class, name, properties and children. }
    procedure WriteComponent(Component: TComponent);
    procedure WriteRootComponent(ARoot: TComponent);
    property Driver: TBinaryObjectWriter read FDriver;
    property OnWriteStringProperty: TReadWriteStringPropertyEvent read FOnWriteStringProperty
      write FOnWriteStringProperty;
    property OnWriteMethodProperty: TWriteMethodPropertyEvent read FOnWriteMethodProperty
      write FOnWriteMethodProperty;
  end;

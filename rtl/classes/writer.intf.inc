{ Storing components. }

type
  TReaderProc = procedure(Reader: TReader) of object;
  TWriterProc = procedure(Writer: TWriter) of object;
  TStreamProc = procedure(Stream: TStream) of object;

  TReadWriteStringPropertyEvent = procedure(Sender: TObject; const Instance: TPersistent;
    Prop: PFpcPropInfo; var Content: AnsiString) of object;
  TWriteMethodPropertyEvent = procedure(Writer: TWriter; Instance: TPersistent; Prop: PFpcPropInfo;
    const Value, DefaultValue: TMethod; var Handled: Boolean) of object;
  TFindAncestorEvent = procedure(Writer: TWriter; Component: TComponent; const Name: AnsiString;
    var Ancestor, RootAncestor: TComponent) of object;

  { What DefineProperties is given, to add data that is not a published property. }
  TFiler = class
  private
    FRoot, FLookupRoot: TComponent;
    FAncestor: TPersistent;
    FIgnoreChildren: Boolean;
  protected
    procedure SetRoot(ARoot: TComponent); virtual;
  public
    procedure DefineProperty(const Name: AnsiString; ReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); virtual; abstract;
    procedure DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
      HasData: Boolean); virtual; abstract;
    procedure FlushBuffer; virtual; abstract;
    property Root: TComponent read FRoot write SetRoot;
    { The component whose children names refer to: the root, or a frame within it. }
    property LookupRoot: TComponent read FLookupRoot;
    { What the object at hand inherits its values from. Only differences from it are stored. }
    property Ancestor: TPersistent read FAncestor write FAncestor;
    property IgnoreChildren: Boolean read FIgnoreChildren write FIgnoreChildren;
  end;

  { Writes components and their values. }
  TWriter = class(TFiler)
  private
    FDriver: TAbstractObjectWriter;
    FOwnsDriver, FIsAmongChildren: Boolean;
    FPath: AnsiString;
    FRootAncestor: TComponent;
    { The children of the parent's ancestor, and how many of the parent's have been written. }
    FAncestors: array of TComponent;
    FChildCount, FAncestorPosition: LongInt;
    FOnFindAncestor: TFindAncestorEvent;
    FOnWriteStringProperty: TReadWriteStringPropertyEvent;
    FOnWriteMethodProperty: TWriteMethodPropertyEvent;
    procedure AddAncestor(Component: TComponent);
    procedure FindAncestor(Component: TComponent);
    procedure WriteComponentData(Component: TComponent);
    { The ancestor, if it has the same properties as Instance. }
    function ModelOf(Instance: TPersistent): TPersistent;
    function PathTo(Component, Start: TComponent): AnsiString;
    procedure WriteReference(Prop: PFpcPropInfo; Value, Inheritance: TComponent);
    { An object that is no component of its own is stored as a part of its holder. }
    procedure WritePart(Prop: PFpcPropInfo; Value, Inheritance: TPersistent);
    procedure WriteObject(Instance, Model: TPersistent; Prop: PFpcPropInfo);
    procedure WriteMethod(Instance, Model: TPersistent; Prop: PFpcPropInfo);
    procedure WriteText(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure WriteNamedInteger(IntegerType: Pointer; Value: LongInt);
    procedure WritePlainValue(Instance: TPersistent; Prop: PFpcPropInfo);
    procedure WritePropertiesAt(Instance: TPersistent; const Path: AnsiString);
  protected
    function CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectWriter; virtual;
    procedure SetRoot(ARoot: TComponent); override;
    { Writes what WriteData puts in a stream, as one value. }
    procedure WriteBinary(WriteData: TStreamProc);
    procedure WriteProperty(Instance: TPersistent; PropInfo: Pointer);
    procedure WriteProperties(Instance: TPersistent);
    procedure WriteChildren(Component: TComponent);
  public
    constructor Create(ADriver: TAbstractObjectWriter); overload;
    constructor Create(Stream: TStream; BufferSize: LongInt); overload;
    destructor Destroy; override;
    procedure FlushBuffer; override;
    procedure DefineProperty(const Name: AnsiString; ReadData: TReaderProc; WriteData: TWriterProc;
      HasData: Boolean); override;
    procedure DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
      HasData: Boolean); override;
    { Writes bytes without a tag. }
    procedure Write(const Buffer; Count: LongInt); virtual;
    procedure WriteSignature;
    procedure WriteChar(Value: AnsiChar);
    procedure WriteWideChar(Value: WideChar);
    procedure WriteBoolean(const Value: Boolean);
    procedure WriteInteger(const Value: Int64);
    procedure WriteFloat(const Value: Double);
    procedure WriteSingle(const Value: Single);
    procedure WriteCurrency(const Value: Currency);
    procedure WriteDate(const Value: TDateTime);
    procedure WriteIdent(const Value: AnsiString);
    procedure WriteString(const Value: AnsiString);
    procedure WriteWideString(const Value: WideString);
    procedure WriteUnicodeString(const Value: UnicodeString);
    procedure WriteVariant(const Value: Variant);
    procedure WriteSet(Value: LongInt; EnumType: Pointer);
    procedure WriteListBegin;
    procedure WriteListEnd;
    procedure WriteCollection(Collection: TCollection);
    { Writes a component's class, name, properties and children. }
    procedure WriteComponent(Component: TComponent);
    { Writes a signature, and what a root does not inherit from an ancestor. }
    procedure WriteDescendent(ARoot, AAncestor: TComponent);
    procedure WriteRootComponent(ARoot: TComponent);
    property Driver: TAbstractObjectWriter read FDriver;
    property RootAncestor: TComponent read FRootAncestor write FRootAncestor;
    { What stands before the names of the properties being written. }
    property PropertyPath: AnsiString read FPath;
    property OnFindAncestor: TFindAncestorEvent read FOnFindAncestor write FOnFindAncestor;
    property OnWriteStringProperty: TReadWriteStringPropertyEvent read FOnWriteStringProperty
      write FOnWriteStringProperty;
    property OnWriteMethodProperty: TWriteMethodPropertyEvent read FOnWriteMethodProperty
      write FOnWriteMethodProperty;
  end;

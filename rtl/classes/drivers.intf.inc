{ What a format for storing components implements. }

type
  TValueType = (vaNull, vaList, vaInt8, vaInt16, vaInt32, vaExtended, vaString, vaIdent, vaFalse,
    vaTrue, vaBinary, vaSet, vaLString, vaNil, vaCollection, vaSingle, vaCurrency, vaDate,
    vaWString, vaInt64, vaUTF8String, vaUString, vaQWord);

  TFilerFlag = (ffInherited, ffChildPos, ffInline);
  TFilerFlags = set of TFilerFlag;

  { Reads tags and the data that follows them. }
  TAbstractObjectReader = class
  public
    { A driver without a buffer has nothing to do here. }
    procedure FlushBuffer; virtual;
    { The next tag, which stays to be read. }
    function NextValue: TValueType; virtual; abstract;
    function ReadValue: TValueType; virtual; abstract;
    procedure ReadSignature; virtual; abstract;
    procedure BeginRootComponent; virtual; abstract;
    { Reads what comes before the properties of a component. }
    procedure BeginComponent(var Flags: TFilerFlags; var ChildPosition: LongInt;
      var TypeName, Name: AnsiString); virtual; abstract;
    { Reads the name of a property. }
    function BeginProperty: AnsiString; virtual; abstract;
    { These read the data that follows a tag. }
    procedure Read(var Buffer; Count: LongInt); virtual; abstract;
    procedure ReadBinary(const Target: TMemoryStream); virtual; abstract;
    function ReadFloat: Double; virtual; abstract;
    function ReadSingle: Single; virtual; abstract;
    function ReadCurrency: Currency; virtual; abstract;
    function ReadDate: TDateTime; virtual; abstract;
    function ReadIdent(Tag: TValueType): AnsiString; virtual; abstract;
    function ReadInt8: ShortInt; virtual; abstract;
    function ReadInt16: SmallInt; virtual; abstract;
    function ReadInt32: LongInt; virtual; abstract;
    function ReadInt64: Int64; virtual; abstract;
    function ReadSet(EnumType: Pointer): LongInt; virtual; abstract;
    { A string of up to 255 bytes. }
    function ReadStr: AnsiString; virtual; abstract;
    function ReadString(Tag: TValueType): AnsiString; virtual; abstract;
    function ReadWideString: WideString; virtual; abstract;
    function ReadUnicodeString: UnicodeString; virtual; abstract;
    { Passes over a component with its children. }
    procedure SkipComponent(WithHeading: Boolean); virtual; abstract;
    { Passes over a tag and its data. }
    procedure SkipValue; virtual; abstract;
  end;

  { Writes tagged values. }
  TAbstractObjectWriter = class
  public
    procedure FlushBuffer; virtual;
    procedure WriteSignature; virtual; abstract;
    procedure BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPosition: LongInt);
      virtual; abstract;
    procedure BeginCollection; virtual; abstract;
    procedure BeginList; virtual; abstract;
    { Also ends a collection, or the properties or children of a component. }
    procedure EndList; virtual; abstract;
    procedure BeginProperty(const Name: AnsiString); virtual; abstract;
    procedure EndProperty; virtual; abstract;
    { Writes bytes without a tag. }
    procedure Write(const Buffer; Count: LongInt); virtual; abstract;
    procedure WriteBinary(const Buffer; Count: LongInt); virtual; abstract;
    procedure WriteBoolean(Value: Boolean); virtual; abstract;
    procedure WriteFloat(const Value: Double); virtual; abstract;
    procedure WriteSingle(const Value: Single); virtual; abstract;
    procedure WriteCurrency(const Value: Currency); virtual; abstract;
    procedure WriteDate(const Value: TDateTime); virtual; abstract;
    procedure WriteIdent(const Ident: AnsiString); virtual; abstract;
    procedure WriteInteger(Value: Int64); virtual; abstract;
    procedure WriteUInt64(Value: QWord); virtual; abstract;
    procedure WriteMethodName(const Name: AnsiString); virtual; abstract;
    procedure WriteSet(Value: LongInt; EnumType: Pointer); virtual; abstract;
    procedure WriteString(const S: AnsiString); virtual; abstract;
    procedure WriteWideString(const S: WideString); virtual; abstract;
    procedure WriteUnicodeString(const S: UnicodeString); virtual; abstract;
    procedure WriteVariant(const Value: Variant); virtual; abstract;
  end;

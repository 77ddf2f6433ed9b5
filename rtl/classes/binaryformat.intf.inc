{ The binary form in which components are stored: tagged values, little-endian. }

const
  FilerSignature: array[1..4] of AnsiChar = 'TPF0';

type
  TBinaryObjectReader = class(TAbstractObjectReader)
  private
    FNext: TValueType;
    FHasNext: Boolean;
    procedure SkipProperties;
  protected
    FStream: TStream;
    function ReadWord: Word;
    function ReadDWord: LongWord;
    function ReadQWord: QWord;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    function NextValue: TValueType; override;
    function ReadValue: TValueType; override;
    procedure ReadSignature; override;
    procedure BeginRootComponent; override;
    procedure BeginComponent(var Flags: TFilerFlags; var ChildPosition: LongInt;
      var TypeName, Name: AnsiString); override;
    function BeginProperty: AnsiString; override;
    procedure Read(var Buffer; Count: LongInt); override;
    procedure ReadBinary(const Target: TMemoryStream); override;
    function ReadFloat: Double; override;
    function ReadSingle: Single; override;
    function ReadCurrency: Currency; override;
    function ReadDate: TDateTime; override;
    function ReadIdent(Tag: TValueType): AnsiString; override;
    function ReadInt8: ShortInt; override;
    function ReadInt16: SmallInt; override;
    function ReadInt32: LongInt; override;
    function ReadInt64: Int64; override;
    function ReadSet(EnumType: Pointer): LongInt; override;
    function ReadStr: AnsiString; override;
    function ReadString(Tag: TValueType): AnsiString; override;
    function ReadWideString: WideString; override;
    function ReadUnicodeString: UnicodeString; override;
    procedure SkipComponent(WithHeading: Boolean); override;
    procedure SkipValue; override;
  end;

  TBinaryObjectWriter = class(TAbstractObjectWriter)
  private
    { Writes a tag and the lowest bytes of a number. }
    procedure WriteTagged(Tag: TValueType; Value: Int64; Size: LongInt);
    procedure WriteWide(Tag: TValueType; const S: UnicodeString);
    procedure WriteHeading(Flags: TFilerFlags; ChildPosition: LongInt;
      const TypeName, Name: AnsiString);
  protected
    FStream: TStream;
    procedure WriteValue(Tag: TValueType);
    procedure WriteWord(Value: Word);
    procedure WriteDWord(Value: LongWord);
    procedure WriteQWord(Value: QWord);
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    { A string of up to 255 bytes, without a tag. }
    procedure WriteStr(const S: ShortString);
    procedure WriteSignature; override;
    procedure BeginComponent(Component: TComponent; Flags: TFilerFlags; ChildPosition: LongInt);
      override;
    procedure BeginCollection; override;
    procedure BeginList; override;
    procedure EndList; override;
    procedure BeginProperty(const Name: AnsiString); override;
    procedure EndProperty; override;
    procedure Write(const Buffer; Count: LongInt); override;
    procedure WriteBinary(const Buffer; Count: LongInt); override;
    procedure WriteBoolean(Value: Boolean); override;
    procedure WriteFloat(const Value: Double); override;
    procedure WriteSingle(const Value: Single); override;
    procedure WriteCurrency(const Value: Currency); override;
    procedure WriteDate(const Value: TDateTime); override;
    procedure WriteIdent(const Ident: AnsiString); override;
    procedure WriteInteger(Value: Int64); override;
    procedure WriteUInt64(Value: QWord); override;
    procedure WriteMethodName(const Name: AnsiString); override;
    procedure WriteSet(Value: LongInt; EnumType: Pointer); override;
    procedure WriteString(const S: AnsiString); override;
    procedure WriteWideString(const S: WideString); override;
    procedure WriteUnicodeString(const S: UnicodeString); override;
    procedure WriteVariant(const Value: Variant); override;
  end;

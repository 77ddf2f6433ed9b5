{ The binary form in which components are stored: tagged values, little-endian. }

const
  FilerSignature: array[1..4] of AnsiChar = 'TPF0';

type
  TValueType = (vaNull, vaList, vaInt8, vaInt16, vaInt32, vaExtended, vaString, vaIdent, vaFalse,
    vaTrue, vaBinary, vaSet, vaLString, vaNil, vaCollection, vaSingle, vaCurrency, vaDate,
    vaWString, vaInt64, vaUTF8String, vaUString, vaQWord);

  TFilerFlag = (ffInherited, ffChildPos, ffInline);
  TFilerFlags = set of TFilerFlag;

  { Reads the tags and the untagged data. }
  TBinaryObjectReader = class
  private
    FStream: TStream;
    FNext: TValueType;
    FHasNext: Boolean;
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    { The next tag, which stays to be read. }
    function NextValue: TValueType;
    function ReadValue: TValueType;
    procedure Read(var Buffer; Count: LongInt);
    function ReadInt8: ShortInt;
    function ReadInt16: SmallInt;
    function ReadInt32: LongInt;
    function ReadInt64: Int64;
    function ReadFloat: Double;
    { A string of up to 255 bytes. }
    function ReadStr: AnsiString;
    function ReadUnicodeString: UnicodeString;
    procedure ReadSignature;
  end;

  { Writes tagged values. }
  TBinaryObjectWriter = class
  private
    FStream: TStream;
    { Writes a tag and the lowest bytes of a number. }
    procedure WriteTagged(Tag: TValueType; Value: Int64; Size: LongInt);
  public
    constructor Create(Stream: TStream; BufferSize: LongInt);
    procedure WriteSignature;
    procedure WriteValue(Tag: TValueType);
    { A string of up to 255 bytes, without a tag. }
    procedure WriteStr(const S: ShortString);
    procedure WriteBinary(const Content: RawByteString);
    procedure WriteInteger(Value: Int64);
    procedure WriteFloat(Value: Double);
    procedure WriteIdent(const Ident: AnsiString);
    procedure WriteString(const S: AnsiString);
    { Tag is vaWString or vaUString. }
    procedure WriteWide(Tag: TValueType; const S: UnicodeString);
  end;

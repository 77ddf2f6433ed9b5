{ The type Variant: a value whose type is known only when the program runs. }

const
  varEmpty = 0;
  varNull = 1;
  varSmallInt = 2;
  varInteger = 3;
  varSingle = 4;
  varDouble = 5;
  varCurrency = 6;
  varDate = 7;
  varOleStr = 8;
  varDispatch = 9;
  varError = 10;
  varBoolean = 11;
  varVariant = 12;
  varUnknown = 13;
  varDecimal = 14;
  varShortInt = 16;
  varByte = 17;
  varWord = 18;
  varLongWord = 19;
  varInt64 = 20;
  varQWord = 21;
  varWord64 = varQWord;
  varUInt64 = varQWord;
  varRecord = 36;
  varStrArg = $48;
  varUStrArg = $49;
  varString = $100;
  varAny = $101;
  varUString = $102;
  varTypeMask = $FFF;
  varArray = $2000;
  varByRef = $4000;

type
  TVarType = Word;

  Variant = record
    VType: TVarType;
    { An integer, a Boolean, the bits of a Double, or ten-thousandths of a Currency. }
    fpcBits: Int64;
    fpcText: AnsiString;
    fpcUnknown: IUnknown;
    fpcArray: JLObject;
    class operator := (const Value: ShortInt): Variant;
    class operator := (const V: Variant): ShortInt;
    class operator := (const Value: Byte): Variant;
    class operator := (const V: Variant): Byte;
    class operator := (const Value: SmallInt): Variant;
    class operator := (const V: Variant): SmallInt;
    class operator := (const Value: Word): Variant;
    class operator := (const V: Variant): Word;
    class operator := (const Value: LongInt): Variant;
    class operator := (const V: Variant): LongInt;
    class operator := (const Value: LongWord): Variant;
    class operator := (const V: Variant): LongWord;
    class operator := (const Value: Int64): Variant;
    class operator := (const V: Variant): Int64;
    class operator := (const Value: QWord): Variant;
    class operator := (const V: Variant): QWord;
    class operator := (const Value: Single): Variant;
    class operator := (const V: Variant): Single;
    class operator := (const Value: Double): Variant;
    class operator := (const V: Variant): Double;
    class operator := (const Value: TDateTime): Variant;
    class operator := (const V: Variant): TDateTime;
    class operator := (const Value: Currency): Variant;
    class operator := (const V: Variant): Currency;
    class operator := (const Value: Boolean): Variant;
    class operator := (const V: Variant): Boolean;
    class operator := (const Value: AnsiChar): Variant;
    class operator := (const V: Variant): AnsiChar;
    class operator := (const Value: WideChar): Variant;
    class operator := (const V: Variant): WideChar;
    class operator := (const Value: ShortString): Variant;
    class operator := (const V: Variant): ShortString;
    class operator := (const Value: AnsiString): Variant;
    class operator := (const V: Variant): AnsiString;
    class operator := (const Value: UnicodeString): Variant;
    class operator := (const V: Variant): UnicodeString;
    class operator := (const Value: WideString): Variant;
    class operator := (const V: Variant): WideString;
    class operator := (const Value: IUnknown): Variant;
    class operator := (const V: Variant): IUnknown;
    class operator + (const A, B: Variant): Variant;
    class operator - (const A, B: Variant): Variant;
    class operator * (const A, B: Variant): Variant;
    class operator / (const A, B: Variant): Variant;
    class operator div (const A, B: Variant): Variant;
    class operator mod (const A, B: Variant): Variant;
    class operator shl (const A, B: Variant): Variant;
    class operator shr (const A, B: Variant): Variant;
    class operator and (const A, B: Variant): Variant;
    class operator or (const A, B: Variant): Variant;
    class operator xor (const A, B: Variant): Variant;
    class operator - (const V: Variant): Variant;
    class operator not (const V: Variant): Variant;
    class operator ** (const A, B: Variant): Variant;
    class operator = (const A, B: Variant): Boolean;
    class operator <> (const A, B: Variant): Boolean;
    class operator < (const A, B: Variant): Boolean;
    class operator <= (const A, B: Variant): Boolean;
    class operator > (const A, B: Variant): Boolean;
    class operator >= (const A, B: Variant): Boolean;
    function fpcGetItem(Index: LongInt): Variant;
    procedure fpcSetItem(Index: LongInt; const Value: Variant);
    function fpcGetItemAt(const Indices: array of LongInt): Variant;
    procedure fpcSetItemAt(const Indices: array of LongInt; const Value: Variant);
    property fpcItemAt[const Indices: array of LongInt]: Variant read fpcGetItemAt
      write fpcSetItemAt;
    property fpcItems[Index: LongInt]: Variant read fpcGetItem write fpcSetItem; default;
  end;

  OleVariant = Variant;
  PVariant = ^Variant;
  POleVariant = PVariant;
  TVarData = Variant;
  PVarData = PVariant;

  { What the unit Variants adds: dates as text, and its own exceptions. }
  TFpcVariantServices = class
    function DateText(Value: TDateTime): AnsiString; virtual; abstract;
    function ParseDate(const S: AnsiString; out Value: TDateTime): Boolean; virtual; abstract;
    procedure CastError(Source, Target: TVarType); virtual; abstract;
  end;

var
  fpcVariantServices: TFpcVariantServices;
  { Whether converting Null is an error. }
  fpcNullStrictConvert: Boolean = True;

{ The value of a Variant that has not been given one. }
function Unassigned: Variant;
{ The unknown value, which every operation passes on. }
function Null: Variant;
{ Converts a Variant to a type. }
procedure VarCast(var Dest: Variant; const Source: Variant; VType: LongInt);

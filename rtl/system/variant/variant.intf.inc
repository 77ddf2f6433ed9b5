{ The type Variant: a value whose type is known only when the program runs. }

type
  Variant = record
    fpcData: TVarData;
    { The compiler overrides the method of that name, which all records have, with this. }
    function fpcAsText: AnsiString;
    class operator Finalize(var V: Variant);
    class operator AddRef(var V: Variant);
    class operator Copy(constref Source: Variant; var Dest: Variant);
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
    class operator := (const V: Variant): ByteBool;
    class operator := (const V: Variant): WordBool;
    class operator := (const V: Variant): LongBool;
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
    class operator ** (const A, B: Variant): Variant;
    class operator - (const V: Variant): Variant;
    class operator not (const V: Variant): Variant;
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
    procedure fpcSetMember(const Name: AnsiString; const Value: Variant);
    property fpcMember[const Name: AnsiString]: Variant write fpcSetMember;
    property fpcItemAt[const Indices: array of LongInt]: Variant read fpcGetItemAt
      write fpcSetItemAt;
    property fpcItems[Index: LongInt]: Variant read fpcGetItem write fpcSetItem; default;
  end;

  OleVariant = Variant;
  PVariant = ^Variant;
  POleVariant = PVariant;

{ The Variant that P points to, as a string. }
function fpcVariantTextAt(P: Pointer): AnsiString;
{ V.Name(Args) as a value, and as a statement. }
function fpcCallMember(const V: Variant; const Name: AnsiString;
  const Args: array of Variant): Variant;
procedure fpcRunMember(const V: Variant; const Name: AnsiString; const Args: array of Variant);

{ Inspecting, converting and comparing Variants. }

type
  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);
  { A comparison with Null is an error, does not hold, or takes Null for the least value. }
  TNullCompareRule = (ncrError, ncrStrict, ncrLoose);

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt..varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency];

var
  { For = and <>, and for the other comparisons. }
  NullEqualityRule: TNullCompareRule = ncrLoose;
  NullMagnitudeRule: TNullCompareRule = ncrLoose;
  { Whether converting Null is an error. If not, it gives zero or NullAsStringValue. }
  NullStrictConvert: Boolean = True;
  NullAsStringValue: AnsiString = '';
  { Stands for an argument that is left out. }
  EmptyParam: OleVariant;

{ The same as in System. }
function Unassigned: Variant;
function Null: Variant;
{ The type of the value, such as varInteger. }
function VarType(const V: Variant): TVarType;
{ The type of the value that a reference leads to. }
function VarTypeDeRef(const V: TVarData): TVarType; overload;
function VarTypeDeRef(const V: Variant): TVarType; overload;
{ The data of the Variant that a chain of references ends at. }
function FindVarData(const V: Variant): PVarData;
{ The value converted to a type. }
function VarAsType(const V: Variant; VType: TVarType): Variant;
{ Copies the value that a reference leads to. }
procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
{ Makes a Variant unassigned. }
procedure VarClear(var V: Variant);
{ Whether the value, or the items of an array, are of a type or of a group of types. }
function VarIsType(const V: Variant; VType: TVarType): Boolean; overload;
function VarIsType(const V: Variant; const VTypes: array of TVarType): Boolean; overload;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsByRef(const V: Variant): Boolean;
function VarIsCustom(const V: Variant): Boolean;
{ Whether a Variant is unassigned, a nil interface, or clear by the rule of its custom type. }
function VarIsClear(const V: Variant): Boolean;
{ Raises EVariantError if a Variant is unassigned. }
procedure VarCheckEmpty(const V: Variant);
{ A Variant that holds a result of COM. }
function VarAsError(Code: HResult): Variant;
{ Whether a Variant holds a result of COM. }
function VarIsError(const V: Variant; out Code: HResult): Boolean; overload;
function VarIsError(const V: Variant): Boolean; overload;
{ Whether a Variant stands for an argument that was left out. }
function VarIsEmptyParam(const V: Variant): Boolean;
{ Makes data that owns nothing stand for an argument that was left out. }
procedure SetClearVarToEmptyParam(var V: TVarData);
{ Whether a Variant holds an object with an interface. }
function VarSupports(const V: Variant; const IID: TGUID; out Intf): Boolean; overload;
function VarSupports(const V: Variant; const IID: TGUID): Boolean; overload;
{ The value as text. Null gives Default, or an empty string. }
function VarToStrDef(const V: Variant; const Default: AnsiString): AnsiString;
function VarToStr(const V: Variant): AnsiString;
function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
function VarToWideStr(const V: Variant): WideString;
function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
function VarToUnicodeStr(const V: Variant): UnicodeString;
{ Converts to and from a date. }
function VarToDateTime(const V: Variant): TDateTime;
function VarFromDateTime(Value: TDateTime): Variant;
{ Whether a value lies within two bounds. }
function VarInRange(const V, Least, Most: Variant): Boolean;
{ The nearest value within two bounds. }
function VarEnsureRange(const V, Least, Most: Variant): Variant;
{ Null and Unassigned equal only themselves, and have no order. }
function VarCompareValue(const A, B: Variant): TVariantRelationship;
function VarSameValue(const A, B: Variant): Boolean;

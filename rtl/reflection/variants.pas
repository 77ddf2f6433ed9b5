{ Inspecting and converting Variants. }
unit Variants;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

type
  EVariantArrayCreateError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantInvalidNullOpError = class(EVariantInvalidOpError);
  EVariantOverflowError = class(EVariantError);
  EVariantTypeCastError = class(EVariantError);
  TVariantRelationship = (vrEqual, vrLessThan, vrGreaterThan, vrNotEqual);

const
  OrdinalVarTypes = [varSmallInt, varInteger, varBoolean, varShortInt..varQWord];
  FloatVarTypes = [varSingle, varDouble, varCurrency];

var
  { Whether converting Null is an error. }
  NullStrictConvert: Boolean absolute fpcNullStrictConvert;

{ Raises EVariantTypeCastError. }
procedure VarCastError(Source, Target: TVarType);
{ The name of a type. }
function VarTypeAsText(VType: TVarType): AnsiString;
{ The same as in System. }
function Unassigned: Variant;
function Null: Variant;
{ The type of the value, such as varInteger. }
function VarType(const V: Variant): TVarType;
{ The value converted to a type. }
function VarAsType(const V: Variant; VType: TVarType): Variant;
{ Makes a Variant unassigned. }
procedure VarClear(var V: Variant);
{ Whether the value is of a type, or of a group of types. }
function VarIsType(const V: Variant; VType: TVarType): Boolean; overload;
function VarIsType(const V: Variant; const VTypes: array of TVarType): Boolean; overload;
function VarIsEmpty(const V: Variant): Boolean;
function VarIsNull(const V: Variant): Boolean;
function VarIsClear(const V: Variant): Boolean;
function VarIsBool(const V: Variant): Boolean;
function VarIsOrdinal(const V: Variant): Boolean;
function VarIsFloat(const V: Variant): Boolean;
function VarIsNumeric(const V: Variant): Boolean;
function VarIsStr(const V: Variant): Boolean;
function VarIsArray(const V: Variant): Boolean;
function VarIsByRef(const V: Variant): Boolean;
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
{ An array with the lowest and the highest index of each dimension in Bounds. }
function VarArrayCreate(const Bounds: array of SizeInt; ItemType: TVarType): Variant;
{ An array of the values, from index 0. }
function VarArrayOf(const Values: array of Variant): Variant;
{ The number of dimensions, which is 0 unless it is an array. }
function VarArrayDimCount(const V: Variant): LongInt;
{ The bounds of a dimension, counted from 1. }
function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;

implementation

type
  TServices = class(TFpcVariantServices)
    function DateText(Value: TDateTime): AnsiString; override;
    function ParseDate(const S: AnsiString; out Value: TDateTime): Boolean; override;
    procedure CastError(Source, Target: TVarType); override;
  end;

function TServices.DateText(Value: TDateTime): AnsiString;
begin
  if Trunc(Value) = 0 then
    Exit(TimeToStr(Value));
  Result := DateTimeToStr(Value);
end;

function TServices.ParseDate(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value);
end;

procedure TServices.CastError(Source, Target: TVarType);
begin
  VarCastError(Source, Target);
end;

procedure VarCastError(Source, Target: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt('Could not convert variant of type (%s) into type (%s)',
    [VarTypeAsText(Source), VarTypeAsText(Target)]);
end;

function VarTypeAsText(VType: TVarType): AnsiString;
const
  Names: array[varEmpty..varQWord] of AnsiString = ('Empty', 'Null', 'Smallint', 'Integer',
    'Single', 'Double', 'Currency', 'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant',
    'Unknown', 'Decimal', '???', 'ShortInt', 'Byte', 'Word', 'DWord', 'Int64', 'QWord');
begin
  if VType and varArray <> 0 then
    Exit('Array of ' + VarTypeAsText(VType and varTypeMask));
  case VType of
    varEmpty..varQWord: Result := Names[VType];
    varString: Result := 'String';
    varUString: Result := 'UnicodeString';
  else
    Result := '$' + IntToHex(VType);
  end;
end;

function Unassigned: Variant;
begin
  Result := System.Unassigned;
end;

function Null: Variant;
begin
  Result := System.Null;
end;

function VarType(const V: Variant): TVarType;
begin
  Result := V.VType;
end;

function VarAsType(const V: Variant; VType: TVarType): Variant;
begin
  VarCast(Result, V, VType);
end;

procedure VarClear(var V: Variant);
begin
  V := Unassigned;
end;

function VarIsType(const V: Variant; VType: TVarType): Boolean;
begin
  Result := V.VType and varTypeMask = VType;
end;

function VarIsType(const V: Variant; const VTypes: array of TVarType): Boolean;
var
  VType: TVarType;
begin
  Result := False;
  for VType in VTypes do
    Result := Result or VarIsType(V, VType);
end;

function VarIsEmpty(const V: Variant): Boolean;
begin
  Result := V.VType = varEmpty;
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := V.VType = varNull;
end;

function VarIsClear(const V: Variant): Boolean;
begin
  Result := VarIsEmpty(V) or ((V.VType = varUnknown) and (V.fpcUnknown = nil));
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := VarIsType(V, varBoolean);
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := V.VType and varTypeMask in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := V.VType and varTypeMask in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := VarIsType(V, [varOleStr, varString, varUString]);
end;

function VarIsArray(const V: Variant): Boolean;
begin
  Result := V.VType and varArray <> 0;
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := V.VType and varByRef <> 0;
end;

function VarToStrDef(const V: Variant; const Default: AnsiString): AnsiString;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := V;
end;

function VarToStr(const V: Variant): AnsiString;
begin
  Result := VarToStrDef(V, '');
end;

function VarToWideStrDef(const V: Variant; const Default: WideString): WideString;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := V;
end;

function VarToWideStr(const V: Variant): WideString;
begin
  Result := VarToWideStrDef(V, '');
end;

function VarToUnicodeStrDef(const V: Variant; const Default: UnicodeString): UnicodeString;
begin
  if VarIsNull(V) then
    Exit(Default);
  Result := V;
end;

function VarToUnicodeStr(const V: Variant): UnicodeString;
begin
  Result := VarToUnicodeStrDef(V, '');
end;

function VarToDateTime(const V: Variant): TDateTime;
begin
  Result := V;
end;

function VarFromDateTime(Value: TDateTime): Variant;
begin
  Result := Value;
end;

function VarInRange(const V, Least, Most: Variant): Boolean;
begin
  Result := (V >= Least) and (V <= Most);
end;

function VarEnsureRange(const V, Least, Most: Variant): Variant;
begin
  if V < Least then
    Exit(Least);
  if V > Most then
    Exit(Most);
  Result := V;
end;

function VarCompareValue(const A, B: Variant): TVariantRelationship;
begin
  if (A.VType <> B.VType) and ((A.VType <= varNull) or (B.VType <= varNull)) then
    Result := vrNotEqual
  else if A < B then
    Result := vrLessThan
  else if A > B then
    Result := vrGreaterThan
  else
    Result := vrEqual;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  Result := VarCompareValue(A, B) = vrEqual;
end;

function VarArrayCreate(const Bounds: array of SizeInt; ItemType: TVarType): Variant;
begin
  if Odd(Length(Bounds)) or (Length(Bounds) = 0) then
    raise EVariantArrayCreateError.Create('Variant array cannot be created');
  Result := fpcMakeVariantArray(Bounds, ItemType);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  I: SizeInt;
begin
  Result := VarArrayCreate([0, High(Values)], varVariant);
  for I := 0 to High(Values) do
    VarArrayPut(Result, Values[I], [I]);
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  if not VarIsArray(V) then
    Exit(0);
  Result := Length(fpcVariantBounds(V)) div 2;
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := fpcVariantBounds(V)[2 * Dimension - 2];
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := fpcVariantBounds(V)[2 * Dimension - 1];
end;

initialization
  fpcVariantServices := TServices.Create;
end.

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
  Result := V.fpcData.VType;
end;

function VarTypeDeRef(const V: TVarData): TVarType;
begin
  Result := fpcVarTarget(V).VType;
end;

function VarTypeDeRef(const V: Variant): TVarType;
begin
  Result := VarTypeDeRef(V.fpcData);
end;

function FindVarData(const V: Variant): PVarData;
begin
  Result := @V.fpcData;
  while Result^.VType = varByRef or varVariant do
    Result := Result^.VPointer;
end;

function VarAsType(const V: Variant; VType: TVarType): Variant;
begin
  VarCast(Result, V, VType);
end;

procedure VarCopyNoInd(var Dest: Variant; const Source: Variant);
begin
  VarCast(Dest, Source, VarTypeDeRef(Source));
end;

procedure VarClear(var V: Variant);
begin
  V := Unassigned;
end;

function VarIsType(const V: Variant; VType: TVarType): Boolean;
begin
  Result := VarType(V) and varTypeMask = VType;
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
  Result := VarType(V) = varEmpty;
end;

function VarIsNull(const V: Variant): Boolean;
begin
  Result := VarType(V) = varNull;
end;

function VarIsBool(const V: Variant): Boolean;
begin
  Result := VarIsType(V, varBoolean);
end;

function VarIsOrdinal(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask in OrdinalVarTypes;
end;

function VarIsFloat(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask in FloatVarTypes;
end;

function VarIsNumeric(const V: Variant): Boolean;
begin
  Result := VarIsOrdinal(V) or VarIsFloat(V);
end;

function VarIsStr(const V: Variant): Boolean;
begin
  Result := VarIsType(V, [varOleStr, varString, varUString]);
end;

function VarIsByRef(const V: Variant): Boolean;
begin
  Result := VarType(V) and varByRef <> 0;
end;

function VarIsCustom(const V: Variant): Boolean;
begin
  Result := VarType(V) and varTypeMask >= CFirstUserType;
end;

function VarIsClear(const V: Variant): Boolean;
var
  Data: TVarData;
  Handler: TCustomVariantType;
begin
  Data := fpcVarTarget(V.fpcData);
  if FindCustomVariantType(Data.VType, Handler) then
    Exit(Handler.IsClear(Data));
  Result := (Data.VType = varEmpty) or
    ((Data.VType in [varDispatch, varUnknown]) and (Data.VUnknown = nil));
end;

procedure VarCheckEmpty(const V: Variant);
begin
  if VarIsEmpty(V) then
    raise EVariantError.Create('Variant is empty');
end;

function VarAsError(Code: HResult): Variant;
begin
  Result.fpcData.VType := varError;
  Result.fpcData.VError := Code;
end;

function VarIsError(const V: Variant; out Code: HResult): Boolean;
begin
  Result := VarIsError(V);
  if Result then
    Code := V.fpcData.VError;
end;

function VarIsError(const V: Variant): Boolean;
begin
  Result := VarType(V) = varError;
end;

function VarIsEmptyParam(const V: Variant): Boolean;
begin
  Result := VarIsError(V) and (V.fpcData.VError = ParamNotFound);
end;

procedure SetClearVarToEmptyParam(var V: TVarData);
begin
  V := VarAsError(ParamNotFound).fpcData;
end;

function VarSupports(const V: Variant; const IID: TGUID; out Intf): Boolean;
begin
  Result := (VarTypeDeRef(V) in [varDispatch, varUnknown]) and Supports(IUnknown(V), IID, Intf);
end;

function VarSupports(const V: Variant; const IID: TGUID): Boolean;
begin
  Result := (VarTypeDeRef(V) in [varDispatch, varUnknown]) and Supports(IUnknown(V), IID);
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
const
  ByEquality: array[Boolean] of TVariantRelationship = (vrNotEqual, vrEqual);
begin
  if (VarTypeDeRef(A) <= varNull) or (VarTypeDeRef(B) <= varNull) then
    Result := ByEquality[VarTypeDeRef(A) = VarTypeDeRef(B)]
  else if A = B then
    Result := vrEqual
  else if A > B then
    Result := vrGreaterThan
  else
    Result := vrLessThan;
end;

function VarSameValue(const A, B: Variant): Boolean;
begin
  if (VarTypeDeRef(A) <= varNull) or (VarTypeDeRef(B) <= varNull) then
    Exit(VarTypeDeRef(A) = VarTypeDeRef(B));
  Result := A = B;
end;

var
  { By type, from CFirstUserType. }
  Handlers: array of TCustomVariantType;
  { Variants may outlive their handler, so its type is never given out again. }
  IsRetired: array[CFirstUserType..CMaxVarType] of Boolean;

function FindCustomVariantType(VType: TVarType; out Handler: TCustomVariantType): Boolean;
begin
  Handler := nil;
  if (VType >= CFirstUserType) and (VType - CFirstUserType <= High(Handlers)) then
    Handler := Handlers[VType - CFirstUserType];
  Result := Handler <> nil;
end;

function FindCustomVariantType(const Name: AnsiString; out Handler: TCustomVariantType): Boolean;
var
  Candidate: TCustomVariantType;
begin
  Handler := nil;
  for Candidate in Handlers do
    if (Candidate <> nil) and Candidate.ClassNameIs(Name) then
      Handler := Candidate;
  Result := Handler <> nil;
end;

{ Dest takes over the value, and what it held goes with the parameter. }
procedure MoveInto(var Dest: TVarData; Value: Variant);
var
  Old: TVarData;
begin
  Old := Dest;
  Dest := Value.fpcData;
  Value.fpcData := Old;
end;

function TCustomVariantType.QueryInterface(constref IID: TGUID; out Obj): HResult;
begin
  if GetInterface(IID, Obj) then
    Exit(S_OK);
  Result := E_NOINTERFACE;
end;

function TCustomVariantType._AddRef: LongInt;
begin
  Result := -1;
end;

function TCustomVariantType._Release: LongInt;
begin
  Result := -1;
end;

procedure TCustomVariantType.SimplisticClear(var V: TVarData);
begin
  VarDataInit(V);
end;

procedure TCustomVariantType.SimplisticCopy(var Dest: TVarData; const Source: TVarData;
  Indirect: Boolean);
begin
  if Indirect and VarDataIsByRef(Source) then
    VarDataCopyNoInd(Dest, Source)
  else
    Dest := Source;
end;

procedure TCustomVariantType.RaiseInvalidOp;
begin
  VarInvalidOp;
end;

procedure TCustomVariantType.RaiseCastError;
begin
  VarCastError;
end;

procedure TCustomVariantType.RaiseDispError;
begin
  raise EVariantDispatchError.Create('No variant method call dispatch');
end;

function TCustomVariantType.LeftPromotion(const V: TVarData; const Operation: TVarOp;
  out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := VarType;
  Result := True;
end;

function TCustomVariantType.RightPromotion(const V: TVarData; const Operation: TVarOp;
  out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := VarType;
  Result := True;
end;

function TCustomVariantType.OlePromotion(const V: TVarData; out RequiredVarType: TVarType): Boolean;
begin
  RequiredVarType := varOleStr;
  Result := True;
end;

procedure TCustomVariantType.DispInvoke(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc;
  Params: Pointer);
begin
  RaiseDispError;
end;

procedure TCustomVariantType.VarDataInit(var Dest: TVarData);
begin
  Dest := Default(TVarData);
end;

procedure TCustomVariantType.VarDataClear(var Dest: TVarData);
begin
  MoveInto(Dest, Unassigned);
end;

procedure TCustomVariantType.VarDataCopy(var Dest: TVarData; const Source: TVarData);
begin
  MoveInto(Dest, Variant(Source));
end;

procedure TCustomVariantType.VarDataCopyNoInd(var Dest: TVarData; const Source: TVarData);
begin
  VarDataCastTo(Dest, Source, VarTypeDeRef(Source));
end;

procedure TCustomVariantType.VarDataCast(var Dest: TVarData; const Source: TVarData);
begin
  VarDataCastTo(Dest, Source, VarType);
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const Source: TVarData;
  const VType: TVarType);
begin
  MoveInto(Dest, VarAsType(Variant(Source), VType));
end;

procedure TCustomVariantType.VarDataCastTo(var Dest: TVarData; const VType: TVarType);
begin
  VarDataCastTo(Dest, Dest, VType);
end;

procedure TCustomVariantType.VarDataCastToOleStr(var Dest: TVarData);
begin
  VarDataCastTo(Dest, varOleStr);
end;

procedure TCustomVariantType.VarDataFromStr(var V: TVarData; const Value: AnsiString);
begin
  MoveInto(V, Value);
end;

procedure TCustomVariantType.VarDataFromOleStr(var V: TVarData; const Value: WideString);
begin
  MoveInto(V, Value);
end;

function TCustomVariantType.VarDataToStr(const V: TVarData): AnsiString;
begin
  Result := Variant(V);
end;

function TCustomVariantType.VarDataIsEmptyParam(const V: TVarData): Boolean;
begin
  Result := VarIsEmptyParam(Variant(V));
end;

function TCustomVariantType.VarDataIsByRef(const V: TVarData): Boolean;
begin
  Result := VarIsByRef(Variant(V));
end;

function TCustomVariantType.VarDataIsArray(const V: TVarData): Boolean;
begin
  Result := VarIsArray(Variant(V));
end;

function TCustomVariantType.VarDataIsOrdinal(const V: TVarData): Boolean;
begin
  Result := VarIsOrdinal(Variant(V));
end;

function TCustomVariantType.VarDataIsFloat(const V: TVarData): Boolean;
begin
  Result := VarIsFloat(Variant(V));
end;

function TCustomVariantType.VarDataIsNumeric(const V: TVarData): Boolean;
begin
  Result := VarIsNumeric(Variant(V));
end;

function TCustomVariantType.VarDataIsStr(const V: TVarData): Boolean;
begin
  Result := VarIsStr(Variant(V));
end;

constructor TCustomVariantType.Create;
begin
  Create(CFirstUserType + Length(Handlers));
end;

constructor TCustomVariantType.Create(RequestedVarType: TVarType);
var
  Other: TCustomVariantType;
begin
  if (RequestedVarType < CFirstUserType) or (RequestedVarType > CMaxVarType) then
    raise EVariantError.CreateFmt('Custom variant type ($%.4x) is out of range',
      [RequestedVarType]);
  if FindCustomVariantType(RequestedVarType, Other) then
    raise EVariantError.CreateFmt('Custom variant type ($%.4x) already used by %s',
      [RequestedVarType, Other.ClassName]);
  if IsRetired[RequestedVarType] then
    raise EVariantError.CreateFmt('Custom variant type ($%.4x) is not usable', [RequestedVarType]);
  FVarType := RequestedVarType;
  if FVarType - CFirstUserType > High(Handlers) then
    SetLength(Handlers, FVarType - CFirstUserType + 1);
  Handlers[FVarType - CFirstUserType] := Self;
end;

destructor TCustomVariantType.Destroy;
begin
  if FVarType <> varEmpty then
  begin
    Handlers[FVarType - CFirstUserType] := nil;
    IsRetired[FVarType] := True;
  end;
  inherited Destroy;
end;

function TCustomVariantType.IsClear(const V: TVarData): Boolean;
begin
  Result := False;
end;

procedure TCustomVariantType.Cast(var Dest: TVarData; const Source: TVarData);
begin
  VarCastError(Source.VType, VarType);
end;

procedure TCustomVariantType.CastTo(var Dest: TVarData; const Source: TVarData;
  const VType: TVarType);
begin
  VarCastError(Source.VType, VType);
end;

procedure TCustomVariantType.CastToOle(var Dest: TVarData; const Source: TVarData);
var
  VType: TVarType;
begin
  if not OlePromotion(Source, VType) then
    VarCastErrorOle(Source.VType);
  CastTo(Dest, Source, VType);
end;

procedure TCustomVariantType.BinaryOp(var Left: TVarData; const Right: TVarData;
  const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

procedure TCustomVariantType.UnaryOp(var Right: TVarData; const Operation: TVarOp);
begin
  RaiseInvalidOp;
end;

function TCustomVariantType.CompareOp(const Left, Right: TVarData;
  const Operation: TVarOp): Boolean;
const
  Fitting: array[opCmpEq..opCmpGe] of set of TVarCompareResult = ([crEqual],
    [crLessThan, crGreaterThan], [crLessThan], [crLessThan, crEqual], [crGreaterThan],
    [crEqual, crGreaterThan]);
var
  Relationship: TVarCompareResult = crEqual;
begin
  Compare(Left, Right, Relationship);
  Result := Relationship in Fitting[Operation];
end;

procedure TCustomVariantType.Compare(const Left, Right: TVarData;
  var Relationship: TVarCompareResult);
begin
  RaiseInvalidOp;
end;

procedure TInvokeableVariantType.DispInvoke(Dest: PVarData; var Source: TVarData;
  CallDesc: PCallDesc; Params: Pointer);
var
  Name: AnsiString;
  Arguments: TVarDataArray;
  Dropped: Variant;
  IsKnown: Boolean;
  I: LongInt;
begin
  Name := PAnsiChar(@CallDesc^.ArgTypes[CallDesc^.ArgCount]);
  SetLength(Arguments, CallDesc^.ArgCount);
  for I := 0 to High(Arguments) do
    Arguments[I] := PVariant(PPointer(Params)[I])^.fpcData;
  if CallDesc^.CallType = Ord(fpcLatePut) then
    IsKnown := SetProperty(Source, Name, Arguments[0])
  else if Dest = nil then
    IsKnown := DoProcedure(Source, Name, Arguments) or
      DoFunction(Dropped.fpcData, Source, Name, Arguments)
  else
    IsKnown := ((Arguments = nil) and GetProperty(Dest^, Source, Name)) or
      DoFunction(Dest^, Source, Name, Arguments);
  if not IsKnown then
    RaiseDispError;
end;

function TInvokeableVariantType.DoFunction(var Dest: TVarData; const V: TVarData;
  const Name: AnsiString; const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.DoProcedure(const V: TVarData; const Name: AnsiString;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.GetProperty(var Dest: TVarData; const V: TVarData;
  const Name: AnsiString): Boolean;
begin
  Result := False;
end;

function TInvokeableVariantType.SetProperty(var V: TVarData; const Name: AnsiString;
  const Value: TVarData): Boolean;
begin
  Result := False;
end;

function TPublishableVariantType.GetProperty(var Dest: TVarData; const V: TVarData;
  const Name: AnsiString): Boolean;
begin
  MoveInto(Dest, GetPropValue(GetInstance(V), Name));
  Result := True;
end;

function TPublishableVariantType.SetProperty(var V: TVarData; const Name: AnsiString;
  const Value: TVarData): Boolean;
begin
  SetPropValue(GetInstance(V), Name, Variant(Value));
  Result := True;
end;

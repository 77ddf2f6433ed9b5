function VarTypeIsValidArrayType(VType: TVarType): Boolean;
begin
  Result := VType in [varSmallInt..varUnknown, varShortInt..varLongWord];
end;

function VarTypeIsValidElementType(VType: TVarType): Boolean;
var
  Handler: TCustomVariantType;
begin
  Result := (VType and not varByRef in [varEmpty..varUnknown, varShortInt..varInt64]) or
    FindCustomVariantType(VType, Handler);
end;

function CheckedArray(const Bounds: array of TVarArrayBound; ItemType: TVarType): Variant;
var
  Bound: TVarArrayBound;
begin
  for Bound in Bounds do
    if Bound.ElementCount < 0 then
      VarArrayCreateError;
  if (Length(Bounds) = 0) or not VarTypeIsValidArrayType(ItemType) then
    VarArrayCreateError;
  Result := fpcMakeVariantArray(Bounds, ItemType);
end;

function VarArrayCreate(const Bounds: array of SizeInt; ItemType: TVarType): Variant;
var
  Dimensions: array of TVarArrayBound;
  I: LongInt;
begin
  if Odd(Length(Bounds)) then
    VarArrayCreateError;
  SetLength(Dimensions, Length(Bounds) div 2);
  for I := 0 to High(Dimensions) do
  begin
    Dimensions[I].LowBound := Bounds[2 * I];
    Dimensions[I].ElementCount := Bounds[2 * I + 1] - Bounds[2 * I] + 1;
  end;
  Result := CheckedArray(Dimensions, ItemType);
end;

function VarArrayCreate(Bounds: PVarArrayBoundArray; Count: SizeInt; ItemType: TVarType): Variant;
var
  Dimensions: array of TVarArrayBound;
  I: LongInt;
begin
  SetLength(Dimensions, Count);
  for I := 0 to High(Dimensions) do
    Dimensions[I] := PVarArrayBound(Bounds)[I];
  Result := CheckedArray(Dimensions, ItemType);
end;

function VarArrayOf(const Values: array of Variant): Variant;
var
  I: SizeInt;
begin
  Result := VarArrayCreate([0, High(Values)], varVariant);
  for I := 0 to High(Values) do
    VarArrayPut(Result, Values[I], [I]);
end;

function VarIsArray(const V: Variant; FollowsReferences: Boolean): Boolean;
begin
  if FollowsReferences then
    Exit(VarTypeDeRef(V) and varArray <> 0);
  Result := VarType(V) and varArray <> 0;
end;

function VarArrayAsPSafeArray(const V: Variant): PVarArray;
begin
  if not VarIsArray(V) then
    VarInvalidArgError;
  Result := fpcVariantArray(V);
end;

function VarArrayRef(const V: Variant): Variant;
begin
  VarArrayAsPSafeArray(V);
  Result.fpcData := FindVarData(V)^;
  if not VarIsByRef(Result) then
    Result.fpcData.VPointer := @FindVarData(V)^.VArray;
  Result.fpcData.VType := Result.fpcData.VType or varByRef;
end;

function VarArrayDimCount(const V: Variant): LongInt;
begin
  if not VarIsArray(V) then
    Exit(0);
  Result := fpcVariantArray(V)^.DimCount;
end;

function VarArrayLowBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  if (Dimension > VarArrayAsPSafeArray(V)^.DimCount) or (Dimension < 1) then
    VarBadIndexError;
  Result := fpcVariantArray(V)^.Bounds[Dimension - 1].LowBound;
end;

function VarArrayHighBound(const V: Variant; Dimension: LongInt): LongInt;
begin
  Result := VarArrayLowBound(V, Dimension);
  Inc(Result, fpcVariantArray(V)^.Bounds[Dimension - 1].ElementCount - 1);
end;

function VarArrayLock(const V: Variant): Pointer;
begin
  Result := VarArrayAsPSafeArray(V)^.Data;
  if VarTypeDeRef(V) and varTypeMask in [varOleStr, varDispatch, varUnknown] then
    raise EVariantNotImplError.Create('VarArrayLock: an array of strings or interfaces');
  Inc(fpcVariantArray(V)^.LockCount);
end;

procedure VarArrayUnlock(const V: Variant);
begin
  if VarArrayAsPSafeArray(V)^.LockCount = 0 then
    VarUnexpectedError;
  Dec(fpcVariantArray(V)^.LockCount);
end;

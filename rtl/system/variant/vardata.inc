const
  FirstCustomVarType = $10F;

function IsCustomType(VType: TVarType): Boolean;
begin
  Result := (VType >= FirstCustomVarType) and (VType <= varTypeMask) and (fpcCustomVariants <> nil);
end;

function IsTextType(VType: TVarType): Boolean;
begin
  Result := (VType = varOleStr) or (VType = varString) or (VType = varUString);
end;

function IsArrayType(VType: TVarType): Boolean;
begin
  Result := VType and varArray <> 0;
end;

function fpcVarTypeText(VType: TVarType): AnsiString;
const
  Names: array[varEmpty..varQWord] of AnsiString = ('Empty', 'Null', 'Smallint', 'Integer',
    'Single', 'Double', 'Currency', 'Date', 'OleStr', 'Dispatch', 'Error', 'Boolean', 'Variant',
    'Unknown', 'Decimal', '???', 'ShortInt', 'Byte', 'Word', 'DWord', 'Int64', 'QWord');
begin
  if VType and varByRef <> 0 then
    Exit('Ref to ' + fpcVarTypeText(VType xor varByRef));
  if IsArrayType(VType) then
    Exit('Array of ' + fpcVarTypeText(VType xor varArray));
  if IsCustomType(VType) then
    Exit(fpcCustomVariants.TypeText(VType));
  case VType of
    varEmpty..varQWord: Result := Names[VType];
    varString: Result := 'String';
    varAny: Result := 'Any';
  else
    Result := '$' + HexStr(VType, 4);
  end;
end;

function PayloadSize(VType: TVarType): LongInt;
begin
  case VType of
    varShortInt, varByte: Result := 1;
    varSmallInt, varBoolean, varWord: Result := 2;
    varDouble, varCurrency, varDate, varInt64, varQWord: Result := 8;
  else
    Result := 4;
  end;
end;

function fpcVarTarget(const V: TVarData): TVarData;
begin
  if V.VType and varByRef = 0 then
    Exit(V);
  if V.VType = varByRef or varVariant then
    Exit(fpcVarTarget(PVarData(V.VPointer)^));
  Result := Default(TVarData);
  Result.VType := V.VType xor varByRef;
  Move(V.VPointer^, Result.VInt64, PayloadSize(Result.VType));
end;

function CopyOfArray(const V: TVarData): PVarArray; forward;
procedure ReleaseArray(const V: TVarData); forward;

{ Turns a plain copy of another Variant's data into a value of its own. }
procedure OwnVarData(var V: TVarData);
var
  Source: TVarData;
begin
  if (V.VType in [varDispatch, varUnknown]) and (V.VUnknown <> nil) then
    IUnknown(V.VUnknown)._AddRef
  else if V.VType and (varArray or varByRef) = varArray then
    V.VArray := CopyOfArray(V)
  else if IsCustomType(V.VType) then
  begin
    Source := V;
    V := Default(TVarData);
    fpcCustomVariants.Copy(V, Source);
  end;
end;

procedure ClearVarData(var V: TVarData);
begin
  if (V.VType in [varDispatch, varUnknown]) and (V.VUnknown <> nil) then
    IUnknown(V.VUnknown)._Release
  else if V.VType and (varArray or varByRef) = varArray then
    ReleaseArray(V)
  else if IsCustomType(V.VType) then
    fpcCustomVariants.Clear(V);
  V.VType := varEmpty;
  V.VInt64 := 0;
end;

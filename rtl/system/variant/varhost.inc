function VariantHost: TFpcVariantHost;
begin
  if fpcVariantHost = nil then
    fpcVariantHost := TFpcVariantHost.Create;
  Result := fpcVariantHost;
end;

procedure fpcRefuseVariant(Fault: TFpcVariantFault; const Detail: AnsiString);
const
  Messages: array[TFpcVariantFault] of AnsiString = ('Invalid variant type cast',
    'Invalid variant type cast', 'Invalid variant operation', 'Invalid variant type',
    'Variant array bounds error', 'Invalid argument');
begin
  VariantHost.Refuse(Fault, Messages[Fault] + Detail);
end;

procedure fpcRefuseCast(Source, Target: TVarType);
begin
  VariantHost.Refuse(fpcWrongCast, 'Could not convert variant of type (' + fpcVarTypeText(Source) +
    ') into type (' + fpcVarTypeText(Target) + ')');
end;

procedure fpcRefuseOperands(Left, Right: TVarType; Operation: TVarOp);
var
  Detail: AnsiString;
begin
  Detail := ' ' + fpcVarOpTexts[Operation] + ' ' + fpcVarTypeText(Right);
  if not (Operation in [opNegate, opNot]) then
    Detail := ' ' + fpcVarTypeText(Left) + Detail;
  fpcRefuseVariant(fpcWrongOperation, Detail);
end;

procedure TFpcVariantHost.Refuse(Fault: TFpcVariantFault; const Message: AnsiString);
const
  Errors: array[TFpcVariantFault] of TRuntimeError = (reVarTypeCast, reVarTypeCast, reVarInvalidOp,
    reVarTypeCast, reVarArrayBounds, reVarNotArray);
begin
  fpcError(RuntimeErrorExitCodes[Errors[Fault]]);
end;

function TFpcVariantHost.DecimalSeparator: AnsiChar;
begin
  Result := '.';
end;

function TFpcVariantHost.DateText(Value: TDateTime): AnsiString;
begin
  Result := Variant(Double(Value));
end;

function TFpcVariantHost.TryDate(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := False;
end;

function TFpcVariantHost.NullAs(VType: TVarType): Variant;
begin
  fpcRefuseCast(varNull, VType);
end;

function TFpcVariantHost.ComparesNull(Operation: TVarOp): Boolean;
begin
  Result := True;
end;

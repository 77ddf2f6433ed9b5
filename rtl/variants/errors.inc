const
  { The results of COM that have an exception of their own. }
  ParamNotFound = HResult($80020004);
  TypeMismatch = HResult($80020005);
  BadVarType = HResult($80020008);
  Overflow = HResult($8002000A);
  BadIndex = HResult($8002000B);
  ArrayIsLocked = HResult($8002000D);
  NotImplemented = HResult($80004001);
  OutOfMemory = HResult($8007000E);
  InvalidArgument = HResult($80070057);
  Unexpected = HResult($8000FFFF);

function VarTypeAsText(VType: TVarType): AnsiString;
begin
  Result := fpcVarTypeText(VType);
end;

procedure RaiseOverflow(const Cause: AnsiString; Source, Target: TVarType);
begin
  raise EVariantOverflowError.CreateFmt('%s while converting variant of type (%s) into type (%s)',
    [Cause, VarTypeAsText(Source), VarTypeAsText(Target)]);
end;

procedure VarCastError;
begin
  fpcRefuseVariant(fpcWrongCast);
end;

procedure VarCastError(Source, Target: TVarType);
begin
  fpcRefuseCast(Source, Target);
end;

procedure VarCastErrorOle(Source: TVarType);
begin
  raise EVariantTypeCastError.CreateFmt(
    'Could not convert variant of type (%s) into type ((OleVariant))', [VarTypeAsText(Source)]);
end;

procedure VarInvalidOp;
begin
  fpcRefuseVariant(fpcWrongOperation);
end;

procedure VarInvalidOp(Left, Right: TVarType; Operation: TVarOp);
begin
  fpcRefuseOperands(Left, Right, Operation);
end;

procedure VarInvalidOp(Right: TVarType; Operation: TVarOp);
begin
  fpcRefuseOperands(Right, Right, Operation);
end;

procedure VarInvalidNullOp;
begin
  raise EVariantInvalidOpError.Create('Invalid NULL variant operation');
end;

procedure VarOverflowError;
begin
  raise EVariantOverflowError.Create('Variant overflow');
end;

procedure VarOverflowError(Source, Target: TVarType);
begin
  RaiseOverflow('Overflow', Source, Target);
end;

procedure VarRangeCheckError(VType: TVarType);
begin
  raise EVariantOverflowError.CreateFmt('Range check error for variant of type (%s)',
    [VarTypeAsText(VType)]);
end;

procedure VarRangeCheckError(Source, Target: TVarType);
begin
  RaiseOverflow('Range check error', Source, Target);
end;

procedure VarInvalidArgError;
begin
  fpcRefuseVariant(fpcWrongArgument);
end;

procedure VarInvalidArgError(VType: TVarType);
begin
  fpcRefuseVariant(fpcWrongArgument, ': ' + VarTypeAsText(VType));
end;

procedure VarBadTypeError;
begin
  fpcRefuseVariant(fpcWrongType);
end;

procedure VarBadIndexError;
begin
  fpcRefuseVariant(fpcWrongIndex);
end;

procedure VarArrayLockedError;
begin
  raise EVariantArrayLockedError.Create('Variant array locked');
end;

procedure VarArrayCreateError;
begin
  raise EVariantArrayCreateError.Create('Variant array cannot be created');
end;

procedure VarNotImplError;
begin
  raise EVariantNotImplError.Create('Operation not supported');
end;

procedure VarOutOfMemoryError;
begin
  raise EVariantOutOfMemoryError.Create('Out of memory');
end;

procedure VarUnexpectedError;
begin
  raise EVariantUnexpectedError.Create('Unexpected variant error');
end;

procedure VarResultCheck(Code: HResult);
begin
  case Code of
    0: ;
    TypeMismatch: VarCastError;
    BadVarType: VarBadTypeError;
    Overflow: VarOverflowError;
    BadIndex: VarBadIndexError;
    ArrayIsLocked: VarArrayLockedError;
    NotImplemented: VarNotImplError;
    OutOfMemory: VarOutOfMemoryError;
    InvalidArgument: VarInvalidArgError;
    Unexpected: VarUnexpectedError;
  else
    raise EVariantError.CreateFmt('Invalid variant operation ($%.8x)' + LineEnding, [Code]);
  end;
end;

procedure VarResultCheck(Code: HResult; Source, Target: TVarType);
begin
  if Code = TypeMismatch then
    VarCastError(Source, Target);
  if Code = Overflow then
    VarOverflowError(Source, Target);
  VarResultCheck(Code);
end;

procedure HandleConversionException(Source, Target: TVarType);
begin
  if ExceptObject is EConvertError then
    VarCastError(Source, Target);
  if ExceptObject is ERangeError then
    VarRangeCheckError(Source, Target);
  if ExceptObject is EOverflow then
    VarOverflowError(Source, Target);
  raise TObject(AcquireExceptionObject);
end;

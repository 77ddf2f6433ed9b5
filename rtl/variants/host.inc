{ How System reaches this unit. }

type
  THost = class(TFpcSysUtilsHost)
    procedure Refuse(Fault: TFpcVariantFault; const Message: AnsiString); override;
    function NullAs(VType: TVarType): Variant; override;
    function ComparesNull(Operation: TVarOp): Boolean; override;
  end;

  TCustomVariants = class(TFpcCustomVariants)
    function TypeText(VType: TVarType): AnsiString; override;
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData); override;
    function Cast(const V: TVarData; VType: TVarType): Variant; override;
    function Operate(const Left, Right: TVarData; Operation: TVarOp): Variant; override;
    procedure Invoke(Dest: PVarData; var Source: TVarData; Kind: TFpcLateCall;
      const Name: AnsiString; const Args: array of Variant); override;
  end;

function HandlerOf(VType: TVarType): TCustomVariantType;
begin
  if not FindCustomVariantType(VType, Result) then
    VarBadTypeError;
end;

procedure THost.Refuse(Fault: TFpcVariantFault; const Message: AnsiString);
const
  Classes: array[TFpcVariantFault] of ExceptClass = (EVariantError, EVariantTypeCastError,
    EVariantInvalidOpError, EVariantBadVarTypeError, EVariantBadIndexError,
    EVariantInvalidArgError);
begin
  raise Classes[Fault].Create(Message);
end;

function THost.NullAs(VType: TVarType): Variant;
begin
  if NullStrictConvert then
    VarCastError(varNull, VType);
  if (VType = varString) or (VType = varOleStr) then
    Result := NullAsStringValue;
end;

function THost.ComparesNull(Operation: TVarOp): Boolean;
var
  Rule: TNullCompareRule;
begin
  Rule := NullMagnitudeRule;
  if Operation in [opCmpEq, opCmpNe] then
    Rule := NullEqualityRule;
  if Rule = ncrError then
    VarInvalidNullOp;
  Result := Rule = ncrLoose;
end;

function TCustomVariants.TypeText(VType: TVarType): AnsiString;
var
  Handler: TCustomVariantType;
begin
  if FindCustomVariantType(VType, Handler) then
    Exit(Handler.ClassName);
  Result := '$' + IntToHex(VType, 4);
end;

procedure TCustomVariants.Clear(var V: TVarData);
var
  Handler: TCustomVariantType;
begin
  { A global Variant may outlive its handler. }
  if FindCustomVariantType(V.VType, Handler) then
    Handler.Clear(V);
end;

procedure TCustomVariants.Copy(var Dest: TVarData; const Source: TVarData);
begin
  HandlerOf(Source.VType).Copy(Dest, Source, False);
end;

function TCustomVariants.Cast(const V: TVarData; VType: TVarType): Variant;
begin
  if VType >= CFirstUserType then
    HandlerOf(VType).Cast(Result.fpcData, V)
  else
    HandlerOf(V.VType).CastTo(Result.fpcData, V, VType);
end;

function TCustomVariants.Operate(const Left, Right: TVarData; Operation: TVarOp): Variant;
var
  Handler: TCustomVariantType;
begin
  if not FindCustomVariantType(Left.VType, Handler) then
    Handler := HandlerOf(Right.VType);
  if Operation in [opCmpEq..opCmpGe] then
    Exit(Handler.CompareOp(Left, Right, Operation));
  Handler.VarDataCopy(Result.fpcData, Left);
  if Operation in [opNegate, opNot] then
    Handler.UnaryOp(Result.fpcData, Operation)
  else
    Handler.BinaryOp(Result.fpcData, Right, Operation);
end;

procedure TCustomVariants.Invoke(Dest: PVarData; var Source: TVarData; Kind: TFpcLateCall;
  const Name: AnsiString; const Args: array of Variant);
const
  ByReference = $80;
var
  Call: TCallDesc;
  Addresses: array of Pointer;
  I: LongInt;
begin
  if Length(Args) + Length(Name) > High(Call.ArgTypes) then
    raise EVariantDispatchError.CreateFmt('Too many arguments for "%s"', [Name]);
  Call := Default(TCallDesc);
  Call.CallType := Ord(Kind);
  Call.ArgCount := Length(Args);
  SetLength(Addresses, Length(Args));
  for I := 0 to High(Args) do
  begin
    Call.ArgTypes[I] := varVariant or ByReference;
    Addresses[I] := @Args[I];
  end;
  Move(Name[1], Call.ArgTypes[Length(Args)], Length(Name));
  HandlerOf(Source.VType).DispInvoke(Dest, Source, @Call, Pointer(Addresses));
end;

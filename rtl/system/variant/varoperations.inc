{ Arithmetic, logic and comparison on Variants. }

type
  { How an operation treats its operands. Of two kinds the later one mostly wins. }
  TOperandKind = (okText, okBoolean, okInteger, okInt64, okReal, okCurrency, okDate, okNull,
    okEmpty, okOther);

function KindOfOperand(VType: TVarType): TOperandKind;
begin
  case VType of
    varOleStr, varString, varUString: Result := okText;
    varBoolean: Result := okBoolean;
    varSmallInt, varInteger, varShortInt, varByte, varWord: Result := okInteger;
    varLongWord, varInt64, varQWord: Result := okInt64;
    varSingle, varDouble: Result := okReal;
    varCurrency: Result := okCurrency;
    varDate: Result := okDate;
    varNull: Result := okNull;
    varEmpty: Result := okEmpty;
  else
    Result := okOther;
  end;
end;

function CommonKind(const Left, Right: TVarData): TOperandKind;
var
  First, Second: TOperandKind;
begin
  First := KindOfOperand(Left.VType);
  Second := KindOfOperand(Right.VType);
  Result := TOperandKind(JLMath.max(Ord(First), Ord(Second)));
  if (First = okInteger) and (Second = okBoolean) then
    Result := okBoolean
  else if (Result in [okInteger, okInt64]) and ((First = okText) or (Second = okText)) then
    Result := okReal;
end;

function NarrowestVariant(Value: Int64): Variant;
begin
  if Value = LongInt(Value) then
    Exit(IntegerVariant(varInteger, Value));
  Result := IntegerVariant(varInt64, Value);
end;

function IntegerOperation(A, B: Int64; Operation: TVarOp): Int64;
begin
  case Operation of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opIntDivide: Result := A div B;
    opModulus: Result := A mod B;
    opShiftLeft: Result := A shl B;
    opShiftRight: Result := A shr B;
    opAnd: Result := A and B;
    opOr: Result := A or B;
    opXor: Result := A xor B;
  else
    Result := 1;
    while B > 0 do
    begin
      if Odd(B) then
        Result := Result * A;
      A := A * A;
      B := B shr 1;
    end;
  end;
end;

function RealOperation(A, B: Double; Operation: TVarOp): Double;
begin
  case Operation of
    opAdd: Result := A + B;
    opSubtract: Result := A - B;
    opMultiply: Result := A * B;
    opDivide: Result := A / B;
  else
    Result := JLMath.pow(A, B);
  end;
end;

function CurrencyOperation(const Left, Right: TVarData; Operation: TVarOp): Variant;
var
  A, B: Currency;
begin
  A := VariantCurrency(Left);
  B := VariantCurrency(Right);
  if Operation = opAdd then
    Result := CurrencyVariant(A + B)
  else if Operation = opSubtract then
    Result := CurrencyVariant(A - B)
  else if (Operation = opMultiply) or (Left.VType = varCurrency) then
    Result := CurrencyVariant(RealOperation(A, B, Operation))
  else
    Result := RealVariant(varDouble, RealOperation(A, B, Operation));
end;

{ Whole numbers widen until the result fits, at last to a Double. }
function Arithmetic(const Left, Right: TVarData; Kind: TOperandKind; Operation: TVarOp): Variant;
var
  Approximate: Double;
  Exact: Int64;
begin
  { The time between two dates is a number. }
  if (Kind = okDate) and
    ((Operation = opAdd) or ((Operation = opSubtract) and (Left.VType <> Right.VType))) then
    Exit(RealVariant(varDate, RealOperation(VariantDate(Left), VariantDate(Right), Operation)));
  if Kind = okCurrency then
    Exit(CurrencyOperation(Left, Right, Operation));
  if (Kind = okBoolean) and (Operation = opDivide) then
    fpcRefuseOperands(Left.VType, Right.VType, Operation);
  Approximate :=
    RealOperation(VariantReal(Left, varDouble), VariantReal(Right, varDouble), Operation);
  if not (Kind in [okInteger, okInt64]) or (Operation = opDivide) or
    (Abs(Approximate) >= High(Int64)) or (Frac(Approximate) <> 0) then
    Exit(RealVariant(varDouble, Approximate));
  Exact :=
    IntegerOperation(VariantInteger(Left, varInt64), VariantInteger(Right, varInt64), Operation);
  if Kind = okInt64 then
    Exit(IntegerVariant(varInt64, Exact));
  Result := NarrowestVariant(Exact);
end;

function BitOperation(const Left, Right: TVarData; Kind: TOperandKind; Operation: TVarOp): Variant;
var
  A, B: Int64;
begin
  if (Kind = okBoolean) and (Operation >= opAnd) then
    Exit(BooleanVariant(
      IntegerOperation(Ord(VariantBoolean(Left)), Ord(VariantBoolean(Right)), Operation) <> 0));
  A := VariantInteger(Left, varInt64);
  B := VariantInteger(Right, varInt64);
  if Kind = okInt64 then
    Result := IntegerVariant(varInt64, IntegerOperation(A, B, Operation))
  else if (Kind in [okBoolean, okInteger]) and (Operation in [opShiftLeft, opShiftRight]) then
    Result := IntegerVariant(varInteger, IntegerOperation(LongWord(A), B and 31, Operation))
  else
    Result := NarrowestVariant(IntegerOperation(A, B, Operation));
end;

{ An operand that settles "and" or "or" by itself is the result. }
function OperationWithNull(const Other: TVarData; Operation: TVarOp): Variant;
begin
  if (Operation in [opAnd, opOr]) and (Other.VType <> varNull) and
    (VariantBoolean(Other) = (Operation = opOr)) then
    Exit(CopyOfData(Other));
  Result := Null;
end;

function Concatenation(const Left, Right: TVarData): Variant;
begin
  if (Left.VType = varString) and (Right.VType = varString) then
    Exit(TextVariant(VariantText(Left) + VariantText(Right)));
  Result := WideTextVariant(varOleStr, VariantWideText(Left) + VariantWideText(Right));
end;

function OrderOfOperands(const Left, Right: TVarData; Kind: TOperandKind): LongInt;

  function Order(IsLess, IsGreater: Boolean): LongInt;
  begin
    Result := Ord(IsGreater) - Ord(IsLess);
  end;

  function IsHuge(const V: TVarData): Boolean;
  begin
    Result := (V.VType = varQWord) and (V.VInt64 < 0);
  end;

var
  A, B: Double;
begin
  if (Kind = okBoolean) and (IsTextType(Left.VType) or IsTextType(Right.VType)) then
    Kind := okText;
  case Kind of
    okEmpty: Exit(Order(Left.VType = varEmpty, Right.VType = varEmpty));
    okNull: Exit(Order(Left.VType = varNull, Right.VType = varNull));
    okText: Exit(Order(VariantText(Left) < VariantText(Right),
      VariantText(Left) > VariantText(Right)));
    okBoolean: Exit(Order(VariantBoolean(Right), VariantBoolean(Left)));
    okInteger, okInt64:
      if IsHuge(Left) <> IsHuge(Right) then
        Exit(Order(IsHuge(Right), IsHuge(Left)))
      else
        Exit(Order(VariantInteger(Left, varInt64) < VariantInteger(Right, varInt64),
          VariantInteger(Left, varInt64) > VariantInteger(Right, varInt64)));
    okCurrency: Exit(Order(VariantCurrency(Left) < VariantCurrency(Right),
      VariantCurrency(Left) > VariantCurrency(Right)));
    okDate:
      begin
        A := VariantDate(Left);
        B := VariantDate(Right);
      end;
  else
    A := VariantReal(Left, varDouble);
    B := VariantReal(Right, varDouble);
  end;
  Result := Order(A < B, A > B);
end;

{ Unassigned comes before Null, and Null before everything else. }
function Comparison(const Left, Right: TVarData; Kind: TOperandKind; Operation: TVarOp): Boolean;
var
  Order: LongInt;
begin
  if (Kind = okNull) and not VariantHost.ComparesNull(Operation) then
    Exit(Operation = opCmpNe);
  Order := OrderOfOperands(Left, Right, Kind);
  case Operation of
    opCmpEq: Result := Order = 0;
    opCmpNe: Result := Order <> 0;
    opCmpLt: Result := Order < 0;
    opCmpLe: Result := Order <= 0;
    opCmpGt: Result := Order > 0;
  else
    Result := Order >= 0;
  end;
end;

function Operate(const Left, Right: TVarData; Operation: TVarOp): Variant; forward;

{ Where an operand is a reference, an array, an interface or of a custom type. }
function OperationOnOthers(const Left, Right: TVarData; Operation: TVarOp): Variant;
begin
  if (Left.VType or Right.VType) and varByRef <> 0 then
    Result := Operate(fpcVarTarget(Left), fpcVarTarget(Right), Operation)
  else if (Operation in [opCmpEq..opCmpGe]) and ((Left.VType <= varNull) or
    (Right.VType <= varNull)) then
    Result := BooleanVariant(Comparison(Left, Right,
      KindOfOperand(JLMath.min(Left.VType, Right.VType)), Operation))
  else if IsCustomType(Left.VType) or IsCustomType(Right.VType) then
    Result := fpcCustomVariants.Operate(Left, Right, Operation)
  else if (Operation in [opCmpEq, opCmpNe]) and (Left.VType = Right.VType) and
    (Left.VType in [varDispatch, varError, varUnknown]) then
    Result := BooleanVariant((Left.VPointer = Right.VPointer) = (Operation = opCmpEq))
  else
    fpcRefuseOperands(Left.VType, Right.VType, Operation);
end;

function Operate(const Left, Right: TVarData; Operation: TVarOp): Variant;
var
  Kind: TOperandKind;
begin
  Kind := CommonKind(Left, Right);
  if Kind = okOther then
    Result := OperationOnOthers(Left, Right, Operation)
  else if Operation in [opCmpEq..opCmpGe] then
    Result := BooleanVariant(Comparison(Left, Right, Kind, Operation))
  else if Kind = okEmpty then
    Result := Unassigned
  else if Left.VType = varNull then
    Result := OperationWithNull(Right, Operation)
  else if Right.VType = varNull then
    Result := OperationWithNull(Left, Operation)
  else if (Kind = okText) and (Operation = opAdd) then
    Result := Concatenation(Left, Right)
  else if Operation in [opAdd..opDivide, opPower] then
    Result := Arithmetic(Left, Right, Kind, Operation)
  else
    Result := BitOperation(Left, Right, Kind, Operation);
end;

function Holds(const Left, Right: TVarData; Operation: TVarOp): Boolean;
begin
  Result := Operate(Left, Right, Operation).fpcData.VSmallInt <> 0;
end;

function Negation(const V: TVarData): Variant;
begin
  case V.VType of
    varNull: Result := Null;
    varEmpty, varBoolean: Result := IntegerVariant(varSmallInt, VariantInteger(V, varSmallInt));
    varByte: Result := IntegerVariant(varSmallInt, -V.VByte);
    varWord, varLongWord: Result := NarrowestVariant(-VariantInteger(V, varInt64));
    varQWord: Result := IntegerVariant(varInt64, -V.VInt64);
    varShortInt, varSmallInt, varInteger, varInt64:
      Result := IntegerVariant(V.VType, -VariantInteger(V, V.VType));
    varSingle, varDouble, varDate: Result := RealVariant(V.VType, -VariantReal(V, V.VType));
    varCurrency: Result := CurrencyVariant(-V.VCurrency);
    varOleStr, varString, varUString: Result := RealVariant(varDouble, -VariantReal(V, varDouble));
  else
    Result := OperationOnOthers(V, V, opNegate);
  end;
end;

function Complement(const V: TVarData): Variant;
var
  Whole: Int64;
  Code: LongInt;
  Truth: Boolean;
begin
  case KindOfOperand(V.VType) of
    okNull: Result := Null;
    okEmpty: Result := IntegerVariant(varShortInt, -1);
    okBoolean: Result := BooleanVariant(V.VSmallInt = 0);
    okInteger, okInt64: Result := IntegerVariant(V.VType, not VariantInteger(V, V.VType));
    okReal, okCurrency, okDate: Result := NarrowestVariant(not VariantInteger(V, varInt64));
    okText:
      begin
        Val(VariantText(V), Whole, Code);
        if Code = 0 then
          Exit(NarrowestVariant(not Whole));
        if not TryVariantBoolean(V, Truth) then
          fpcRefuseOperands(V.VType, V.VType, opNot);
        Result := BooleanVariant(not Truth);
      end;
  else
    Result := OperationOnOthers(V, V, opNot);
  end;
end;

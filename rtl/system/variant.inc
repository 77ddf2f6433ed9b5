type
  TVariantOperation = (voAdd, voSubtract, voMultiply, voDivide, voDiv, voMod, voShl, voShr, voAnd,
    voOr, voXor);

const
  InvalidVariantCast = 220;
  InvalidVariantOperation = 221;

function MakeVariant(VType: TVarType; Bits: Int64): Variant;
begin
  Result := Default(Variant);
  Result.VType := VType;
  Result.fpcBits := Bits;
end;

function RealVariant(VType: TVarType; Value: Double): Variant;
begin
  Result := MakeVariant(VType, JLDouble.doubleToRawLongBits(Value));
end;

function TextVariant(VType: TVarType; const Value: AnsiString): Variant;
begin
  Result := MakeVariant(VType, 0);
  Result.fpcText := Value;
end;

{ The result of arithmetic is 32 bits wide if it fits. }
function IntegerVariant(Value: Int64): Variant;
begin
  if Value = LongInt(Value) then
    Exit(MakeVariant(varInteger, Value));
  Result := MakeVariant(varInt64, Value);
end;

function HoldsInteger(const V: Variant): Boolean;
begin
  Result := V.VType in [varEmpty, varSmallInt, varInteger, varBoolean, varShortInt..varQWord];
end;

function HoldsText(const V: Variant): Boolean;
begin
  Result := (V.VType = varOleStr) or (V.VType = varString) or (V.VType = varUString);
end;

procedure RefuseCast(const V: Variant; Target: TVarType);
begin
  if (V.VType = varNull) and not fpcNullStrictConvert then
    Exit;
  if fpcVariantServices <> nil then
    fpcVariantServices.CastError(V.VType, Target);
  fpcError(InvalidVariantCast);
end;

function VariantReal(const V: Variant; Target: TVarType): Double;
var
  Code: LongInt;
begin
  Result := V.fpcBits;
  if V.VType in [varSingle, varDouble, varDate] then
    Result := JLDouble.longBitsToDouble(V.fpcBits)
  else if V.VType = varCurrency then
    Result := Result / 10000
  else if V.VType = varQWord then
    Result := QWord(V.fpcBits)
  else if not HoldsInteger(V) then
  begin
    Result := fpcValReal(V.fpcText, Code);
    if Code <> 0 then
      RefuseCast(V, Target);
  end;
end;

function VariantInteger(const V: Variant; Target: TVarType): Int64;
var
  Code: LongInt;
begin
  if HoldsInteger(V) then
    Exit(V.fpcBits);
  Result := fpcValInteger(V.fpcText, SizeOf(Int64), Code);
  if Code <> 0 then
    Result := Round(VariantReal(V, Target));
end;

function VariantCurrency(const V: Variant): Currency;
begin
  if V.VType = varCurrency then
    Exit(FromTenThousandths(V.fpcBits));
  Result := VariantReal(V, varCurrency);
end;

function VariantBoolean(const V: Variant): Boolean;
begin
  Result := UpCase(V.fpcText) = 'TRUE';
  if not Result and (UpCase(V.fpcText) <> 'FALSE') then
    Result := VariantReal(V, varBoolean) <> 0;
end;

function VariantDate(const V: Variant): TDateTime;
begin
  if not HoldsText(V) or (fpcVariantServices = nil) or
    not fpcVariantServices.ParseDate(V.fpcText, Result) then
    Result := VariantReal(V, varDate);
end;

function RealText(Value: Double; Precision: LongInt): AnsiString;
var
  Number: TFpcDecimal;
begin
  if not fpcIsFinite(Value) then
    Exit(fpcNonFiniteText(Value));
  Number := fpcRealToDecimal(Value, 17);
  Result := Copy('-', 1, Ord(Value < 0)) + fpcGeneralText(Number, Precision, '.');
end;

function VariantText(const V: Variant): AnsiString;
const
  Truths: array[Boolean] of AnsiString = ('False', 'True');
begin
  Result := V.fpcText;
  case V.VType of
    varEmpty, varOleStr, varString, varUString: ;
    varBoolean: Result := Truths[V.fpcBits <> 0];
    varSmallInt, varInteger, varShortInt..varInt64: Result := IntegerText(V.fpcBits);
    varQWord: Result := UnsignedText(QWord(V.fpcBits));
    varSingle: Result := RealText(VariantReal(V, varString), 10);
    varDouble, varCurrency, varDate:
      if (V.VType = varDate) and (fpcVariantServices <> nil) then
        Result := fpcVariantServices.DateText(VariantDate(V))
      else
        Result := RealText(VariantReal(V, varString), 15);
  else
    RefuseCast(V, varString);
  end;
end;

function IntegerOperation(A, B: Int64; Operation: TVariantOperation): Int64;
begin
  case Operation of
    voAdd: Result := A + B;
    voSubtract: Result := A - B;
    voMultiply: Result := A * B;
    voDiv: Result := A div B;
    voMod: Result := A mod B;
    voShl: Result := A shl B;
    voShr: Result := A shr B;
    voAnd: Result := A and B;
    voOr: Result := A or B;
  else
    Result := A xor B;
  end;
end;

function RealOperation(A, B: Double; Operation: TVariantOperation): Double;
begin
  case Operation of
    voAdd: Result := A + B;
    voSubtract: Result := A - B;
    voMultiply: Result := A * B;
  else
    Result := A / B;
  end;
end;

function Arithmetic(const A, B: Variant; Operation: TVariantOperation): Variant;
var
  Approximate: Double;
begin
  Approximate := RealOperation(VariantReal(A, varDouble), VariantReal(B, varDouble), Operation);
  if HoldsInteger(A) and HoldsInteger(B) and (Operation <> voDivide) and
    (Abs(Approximate) < High(Int64)) then
    Result := IntegerVariant(IntegerOperation(A.fpcBits, B.fpcBits, Operation))
  else if ((A.VType = varDate) or (B.VType = varDate)) and (Operation <= voSubtract) then
    Result := RealVariant(varDate, Approximate)
  else if (A.VType = varCurrency) or (B.VType = varCurrency) then
    Result := MakeVariant(varCurrency, Round(Approximate * 10000))
  else
    Result := RealVariant(varDouble, Approximate);
end;

function Operate(const A, B: Variant; Operation: TVariantOperation): Variant;
begin
  if (A.VType or B.VType) and varArray <> 0 then
    fpcError(InvalidVariantOperation);
  if (A.VType = varNull) or (B.VType = varNull) then
    Result := Null
  else if (Operation = voAdd) and HoldsText(B) and (HoldsText(A) or (A.VType = varEmpty)) then
    Result := TextVariant(B.VType, A.fpcText + B.fpcText)
  else if Operation <= voDivide then
    Result := Arithmetic(A, B, Operation)
  else if (Operation >= voAnd) and (A.VType = varBoolean) and (B.VType = varBoolean) then
    Result := MakeVariant(varBoolean, IntegerOperation(A.fpcBits, B.fpcBits, Operation))
  else
    Result := IntegerVariant(
      IntegerOperation(VariantInteger(A, varInteger), VariantInteger(B, varInteger), Operation));
end;

{ Null comes before everything, then Unassigned. }
function CompareVariants(const A, B: Variant): LongInt;
var
  Left, Right: Double;
begin
  if (A.VType = varNull) or (B.VType = varNull) then
    Exit(Ord(B.VType = varNull) - Ord(A.VType = varNull));
  if (HoldsText(A) or (A.VType = varEmpty)) and (HoldsText(B) or (B.VType = varEmpty)) then
    Exit(Ord(A.fpcText > B.fpcText) - Ord(A.fpcText < B.fpcText));
  if (A.VType = varUnknown) and (B.VType = varUnknown) then
    Exit(Ord(A.fpcUnknown <> B.fpcUnknown));
  if (A.VType = varBoolean) or (B.VType = varBoolean) then
    Exit(Ord(VariantBoolean(A)) - Ord(VariantBoolean(B)));
  Left := VariantReal(A, varDouble);
  Right := VariantReal(B, varDouble);
  if (Left = Right) and HoldsInteger(A) and HoldsInteger(B) then
    Exit(Ord(A.fpcBits > B.fpcBits) - Ord(A.fpcBits < B.fpcBits));
  Result := Ord(Left > Right) - Ord(Left < Right);
end;

function Unassigned: Variant;
begin
  Result := MakeVariant(varEmpty, 0);
end;

function Null: Variant;
begin
  Result := MakeVariant(varNull, 0);
end;

procedure VarCast(var Dest: Variant; const Source: Variant; VType: LongInt);
begin
  if (VType = Source.VType) or (VType = varVariant) then
    Dest := Source
  else
    case VType of
      varEmpty, varNull: Dest := MakeVariant(VType, 0);
      varSmallInt: Dest := MakeVariant(VType, SmallInt(VariantInteger(Source, VType)));
      varInteger, varShortInt..varQWord: Dest := MakeVariant(VType, VariantInteger(Source, VType));
      varSingle, varDouble: Dest := RealVariant(VType, VariantReal(Source, VType));
      varDate: Dest := RealVariant(VType, VariantDate(Source));
      varCurrency: Dest := MakeVariant(VType, TenThousandths(VariantCurrency(Source)));
      varBoolean: Dest := MakeVariant(VType, -Ord(VariantBoolean(Source)));
      varOleStr, varString, varUString: Dest := TextVariant(VType, VariantText(Source));
    else
      RefuseCast(Source, VType);
    end;
end;

class operator Variant.:= (const Value: ShortInt): Variant;
begin
  Result := MakeVariant(varShortInt, Int64(Value));
end;

class operator Variant.:= (const V: Variant): ShortInt;
begin
  Result := ShortInt(VariantInteger(V, varShortInt));
end;

class operator Variant.:= (const Value: Byte): Variant;
begin
  Result := MakeVariant(varByte, Int64(Value));
end;

class operator Variant.:= (const V: Variant): Byte;
begin
  Result := Byte(VariantInteger(V, varByte));
end;

class operator Variant.:= (const Value: SmallInt): Variant;
begin
  Result := MakeVariant(varSmallInt, Int64(Value));
end;

class operator Variant.:= (const V: Variant): SmallInt;
begin
  Result := SmallInt(VariantInteger(V, varSmallInt));
end;

class operator Variant.:= (const Value: Word): Variant;
begin
  Result := MakeVariant(varWord, Int64(Value));
end;

class operator Variant.:= (const V: Variant): Word;
begin
  Result := Word(VariantInteger(V, varWord));
end;

class operator Variant.:= (const Value: LongInt): Variant;
begin
  Result := MakeVariant(varInteger, Int64(Value));
end;

class operator Variant.:= (const V: Variant): LongInt;
begin
  Result := LongInt(VariantInteger(V, varInteger));
end;

class operator Variant.:= (const Value: LongWord): Variant;
begin
  Result := MakeVariant(varLongWord, Int64(Value));
end;

class operator Variant.:= (const V: Variant): LongWord;
begin
  Result := LongWord(VariantInteger(V, varLongWord));
end;

class operator Variant.:= (const Value: Int64): Variant;
begin
  Result := MakeVariant(varInt64, Int64(Value));
end;

class operator Variant.:= (const V: Variant): Int64;
begin
  Result := Int64(VariantInteger(V, varInt64));
end;

class operator Variant.:= (const Value: QWord): Variant;
begin
  Result := MakeVariant(varQWord, Int64(Value));
end;

class operator Variant.:= (const V: Variant): QWord;
begin
  Result := QWord(VariantInteger(V, varQWord));
end;

class operator Variant.:= (const Value: Single): Variant;
begin
  Result := RealVariant(varDouble, Value);
end;

class operator Variant.:= (const V: Variant): Single;
begin
  Result := VariantReal(V, varSingle);
end;

class operator Variant.:= (const Value: Double): Variant;
begin
  Result := RealVariant(varDouble, Value);
end;

class operator Variant.:= (const V: Variant): Double;
begin
  Result := VariantReal(V, varDouble);
end;

class operator Variant.:= (const Value: TDateTime): Variant;
begin
  Result := RealVariant(varDate, Value);
end;

class operator Variant.:= (const V: Variant): TDateTime;
begin
  Result := VariantDate(V);
end;

class operator Variant.:= (const Value: Currency): Variant;
begin
  Result := MakeVariant(varCurrency, TenThousandths(Value));
end;

class operator Variant.:= (const V: Variant): Currency;
begin
  Result := VariantCurrency(V);
end;

class operator Variant.:= (const Value: Boolean): Variant;
begin
  Result := MakeVariant(varBoolean, -Ord(Value));
end;

class operator Variant.:= (const V: Variant): Boolean;
begin
  Result := VariantBoolean(V);
end;

class operator Variant.:= (const Value: AnsiChar): Variant;
begin
  Result := TextVariant(varString, Value);
end;

class operator Variant.:= (const V: Variant): AnsiChar;
begin
  Result := (VariantText(V) + #0)[1];
end;

class operator Variant.:= (const Value: WideChar): Variant;
begin
  Result := TextVariant(varOleStr, AnsiString(UnicodeString(Value)));
end;

class operator Variant.:= (const V: Variant): WideChar;
begin
  Result := (UnicodeString(VariantText(V)) + #0)[1];
end;

class operator Variant.:= (const Value: ShortString): Variant;
begin
  Result := TextVariant(varString, Value);
end;

class operator Variant.:= (const V: Variant): ShortString;
begin
  Result := VariantText(V);
end;

class operator Variant.:= (const Value: AnsiString): Variant;
begin
  Result := TextVariant(varString, Value);
end;

class operator Variant.:= (const V: Variant): AnsiString;
begin
  Result := VariantText(V);
end;

class operator Variant.:= (const Value: UnicodeString): Variant;
begin
  Result := TextVariant(varOleStr, AnsiString(Value));
end;

class operator Variant.:= (const V: Variant): UnicodeString;
begin
  Result := UnicodeString(VariantText(V));
end;

class operator Variant.:= (const Value: WideString): Variant;
begin
  Result := TextVariant(varOleStr, AnsiString(Value));
end;

class operator Variant.:= (const V: Variant): WideString;
begin
  Result := WideString(VariantText(V));
end;

class operator Variant.:= (const Value: IUnknown): Variant;
begin
  Result := MakeVariant(varUnknown, 0);
  Result.fpcUnknown := Value;
end;

class operator Variant.:= (const V: Variant): IUnknown;
begin
  if not (V.VType in [varEmpty, varUnknown]) then
    RefuseCast(V, varUnknown);
  Result := V.fpcUnknown;
end;

class operator Variant.+ (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voAdd);
end;

class operator Variant.- (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voSubtract);
end;

class operator Variant.* (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voMultiply);
end;

class operator Variant./ (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voDivide);
end;

class operator Variant.div (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voDiv);
end;

class operator Variant.mod (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voMod);
end;

class operator Variant.shl (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voShl);
end;

class operator Variant.shr (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voShr);
end;

class operator Variant.and (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voAnd);
end;

class operator Variant.or (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voOr);
end;

class operator Variant.xor (const A, B: Variant): Variant;
begin
  Result := Operate(A, B, voXor);
end;

class operator Variant.- (const V: Variant): Variant;
begin
  Result := Operate(IntegerVariant(0), V, voSubtract);
end;

class operator Variant.not (const V: Variant): Variant;
begin
  Result := Operate(V, MakeVariant(varBoolean, -1), voXor);
end;

class operator Variant.** (const A, B: Variant): Variant;
begin
  Result := RealVariant(varDouble, JLMath.pow(VariantReal(A, varDouble), VariantReal(B,
    varDouble)));
end;

class operator Variant.= (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) = 0;
end;

class operator Variant.<> (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) <> 0;
end;

class operator Variant.< (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) < 0;
end;

class operator Variant.<= (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) <= 0;
end;

class operator Variant.> (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) > 0;
end;

class operator Variant.>= (const A, B: Variant): Boolean;
begin
  Result := CompareVariants(A, B) >= 0;
end;

function Variant.fpcGetItem(Index: LongInt): Variant;
begin
  Result := VarArrayGet(Self, [Index]);
end;

procedure Variant.fpcSetItem(Index: LongInt; const Value: Variant);
begin
  VarArrayPut(Self, Value, [Index]);
end;

function Variant.fpcGetItemAt(const Indices: array of LongInt): Variant;
begin
  Result := VarArrayGet(Self, Indices);
end;

procedure Variant.fpcSetItemAt(const Indices: array of LongInt; const Value: Variant);
begin
  VarArrayPut(Self, Value, Indices);
end;

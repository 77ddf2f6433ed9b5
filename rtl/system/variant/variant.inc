class operator Variant.Finalize(var V: Variant);
begin
  ClearVarData(V.fpcData);
end;

class operator Variant.AddRef(var V: Variant);
begin
  OwnVarData(V.fpcData);
end;

class operator Variant.Copy(constref Source: Variant; var Dest: Variant);
var
  Copied: TVarData;
begin
  { Source may be an item of Dest. }
  Copied := Source.fpcData;
  OwnVarData(Copied);
  ClearVarData(Dest.fpcData);
  Dest.fpcData := Copied;
end;

class operator Variant.:= (const Value: ShortInt): Variant;
begin
  Result := IntegerVariant(varShortInt, Value);
end;

class operator Variant.:= (const V: Variant): ShortInt;
begin
  Result := ShortInt(VariantInteger(V.fpcData, varShortInt));
end;

class operator Variant.:= (const Value: Byte): Variant;
begin
  Result := IntegerVariant(varByte, Value);
end;

class operator Variant.:= (const V: Variant): Byte;
begin
  Result := Byte(VariantInteger(V.fpcData, varByte));
end;

class operator Variant.:= (const Value: SmallInt): Variant;
begin
  Result := IntegerVariant(varSmallInt, Value);
end;

class operator Variant.:= (const V: Variant): SmallInt;
begin
  Result := SmallInt(VariantInteger(V.fpcData, varSmallInt));
end;

class operator Variant.:= (const Value: Word): Variant;
begin
  Result := IntegerVariant(varWord, Value);
end;

class operator Variant.:= (const V: Variant): Word;
begin
  Result := Word(VariantInteger(V.fpcData, varWord));
end;

class operator Variant.:= (const Value: LongInt): Variant;
begin
  Result := IntegerVariant(varInteger, Value);
end;

class operator Variant.:= (const V: Variant): LongInt;
begin
  Result := LongInt(VariantInteger(V.fpcData, varInteger));
end;

class operator Variant.:= (const Value: LongWord): Variant;
begin
  Result := IntegerVariant(varLongWord, Value);
end;

class operator Variant.:= (const V: Variant): LongWord;
begin
  Result := LongWord(VariantInteger(V.fpcData, varLongWord));
end;

class operator Variant.:= (const Value: Int64): Variant;
begin
  Result := IntegerVariant(varInt64, Value);
end;

class operator Variant.:= (const V: Variant): Int64;
begin
  Result := Int64(VariantInteger(V.fpcData, varInt64));
end;

class operator Variant.:= (const Value: QWord): Variant;
begin
  Result := IntegerVariant(varQWord, Int64(Value));
end;

class operator Variant.:= (const V: Variant): QWord;
begin
  Result := QWord(VariantInteger(V.fpcData, varQWord));
end;

class operator Variant.:= (const Value: Single): Variant;
begin
  Result := RealVariant(varDouble, Value);
end;

class operator Variant.:= (const V: Variant): Single;
begin
  Result := VariantReal(V.fpcData, varSingle);
end;

class operator Variant.:= (const Value: Double): Variant;
begin
  Result := RealVariant(varDouble, Value);
end;

class operator Variant.:= (const V: Variant): Double;
begin
  Result := VariantReal(V.fpcData, varDouble);
end;

class operator Variant.:= (const Value: TDateTime): Variant;
begin
  Result := RealVariant(varDate, Value);
end;

class operator Variant.:= (const V: Variant): TDateTime;
begin
  Result := VariantDate(V.fpcData);
end;

class operator Variant.:= (const Value: Currency): Variant;
begin
  Result := CurrencyVariant(Value);
end;

class operator Variant.:= (const V: Variant): Currency;
begin
  Result := VariantCurrency(V.fpcData);
end;

class operator Variant.:= (const Value: Boolean): Variant;
begin
  Result := BooleanVariant(Value);
end;

class operator Variant.:= (const V: Variant): Boolean;
begin
  Result := VariantBoolean(V.fpcData);
end;

class operator Variant.:= (const V: Variant): LongBool;
begin
  Result := VariantBoolean(V.fpcData);
end;

class operator Variant.:= (const V: Variant): WordBool;
begin
  Result := VariantBoolean(V.fpcData);
end;

class operator Variant.:= (const V: Variant): ByteBool;
begin
  Result := VariantBoolean(V.fpcData);
end;

class operator Variant.:= (const Value: AnsiChar): Variant;
begin
  Result := TextVariant(Value);
end;

class operator Variant.:= (const V: Variant): AnsiChar;
begin
  Result := (VariantText(V.fpcData) + #0)[1];
end;

class operator Variant.:= (const Value: WideChar): Variant;
begin
  Result := WideTextVariant(varOleStr, Value);
end;

class operator Variant.:= (const V: Variant): WideChar;
begin
  Result := (VariantWideText(V.fpcData) + #0)[1];
end;

class operator Variant.:= (const Value: ShortString): Variant;
begin
  Result := TextVariant(Value);
end;

class operator Variant.:= (const V: Variant): ShortString;
begin
  Result := VariantText(V.fpcData);
end;

class operator Variant.:= (const Value: AnsiString): Variant;
begin
  Result := TextVariant(Value);
end;

class operator Variant.:= (const V: Variant): AnsiString;
begin
  Result := VariantText(V.fpcData);
end;

class operator Variant.:= (const Value: UnicodeString): Variant;
begin
  Result := WideTextVariant(varOleStr, Value);
end;

class operator Variant.:= (const V: Variant): UnicodeString;
begin
  Result := VariantWideText(V.fpcData);
end;

class operator Variant.:= (const Value: WideString): Variant;
begin
  Result := WideTextVariant(varOleStr, Value);
end;

class operator Variant.:= (const V: Variant): WideString;
begin
  Result := VariantWideText(V.fpcData);
end;

class operator Variant.:= (const Value: IUnknown): Variant;
begin
  Result := InterfaceVariant(varUnknown, Value);
end;

class operator Variant.:= (const V: Variant): IUnknown;
begin
  Result := VariantInterface(V.fpcData, varUnknown);
end;

class operator Variant.+ (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opAdd);
end;

class operator Variant.- (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opSubtract);
end;

class operator Variant.* (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opMultiply);
end;

class operator Variant./ (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opDivide);
end;

class operator Variant.div (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opIntDivide);
end;

class operator Variant.mod (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opModulus);
end;

class operator Variant.shl (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opShiftLeft);
end;

class operator Variant.shr (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opShiftRight);
end;

class operator Variant.and (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opAnd);
end;

class operator Variant.or (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opOr);
end;

class operator Variant.xor (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opXor);
end;

class operator Variant.** (const A, B: Variant): Variant;
begin
  Result := Operate(A.fpcData, B.fpcData, opPower);
end;

class operator Variant.- (const V: Variant): Variant;
begin
  Result := Negation(fpcVarTarget(V.fpcData));
end;

class operator Variant.not (const V: Variant): Variant;
begin
  Result := Complement(fpcVarTarget(V.fpcData));
end;

class operator Variant.= (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpEq);
end;

class operator Variant.<> (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpNe);
end;

class operator Variant.< (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpLt);
end;

class operator Variant.<= (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpLe);
end;

class operator Variant.> (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpGt);
end;

class operator Variant.>= (const A, B: Variant): Boolean;
begin
  Result := Holds(A.fpcData, B.fpcData, opCmpGe);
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

procedure InvokeMember(Dest, Source: PVarData; Kind: TFpcLateCall; const Name: AnsiString;
  const Args: array of Variant);
begin
  while Source^.VType = varByRef or varVariant do
    Source := Source^.VPointer;
  if not IsCustomType(Source^.VType) then
    fpcRefuseVariant(fpcWrongOperation);
  fpcCustomVariants.Invoke(Dest, Source^, Kind, Name, Args);
end;

procedure Variant.fpcSetMember(const Name: AnsiString; const Value: Variant);
begin
  InvokeMember(nil, @fpcData, fpcLatePut, Name, [Value]);
end;

function fpcCallMember(const V: Variant; const Name: AnsiString;
  const Args: array of Variant): Variant;
begin
  InvokeMember(@Result.fpcData, @V.fpcData, fpcLateMethod, Name, Args);
end;

procedure fpcRunMember(const V: Variant; const Name: AnsiString; const Args: array of Variant);
begin
  InvokeMember(nil, @V.fpcData, fpcLateMethod, Name, Args);
end;

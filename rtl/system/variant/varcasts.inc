const
  { The years 100 to 9999. }
  EarliestVariantDate = -657435;
  LatestVariantDate = 2958466;

{ The high bits are cut off when the value is read. }
function IntegerVariant(VType: TVarType; Value: Int64): Variant;
begin
  Result.fpcData.VType := VType;
  Result.fpcData.VInt64 := Value;
end;

function BooleanVariant(Value: Boolean): Variant;
begin
  Result := IntegerVariant(varBoolean, -Ord(Value));
end;

function RealVariant(VType: TVarType; Value: Double): Variant;
begin
  Result.fpcData.VType := VType;
  if VType = varSingle then
    Result.fpcData.VSingle := Value
  else
    Result.fpcData.VDouble := Value;
end;

function CurrencyVariant(Value: Currency): Variant;
begin
  Result.fpcData.VType := varCurrency;
  Result.fpcData.VCurrency := Value;
end;

function TextVariant(Value: AnsiString): Variant;
begin
  Result.fpcData.VType := varString;
  Result.fpcData.VString := Pointer(Value);
end;

function WideTextVariant(VType: TVarType; Value: UnicodeString): Variant;
begin
  Result.fpcData.VType := VType;
  Result.fpcData.VUString := Pointer(Value);
end;

function InterfaceVariant(VType: TVarType; const Value: IUnknown): Variant;
begin
  Result.fpcData.VType := VType;
  Result.fpcData.VUnknown := Pointer(Value);
  OwnVarData(Result.fpcData);
end;

function CopyOfData(const V: TVarData): Variant;
begin
  Result.fpcData := V;
  OwnVarData(Result.fpcData);
end;

function Unassigned: Variant;
begin
  Result.fpcData.VType := varEmpty;
end;

function Null: Variant;
begin
  Result.fpcData.VType := varNull;
end;

{ What is converted in place of Null, a reference or a value of a custom type. }
function PlainValue(const V: TVarData; Target: TVarType): Variant;
begin
  if V.VType = varNull then
    Result := VariantHost.NullAs(Target)
  else if V.VType and varByRef <> 0 then
    Result := CopyOfData(fpcVarTarget(V))
  else if IsCustomType(V.VType) then
    Result := fpcCustomVariants.Cast(V, Target)
  else
    fpcRefuseVariant(fpcUnfitValue);
  if Result.fpcData.VType = V.VType then
    fpcRefuseCast(V.VType, Target);
end;

function VariantText(const V: TVarData): AnsiString; forward;
function VariantReal(const V: TVarData; Target: TVarType): Double; forward;

function TryVariantNumeral(S: AnsiString; out Value: Double): Boolean;
var
  Code: LongInt;
begin
  Code := Pos(VariantHost.DecimalSeparator, S);
  if Code > 0 then
    S[Code] := '.';
  Value := fpcValReal(S, Code);
  Result := Code = 0;
end;

function VariantInteger(const V: TVarData; Target: TVarType): Int64;
var
  Code: LongInt;
begin
  case V.VType of
    varEmpty: Result := 0;
    varShortInt: Result := V.VShortInt;
    varByte: Result := V.VByte;
    varSmallInt, varBoolean: Result := V.VSmallInt;
    varWord: Result := V.VWord;
    varInteger: Result := V.VInteger;
    varLongWord: Result := V.VLongWord;
    varInt64, varQWord: Result := V.VInt64;
    varSingle, varDouble, varCurrency, varDate: Result := Round(VariantReal(V, Target));
    varOleStr, varString, varUString:
      begin
        if Target = varQWord then
          Val(VariantText(V), QWord(Result), Code)
        else
          Val(VariantText(V), Result, Code);
        if Code <> 0 then
          fpcRefuseVariant(fpcUnfitValue);
      end;
  else
    Result := VariantInteger(PlainValue(V, Target).fpcData, Target);
  end;
end;

function VariantReal(const V: TVarData; Target: TVarType): Double;
begin
  case V.VType of
    varSingle: Result := V.VSingle;
    varDouble, varDate: Result := V.VDouble;
    varCurrency: Result := V.VCurrency;
    varQWord: Result := V.VQWord;
    varEmpty, varSmallInt, varInteger, varBoolean, varShortInt..varInt64:
      Result := VariantInteger(V, Target);
    varOleStr, varString, varUString:
      if not TryVariantNumeral(VariantText(V), Result) then
        fpcRefuseVariant(fpcUnfitValue);
  else
    Result := VariantReal(PlainValue(V, Target).fpcData, Target);
  end;
end;

function VariantCurrency(const V: TVarData): Currency;
begin
  if V.VType = varCurrency then
    Exit(V.VCurrency);
  if V.VType in [varSmallInt, varInteger, varShortInt..varInt64] then
    Exit(VariantInteger(V, varCurrency));
  Result := VariantReal(V, varCurrency);
end;

function TryVariantBoolean(const V: TVarData; out Value: Boolean): Boolean;
var
  Number: Double;
begin
  Result := True;
  if not IsTextType(V.VType) then
    Value := VariantReal(V, varBoolean) <> 0
  else if TryVariantNumeral(VariantText(V), Number) then
    Value := Number <> 0
  else
  begin
    Value := UpCase(VariantText(V)) = 'TRUE';
    Result := Value or (UpCase(VariantText(V)) = 'FALSE');
  end;
end;

function VariantBoolean(const V: TVarData): Boolean;
begin
  if not TryVariantBoolean(fpcVarTarget(V), Result) then
    fpcRefuseVariant(fpcUnfitValue);
end;

function VariantDate(const V: TVarData): TDateTime;
begin
  if not IsTextType(fpcVarTarget(V).VType) then
    Result := VariantReal(V, varDate)
  else if not VariantHost.TryDate(VariantText(V), Result) then
    fpcRefuseVariant(fpcUnfitValue);
  if (Result <= EarliestVariantDate) or (Result >= LatestVariantDate) then
    fpcRefuseVariant(fpcUnfitValue);
end;

function RealText(Value: Double; Precision: LongInt): AnsiString;
var
  Number: TFpcDecimal;
begin
  if not fpcIsFinite(Value) then
    Exit(fpcNonFiniteText(Value));
  Number := fpcRealToDecimal(Value, 17);
  Result := Copy('-', 1, Ord(Value < 0)) +
    fpcGeneralText(Number, Precision, VariantHost.DecimalSeparator);
end;

function VariantText(const V: TVarData): AnsiString;
const
  Truths: array[Boolean] of AnsiString = ('False', 'True');
begin
  case V.VType of
    varEmpty: Result := '';
    varString: Result := AnsiString(V.VString);
    varOleStr, varUString: Result := AnsiString(UnicodeString(V.VUString));
    varBoolean: Result := Truths[V.VSmallInt <> 0];
    varSmallInt, varInteger, varShortInt..varInt64:
      Result := IntegerText(VariantInteger(V, varString));
    varQWord: Result := UnsignedText(V.VQWord);
    varSingle: Result := RealText(V.VSingle, 10);
    varDouble, varCurrency: Result := RealText(VariantReal(V, varString), 15);
    varDate: Result := VariantHost.DateText(V.VDate);
  else
    Result := VariantText(PlainValue(V, varString).fpcData);
  end;
end;

function VariantWideText(const V: TVarData): UnicodeString;
begin
  if (V.VType = varOleStr) or (V.VType = varUString) then
    Result := UnicodeString(V.VUString)
  else if (V.VType = varNull) or (V.VType > varUString) then
    Result := VariantWideText(PlainValue(V, varOleStr).fpcData)
  else
    Result := UnicodeString(VariantText(V));
end;

function VariantInterface(const V: TVarData; Target: TVarType): IUnknown;
begin
  if V.VType in [varDispatch, varUnknown] then
    Result := IUnknown(V.VUnknown)
  else if (V.VType = varNull) or (V.VType > varUString) then
    Result := VariantInterface(PlainValue(V, Target).fpcData, Target)
  else if V.VType <> varEmpty then
    fpcRefuseCast(V.VType, Target);
end;

function ConvertedVariant(const V: TVarData; VType: TVarType): Variant;
begin
  if VType = V.VType then
    Exit(CopyOfData(V));
  if IsCustomType(VType) then
    Exit(fpcCustomVariants.Cast(V, VType));
  case VType of
    varNull: Result := Null;
    varSmallInt, varInteger, varShortInt..varQWord:
      Result := IntegerVariant(VType, VariantInteger(V, VType));
    varSingle, varDouble: Result := RealVariant(VType, VariantReal(V, VType));
    varDate: Result := RealVariant(VType, VariantDate(V));
    varCurrency: Result := CurrencyVariant(VariantCurrency(V));
    varBoolean: Result := BooleanVariant(VariantBoolean(V));
    varString: Result := TextVariant(VariantText(V));
    varOleStr, varUString: Result := WideTextVariant(VType, VariantWideText(V));
    varDispatch, varUnknown: Result := InterfaceVariant(VType, VariantInterface(V, VType));
    varError: Result := IntegerVariant(VType, VariantInteger(V, VType));
  else
    if V.VType = varNull then
      VariantHost.NullAs(VType);
    if VType <> varEmpty then
      fpcRefuseVariant(fpcWrongType);
  end;
end;

procedure VarCast(var Dest: Variant; const Source: Variant; VType: LongInt);
begin
  Dest := ConvertedVariant(fpcVarTarget(Source.fpcData), VType);
end;

function Variant.fpcAsText: AnsiString;
begin
  Result := Self;
end;

function fpcVariantTextAt(P: Pointer): AnsiString;
begin
  Result := FpcBaseRecordType(JLObject(P)).fpcAsText;
end;

function fpcVarRecVariant(const Value: Variant): TVarRec;
begin
  Result.VType := vtVariant;
  Result.VVariant := @Value;
end;

procedure ReadProp(Instance: TObject; Prop: PPropInfo; var Value);
begin
  if not IsReadableProp(Prop) then
    raise EPropertyError.CreateFmt('Property "%s" cannot be read', [Prop^.Name]);
  fpcAccessProperty(Instance, Prop, fpcReadProperty, Value);
end;

procedure WriteProp(Instance: TObject; Prop: PPropInfo; var Value);
begin
  if not IsWriteableProp(Prop) then
    raise EPropertyError.CreateFmt('Property "%s" cannot be written', [Prop^.Name]);
  fpcAccessProperty(Instance, Prop, fpcWriteProperty, Value);
end;

function GetOrdProp(Instance: TObject; Prop: PPropInfo): Int64;
var
  Unused: LongInt;
begin
  if Prop^.PropType^.Kind = tkClass then
    Exit(PtrInt(GetObjectProp(Instance, Prop)));
  Result := 0;
  ReadProp(Instance, Prop, Result);
  Unused := 64 - 8 * Prop^.PropType^.Size;
  if (Prop^.PropType^.Least < 0) or (Prop^.PropType^.Kind = tkSet) then
    Result := SarInt64(Result shl Unused, Unused);
end;

procedure SetOrdProp(Instance: TObject; Prop: PPropInfo; Value: Int64);
begin
  if Prop^.PropType^.Kind = tkClass then
    SetObjectProp(Instance, Prop, TObject(PtrInt(Value)))
  else
    WriteProp(Instance, Prop, Value);
end;

function GetStrProp(Instance: TObject; Prop: PPropInfo): AnsiString;
var
  Short: ShortString;
begin
  Result := '';
  case Prop^.PropType^.Kind of
    tkAString: ReadProp(Instance, Prop, Result);
    tkWString, tkUString: Result := AnsiString(GetUnicodeStrProp(Instance, Prop));
    tkSString:
      begin
        ReadProp(Instance, Prop, Short);
        Result := Short;
      end;
  end;
end;

procedure SetStrProp(Instance: TObject; Prop: PPropInfo; Value: AnsiString);
var
  Short: ShortString;
begin
  Short := Copy(Value, 1, Prop^.PropType^.Size - 1);
  case Prop^.PropType^.Kind of
    tkAString: WriteProp(Instance, Prop, Value);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, UnicodeString(Value));
    tkSString: WriteProp(Instance, Prop, Short);
  end;
end;

function GetUnicodeStrProp(Instance: TObject; Prop: PPropInfo): UnicodeString;
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    ReadProp(Instance, Prop, Result)
  else
    Result := UnicodeString(GetStrProp(Instance, Prop));
end;

procedure SetUnicodeStrProp(Instance: TObject; Prop: PPropInfo; Value: UnicodeString);
begin
  if Prop^.PropType^.Kind in [tkWString, tkUString] then
    WriteProp(Instance, Prop, Value)
  else
    SetStrProp(Instance, Prop, AnsiString(Value));
end;

function GetFloatProp(Instance: TObject; Prop: PPropInfo): Double;
var
  Short: Single;
  Amount: Currency;
begin
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle:
      begin
        ReadProp(Instance, Prop, Short);
        Result := Short;
      end;
    ftCurr:
      begin
        ReadProp(Instance, Prop, Amount);
        Result := Amount;
      end;
  else
    ReadProp(Instance, Prop, Result);
  end;
end;

procedure SetFloatProp(Instance: TObject; Prop: PPropInfo; Value: Double);
var
  Short: Single;
  Amount: Currency;
begin
  Short := Value;
  Amount := Value;
  case GetTypeData(Prop^.PropType)^.FloatType of
    ftSingle: WriteProp(Instance, Prop, Short);
    ftCurr: WriteProp(Instance, Prop, Amount);
  else
    WriteProp(Instance, Prop, Value);
  end;
end;

function GetPropValue(Instance: TObject; Prop: PPropInfo; PreferStrings: Boolean): Variant;
begin
  case Prop^.PropType^.Kind of
    tkSString, tkAString: Result := GetStrProp(Instance, Prop);
    tkWString, tkUString: Result := GetUnicodeStrProp(Instance, Prop);
    tkFloat: Result := GetFloatProp(Instance, Prop);
    tkVariant: Result := GetVariantProp(Instance, Prop);
    tkInterface: Result := GetInterfaceProp(Instance, Prop);
    tkInt64: Result := GetOrdProp(Instance, Prop);
    tkQWord: Result := QWord(GetOrdProp(Instance, Prop));
    tkMethod: Result := Prop^.PropType^.Name;
  else
    if PreferStrings and (Prop^.PropType^.Kind = tkEnumeration) then
      Result := GetEnumProp(Instance, Prop)
    else if PreferStrings and (Prop^.PropType^.Kind = tkSet) then
      Result := GetSetProp(Instance, Prop)
    else
      Result := LongInt(GetOrdProp(Instance, Prop));
  end;
end;

procedure SetPropValue(Instance: TObject; Prop: PPropInfo; const Value: Variant);
var
  IsText: Boolean;
begin
  IsText := (Value.fpcData.VType = varOleStr) or (Value.fpcData.VType >= varString);
  case Prop^.PropType^.Kind of
    tkSString, tkAString, tkWString, tkUString: SetStrProp(Instance, Prop, Value);
    tkFloat: SetFloatProp(Instance, Prop, Value);
    tkVariant: SetVariantProp(Instance, Prop, Value);
    tkInterface: SetInterfaceProp(Instance, Prop, Value);
    tkBool: SetOrdProp(Instance, Prop, Ord(Boolean(Value)));
  else
    if IsText and (Prop^.PropType^.Kind = tkEnumeration) then
      SetEnumProp(Instance, Prop, Value)
    else if IsText and (Prop^.PropType^.Kind = tkSet) then
      SetSetProp(Instance, Prop, Value)
    else
      SetOrdProp(Instance, Prop, Value);
  end;
end;

function GetEnumProp(Instance: TObject; Prop: PPropInfo): AnsiString;
begin
  Result := GetEnumName(Prop^.PropType, GetOrdProp(Instance, Prop));
end;

procedure SetEnumProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
begin
  SetOrdProp(Instance, Prop, KnownEnumValue(Prop^.PropType, Value));
end;

function GetSetProp(Instance: TObject; Prop: PPropInfo; Brackets: Boolean): AnsiString;
var
  Bits: TSetBits;
begin
  ReadProp(Instance, Prop, Bits);
  Result := SetToString(Prop, @Bits, Brackets);
end;

procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
var
  Bits: TSetBits;
begin
  StringToSet(Prop, Value, @Bits);
  WriteProp(Instance, Prop, Bits);
end;

function GetInt64Prop(Instance: TObject; Prop: PPropInfo): Int64;
begin
  Result := GetOrdProp(Instance, Prop);
end;

procedure SetInt64Prop(Instance: TObject; Prop: PPropInfo; Value: Int64);
begin
  SetOrdProp(Instance, Prop, Value);
end;

function GetWideStrProp(Instance: TObject; Prop: PPropInfo): WideString;
begin
  Result := GetUnicodeStrProp(Instance, Prop);
end;

procedure SetWideStrProp(Instance: TObject; Prop: PPropInfo; Value: WideString);
begin
  SetUnicodeStrProp(Instance, Prop, Value);
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo): TObject;
begin
  ReadProp(Instance, Prop, Result);
end;

procedure SetObjectProp(Instance: TObject; Prop: PPropInfo; Value: TObject);
begin
  WriteProp(Instance, Prop, Value);
end;

function GetMethodProp(Instance: TObject; Prop: PPropInfo): TMethod;
begin
  ReadProp(Instance, Prop, Result);
end;

procedure SetMethodProp(Instance: TObject; Prop: PPropInfo; Value: TMethod);
begin
  WriteProp(Instance, Prop, Value);
end;

function GetInterfaceProp(Instance: TObject; Prop: PPropInfo): IInterface;
begin
  ReadProp(Instance, Prop, Result);
end;

procedure SetInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: IInterface);
begin
  WriteProp(Instance, Prop, Value);
end;

function GetVariantProp(Instance: TObject; Prop: PPropInfo): Variant;
begin
  ReadProp(Instance, Prop, Result);
end;

procedure SetVariantProp(Instance: TObject; Prop: PPropInfo; Value: Variant);
begin
  WriteProp(Instance, Prop, Value);
end;

function GetOrdProp(Instance: TObject; const Name: AnsiString): Int64;
begin
  Result := GetOrdProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetOrdProp(Instance: TObject; const Name: AnsiString; const Value: Int64);
begin
  SetOrdProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInt64Prop(Instance: TObject; const Name: AnsiString): Int64;
begin
  Result := GetInt64Prop(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInt64Prop(Instance: TObject; const Name: AnsiString; const Value: Int64);
begin
  SetInt64Prop(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetStrProp(Instance: TObject; const Name: AnsiString): AnsiString;
begin
  Result := GetStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetStrProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString);
begin
  SetStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetUnicodeStrProp(Instance: TObject; const Name: AnsiString): UnicodeString;
begin
  Result := GetUnicodeStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetUnicodeStrProp(Instance: TObject; const Name: AnsiString; const Value: UnicodeString);
begin
  SetUnicodeStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetWideStrProp(Instance: TObject; const Name: AnsiString): WideString;
begin
  Result := GetWideStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetWideStrProp(Instance: TObject; const Name: AnsiString; const Value: WideString);
begin
  SetWideStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetFloatProp(Instance: TObject; const Name: AnsiString): Double;
begin
  Result := GetFloatProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetFloatProp(Instance: TObject; const Name: AnsiString; const Value: Double);
begin
  SetFloatProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetEnumProp(Instance: TObject; const Name: AnsiString): AnsiString;
begin
  Result := GetEnumProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetEnumProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString);
begin
  SetEnumProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetSetProp(Instance: TObject; const Name: AnsiString; Brackets: Boolean): AnsiString;
begin
  Result := GetSetProp(Instance, FindPropInfo(Instance, Name), Brackets);
end;

procedure SetSetProp(Instance: TObject; const Name: AnsiString; const Value: AnsiString);
begin
  SetSetProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetObjectProp(Instance: TObject; const Name: AnsiString): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetObjectProp(Instance: TObject; const Name: AnsiString; const Value: TObject);
begin
  SetObjectProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetMethodProp(Instance: TObject; const Name: AnsiString): TMethod;
begin
  Result := GetMethodProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetMethodProp(Instance: TObject; const Name: AnsiString; const Value: TMethod);
begin
  SetMethodProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetInterfaceProp(Instance: TObject; const Name: AnsiString): IInterface;
begin
  Result := GetInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetInterfaceProp(Instance: TObject; const Name: AnsiString; const Value: IInterface);
begin
  SetInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetVariantProp(Instance: TObject; const Name: AnsiString): Variant;
begin
  Result := GetVariantProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetVariantProp(Instance: TObject; const Name: AnsiString; const Value: Variant);
begin
  SetVariantProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetPropValue(Instance: TObject; const Name: AnsiString; PreferStrings: Boolean): Variant;
begin
  Result := GetPropValue(Instance, FindPropInfo(Instance, Name), PreferStrings);
end;

procedure SetPropValue(Instance: TObject; const Name: AnsiString; const Value: Variant);
begin
  SetPropValue(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetObjectProp(Instance: TObject; Prop: PPropInfo; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, Prop);
  if (MinClass <> nil) and not (Result is MinClass) then
    Result := nil;
end;

function GetObjectProp(Instance: TObject; const Name: AnsiString; MinClass: TClass): TObject;
begin
  Result := GetObjectProp(Instance, FindPropInfo(Instance, Name), MinClass);
end;

function GetRawByteStrProp(Instance: TObject; Prop: PPropInfo): RawByteString;
begin
  Result := GetStrProp(Instance, Prop);
end;

function GetRawByteStrProp(Instance: TObject; const Name: AnsiString): RawByteString;
begin
  Result := GetRawByteStrProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawByteStrProp(Instance: TObject; Prop: PPropInfo; Value: RawByteString);
begin
  SetStrProp(Instance, Prop, Value);
end;

procedure SetRawByteStrProp(Instance: TObject; const Name: AnsiString; Value: RawByteString);
begin
  SetRawByteStrProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetPointerProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  ReadProp(Instance, Prop, Result);
end;

function GetPointerProp(Instance: TObject; const Name: AnsiString): Pointer;
begin
  Result := GetPointerProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetPointerProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  WriteProp(Instance, Prop, Value);
end;

procedure SetPointerProp(Instance: TObject; const Name: AnsiString; Value: Pointer);
begin
  SetPointerProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetRawInterfaceProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  ReadProp(Instance, Prop, Result);
end;

function GetRawInterfaceProp(Instance: TObject; const Name: AnsiString): Pointer;
begin
  Result := GetRawInterfaceProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetRawInterfaceProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  WriteProp(Instance, Prop, Value);
end;

procedure SetRawInterfaceProp(Instance: TObject; const Name: AnsiString; Value: Pointer);
begin
  SetRawInterfaceProp(Instance, FindPropInfo(Instance, Name), Value);
end;

function GetDynArrayProp(Instance: TObject; Prop: PPropInfo): Pointer;
begin
  ReadProp(Instance, Prop, Result);
end;

function GetDynArrayProp(Instance: TObject; const Name: AnsiString): Pointer;
begin
  Result := GetDynArrayProp(Instance, FindPropInfo(Instance, Name));
end;

procedure SetDynArrayProp(Instance: TObject; Prop: PPropInfo; Value: Pointer);
begin
  WriteProp(Instance, Prop, Value);
end;

procedure SetDynArrayProp(Instance: TObject; const Name: AnsiString; Value: Pointer);
begin
  SetDynArrayProp(Instance, FindPropInfo(Instance, Name), Value);
end;

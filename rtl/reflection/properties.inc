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

function GetPropInfo(AClass: TClass; const Name: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  for Result in fpcPublished(AClass).Properties do
    if SameText(Result^.Name, Name) and ((Kinds = []) or (Result^.PropType^.Kind in Kinds)) then
      Exit;
  Result := nil;
end;

function GetPropInfo(Instance: TObject; const Name: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Instance.ClassType, Name, Kinds);
end;

function GetPropInfo(Info: PTypeInfo; const Name: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(Info^.ClassType, Name, Kinds);
end;

function FindPropInfo(AClass: TClass; const Name: AnsiString): PPropInfo;
begin
  Result := GetPropInfo(AClass, Name);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function FindPropInfo(Instance: TObject; const Name: AnsiString): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, Name);
end;

function GetPropList(Info: PTypeInfo; Kinds: TTypeKinds; List: PPropList; Sorted: Boolean): LongInt;
var
  Prop: PPropInfo;
  Place: LongInt;
begin
  Result := 0;
  for Prop in fpcPublished(Info^.ClassType).Properties do
    if Prop^.PropType^.Kind in Kinds then
    begin
      Place := Result;
      Inc(Result);
      if List = nil then
        Continue;
      while Sorted and (Place > 0) and (List^[Place - 1]^.Name > Prop^.Name) do
      begin
        List^[Place] := List^[Place - 1];
        Dec(Place);
      end;
      List^[Place] := Prop;
    end;
end;

function GetPropList(Info: PTypeInfo; out List: PPropList): SizeInt;
begin
  Result := GetPropList(Info, tkAny, nil);
  GetMem(List, Result * SizeOf(PPropInfo));
  GetPropInfos(Info, List);
end;

function GetPropList(AClass: TClass; out List: PPropList): SizeInt;
begin
  Result := GetPropList(PTypeInfo(AClass.ClassInfo), List);
end;

function GetPropList(Instance: TObject; out List: PPropList): SizeInt;
begin
  Result := GetPropList(Instance.ClassType, List);
end;

procedure GetPropInfos(Info: PTypeInfo; List: PPropList);
begin
  GetPropList(Info, tkAny, List, False);
end;

function IsPublishedProp(AClass: TClass; const Name: AnsiString): Boolean;
begin
  Result := GetPropInfo(AClass, Name) <> nil;
end;

function IsPublishedProp(Instance: TObject; const Name: AnsiString): Boolean;
begin
  Result := GetPropInfo(Instance, Name) <> nil;
end;

function PropType(AClass: TClass; const Name: AnsiString): TTypeKind;
begin
  Result := FindPropInfo(AClass, Name)^.PropType^.Kind;
end;

function PropType(Instance: TObject; const Name: AnsiString): TTypeKind;
begin
  Result := PropType(Instance.ClassType, Name);
end;

function PropIsType(Instance: TObject; const Name: AnsiString; Kind: TTypeKind): Boolean;
begin
  Result := PropType(Instance, Name) = Kind;
end;

function GetObjectPropClass(Instance: TObject; const Name: AnsiString): TClass;
begin
  Result := FindPropInfo(Instance, Name)^.PropType^.ClassType;
end;

function IsReadableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.GetProc <> nil;
end;

function IsWriteableProp(Prop: PPropInfo): Boolean;
begin
  Result := Prop^.SetProc <> nil;
end;

function IsStoredProp(Instance: TObject; Prop: PPropInfo): Boolean;
begin
  Result := True;
  fpcAccessProperty(Instance, Prop, fpcAskStored, Result);
end;

function IsStoredProp(Instance: TObject; const Name: AnsiString): Boolean;
begin
  Result := IsStoredProp(Instance, FindPropInfo(Instance, Name));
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
begin
  case Prop^.PropType^.Kind of
    tkSString, tkAString, tkWString, tkUString: SetStrProp(Instance, Prop, Value);
    tkFloat: SetFloatProp(Instance, Prop, Value);
    tkVariant: SetVariantProp(Instance, Prop, Value);
    tkInterface: SetInterfaceProp(Instance, Prop, Value);
    tkBool: SetOrdProp(Instance, Prop, Ord(Boolean(Value)));
  else
    if (Value.fpcText <> '') and (Prop^.PropType^.Kind = tkEnumeration) then
      SetEnumProp(Instance, Prop, Value)
    else if (Value.fpcText <> '') and (Prop^.PropType^.Kind = tkSet) then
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
begin
  Result := SetToString(Prop^.PropType, GetOrdProp(Instance, Prop), Brackets);
end;

procedure SetSetProp(Instance: TObject; Prop: PPropInfo; const Value: AnsiString);
begin
  SetOrdProp(Instance, Prop, StringToSet(Prop^.PropType, Value));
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

function WordsOf(Info: PTypeInfo): TStringArray;
begin
  Result := nil;
  if Info^.Words <> '' then
    Result := Info^.Words.Split([',']);
end;

procedure DescribeOrdinal(Info: PTypeInfo; var Data: TTypeData);
begin
  Data.OrdType := TOrdType(2 * (BsrDWord(Info^.Size or 1) and 3) + Ord(Info^.Least >= 0));
  Data.MinValue := LongInt(Info^.Least);
  Data.MaxValue := LongInt(Info^.Most);
  Data.MinInt64Value := Info^.Least;
  Data.MaxInt64Value := Info^.Most;
  Data.MinQWordValue := QWord(Info^.Least);
  Data.MaxQWordValue := QWord(Info^.Most);
  Data.BaseType := Info^.Related;
  Data.fpcNames := WordsOf(Info);
  if Info^.Kind = tkBool then
    Data.fpcNames := [BooleanIdents[False], BooleanIdents[True]];
  if Data.fpcNames <> nil then
    Data.NameList := Data.fpcNames[0];
end;

procedure DescribeClass(AClass: TClass; var Data: TTypeData);
begin
  Data.ClassType := AClass;
  Data.PropCount := Length(fpcPublished(AClass).Properties);
  if AClass.ClassParent <> nil then
    Data.ParentInfo := AClass.ClassParent.ClassInfo;
end;

procedure DescribeInterface(Info: PTypeInfo; var Data: TTypeData);
var
  Bytes: TStringArray;
  I: LongInt;
begin
  Bytes := WordsOf(Info);
  for I := 0 to High(Bytes) do
    PByte(@Data.GUID)[I] := StrToInt(Bytes[I]);
  if Bytes <> nil then
    Data.IntfFlags := [ifHasGuid];
  Data.IntfParent := Info^.Related;
  Data.IntfUnit := Info^.UnitName;
  Data.IID := Data.GUID;
  Data.RawIntfFlags := Data.IntfFlags;
  Data.RawIntfParent := Data.IntfParent;
  Data.RawIntfUnit := Data.IntfUnit;
end;

{ An array of arrays without a name of their own counts as one with more dimensions. }
procedure DescribeArray(Info: PTypeInfo; var Data: TArrayTypeData);
begin
  Data.Size := Info^.Size;
  Data.ElCount := 1;
  repeat
    Data.ElCount := Data.ElCount * (Info^.Most - Info^.Least + 1);
    Insert(Info^.Second, Data.Dims, Data.DimCount);
    Inc(Data.DimCount);
    Info := Info^.Related;
  until (Info^.Kind <> tkArray) or IsValidIdent(Info^.FullName, True);
  Data.ElType := Info;
end;

function FlagsOfParam(const Mode, Form: AnsiString): TParamFlags;
begin
  case Mode of
    'const': Result := [pfConst];
    'var': Result := [pfVar];
    'out': Result := [pfOut];
    'constref': Result := [pfConstRef];
  else
    Result := [];
  end;
  if Form = 'array' then
    Result := Result + [pfArray, pfReference]
  else if Form = 'address' then
    Include(Result, pfAddress);
end;

{ ParamList has the flags, the name and the type's name of each parameter, then the result's. }
procedure DescribeMethod(Info: PTypeInfo; var Data: TTypeData);
var
  List: AnsiString = '';

  function Counted(const Name: AnsiString): AnsiString;
  begin
    Result := Chr(Length(Name)) + Name;
  end;

  procedure AddParam(Flags: TParamFlags; const Name, TypeName: AnsiString);
  begin
    List := List + Chr(Lo(Word(Flags))) + Chr(Hi(Word(Flags))) + Counted(Name) + Counted(TypeName);
    Inc(Data.ParamCount);
  end;

var
  Words: TStringArray;
  I: LongInt = 0;
begin
  Words := WordsOf(Info);
  AddParam([pfHidden, pfSelf], '$self', 'Pointer');
  while I < Length(Words) do
  begin
    AddParam(FlagsOfParam(Words[I], Words[I + 1]), Words[I + 2], Words[I + 3]);
    if Words[I + 1] = 'array' then
      AddParam([pfConst, pfHidden, pfHigh], '$high' + UpperCase(Words[I + 2]), 'LongInt');
    Inc(I, 4);
  end;
  if Info^.Related <> nil then
  begin
    Data.MethodKind := mkFunction;
    List := List + Counted(Info^.Related^.Name);
  end;
  Data.ParamList := List;
end;

function GetTypeData(Info: PTypeInfo): PTypeData;
const
  Counted = [tkAString, tkWString, tkUString, tkVariant, tkInterface, tkDynArray];
begin
  Result := Info^.Details;
  if Result <> nil then
    Exit;
  New(Result);
  Result^.UnitName := Info^.UnitName;
  with Result^ do
    case Info^.Kind of
      tkInteger, tkChar, tkEnumeration, tkWChar, tkBool, tkInt64, tkQWord:
        DescribeOrdinal(Info, Result^);
      tkSet:
        begin
          OrdType := TOrdType(2 * (BsrDWord(Info^.Size) mod 3) + 1);
          SetSize := Info^.Size;
          CompType := Info^.Related;
        end;
      tkFloat:
        if Info^.Most = 1 then
          FloatType := ftCurr
        else
          FloatType := TFloatType(Ord(Info^.Size > SizeOf(Single)));
      tkSString: MaxLength := Info^.Size - 1;
      tkAString: CodePage := Info^.Most;
      tkClass:
        if Info^.ClassType <> nil then
          DescribeClass(Info^.ClassType, Result^);
      tkInterface, tkInterfaceRaw: DescribeInterface(Info, Result^);
      tkRecord, tkObject:
        begin
          RecSize := Info^.Size;
          TotalFieldCount := Info^.Most;
        end;
      tkHelper:
        begin
          ExtendedInfo := Info^.Related;
          HelperParent := Info^.Second;
          HelperUnit := Info^.UnitName;
        end;
      tkArray: DescribeArray(Info, ArrayData);
      tkDynArray:
        begin
          ElType2 := Info^.Related;
          ElSize := ElType2^.Size;
          if ElType2^.Kind in Counted then
            ElType := ElType2;
          DynUnitName := Info^.UnitName;
        end;
      tkMethod: DescribeMethod(Info, Result^);
      tkClassRef: InstanceType := Info^.Related;
      tkPointer: RefType := Info^.Related;
    end;
  Info^.Details := Result;
end;

function DerefTypeInfoPtr(Info: PPTypeInfo): PTypeInfo;
begin
  if Info = nil then
    Exit(nil);
  Result := Info^;
end;

function AlignTypeData(Address: Pointer): Pointer;
begin
  Result := Address;
end;

function AlignTParamFlags(Address: Pointer): Pointer;
begin
  Result := Address;
end;

function AlignPTypeInfo(Address: Pointer): Pointer;
begin
  Result := Address;
end;

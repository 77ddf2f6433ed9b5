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

function FindPropInfo(AClass: TClass; const Name: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := GetPropInfo(AClass, Name, Kinds);
  if Result = nil then
    raise EPropertyError.CreateFmt('Unknown property: "%s"', [Name]);
end;

function FindPropInfo(Instance: TObject; const Name: AnsiString; Kinds: TTypeKinds): PPropInfo;
begin
  Result := FindPropInfo(Instance.ClassType, Name, Kinds);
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

function PropIsType(AClass: TClass; const Name: AnsiString; Kind: TTypeKind): Boolean;
begin
  Result := PropType(AClass, Name) = Kind;
end;

function GetObjectPropClass(AClass: TClass; const Name: AnsiString): TClass;
begin
  Result := FindPropInfo(AClass, Name)^.PropType^.ClassType;
end;

function IsReadableProp(AClass: TClass; const Name: AnsiString): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(AClass, Name));
end;

function IsReadableProp(Instance: TObject; const Name: AnsiString): Boolean;
begin
  Result := IsReadableProp(FindPropInfo(Instance, Name));
end;

function IsWriteableProp(AClass: TClass; const Name: AnsiString): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(AClass, Name));
end;

function IsWriteableProp(Instance: TObject; const Name: AnsiString): Boolean;
begin
  Result := IsWriteableProp(FindPropInfo(Instance, Name));
end;

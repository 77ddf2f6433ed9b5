function fpcClassInfo(AClass: TClass): Pointer;
begin
  { The identity in the bounds tells apart classes that have one name. }
  Result := fpcTypeInfo(Ord(tkClass), AClass.ClassName, AClass.UnitName, SizeOf(Pointer), 0,
    JLSystem.identityHashCode(FpcClass(AClass)), '', nil, nil);
  PFpcTypeInfo(Result)^.ClassType := AClass;
end;

function NewMember(Members: TFpcPublished; const Name: AnsiString; Held: Pointer): PFpcPropInfo;
begin
  New(Result);
  Result^.Name := Name;
  Result^.PropType := Held;
  Result^.fpcOwner := Members.Described;
  Result^.fpcNumber := Members.OwnCount;
  Inc(Members.OwnCount);
end;

procedure fpcAddField(Info: Pointer; const Name: AnsiString; FieldType: Pointer);
var
  Members: TFpcPublished;
begin
  Members := TFpcPublished(PFpcTypeInfo(Info)^.Members);
  Insert(NewMember(Members, Name, FieldType), Members.Fields, Length(Members.Fields));
end;

procedure fpcAddProperty(Info: Pointer; const Name: AnsiString; PropType: Pointer;
  Default, Index, Accessors: LongInt);
const
  Absent = 3;
var
  Members: TFpcPublished;
  Prop: PFpcPropInfo;
begin
  Members := TFpcPublished(PFpcTypeInfo(Info)^.Members);
  Prop := NewMember(Members, Name, PropType);
  Prop^.Default := Default;
  Prop^.Index := Index;
  Prop^.PropProcs := Accessors;
  if Accessors and 3 <> Absent then
    Prop^.GetProc := Prop;
  if Accessors shr 2 and 3 <> Absent then
    Prop^.SetProc := Prop;
  { A property that is declared again keeps its place. }
  while (Prop^.NameIndex < Length(Members.Properties)) and
    (ShortCompareText(Members.Properties[Prop^.NameIndex]^.Name, Name) <> 0) do
    Inc(Prop^.NameIndex);
  SetLength(Members.Properties, JLMath.max(Length(Members.Properties), Prop^.NameIndex + 1));
  Members.Properties[Prop^.NameIndex] := Prop;
end;

procedure fpcAddMethod(Info: Pointer; const Name: AnsiString; Code: Pointer);
var
  Method: TFpcMethodInfo;
begin
  Method.Name := Name;
  Method.Code := Code;
  with TFpcPublished(PFpcTypeInfo(Info)^.Members) do
    Insert(Method, Methods, Length(Methods));
end;

function fpcPublished(AClass: TClass): TFpcPublished;
var
  Info: PFpcTypeInfo;
begin
  Info := fpcClassInfo(AClass);
  if Info^.Members <> nil then
    Exit(TFpcPublished(Info^.Members));
  Result := TFpcPublished.Create;
  Result.Described := AClass;
  if AClass.ClassParent <> nil then
  begin
    Result.Properties := Copy(fpcPublished(AClass.ClassParent).Properties);
    Result.Methods := Copy(fpcPublished(AClass.ClassParent).Methods);
    Result.Fields := Copy(fpcPublished(AClass.ClassParent).Fields);
  end;
  Info^.Members := Result;
  FpcClass(AClass).fpcDescribe(Info);
end;

procedure fpcAccessProperty(Instance: TObject; Prop: PFpcPropInfo; Action: TFpcPropertyAction;
  var Value);
begin
  FpcClass(Prop^.fpcOwner).fpcAccess(Instance, Prop^.fpcNumber, Ord(Action), Value);
end;

class function TObject.MethodAddress(const Name: AnsiString): CodePointer;
var
  Method: TFpcMethodInfo;
begin
  Result := nil;
  for Method in fpcPublished(Self).Methods do
    if ShortCompareText(Method.Name, Name) = 0 then
      Result := Method.Code;
end;

class function TObject.MethodName(Code: CodePointer): AnsiString;
var
  Method: TFpcMethodInfo;
begin
  Result := '';
  for Method in fpcPublished(Self).Methods do
    if Method.Code = Code then
      Result := Method.Name;
end;

function TObject.FieldAddress(const Name: AnsiString): Pointer;
var
  Field: PFpcPropInfo;
begin
  Result := nil;
  for Field in fpcPublished(ClassType).Fields do
    if ShortCompareText(Field^.Name, Name) = 0 then
      fpcAccessProperty(Self, Field, fpcReadProperty, Result);
end;

procedure FpcClass.fpcDescribe(Info: Pointer);
begin
end;

procedure FpcClass.fpcAccess(Instance: TObject; Number, Action: LongInt; var Value);
begin
end;

class function TObject.ClassInfo: Pointer;
begin
  Result := fpcClassInfo(Self);
end;

constructor TReader.Create(Stream: TStream; BufferSize: LongInt);
begin
  FDriver := TBinaryObjectReader.Create(Stream, BufferSize);
end;

procedure TReader.WrongValue;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

procedure TReader.DefineProperty(const Name: AnsiString; ReadData: TReaderProc;
  WriteData: TWriterProc; HasData: Boolean);
begin
  if not SameText(Name, FPath) or not Assigned(ReadData) then
    Exit;
  ReadData(Self);
  FPath := '';
end;

procedure TReader.DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
  HasData: Boolean);
begin
  if not SameText(Name, FPath) or not Assigned(ReadData) then
    Exit;
  ReadData(TBytesStream.Create(BytesOf(ReadBinary)));
  FPath := '';
end;

function TReader.NextValue: TValueType;
begin
  Result := FDriver.NextValue;
end;

function TReader.ReadValue: TValueType;
begin
  Result := FDriver.ReadValue;
end;

procedure TReader.CheckValue(Tag: TValueType);
begin
  if ReadValue <> Tag then
    WrongValue;
end;

function TReader.EndOfList: Boolean;
begin
  Result := NextValue = vaNull;
end;

procedure TReader.ReadListBegin;
begin
  CheckValue(vaList);
end;

procedure TReader.ReadListEnd;
begin
  CheckValue(vaNull);
end;

function TReader.ReadBinary: RawByteString;
begin
  CheckValue(vaBinary);
  Result := FDriver.FStream.ReadAnsiString;
end;

function TReader.ReadBoolean: Boolean;
begin
  Result := StrToBool(ReadIdent);
end;

function TReader.ReadChar: AnsiChar;
begin
  Result := (ReadString + #0)[1];
end;

function TReader.ReadInteger: LongInt;
begin
  Result := LongInt(ReadInt64);
end;

function TReader.ReadInt64: Int64;
begin
  case ReadValue of
    vaInt8: Result := FDriver.ReadInt8;
    vaInt16: Result := FDriver.ReadInt16;
    vaInt32: Result := FDriver.ReadInt32;
    vaInt64, vaQWord: Result := FDriver.ReadInt64;
  else
    WrongValue;
  end;
end;

function TReader.ReadFloat: Double;
begin
  if not (NextValue in [vaExtended, vaSingle, vaCurrency, vaDate]) then
    Exit(ReadInt64);
  case ReadValue of
    vaExtended: Result := FDriver.ReadFloat;
    vaSingle: Result := JLFloat.intBitsToFloat(FDriver.ReadInt32);
    vaCurrency: Result := FDriver.ReadInt64 / 10000;
  else
    Result := JLDouble.longBitsToDouble(FDriver.ReadInt64);
  end;
end;

function TReader.ReadIdent: AnsiString;
var
  Tag: TValueType;
begin
  Tag := ReadValue;
  if Tag = vaIdent then
    Result := FDriver.ReadStr
  else if not IntToIdent(Ord(Tag), Result, ReservedIdents) then
    WrongValue;
end;

function TReader.ReadString: AnsiString;
begin
  case ReadValue of
    vaString: Result := FDriver.ReadStr;
    vaLString, vaUTF8String: Result := FDriver.FStream.ReadAnsiString;
    vaWString, vaUString: Result := AnsiString(FDriver.ReadUnicodeString);
  else
    WrongValue;
  end;
end;

function TReader.ReadUnicodeString: UnicodeString;
const
  Latin1 = 28591;
var
  Narrow: RawByteString;
begin
  if NextValue in [vaWString, vaUString] then
  begin
    ReadValue;
    Exit(FDriver.ReadUnicodeString);
  end;
  if NextValue = vaUTF8String then
    Exit(UTF8Decode(ReadString));
  Narrow := ReadString;
  SetCodePage(Narrow, Latin1, False);
  Result := UnicodeString(Narrow);
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
end;

function TReader.ReadSet: AnsiString;
begin
  CheckValue(vaSet);
  Result := '';
  while not EndOfList do
    Result := Result + BoolToStr(Result = '', '', ', ') + FDriver.ReadStr;
  ReadListEnd;
end;

procedure TReader.ReadCollection(Collection: TCollection);
begin
  CheckValue(vaCollection);
  Collection.Clear;
  while not EndOfList do
  begin
    ReadListBegin;
    ReadProperties(Collection.Add);
  end;
  ReadListEnd;
end;

procedure TReader.Complain(const Message: AnsiString);
var
  Handled: Boolean;
begin
  Handled := False;
  if Assigned(FOnError) then
    FOnError(Self, Message, Handled);
  if not Handled then
    raise EReadError.Create(Message);
end;

procedure TReader.ReadMethod(Instance: TPersistent; Prop: PFpcPropInfo);
var
  Name: AnsiString;
  Method: TMethod;
  Handled, Failed: Boolean;
begin
  Method := Default(TMethod);
  if NextValue = vaNil then
    ReadValue
  else
  begin
    Name := ReadIdent;
    Handled := False;
    if Assigned(FOnSetMethodProperty) then
      FOnSetMethodProperty(Self, Instance, Prop, Name, Handled);
    if Handled then
      Exit;
    Method.Code := Root.MethodAddress(Name);
    Method.Data := Root;
    Failed := Method.Code = nil;
    if Assigned(FOnFindMethod) then
      FOnFindMethod(Self, Name, Method.Code, Failed);
    if Failed then
      Complain(SInvalidPropertyValue);
  end;
  SetMethodProp(Instance, Prop, Method);
end;

procedure TReader.ReadText(Instance: TPersistent; Prop: PFpcPropInfo);
var
  Content: AnsiString;
begin
  Content := ReadString;
  if Assigned(FOnReadStringProperty) then
    FOnReadStringProperty(Self, Instance, Prop, Content);
  SetStrProp(Instance, Prop, Content);
end;

function TReader.ReadNamedInteger(IntegerType: Pointer): Int64;
var
  ToValue: TIdentToInt;
  Value: LongInt;
begin
  if NextValue <> vaIdent then
    Exit(ReadInt64);
  ToValue := FindIdentToInt(IntegerType);
  Value := 0;
  if not Assigned(ToValue) or not ToValue(ReadIdent, Value) then
    WrongValue;
  Result := Value;
end;

function TReader.SubstituteProperty(Instance: TPersistent): PFpcPropInfo;
var
  Handled, Skip: Boolean;
begin
  Result := nil;
  Handled := False;
  Skip := False;
  if Assigned(FOnPropertyNotFound) then
    FOnPropertyNotFound(Self, Instance, FPath, False, Handled, Skip);
  if Handled and not Skip then
    Result := GetPropInfo(Instance, FPath);
  if Result <> nil then
    Exit;
  if not Skip then
    Complain(Format('Unknown property: "%s"', [FPath]));
  SkipValue;
end;

function TReader.NewComponent(const TypeName: AnsiString): TComponent;
var
  Kind: TComponentClass;
begin
  Kind := TComponentClass(Classes.GetClass(TypeName));
  if Assigned(FOnFindComponentClass) then
    FOnFindComponentClass(Self, TypeName, Kind);
  if Kind = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [TypeName]);
  Result := nil;
  if Assigned(FOnCreateComponent) then
    FOnCreateComponent(Self, Kind, Result);
  if Result = nil then
    Result := Kind.Create(Root);
end;

procedure TReader.ReadObject(Instance: TPersistent; Prop: PFpcPropInfo);
var
  Reference: TFpcReference;
begin
  if NextValue = vaCollection then
  begin
    ReadCollection(GetObjectProp(Instance, Prop) as TCollection);
    Exit;
  end;
  Reference.Root := Root;
  Reference.Instance := Instance;
  Reference.Prop := Prop;
  Reference.Target := ReadIdent;
  if Assigned(FOnReferenceName) then
    FOnReferenceName(Self, Reference.Target);
  Insert(Reference, FReferences, Length(FReferences));
end;

procedure TReader.ReadProperty(Instance: TPersistent);
var
  Names: TStringArray;
  Prop: PFpcPropInfo;
  I: LongInt;
begin
  Names := FDriver.ReadStr.Split(['.']);
  for I := 0 to High(Names) - 1 do
    Instance := GetObjectProp(Instance, Names[I]) as TPersistent;
  FPath := Names[High(Names)];
  Prop := GetPropInfo(Instance, FPath);
  if Prop = nil then
  begin
    Instance.DefineProperties(Self);
    if FPath <> '' then
      Prop := SubstituteProperty(Instance);
    if Prop = nil then
      Exit;
  end;
  case Prop^.PropType^.Kind of
    tkSString, tkAString: ReadText(Instance, Prop);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, ReadUnicodeString);
    tkFloat: SetFloatProp(Instance, Prop, ReadFloat);
    tkMethod: ReadMethod(Instance, Prop);
    tkChar, tkWChar: SetOrdProp(Instance, Prop, Ord((ReadUnicodeString + #0)[1]));
    tkEnumeration, tkBool: SetEnumProp(Instance, Prop, ReadIdent);
    tkSet: SetSetProp(Instance, Prop, ReadSet);
    tkClass: ReadObject(Instance, Prop);
  else
    SetOrdProp(Instance, Prop, ReadNamedInteger(Prop^.PropType));
  end;
end;

procedure TReader.ReadProperties(Instance: TPersistent);
begin
  while not EndOfList do
    ReadProperty(Instance);
  ReadListEnd;
end;

const
  { A byte with these bits holds TFilerFlags in the others. No class name is that long. }
  PrefixMark = $F0;

function TReader.ReadPrefix(out ChildPosition: LongInt): TFilerFlags;
var
  Bits: LongInt;
  Flag: TFilerFlag;
begin
  Result := [];
  ChildPosition := -1;
  if Ord(NextValue) and PrefixMark <> PrefixMark then
    Exit;
  Bits := Ord(ReadValue);
  for Flag in TFilerFlag do
    if Odd(Bits shr Ord(Flag)) then
      Include(Result, Flag);
  if ffChildPos in Result then
    ChildPosition := ReadInteger;
end;

function TReader.InheritedComponent(const TypeName, Name: AnsiString): TComponent;
begin
  Result := Root.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, FindClass(TypeName), Result);
  if Result = nil then
    raise EReadError.CreateFmt('Ancestor class for "%s" not found.', [Name]);
end;

procedure TReader.ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := AOwner;
  while not EndOfList do
  begin
    FDriver.ReadSignature;
    Component := ReadComponent(nil);
    Component.SetParentComponent(AParent);
    if Assigned(Proc) then
      Proc(Component);
  end;
  ReadListEnd;
  EndReferences;
end;

function TReader.ReadComponent(Component: TComponent): TComponent;
var
  TypeName, Name: AnsiString;
  Flags: TFilerFlags;
  ChildPosition: LongInt;
begin
  Flags := ReadPrefix(ChildPosition);
  TypeName := FDriver.ReadStr;
  Name := FDriver.ReadStr;
  Result := Component;
  if (Result = nil) and (Root <> nil) and (ffInherited in Flags) then
    Result := InheritedComponent(TypeName, Name);
  if Result = nil then
    Result := NewComponent(TypeName);
  if Root = nil then
    Root := Result;
  Insert(Result, FLoaded, Length(FLoaded));
  Result.Loading;
  if Assigned(FOnSetName) then
    FOnSetName(Self, Result, Name);
  Result.Name := Name;
  ReadProperties(Result);
  while not EndOfList do
    ReadComponent(nil).SetParentComponent(Result);
  ReadListEnd;
end;

procedure TReader.BeginReferences;
begin
  FReferences := nil;
  FLoaded := nil;
end;

procedure TReader.EndReferences;
var
  Reference: TFpcReference;
  Component: TComponent;
begin
  for Reference in FReferences do
  begin
    Component := Root.FindComponent(Reference.Target);
    if SameText(Reference.Target, 'Owner') or SameText(Reference.Target, Root.Name) then
      Component := Root;
    if (Component = nil) and not SameText(Reference.Target, 'nil') then
      Insert(Reference, Unresolved, Length(Unresolved));
    SetObjectProp(Reference.Instance, Reference.Prop, Component);
  end;
  GlobalFixupReferences;
  for Component in FLoaded do
    ReportLoaded(Component);
  BeginReferences;
end;

function TReader.ReadRootComponent(ARoot: TComponent): TComponent;
begin
  FDriver.ReadSignature;
  Result := ReadComponent(ARoot);
  EndReferences;
end;

function TStream.ReadComponent(Instance: TComponent): TComponent;
begin
  Result := TReader.Create(Self, 0).ReadRootComponent(Instance);
end;

procedure TStrings.ReadData(Reader: TReader);
begin
  Reader.ReadListBegin;
  Clear;
  while not Reader.EndOfList do
    Add(Reader.ReadString);
  Reader.ReadListEnd;
end;

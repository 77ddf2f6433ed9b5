const
  RealTags = [vaExtended, vaSingle, vaCurrency, vaDate];
  TextTags = [vaString, vaLString, vaUTF8String, vaWString, vaUString];

{ The class of a name that a component or one of its published fields has, or nil. }
function ClassOfField(Holder: TComponent; const TypeName: AnsiString): TClass;
var
  Field: PFpcPropInfo;
begin
  Result := nil;
  if Holder = nil then
    Exit;
  if Holder.ClassNameIs(TypeName) then
    Exit(Holder.ClassType);
  for Field in fpcPublished(Holder.ClassType).Fields do
    if SameText(Field^.PropType^.Name, TypeName) then
      Exit(Field^.PropType^.ClassType);
end;

function Designation(Instance: TPersistent): AnsiString;
begin
  if (Instance is TComponent) and (TComponent(Instance).Name <> '') then
    Exit(TComponent(Instance).Name);
  Result := Instance.ClassName;
end;

function TReader.ReadBinary: TMemoryStream;
begin
  CheckValue(vaBinary);
  Result := TMemoryStream.Create;
  FDriver.ReadBinary(Result);
  Result.Position := 0;
end;

procedure TReader.ReadMethod(Instance: TPersistent; Prop: PFpcPropInfo);
var
  Name: AnsiString;
  Method: TMethod;
  Handled: Boolean = False;
begin
  Method := Default(TMethod);
  if NextValue = vaNil then
    ReadValue
  else
  begin
    Name := ReadIdent;
    if Assigned(FOnSetMethodProperty) then
      FOnSetMethodProperty(Self, Instance, Prop, Name, Handled);
    if Handled then
      Exit;
    Method.Code := FindMethod(Root, Name);
    Method.Data := Root;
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

function TReader.ReadEnumeration(EnumType: Pointer): LongInt;
begin
  Result := GetEnumValue(EnumType, ReadIdent);
  if Result < 0 then
    WrongValue;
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
  if SameText(Reference.Target, 'nil') then
    Resolve(Reference, nil)
  else
    Insert(Reference, FReferences, Length(FReferences));
end;

function TReader.FindProperty(Instance: TPersistent; IsPath: Boolean): PFpcPropInfo;
var
  Handled: Boolean = False;
  Skip: Boolean = False;
begin
  Result := GetPropInfo(Instance, FPropName);
  if Result <> nil then
    Exit;
  FCanHandleExceptions := False;
  if not IsPath then
    Instance.DefineProperties(Self);
  FCanHandleExceptions := True;
  if FPropName = '' then
    Exit;
  if Assigned(FOnPropertyNotFound) then
    FOnPropertyNotFound(Self, Instance, FPropName, IsPath, Handled, Skip);
  if Handled and not Skip then
    Result := GetPropInfo(Instance, FPropName);
  if Skip then
    SkipValue
  else if Result = nil then
    PropertyError;
end;

procedure TReader.ReadPropertyAt(Instance: TPersistent; const Names: TStringArray);
var
  Prop: PFpcPropInfo;
  I: LongInt;
begin
  for I := 0 to High(Names) do
  begin
    FPropName := Names[I];
    Prop := FindProperty(Instance, I < High(Names));
    if Prop = nil then
      Exit;
    if I = High(Names) then
      ReadPropValue(Instance, Prop)
    else if (Prop^.PropType^.Kind = tkClass) and
      (GetObjectProp(Instance, Prop) is TPersistent) then
      Instance := TPersistent(GetObjectProp(Instance, Prop))
    else
    begin
      SkipValue;
      raise EReadError.Create('Invalid property path');
    end;
  end;
end;

procedure TReader.ReadProperties(Instance: TPersistent);
begin
  while not EndOfList do
    ReadProperty(Instance);
  ReadListEnd;
end;

function TReader.FindComponentClass(const TypeName: AnsiString): TComponentClass;
var
  Found: TClass;
begin
  Found := ClassOfField(Root, TypeName);
  if Found = nil then
    Found := ClassOfField(LookupRoot, TypeName);
  if Found = nil then
    Found := Classes.GetClass(TypeName);
  Result := nil;
  if (Found <> nil) and Found.InheritsFrom(TComponent) then
    Result := TComponentClass(Found);
  if Assigned(FOnFindComponentClass) then
    FOnFindComponentClass(Self, TypeName, Result);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [TypeName]);
end;

function TReader.NewComponent(const TypeName: AnsiString; IsInline: Boolean): TComponent;
var
  Kind: TComponentClass;
begin
  Kind := FindComponentClass(TypeName);
  Result := nil;
  if Assigned(FOnCreateComponent) then
    FOnCreateComponent(Self, Kind, Result);
  if Result = nil then
    Result := Kind.Create(Owner);
  if IsInline then
    Result.SetInline(True);
end;

function TReader.InheritedComponent(const TypeName, Name: AnsiString): TComponent;
begin
  Result := nil;
  if LookupRoot <> nil then
    Result := LookupRoot.FindComponent(Name);
  if (Result = nil) and Assigned(FOnAncestorNotFound) then
    FOnAncestorNotFound(Self, Name, FindComponentClass(TypeName), Result);
  if Result = nil then
    raise EReadError.CreateFmt('Ancestor class for "%s" not found.', [Name]);
end;

function TReader.ComponentFor(Flags: TFilerFlags; const TypeName, Name: AnsiString): TComponent;
begin
  try
    if ffInherited in Flags then
      Result := InheritedComponent(TypeName, Name)
    else
      Result := NewComponent(TypeName, ffInline in Flags);
  except
    on E: Exception do
      if Error(E.Message) then
        Result := nil
      else
        raise;
  end;
end;

procedure TReader.ReadContent(Component: TComponent);
var
  Outer: TComponent;
begin
  Outer := FLookupRoot;
  if csInline in Component.ComponentState then
    FLookupRoot := Component;
  Include(Component.FComponentState, csReading);
  try
    Component.ReadState(Self);
  finally
    Exclude(Component.FComponentState, csReading);
    FLookupRoot := Outer;
  end;
end;

function TReader.CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectReader;
begin
  Result := TBinaryObjectReader.Create(Stream, BufferSize);
end;

function TReader.Error(const Message: AnsiString): Boolean;
begin
  Result := False;
  if Assigned(FOnError) then
    FOnError(Self, Message, Result);
end;

function TReader.FindMethod(ARoot: TComponent; const Name: AnsiString): CodePointer;
var
  Failed: Boolean;
begin
  Result := ARoot.MethodAddress(Name);
  Failed := Result = nil;
  if Assigned(FOnFindMethod) then
    FOnFindMethod(Self, Name, Result, Failed);
  if Failed then
    WrongValue;
end;

procedure TReader.PropertyError;
begin
  SkipValue;
  raise EReadError.CreateFmt('Unknown property: "%s"', [FPropName]);
end;

procedure TReader.ReadPropValue(Instance: TPersistent; PropInfo: Pointer);
var
  Prop: PFpcPropInfo;
begin
  Prop := PropInfo;
  if not IsWriteableProp(Prop) and (NextValue <> vaCollection) then
  begin
    SkipValue;
    raise EReadError.Create('Property is read-only');
  end;
  case Prop^.PropType^.Kind of
    tkSString, tkAString: ReadText(Instance, Prop);
    tkWString, tkUString: SetUnicodeStrProp(Instance, Prop, ReadUnicodeString);
    tkFloat: SetFloatProp(Instance, Prop, ReadFloat);
    tkMethod: ReadMethod(Instance, Prop);
    tkChar, tkWChar: SetOrdProp(Instance, Prop, Ord(ReadWideChar));
    tkBool: SetOrdProp(Instance, Prop, Ord(ReadBoolean));
    tkEnumeration: SetOrdProp(Instance, Prop, ReadEnumeration(Prop^.PropType));
    tkSet: SetOrdProp(Instance, Prop, ReadSet(Prop^.PropType^.Related));
    tkVariant: SetVariantProp(Instance, Prop, ReadVariant);
    tkClass, tkInterface: ReadObject(Instance, Prop);
    tkInteger, tkInt64, tkQWord: SetOrdProp(Instance, Prop, ReadNamedInteger(Prop^.PropType));
  else
    SkipValue;
    raise EReadError.CreateFmt('Unknown property type %d', [Ord(Prop^.PropType^.Kind)]);
  end;
end;

procedure TReader.ReadProperty(Instance: TPersistent);
var
  Path, Problem: AnsiString;
begin
  Path := FDriver.BeginProperty;
  FCanHandleExceptions := True;
  try
    ReadPropertyAt(Instance, Path.Split(['.']));
  except
    on E: Exception do
    begin
      Problem := Format('Error reading %s.%s: %s', [Designation(Instance), Path, E.Message]);
      if not FCanHandleExceptions or not Error(Problem) then
        raise EReadError.Create(Problem);
    end;
  end;
end;

procedure TReader.ReadData(Instance: TComponent);
var
  OuterOwner, OuterParent: TComponent;
begin
  ReadProperties(Instance);
  OuterOwner := Owner;
  OuterParent := Parent;
  try
    Parent := Instance.GetChildParent;
    Owner := Instance.GetChildOwner;
    if Owner = nil then
      Owner := Root;
    while not EndOfList do
      ReadComponent(nil);
    ReadListEnd;
  finally
    Owner := OuterOwner;
    Parent := OuterParent;
  end;
end;

constructor TReader.Create(Stream: TStream; BufferSize: LongInt);
begin
  FDriver := CreateDriver(Stream, BufferSize);
end;

destructor TReader.Destroy;
begin
  FDriver.Free;
  inherited Destroy;
end;

procedure TReader.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TReader.DefineProperty(const Name: AnsiString; AReadData: TReaderProc;
  WriteData: TWriterProc; HasData: Boolean);
begin
  if not SameText(Name, FPropName) or not Assigned(AReadData) then
    Exit;
  AReadData(Self);
  FPropName := '';
end;

procedure TReader.DefineBinaryProperty(const Name: AnsiString; AReadData, WriteData: TStreamProc;
  HasData: Boolean);
begin
  if not SameText(Name, FPropName) or not Assigned(AReadData) then
    Exit;
  AReadData(ReadBinary);
  FPropName := '';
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

function TReader.ReadChar: AnsiChar;
begin
  Result := (ReadString + #0)[1];
end;

function TReader.ReadInteger: LongInt;
begin
  Result := LongInt(ReadInt64);
end;

function TReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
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

function TReader.ReadString: AnsiString;
begin
  if not (NextValue in TextTags) then
    WrongValue;
  if NextValue in [vaWString, vaUString] then
    Exit(AnsiString(ReadUnicodeString));
  Result := FDriver.ReadString(ReadValue);
end;

function TReader.ReadWideChar: WideChar;
begin
  Result := (ReadUnicodeString + #0)[1];
end;

function TReader.ReadUnicodeChar: UnicodeChar;
begin
  Result := ReadWideChar;
end;

function TReader.ReadBoolean: Boolean;
var
  Tag: TValueType;
begin
  Tag := ReadValue;
  if not (Tag in [vaFalse, vaTrue]) then
    WrongValue;
  Result := Tag = vaTrue;
end;

function TReader.ReadIdent: AnsiString;
var
  Tag: TValueType;
begin
  Tag := ReadValue;
  if not (Tag in [vaIdent, vaNull, vaNil, vaFalse, vaTrue]) then
    WrongValue;
  Result := FDriver.ReadIdent(Tag);
end;

function TReader.ReadInt64: Int64;
begin
  Result := ReadTaggedInteger(FDriver);
end;

function TReader.ReadFloat: Double;
begin
  if not (NextValue in RealTags) then
    Exit(ReadInt64);
  case ReadValue of
    vaExtended: Result := FDriver.ReadFloat;
    vaSingle: Result := FDriver.ReadSingle;
    vaCurrency: Result := FDriver.ReadCurrency;
  else
    Result := FDriver.ReadDate;
  end;
end;

function TReader.ReadSingle: Single;
begin
  Result := ReadFloat;
end;

function TReader.ReadDate: TDateTime;
begin
  Result := ReadFloat;
end;

function TReader.ReadCurrency: Currency;
begin
  if NextValue <> vaCurrency then
    Exit(ReadFloat);
  ReadValue;
  Result := FDriver.ReadCurrency;
end;

function TReader.ReadSet(EnumType: Pointer): LongInt;
begin
  CheckValue(vaSet);
  Result := FDriver.ReadSet(EnumType);
end;

function TReader.ReadVariant: Variant;
begin
  case NextValue of
    vaNull, vaNil:
      if ReadValue = vaNull then
        Result := Null;
    vaInt8, vaInt16, vaInt32: Result := ReadInteger;
    vaInt64: Result := ReadInt64;
    vaQWord: Result := QWord(ReadInt64);
    vaFalse, vaTrue: Result := ReadBoolean;
    vaExtended, vaSingle: Result := ReadFloat;
    vaCurrency: Result := ReadCurrency;
    vaDate: Result := ReadDate;
    vaString, vaLString: Result := ReadString;
  else
    Result := ReadWideString;
  end;
end;

procedure TReader.Read(var Buffer; Count: LongInt);
begin
  FDriver.Read(Buffer, Count);
end;

procedure TReader.ReadSignature;
begin
  FDriver.ReadSignature;
end;

procedure TReader.SkipValue;
begin
  FDriver.SkipValue;
end;

procedure TReader.CopyValue(Writer: TWriter);
var
  Content: TMemoryStream;
begin
  case NextValue of
    vaIdent: Writer.WriteIdent(ReadIdent);
    vaSingle: Writer.WriteSingle(ReadSingle);
    vaUString: Writer.WriteUnicodeString(ReadUnicodeString);
    vaBinary:
      begin
        Content := ReadBinary;
        Writer.WriteBinary(@Content.SaveToStream);
      end;
    vaList:
      begin
        ReadListBegin;
        Writer.WriteListBegin;
        while not EndOfList do
          CopyValue(Writer);
        ReadListEnd;
        Writer.WriteListEnd;
      end;
  else
    Writer.WriteVariant(ReadVariant);
  end;
end;

procedure TReader.ReadCollection(Collection: TCollection);
begin
  if NextValue = vaCollection then
    ReadValue;
  Collection.BeginUpdate;
  try
    Collection.Clear;
    while not EndOfList do
    begin
      { An item may have its index before it. }
      if NextValue <> vaList then
        ReadInteger;
      ReadListBegin;
      ReadProperties(Collection.Add);
    end;
    ReadListEnd;
  finally
    Collection.EndUpdate;
  end;
end;

function TReader.ReadComponent(Component: TComponent): TComponent;
var
  TypeName, Name: AnsiString;
  Flags: TFilerFlags;
  ChildPosition: LongInt;
begin
  FDriver.BeginComponent(Flags, ChildPosition, TypeName, Name);
  Result := Component;
  if Result = nil then
    Result := ComponentFor(Flags, TypeName, Name);
  if Result = nil then
  begin
    FDriver.SkipComponent(False);
    Exit;
  end;
  Result.Loading;
  if not (ffInherited in Flags) then
  begin
    Result.SetParentComponent(Parent);
    if Assigned(FOnSetName) then
      FOnSetName(Self, Result, Name);
    Result.Name := Name;
  end;
  ReadContent(Result);
  if (ffChildPos in Flags) and (Parent <> nil) then
    Parent.SetChildOrder(Result, ChildPosition);
  Insert(Result, FLoaded, Length(FLoaded));
end;

procedure TReader.ReadComponents(AOwner, AParent: TComponent; Proc: TReadComponentsProc);
var
  Component: TComponent;
begin
  Root := AOwner;
  Owner := AOwner;
  Parent := AParent;
  BeginReferences;
  while not EndOfList do
  begin
    FDriver.BeginRootComponent;
    Component := ReadComponent(nil);
    if Assigned(Proc) then
      Proc(Component);
  end;
  ReadListEnd;
  FixupReferences;
  EndReferences;
end;

function TReader.ReadRootComponent(ARoot: TComponent): TComponent;
var
  TypeName, Name: AnsiString;
  Flags: TFilerFlags;
  ChildPosition: LongInt;
begin
  FDriver.BeginRootComponent;
  FDriver.BeginComponent(Flags, ChildPosition, TypeName, Name);
  Result := ARoot;
  if Result = nil then
    Result := TComponentClass(FindClass(TypeName)).Create(nil);
  if not (csDesigning in Result.ComponentState) then
    Result.Name := Name;
  Root := Result;
  Owner := Result;
  FLookupRoot := Result;
  BeginReferences;
  Result.Loading;
  ReadContent(Result);
  Insert(Result, FLoaded, Length(FLoaded));
  FixupReferences;
  EndReferences;
end;

procedure TReader.BeginReferences;
begin
  FReferences := nil;
  FLoaded := nil;
end;

procedure TReader.FixupReferences;
var
  Reference: TFpcReference;
  Component: TComponent;
  I: LongInt;
begin
  for I := 0 to High(FReferences) do
  begin
    Reference := FReferences[I];
    if Assigned(FOnReferenceName) then
      FOnReferenceName(Self, Reference.Target);
    Component := FindNestedComponent(Reference.Root, Reference.Target);
    if (Component = nil) and SameText(RootNameOf(Reference.Target), Reference.Root.Name) then
      Component := FindNestedComponent(Reference.Root, PathInRoot(Reference.Target));
    if Component = nil then
      Insert(Reference, Unresolved, Length(Unresolved))
    else
      Resolve(Reference, Component);
  end;
  GlobalFixupReferences;
  for Component in FLoaded do
    ReportLoaded(Component);
end;

procedure TReader.EndReferences;
begin
  BeginReferences;
end;

procedure TStrings.ReadData(Reader: TReader);
begin
  Reader.ReadListBegin;
  Clear;
  while not Reader.EndOfList do
    Add(Reader.ReadString);
  Reader.ReadListEnd;
end;

constructor TWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  FDriver := TBinaryObjectWriter.Create(Stream, BufferSize);
end;

procedure TWriter.BeginProperty(const Name: AnsiString);
begin
  FDriver.WriteStr(FPath + Name);
end;

procedure TWriter.DefineProperty(const Name: AnsiString; ReadData: TReaderProc;
  WriteData: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(WriteData) then
    Exit;
  BeginProperty(Name);
  WriteData(Self);
end;

procedure TWriter.DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
  HasData: Boolean);
var
  Content: TStream;
begin
  if not HasData or not Assigned(WriteData) then
    Exit;
  Content := TMemoryStream.Create;
  WriteData(Content);
  Content.Position := 0;
  BeginProperty(Name);
  FDriver.WriteBinary(ReadToEnd(Content));
end;

procedure TWriter.WriteBoolean(Value: Boolean);
begin
  WriteIdent(BoolToStr(Value, 'True', 'False'));
end;

procedure TWriter.WriteChar(Value: AnsiChar);
begin
  WriteString(Value);
end;

procedure TWriter.WriteFloat(Value: Double);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteIdent(const Ident: AnsiString);
begin
  FDriver.WriteIdent(Ident);
end;

procedure TWriter.WriteInteger(Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteString(const Value: AnsiString);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWide(vaWString, Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteWide(vaUString, Value);
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.WriteValue(vaList);
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.WriteValue(vaNull);
end;

procedure TWriter.WriteCollection(Collection: TCollection);
var
  Item: TCollectionItem;
begin
  FDriver.WriteValue(vaCollection);
  for Item in Collection do
  begin
    WriteListBegin;
    WriteProperties(Item, '');
    WriteListEnd;
  end;
  WriteListEnd;
end;

procedure TWriter.WriteSet(const Elements: AnsiString);
var
  Element: AnsiString;
begin
  FDriver.WriteValue(vaSet);
  for Element in Elements.Split([','], TStringSplitOptions.ExcludeEmpty) do
    FDriver.WriteStr(Element);
  FDriver.WriteStr('');
end;

procedure TWriter.WriteObject(const Name: AnsiString; Value: TObject);
begin
  if (Value is TComponent) and not (csSubComponent in TComponent(Value).ComponentStyle) then
  begin
    BeginProperty(Name);
    WriteIdent(BoolToStr(Value = Root, 'Owner', TComponent(Value).Name));
    Exit;
  end;
  if Value is TPersistent then
    WriteProperties(TPersistent(Value), FPath + Name + '.');
  if Value is TCollection then
  begin
    BeginProperty(Name);
    WriteCollection(TCollection(Value));
  end;
end;

function HasDefaultValue(Instance: TPersistent; Prop: PFpcPropInfo): Boolean;
begin
  Result := Prop^.Default <> Low(LongInt);
  case Prop^.PropType^.Kind of
    tkSString, tkAString, tkWString, tkUString:
      Result := Result and (GetStrProp(Instance, Prop) = '');
    tkFloat: Result := Result and (GetFloatProp(Instance, Prop) = 0);
    tkMethod: Result := GetMethodProp(Instance, Prop).Code = nil;
    tkInteger, tkChar, tkWChar, tkEnumeration, tkSet, tkBool, tkInt64, tkQWord:
      Result := Result and (GetOrdProp(Instance, Prop) = Prop^.Default);
  else
    raise EWriteError.CreateFmt('Property "%s" is of a kind that cannot be stored', [Prop^.Name]);
  end;
end;

procedure TWriter.WriteText(Instance: TPersistent; Prop: PFpcPropInfo);
var
  Content: AnsiString;
begin
  Content := GetStrProp(Instance, Prop);
  if Assigned(FOnWriteStringProperty) then
    FOnWriteStringProperty(Self, Instance, Prop, Content);
  WriteString(Content);
end;

function TWriter.HandledAsMethod(Instance: TPersistent; Prop: PFpcPropInfo): Boolean;
begin
  Result := False;
  if (Prop^.PropType^.Kind = tkMethod) and Assigned(FOnWriteMethodProperty) then
    FOnWriteMethodProperty(Self, Instance, Prop, GetMethodProp(Instance, Prop), Default(TMethod),
      Result);
end;

procedure TWriter.WriteNamedInteger(IntegerType: Pointer; Value: LongInt);
var
  ToName: TIntToIdent;
  Name: AnsiString;
begin
  Name := '';
  ToName := FindIntToIdent(IntegerType);
  if Assigned(ToName) and ToName(Value, Name) then
    WriteIdent(Name)
  else
    WriteInteger(Value);
end;

procedure TWriter.WriteProperty(Instance: TPersistent; Prop: PFpcPropInfo);
begin
  if not IsReadableProp(Prop) or not IsStoredProp(Instance, Prop) then
    Exit;
  if Prop^.PropType^.Kind = tkClass then
    WriteObject(Prop^.Name, GetObjectProp(Instance, Prop))
  else if IsWriteableProp(Prop) and not HandledAsMethod(Instance, Prop) and
    not HasDefaultValue(Instance, Prop) then
  begin
    BeginProperty(Prop^.Name);
    case Prop^.PropType^.Kind of
      tkSString, tkAString: WriteText(Instance, Prop);
      tkInteger: WriteNamedInteger(Prop^.PropType, LongInt(GetOrdProp(Instance, Prop)));
      tkWString: WriteWideString(GetUnicodeStrProp(Instance, Prop));
      tkUString: WriteUnicodeString(GetUnicodeStrProp(Instance, Prop));
      tkFloat: WriteFloat(GetFloatProp(Instance, Prop));
      tkMethod: WriteIdent(Root.MethodName(GetMethodProp(Instance, Prop).Code));
      tkChar: WriteChar(Chr(GetOrdProp(Instance, Prop)));
      tkWChar: WriteWideString(WideChar(GetOrdProp(Instance, Prop)));
      tkEnumeration, tkBool: WriteIdent(GetEnumProp(Instance, Prop));
      tkSet: WriteSet(GetSetProp(Instance, Prop));
    else
      WriteInteger(GetOrdProp(Instance, Prop));
    end;
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent; const Path: AnsiString);
var
  Prop: PFpcPropInfo;
  Outer: AnsiString;
begin
  Outer := FPath;
  FPath := Path;
  for Prop in fpcPublished(Instance.ClassType).Properties do
    WriteProperty(Instance, Prop);
  Instance.DefineProperties(Self);
  FPath := Outer;
end;

procedure TWriter.WriteComponent(Component: TComponent);
begin
  FDriver.WriteStr(Component.ClassName);
  FDriver.WriteStr(Component.Name);
  WriteProperties(Component, '');
  WriteListEnd;
  Component.GetChildren(@WriteComponent, Root);
  WriteListEnd;
end;

procedure TWriter.WriteRootComponent(ARoot: TComponent);
begin
  Root := ARoot;
  FDriver.WriteSignature;
  WriteComponent(ARoot);
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  TWriter.Create(Self, 0).WriteRootComponent(Instance);
end;

procedure TStrings.WriteData(Writer: TWriter);
var
  S: AnsiString;
begin
  Writer.WriteListBegin;
  for S in Self do
    Writer.WriteString(S);
  Writer.WriteListEnd;
end;

procedure TStrings.DefineProperties(Filer: TFiler);
begin
  Filer.DefineProperty('Strings', @ReadData, @WriteData, Count > 0);
end;

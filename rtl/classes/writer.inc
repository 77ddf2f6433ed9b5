{ An interface stands for the component behind it. }
function ObjectIn(Instance: TPersistent; Prop: PFpcPropInfo): TObject;
var
  Reference: IInterfaceComponentReference;
begin
  Result := nil;
  if (Instance = nil) or not (Instance is Prop^.fpcOwner) then
    Exit;
  if Prop^.PropType^.Kind = tkClass then
    Result := GetObjectProp(Instance, Prop)
  else if Supports(GetInterfaceProp(Instance, Prop), IInterfaceComponentReference, Reference) then
    Result := Reference.GetComponent;
end;

function Differ(const A, B: Variant): Boolean;
begin
  Result := (TVarData(A).VType <> TVarData(B).VType) or (A <> B);
end;

{ Whether a value differs from that of Model, or without one from the property's default. }
function HasOwnValue(Instance, Model: TPersistent; Prop: PFpcPropInfo): Boolean;
const
  NoDefault = Low(LongInt);
var
  Inherits: Boolean;
begin
  Inherits := Model is Prop^.fpcOwner;
  Result := not Inherits and (Prop^.Default = NoDefault);
  case Prop^.PropType^.Kind of
    tkSString, tkAString, tkWString, tkUString:
      if Inherits then
        Result := GetStrProp(Instance, Prop) <> GetStrProp(Model, Prop)
      else
        Result := Result or (GetStrProp(Instance, Prop) <> '');
    tkFloat:
      if Inherits then
        Result := GetFloatProp(Instance, Prop) <> GetFloatProp(Model, Prop)
      else
        Result := Result or (GetFloatProp(Instance, Prop) <> 0);
    tkInteger, tkChar, tkWChar, tkEnumeration, tkSet, tkBool, tkInt64, tkQWord:
      if Inherits then
        Result := GetOrdProp(Instance, Prop) <> GetOrdProp(Model, Prop)
      else
        Result := Result or (GetOrdProp(Instance, Prop) <> Prop^.Default);
    tkVariant:
      if Inherits then
        Result := Differ(GetVariantProp(Instance, Prop), GetVariantProp(Model, Prop))
      else
        Result := Differ(GetVariantProp(Instance, Prop), Unassigned);
  else
    Result := False;
  end;
end;

procedure TFiler.SetRoot(ARoot: TComponent);
begin
  FRoot := ARoot;
end;

procedure TWriter.AddAncestor(Component: TComponent);
begin
  Insert(Component, FAncestors, Length(FAncestors));
end;

procedure TWriter.FindAncestor(Component: TComponent);
var
  Found: TComponent = nil;
  I: LongInt;
begin
  for I := High(FAncestors) downto 0 do
    if SameText(FAncestors[I].Name, Component.Name) then
    begin
      Found := FAncestors[I];
      FAncestorPosition := I;
    end;
  if Assigned(FOnFindAncestor) then
    FOnFindAncestor(Self, Component, Component.Name, Found, FRootAncestor);
  Ancestor := Found;
end;

procedure TWriter.WriteComponentData(Component: TComponent);
var
  Flags: TFilerFlags = [];
begin
  if (csInline in Component.ComponentState) and (Component <> Root) and
    not (csAncestor in Component.ComponentState) then
    Flags := [ffInline]
  else if Ancestor <> nil then
    Flags := [ffInherited];
  if (FAncestors <> nil) and (FChildCount <> FAncestorPosition) then
    Include(Flags, ffChildPos);
  FDriver.BeginComponent(Component, Flags, FChildCount);
  Inc(FChildCount);
  WriteProperties(Component);
  WriteListEnd;
  if not IgnoreChildren then
    WriteChildren(Component);
end;

function TWriter.ModelOf(Instance: TPersistent): TPersistent;
begin
  Result := Ancestor;
  if (Result <> nil) and (Instance <> Root) and (Instance.ClassType <> Result.ClassType) then
    Result := nil;
end;

function TWriter.PathTo(Component, Start: TComponent): AnsiString;
begin
  if Component = nil then
    Exit('nil');
  if Component = Start then
    Exit('Owner');
  Result := Component.Name;
  if (Component.Owner <> nil) and (Component.Owner <> Start) and (Result <> '') then
    Result := PathTo(Component.Owner, Start) + '.' + Result;
end;

procedure TWriter.WriteReference(Prop: PFpcPropInfo; Value, Inheritance: TComponent);
var
  Path: AnsiString;
begin
  Path := PathTo(Value, LookupRoot);
  if (Path = '') or SameText(Path, PathTo(Inheritance, FRootAncestor)) then
    Exit;
  FDriver.BeginProperty(FPath + Prop^.Name);
  WriteIdent(Path);
  FDriver.EndProperty;
end;

procedure TWriter.WritePart(Prop: PFpcPropInfo; Value, Inheritance: TPersistent);
var
  Outer: TPersistent;
begin
  Outer := Ancestor;
  Ancestor := Inheritance;
  WritePropertiesAt(Value, FPath + Prop^.Name + '.');
  if (Value is TCollection) and not ((Inheritance is TCollection) and
    CollectionsEqual(TCollection(Value), TCollection(Inheritance), Root, FRootAncestor)) then
  begin
    FDriver.BeginProperty(FPath + Prop^.Name);
    WriteCollection(TCollection(Value));
    FDriver.EndProperty;
  end;
  Ancestor := Outer;
end;

procedure TWriter.WriteObject(Instance, Model: TPersistent; Prop: PFpcPropInfo);
var
  Value, Inheritance: TObject;
begin
  Value := ObjectIn(Instance, Prop);
  Inheritance := ObjectIn(Model, Prop);
  if (Value = nil) or ((Value is TComponent) and (Prop^.PropType^.Kind <> tkClass)) or
    ((Value is TComponent) and not (csSubComponent in TComponent(Value).ComponentStyle)) then
  begin
    if not (Inheritance is TComponent) then
      Inheritance := nil;
    if IsWriteableProp(Prop) then
      WriteReference(Prop, TComponent(Value), TComponent(Inheritance));
  end
  else if Value is TPersistent then
    WritePart(Prop, TPersistent(Value), Inheritance as TPersistent);
end;

procedure TWriter.WriteMethod(Instance, Model: TPersistent; Prop: PFpcPropInfo);
var
  Value, Usual: TMethod;
  Handled: Boolean = False;
  Name: AnsiString = '';
begin
  Value := GetMethodProp(Instance, Prop);
  Usual := Default(TMethod);
  if Model <> nil then
    Usual := GetMethodProp(Model, Prop);
  if Assigned(FOnWriteMethodProperty) then
    FOnWriteMethodProperty(Self, Instance, Prop, Value, Usual, Handled);
  if (Value.Code <> nil) and (LookupRoot <> nil) then
    Name := LookupRoot.MethodName(Value.Code);
  if Handled or (Value.Code = Usual.Code) or ((Value.Code <> nil) and (Name = '')) then
    Exit;
  FDriver.BeginProperty(FPath + Prop^.Name);
  FDriver.WriteMethodName(Name);
  FDriver.EndProperty;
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

procedure TWriter.WriteNamedInteger(IntegerType: Pointer; Value: LongInt);
var
  ToName: TIntToIdent;
  Name: AnsiString = '';
begin
  ToName := FindIntToIdent(IntegerType);
  if Assigned(ToName) and ToName(Value, Name) then
    WriteIdent(Name)
  else
    WriteInteger(Value);
end;

procedure TWriter.WritePlainValue(Instance: TPersistent; Prop: PFpcPropInfo);
begin
  case Prop^.PropType^.Kind of
    tkSString, tkAString: WriteText(Instance, Prop);
    tkInteger: WriteNamedInteger(Prop^.PropType, LongInt(GetOrdProp(Instance, Prop)));
    tkWString: WriteWideString(GetUnicodeStrProp(Instance, Prop));
    tkUString: WriteUnicodeString(GetUnicodeStrProp(Instance, Prop));
    tkFloat: WriteFloat(GetFloatProp(Instance, Prop));
    tkChar: WriteChar(Chr(GetOrdProp(Instance, Prop)));
    tkWChar: WriteWideChar(WideChar(GetOrdProp(Instance, Prop)));
    tkBool: WriteBoolean(GetOrdProp(Instance, Prop) <> 0);
    tkEnumeration: WriteIdent(GetEnumProp(Instance, Prop));
    tkSet: WriteSet(LongInt(GetOrdProp(Instance, Prop)), Prop^.PropType^.Related);
    tkVariant: WriteVariant(GetVariantProp(Instance, Prop));
  else
    WriteInteger(GetOrdProp(Instance, Prop));
  end;
end;

procedure TWriter.WritePropertiesAt(Instance: TPersistent; const Path: AnsiString);
var
  Outer: AnsiString;
begin
  Outer := FPath;
  FPath := Path;
  WriteProperties(Instance);
  FPath := Outer;
end;

function TWriter.CreateDriver(Stream: TStream; BufferSize: LongInt): TAbstractObjectWriter;
begin
  Result := TBinaryObjectWriter.Create(Stream, BufferSize);
end;

procedure TWriter.SetRoot(ARoot: TComponent);
begin
  inherited SetRoot(ARoot);
  FLookupRoot := ARoot;
end;

procedure TWriter.WriteBinary(WriteData: TStreamProc);
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  WriteData(Content);
  Content.Reserve(1);
  FDriver.WriteBinary(Content.Memory^, Content.Size);
end;

procedure TWriter.WriteProperty(Instance: TPersistent; PropInfo: Pointer);
var
  Prop: PFpcPropInfo;
begin
  Prop := PropInfo;
  if not IsReadableProp(Prop) then
    Exit;
  if Prop^.PropType^.Kind in [tkClass, tkInterface] then
    WriteObject(Instance, ModelOf(Instance), Prop)
  else if not IsWriteableProp(Prop) then
    Exit
  else if Prop^.PropType^.Kind = tkMethod then
    WriteMethod(Instance, ModelOf(Instance), Prop)
  else if HasOwnValue(Instance, ModelOf(Instance), Prop) then
  begin
    FDriver.BeginProperty(FPath + Prop^.Name);
    WritePlainValue(Instance, Prop);
    FDriver.EndProperty;
  end;
end;

procedure TWriter.WriteProperties(Instance: TPersistent);
var
  Prop: PFpcPropInfo;
begin
  for Prop in fpcPublished(Instance.ClassType).Properties do
    if IsStoredProp(Instance, Prop) then
      WriteProperty(Instance, Prop);
  Instance.DefineProperties(Self);
end;

procedure TWriter.WriteChildren(Component: TComponent);
var
  Siblings: array of TComponent;
  Written: LongInt;
begin
  Siblings := FAncestors;
  Written := FChildCount;
  FAncestors := nil;
  FChildCount := 0;
  if csInline in Component.ComponentState then
    FRoot := Component;
  if Ancestor is TComponent then
  begin
    if csInline in TComponent(Ancestor).ComponentState then
      FRootAncestor := TComponent(Ancestor);
    TComponent(Ancestor).GetChildren(@AddAncestor, FRootAncestor);
  end;
  FIsAmongChildren := True;
  Component.GetChildren(@WriteComponent, Root);
  FAncestors := Siblings;
  FChildCount := Written;
end;

constructor TWriter.Create(ADriver: TAbstractObjectWriter);
begin
  FDriver := ADriver;
end;

constructor TWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  FDriver := CreateDriver(Stream, BufferSize);
  FOwnsDriver := True;
end;

destructor TWriter.Destroy;
begin
  if FOwnsDriver then
    FDriver.Free;
  inherited Destroy;
end;

procedure TWriter.FlushBuffer;
begin
  FDriver.FlushBuffer;
end;

procedure TWriter.DefineProperty(const Name: AnsiString; ReadData: TReaderProc;
  WriteData: TWriterProc; HasData: Boolean);
begin
  if not HasData or not Assigned(WriteData) then
    Exit;
  FDriver.BeginProperty(FPath + Name);
  WriteData(Self);
  FDriver.EndProperty;
end;

procedure TWriter.DefineBinaryProperty(const Name: AnsiString; ReadData, WriteData: TStreamProc;
  HasData: Boolean);
begin
  if not HasData or not Assigned(WriteData) then
    Exit;
  FDriver.BeginProperty(FPath + Name);
  WriteBinary(WriteData);
  FDriver.EndProperty;
end;

procedure TWriter.Write(const Buffer; Count: LongInt);
begin
  FDriver.Write(Buffer, Count);
end;

procedure TWriter.WriteSignature;
begin
  FDriver.WriteSignature;
end;

procedure TWriter.WriteChar(Value: AnsiChar);
begin
  WriteString(Value);
end;

procedure TWriter.WriteWideChar(Value: WideChar);
begin
  WriteWideString(Value);
end;

procedure TWriter.WriteBoolean(const Value: Boolean);
begin
  FDriver.WriteBoolean(Value);
end;

procedure TWriter.WriteInteger(const Value: Int64);
begin
  FDriver.WriteInteger(Value);
end;

procedure TWriter.WriteFloat(const Value: Double);
begin
  FDriver.WriteFloat(Value);
end;

procedure TWriter.WriteSingle(const Value: Single);
begin
  FDriver.WriteSingle(Value);
end;

procedure TWriter.WriteCurrency(const Value: Currency);
begin
  FDriver.WriteCurrency(Value);
end;

procedure TWriter.WriteDate(const Value: TDateTime);
begin
  FDriver.WriteDate(Value);
end;

procedure TWriter.WriteIdent(const Value: AnsiString);
begin
  FDriver.WriteIdent(Value);
end;

procedure TWriter.WriteString(const Value: AnsiString);
begin
  FDriver.WriteString(Value);
end;

procedure TWriter.WriteWideString(const Value: WideString);
begin
  FDriver.WriteWideString(Value);
end;

procedure TWriter.WriteUnicodeString(const Value: UnicodeString);
begin
  FDriver.WriteUnicodeString(Value);
end;

procedure TWriter.WriteVariant(const Value: Variant);
begin
  FDriver.WriteVariant(Value);
end;

procedure TWriter.WriteSet(Value: LongInt; EnumType: Pointer);
begin
  FDriver.WriteSet(Value, EnumType);
end;

procedure TWriter.WriteListBegin;
begin
  FDriver.BeginList;
end;

procedure TWriter.WriteListEnd;
begin
  FDriver.EndList;
end;

procedure TWriter.WriteCollection(Collection: TCollection);
var
  Item: TCollectionItem;
  Outer: TPersistent;
begin
  Outer := Ancestor;
  Ancestor := nil;
  FDriver.BeginCollection;
  if Collection <> nil then
    for Item in Collection do
    begin
      WriteListBegin;
      WritePropertiesAt(Item, '');
      WriteListEnd;
    end;
  WriteListEnd;
  Ancestor := Outer;
end;

procedure TWriter.WriteComponent(Component: TComponent);
var
  OuterRoot, OuterRootAncestor: TComponent;
  OuterAncestor: TPersistent;
  IsChild: Boolean;
begin
  OuterRoot := FRoot;
  OuterRootAncestor := FRootAncestor;
  OuterAncestor := Ancestor;
  IsChild := FIsAmongChildren;
  Include(Component.FComponentState, csWriting);
  try
    FAncestorPosition := -1;
    if IsChild then
      FindAncestor(Component);
    Component.WriteState(Self);
    WriteListEnd;
  finally
    Exclude(Component.FComponentState, csWriting);
    FRoot := OuterRoot;
    FRootAncestor := OuterRootAncestor;
    Ancestor := OuterAncestor;
    FIsAmongChildren := IsChild;
  end;
end;

procedure TWriter.WriteDescendent(ARoot, AAncestor: TComponent);
begin
  FRootAncestor := AAncestor;
  Ancestor := AAncestor;
  Root := ARoot;
  WriteSignature;
  WriteComponent(ARoot);
end;

procedure TWriter.WriteRootComponent(ARoot: TComponent);
begin
  WriteDescendent(ARoot, nil);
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
  if Filer.Ancestor is TStrings then
    Filer.DefineProperty('Strings', @ReadData, @WriteData, not Equals(TStrings(Filer.Ancestor)))
  else
    Filer.DefineProperty('Strings', @ReadData, @WriteData, Count > 0);
end;

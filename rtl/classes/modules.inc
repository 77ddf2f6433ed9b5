const
  UsualPPI = 96;

procedure TDataModule.ReadHeight(Reader: TReader);
begin
  FDesignSize.Y := Reader.ReadInteger;
end;

procedure TDataModule.WriteHeight(Writer: TWriter);
begin
  Writer.WriteInteger(FDesignSize.Y);
end;

procedure TDataModule.ReadOffsetX(Reader: TReader);
begin
  FDesignOffset.X := Reader.ReadInteger;
end;

procedure TDataModule.WriteOffsetX(Writer: TWriter);
begin
  Writer.WriteInteger(FDesignOffset.X);
end;

procedure TDataModule.ReadOffsetY(Reader: TReader);
begin
  FDesignOffset.Y := Reader.ReadInteger;
end;

procedure TDataModule.WriteOffsetY(Writer: TWriter);
begin
  Writer.WriteInteger(FDesignOffset.Y);
end;

procedure TDataModule.ReadWidth(Reader: TReader);
begin
  FDesignSize.X := Reader.ReadInteger;
end;

procedure TDataModule.WriteWidth(Writer: TWriter);
begin
  Writer.WriteInteger(FDesignSize.X);
end;

procedure TDataModule.ReadPPI(Reader: TReader);
begin
  FDesignPPI := Reader.ReadInteger;
end;

procedure TDataModule.WritePPI(Writer: TWriter);
begin
  Writer.WriteInteger(FDesignPPI);
end;

procedure TDataModule.DefineProperties(Filer: TFiler);
var
  Model: TDataModule;
begin
  inherited DefineProperties(Filer);
  Model := nil;
  if Filer.Ancestor is TDataModule then
    Model := TDataModule(Filer.Ancestor);
  Filer.DefineProperty('Height', @ReadHeight, @WriteHeight,
    (Model = nil) or (Model.FDesignSize.Y <> FDesignSize.Y));
  Filer.DefineProperty('HorizontalOffset', @ReadOffsetX, @WriteOffsetX,
    (Model = nil) or (Model.FDesignOffset.X <> FDesignOffset.X));
  Filer.DefineProperty('VerticalOffset', @ReadOffsetY, @WriteOffsetY,
    (Model = nil) or (Model.FDesignOffset.Y <> FDesignOffset.Y));
  Filer.DefineProperty('Width', @ReadWidth, @WriteWidth,
    (Model = nil) or (Model.FDesignSize.X <> FDesignSize.X));
  Filer.DefineProperty('PPI', @ReadPPI, @WritePPI, FDesignPPI <> UsualPPI);
end;

procedure TDataModule.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  if Root = Self then
    for Child in Self do
      if not Child.HasParent then
        Proc(Child);
end;

procedure TDataModule.DoCreate;
begin
  try
    if Assigned(FOnCreate) then
      FOnCreate(Self);
  except
    if not HandleCreateException then
      raise;
  end;
end;

procedure TDataModule.DoDestroy;
begin
  if Assigned(FOnDestroy) then
    FOnDestroy(Self);
end;

function TDataModule.HandleCreateException: Boolean;
begin
  Result := Assigned(ApplicationHandleException);
  if Result then
    ApplicationHandleException(Self);
end;

constructor TDataModule.Create(AOwner: TComponent);
begin
  CreateNew(AOwner);
  if (ClassType = TDataModule) or (csDesigning in ComponentState) then
    Exit;
  if not InitInheritedComponent(Self, TDataModule) then
    raise EStreamError.CreateFmt(
      'Failed to initialize component class "%s": No streaming method available.', [ClassName]);
  if OldCreateOrder then
    DoCreate;
end;

constructor TDataModule.CreateNew(AOwner: TComponent);
begin
  CreateNew(AOwner, 0);
end;

constructor TDataModule.CreateNew(AOwner: TComponent; CreateMode: LongInt);
begin
  inherited Create(AOwner);
  FDesignPPI := UsualPPI;
  if Assigned(AddDataModule) and (CreateMode >= 0) then
    AddDataModule(Self);
end;

destructor TDataModule.Destroy;
begin
  if OldCreateOrder then
    DoDestroy;
  if Assigned(RemoveDataModule) then
    RemoveDataModule(Self);
  inherited Destroy;
end;

procedure TDataModule.AfterConstruction;
begin
  if not OldCreateOrder then
    DoCreate;
end;

procedure TDataModule.BeforeDestruction;
begin
  inherited BeforeDestruction;
  if not OldCreateOrder then
    DoDestroy;
end;

constructor TRecall.Create(Storage, AReference: TPersistent);
begin
  FStorage := Storage;
  FReference := AReference;
  Store;
end;

destructor TRecall.Destroy;
begin
  if FReference <> nil then
    FReference.Assign(FStorage);
  Forget;
  inherited Destroy;
end;

procedure TRecall.Store;
begin
  if FReference <> nil then
    FStorage.Assign(FReference);
end;

procedure TRecall.Forget;
begin
  FReference := nil;
  FreeAndNil(FStorage);
end;

procedure RegisterComponents(const Page: AnsiString; const List: array of TComponentClass);
begin
  if Assigned(RegisterComponentsProc) then
    RegisterComponentsProc(Page, List);
end;

function FindNestedComponent(Root: TComponent; const Path: AnsiString): TComponent;
var
  Name: AnsiString;
begin
  Result := Root;
  for Name in Path.Split(['.'], TStringSplitOptions.ExcludeEmpty) do
    if (Result <> nil) and not SameText(Name, 'Owner') then
      Result := Result.FindComponent(Name);
end;

function StoredForm(Collection: TCollection; Root: TComponent): RawByteString;
var
  Content: TStringStream;
  Writer: TWriter;
begin
  Content := TStringStream.Create;
  Writer := TWriter.Create(Content, 0);
  Writer.Root := Root;
  Writer.WriteCollection(Collection);
  Result := Content.DataString;
end;

function CollectionsEqual(A, B: TCollection; RootOfA, RootOfB: TComponent): Boolean;
begin
  Result := (A.ClassType = B.ClassType) and (StoredForm(A, RootOfA) = StoredForm(B, RootOfB));
end;

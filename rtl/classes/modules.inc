procedure TDataModule.GetChildren(Proc: TGetChildProc; Root: TComponent);
var
  Child: TComponent;
begin
  if Root = Self then
    for Child in Self do
      if not Child.HasParent then
        Proc(Child);
end;

constructor TDataModule.CreateNew(AOwner: TComponent);
begin
  inherited Create(AOwner);
  if Assigned(AddDataModule) then
    AddDataModule(Self);
end;

constructor TDataModule.Create(AOwner: TComponent);
begin
  CreateNew(AOwner);
  if ClassType <> TDataModule then
    InitInheritedComponent(Self, TDataModule);
end;

destructor TDataModule.Destroy;
begin
  if Assigned(RemoveDataModule) then
    RemoveDataModule(Self);
  inherited Destroy;
end;

procedure TDataModule.AfterConstruction;
begin
  if Assigned(FOnCreate) then
    FOnCreate(Self);
end;

procedure TDataModule.BeforeDestruction;
begin
  inherited BeforeDestruction;
  if Assigned(FOnDestroy) then
    FOnDestroy(Self);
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
  for Name in Path.Split(['.']) do
    if (Result <> nil) and not SameText(Name, 'Owner') then
      Result := Result.FindComponent(Name);
end;

function StoredForm(Collection: TCollection): RawByteString;
var
  Content: TStringStream;
begin
  Content := TStringStream.Create;
  TWriter.Create(Content, 0).WriteCollection(Collection);
  Result := Content.DataString;
end;

function CollectionsEqual(A, B: TCollection): Boolean;
begin
  Result := (A.ClassType = B.ClassType) and (StoredForm(A) = StoredForm(B));
end;

{ A 16-bit Windows resource of raw data starts with this, a name, flags and a size. }
const
  ResourceMark = #$FF#10#0;
  ResourceFlags = $1030;

procedure WriteResource(Target: TStream; const Name: AnsiString; Content: TMemoryStream);
begin
  WriteBytesOf(Target, ResourceMark + UpperCase(Name) + #0);
  Target.WriteWord(ResourceFlags);
  Target.WriteDWord(Content.Size);
  Content.SaveToStream(Target);
end;

procedure TStream.WriteComponentRes(const Name: AnsiString; Instance: TComponent);
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  Content.WriteComponent(Instance);
  WriteResource(Self, Name, Content);
end;

procedure TStream.ReadResHeader;
begin
  if ReadUpTo(Self, Length(ResourceMark)) <> ResourceMark then
    raise EInvalidImage.Create('Invalid stream format');
  repeat
  until ReadByte = 0;
  Discard(SizeOf(Word) + SizeOf(LongWord));
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure WriteComponentResFile(const FileName: AnsiString; Instance: TComponent);
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  Content.WriteComponentRes(Instance.ClassName, Instance);
  Content.SaveToFile(FileName);
end;

function ReadComponentResFile(const FileName: AnsiString; Instance: TComponent): TComponent;
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  Content.LoadFromFile(FileName);
  Result := Content.ReadComponentRes(Instance);
end;

procedure ObjectResourceToText(Source, Target: TStream);
begin
  Source.ReadResHeader;
  ObjectBinaryToText(Source, Target);
end;

procedure ObjectTextToResource(Source, Target: TStream);
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  ObjectTextToBinary(Source, Content);
  Content.Position := Length(FilerSignature);
  WriteResource(Target, TBinaryObjectReader.Create(Content, 0).ReadStr, Content);
end;

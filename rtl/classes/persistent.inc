var
  RegisteredClasses: array of TPersistentClass;
  ClassAliases: array of record
    Name: AnsiString;
    Target: TPersistentClass;
  end;

function GetClass(const Name: AnsiString): TPersistentClass;
var
  I: LongInt;
begin
  for Result in RegisteredClasses do
    if Result.ClassNameIs(Name) then
      Exit;
  for I := 0 to High(ClassAliases) do
    if SameText(ClassAliases[I].Name, Name) then
      Exit(ClassAliases[I].Target);
  Result := nil;
end;

function FindClass(const Name: AnsiString): TPersistentClass;
begin
  Result := GetClass(Name);
  if Result = nil then
    raise EClassNotFound.CreateFmt(SClassNotFound, [Name]);
end;

procedure RegisterClass(AClass: TPersistentClass);
begin
  if GetClass(AClass.ClassName) = AClass then
    Exit;
  if GetClass(AClass.ClassName) <> nil then
    raise EFilerError.CreateFmt(SDuplicateClass, [AClass.ClassName]);
  Insert(AClass, RegisteredClasses, Length(RegisteredClasses));
  if AClass <> TPersistent then
    RegisterClass(TPersistentClass(AClass.ClassParent));
end;

procedure RegisterClasses(const List: array of TPersistentClass);
var
  AClass: TPersistentClass;
begin
  for AClass in List do
    RegisterClass(AClass);
end;

procedure UnRegisterClass(AClass: TPersistentClass);
var
  I: LongInt;
begin
  for I := High(RegisteredClasses) downto 0 do
    if RegisteredClasses[I] = AClass then
      Delete(RegisteredClasses, I, 1);
  for I := High(ClassAliases) downto 0 do
    if ClassAliases[I].Target = AClass then
      Delete(ClassAliases, I, 1);
end;

procedure TPersistent.AssignTo(Dest: TPersistent);
begin
  raise EConvertError.CreateFmt(SAssignError, [ClassName, Dest.ClassName]);
end;

procedure TPersistent.DefineProperties(Filer: TFiler);
begin
end;

function TPersistent.GetOwner: TPersistent;
begin
  Result := nil;
end;

procedure TPersistent.Assign(Source: TPersistent);
begin
  if Source = nil then
    raise EConvertError.CreateFmt(SAssignError, ['Nil', ClassName]);
  Source.AssignTo(Self);
end;

function TPersistent.GetNamePath: AnsiString;
begin
  Result := ClassName;
  if (GetOwner <> nil) and (GetOwner.GetNamePath <> '') then
    Result := GetOwner.GetNamePath + '.' + Result;
end;

function TInterfacedPersistent._AddRef: LongInt;
begin
  if FOwnerInterface = nil then
    Exit(-1);
  Result := FOwnerInterface._AddRef;
end;

function TInterfacedPersistent._Release: LongInt;
begin
  if FOwnerInterface = nil then
    Exit(-1);
  Result := FOwnerInterface._Release;
end;

function TInterfacedPersistent.QueryInterface(constref IID: TGuid; out Obj): LongInt;
begin
  if GetInterface(IID, Obj) then
    Exit(S_OK);
  Result := E_NOINTERFACE;
end;

procedure TInterfacedPersistent.AfterConstruction;
begin
  inherited AfterConstruction;
  Supports(GetOwner, IInterface, FOwnerInterface);
end;

function TCollectionItem.GetIndex: LongInt;
begin
  if FCollection = nil then
    Exit(-1);
  Result := FCollection.FItems.IndexOf(Self);
end;

procedure TCollectionItem.SetCollection(Value: TCollection);
begin
  if Value = FCollection then
    Exit;
  if FCollection <> nil then
    FCollection.RemoveItem(Self);
  if Value <> nil then
    Value.InsertItem(Self);
end;

procedure TCollectionItem.Changed(AllItems: Boolean);
begin
  if (FCollection = nil) or (FCollection.FUpdateCount > 0) then
    Exit;
  if AllItems then
    FCollection.Update(nil)
  else
    FCollection.Update(Self);
end;

function TCollectionItem.GetOwner: TPersistent;
begin
  Result := FCollection;
end;

function TCollectionItem.GetDisplayName: AnsiString;
begin
  Result := ClassName;
end;

procedure TCollectionItem.SetDisplayName(const Value: AnsiString);
begin
  Changed(False);
end;

procedure TCollectionItem.SetIndex(Value: LongInt);
begin
  if (FCollection <> nil) and (Value <> Index) then
    FCollection.Move(Index, Value);
end;

constructor TCollectionItem.Create(ACollection: TCollection);
begin
  Collection := ACollection;
end;

destructor TCollectionItem.Destroy;
begin
  Collection := nil;
  inherited Destroy;
end;

function TCollectionItem.GetNamePath: AnsiString;
begin
  if FCollection = nil then
    Exit(ClassName);
  Result := FCollection.GetNamePath + '[' + IntToStr(Index) + ']';
end;

function TCollectionEnumerator.GetCurrent: TCollectionItem;
begin
  Result := TCollectionItem(inherited GetCurrent);
end;

function TCollection.GetCount: LongInt;
begin
  Result := FItems.Count;
end;

procedure TCollection.InsertItem(Item: TCollectionItem);
begin
  FItems.Add(Item);
  Item.FCollection := Self;
  Item.FID := FNextID;
  Inc(FNextID);
  SetItemName(Item);
  Notify(Item, cnAdded);
  Changed;
end;

procedure TCollection.RemoveItem(Item: TCollectionItem);
begin
  Notify(Item, cnExtracting);
  FItems.Delete(FItems.IndexOfItem(Item, FromEnd));
  Item.FCollection := nil;
  Changed;
end;

procedure TCollection.Changed;
begin
  if FUpdateCount = 0 then
    Update(nil);
end;

function TCollection.GetItem(Index: LongInt): TCollectionItem;
begin
  Result := TCollectionItem(FItems[Index]);
end;

procedure TCollection.SetItem(Index: LongInt; Value: TCollectionItem);
begin
  Items[Index].Assign(Value);
end;

procedure TCollection.SetItemName(Item: TCollectionItem);
begin
end;

procedure TCollection.Update(Item: TCollectionItem);
begin
end;

procedure TCollection.Notify(Item: TCollectionItem; Action: TCollectionNotification);
begin
end;

constructor TCollection.Create(AItemClass: TCollectionItemClass);
begin
  FItemClass := AItemClass;
  FItems := TFPList.Create;
end;

destructor TCollection.Destroy;
begin
  Inc(FUpdateCount);
  if FItems <> nil then
    Clear;
  FItems.Free;
  inherited Destroy;
end;

function TCollection.Owner: TPersistent;
begin
  Result := GetOwner;
end;

function TCollection.Add: TCollectionItem;
begin
  Result := FItemClass.Create(Self);
end;

function TCollection.Insert(Index: LongInt): TCollectionItem;
begin
  Result := Add;
  Result.Index := Index;
end;

procedure TCollection.Assign(Source: TPersistent);
var
  Item: TCollectionItem;
begin
  if not (Source is TCollection) then
  begin
    inherited Assign(Source);
    Exit;
  end;
  Clear;
  for Item in TCollection(Source) do
    Add.Assign(Item);
end;

procedure TCollection.BeginUpdate;
begin
  Inc(FUpdateCount);
end;

procedure TCollection.EndUpdate;
begin
  Dec(FUpdateCount, Ord(FUpdateCount > 0));
  Changed;
end;

procedure TCollection.Clear;
begin
  if Count = 0 then
    Exit;
  BeginUpdate;
  try
    while Count > 0 do
      Items[Count - 1].Free;
  finally
    EndUpdate;
  end;
end;

procedure TCollection.Delete(Index: LongInt);
begin
  Notify(Items[Index], cnDeleting);
  Items[Index].Free;
end;

function TCollection.GetEnumerator: TCollectionEnumerator;
begin
  Result := TCollectionEnumerator.Create(FItems);
end;

function TCollection.FindItemID(ID: LongInt): TCollectionItem;
begin
  for Result in Self do
    if Result.ID = ID then
      Exit;
  Result := nil;
end;

procedure TCollection.Exchange(Index1, Index2: LongInt);
begin
  FItems.Exchange(Index1, Index2);
  Changed;
end;

procedure TCollection.Move(CurIndex, NewIndex: LongInt);
begin
  FItems.Move(CurIndex, NewIndex);
  Changed;
end;

procedure TCollection.Sort(Compare: TCollectionSortCompare);
begin
  FItems.Sort(TListSortCompare(Compare));
  Changed;
end;

function TOwnedCollection.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

constructor TOwnedCollection.Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
begin
  FOwner := AOwner;
  inherited Create(AItemClass);
end;

procedure UnRegisterClasses(const List: array of TPersistentClass);
var
  AClass: TPersistentClass;
begin
  for AClass in List do
    UnRegisterClass(AClass);
end;

procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: AnsiString);
begin
  SetLength(ClassAliases, Length(ClassAliases) + 1);
  ClassAliases[High(ClassAliases)].Name := Alias;
  ClassAliases[High(ClassAliases)].Target := AClass;
end;

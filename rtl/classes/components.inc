{ A descendant's constructor need not call the inherited one, so lists are made when needed. }
function Ensured(var List: TFPList): TFPList;
begin
  if List = nil then
    List := TFPList.Create;
  Result := List;
end;

function TComponentEnumerator.GetCurrent: TComponent;
begin
  Result := TComponent(inherited GetCurrent);
end;

function TComponent.GetComponent(Index: LongInt): TComponent;
begin
  Result := TComponent(Ensured(FComponents)[Index]);
end;

function TComponent.Itself: TComponent;
begin
  Result := Self;
end;

function TComponent.GetComponentCount: LongInt;
begin
  Result := Ensured(FComponents).Count;
end;

function TComponent.GetComponentIndex: LongInt;
begin
  if FOwner = nil then
    Exit(-1);
  Result := FOwner.FComponents.IndexOf(Self);
end;

procedure TComponent.SetComponentIndex(Value: LongInt);
begin
  if FOwner <> nil then
    FOwner.FComponents.Move(ComponentIndex, JLMath.max(JLMath.min(Value,
      FOwner.ComponentCount - 1), 0));
end;

procedure TComponent.ChangeName(const NewName: TComponentName);
begin
  FName := NewName;
end;

procedure TComponent.GetChildren(Proc: TGetChildProc; Root: TComponent);
begin
end;

function TComponent.GetOwner: TPersistent;
begin
  Result := FOwner;
end;

procedure TComponent.SetParentComponent(Parent: TComponent);
begin
end;

procedure TComponent.Loading;
begin
  Include(FComponentState, csLoading);
end;

procedure TComponent.Loaded;
begin
  Exclude(FComponentState, csLoading);
end;

procedure TComponent.Updating;
begin
  Include(FComponentState, csUpdating);
end;

procedure TComponent.Updated;
begin
  Exclude(FComponentState, csUpdating);
end;

procedure TComponent.Notification(Component: TComponent; Operation: TOperation);
var
  I: LongInt;
begin
  if Operation = opRemove then
    RemoveFreeNotification(Component);
  for I := ComponentCount - 1 downto 0 do
    if I < ComponentCount then
      Components[I].Notification(Component, Operation);
end;

procedure TComponent.SetName(const NewName: TComponentName);
begin
  if NewName = FName then
    Exit;
  if (NewName <> '') and not IsValidIdent(NewName) then
    raise EComponentError.CreateFmt(SInvalidName, [NewName]);
  if FOwner <> nil then
    FOwner.ValidateRename(Self, FName, NewName)
  else
    ValidateRename(nil, FName, NewName);
  SetReference(nil);
  ChangeName(NewName);
  SetReference(Self);
end;

procedure TComponent.ValidateRename(Component: TComponent; const CurName, NewName: AnsiString);
begin
  if (Component <> nil) and (Component.Owner = Self) and not SameText(CurName, NewName) and
    (FindComponent(NewName) <> nil) then
    raise EComponentError.CreateFmt(SDuplicateName, [NewName]);
end;

procedure TComponent.ValidateContainer(Component: TComponent);
begin
  Component.ValidateInsert(Self);
end;

procedure TComponent.ValidateInsert(Component: TComponent);
begin
end;

function TComponent.QueryInterface(constref IID: TGuid; out Obj): LongInt;
begin
  if GetInterface(IID, Obj) then
    Exit(S_OK);
  Result := E_NOINTERFACE;
end;

function TComponent._AddRef: LongInt;
begin
  Result := -1;
end;

function TComponent._Release: LongInt;
begin
  Result := -1;
end;

constructor TComponent.Create(AOwner: TComponent);
begin
  FComponentStyle := [csInheritable];
  if AOwner <> nil then
    AOwner.InsertComponent(Self);
end;

destructor TComponent.Destroy;
var
  Watcher: TComponent;
begin
  RemoveFixupReferences(Self, '');
  RemoveFixups(Self);
  Destroying;
  while Ensured(FWatchers).Count > 0 do
  begin
    Watcher := TComponent(FWatchers.Last);
    RemoveFreeNotification(Watcher);
    Watcher.Notification(Self, opRemove);
  end;
  DestroyComponents;
  if FOwner <> nil then
    FOwner.RemoveComponent(Self);
  inherited Destroy;
end;

procedure TComponent.BeforeDestruction;
begin
  Destroying;
end;

procedure TComponent.DestroyComponents;
var
  Last: TComponent;
begin
  while ComponentCount > 0 do
  begin
    Last := Components[ComponentCount - 1];
    FComponents.Delete(ComponentCount - 1);
    Last.FOwner := nil;
    Last.Free;
  end;
end;

procedure TComponent.Destroying;
var
  Component: TComponent;
begin
  if csDestroying in FComponentState then
    Exit;
  Include(FComponentState, csDestroying);
  for Component in Self do
    Component.Destroying;
end;

function TComponent.FindComponent(const AName: AnsiString): TComponent;
begin
  if AName <> '' then
    for Result in Self do
      if SameText(Result.Name, AName) then
        Exit;
  Result := nil;
end;

procedure TComponent.FreeNotification(Component: TComponent);
begin
  if ((FOwner <> nil) and (Component = FOwner)) or (Ensured(FWatchers).IndexOf(Component) >= 0) then
    Exit;
  FWatchers.Add(Component);
  Component.FreeNotification(Self);
end;

procedure TComponent.RemoveFreeNotification(Component: TComponent);
begin
  Ensured(FWatchers).Remove(Component);
  Ensured(Component.FWatchers).Remove(Self);
end;

function TComponent.GetEnumerator: TComponentEnumerator;
begin
  Result := TComponentEnumerator.Create(Ensured(FComponents));
end;

function TComponent.GetNamePath: AnsiString;
begin
  Result := FName;
end;

function TComponent.GetParentComponent: TComponent;
begin
  Result := nil;
end;

function TComponent.HasParent: Boolean;
begin
  Result := False;
end;

procedure TComponent.InsertComponent(Component: TComponent);
begin
  Component.ValidateContainer(Self);
  if FindComponent(Component.Name) <> nil then
    raise EComponentError.CreateFmt(SDuplicateName, [Component.Name]);
  if Component.FOwner <> nil then
    Component.FOwner.RemoveComponent(Component);
  Ensured(FComponents).Add(Component);
  Component.FOwner := Self;
  Component.SetReference(Component);
  if csDesigning in FComponentState then
    Component.SetDesigning(True);
  Notification(Component, opInsert);
end;

procedure TComponent.RemoveComponent(Component: TComponent);
begin
  Notification(Component, opRemove);
  Component.SetReference(nil);
  Ensured(FComponents).Remove(Component);
  Component.FOwner := nil;
end;

procedure TComponent.SetSubComponent(IsSubComponent: Boolean);
begin
  if IsSubComponent then
    Include(FComponentStyle, csSubComponent)
  else
    Exclude(FComponentStyle, csSubComponent);
end;

procedure TComponent.SetReference(Value: TComponent);
var
  Field: ^TComponent;
begin
  if (FOwner = nil) or (FName = '') then
    Exit;
  Field := FOwner.FieldAddress(FName);
  if Field <> nil then
    Field^ := Value;
end;

procedure TComponent.SetState(const State: TComponentState; IsOn: Boolean);
begin
  if IsOn then
    FComponentState := FComponentState + State
  else
    FComponentState := FComponentState - State;
end;

procedure TComponent.ReadLeft(Reader: TReader);
begin
  LongRec(FDesignInfo).Lo := Word(Reader.ReadInteger);
end;

procedure TComponent.ReadTop(Reader: TReader);
begin
  LongRec(FDesignInfo).Hi := Word(Reader.ReadInteger);
end;

procedure TComponent.WriteLeft(Writer: TWriter);
begin
  Writer.WriteInteger(Lo(LongWord(FDesignInfo)));
end;

procedure TComponent.WriteTop(Writer: TWriter);
begin
  Writer.WriteInteger(Hi(LongWord(FDesignInfo)));
end;

procedure TComponent.DefineProperties(Filer: TFiler);
var
  Changed: LongWord;
begin
  Changed := LongWord(FDesignInfo);
  if Filer.Ancestor is TComponent then
    Changed := Changed xor LongWord(TComponent(Filer.Ancestor).FDesignInfo);
  Filer.DefineProperty('Left', @ReadLeft, @WriteLeft, Lo(Changed) <> 0);
  Filer.DefineProperty('Top', @ReadTop, @WriteTop, Hi(Changed) <> 0);
end;

function TComponent.GetChildOwner: TComponent;
begin
  Result := nil;
end;

function TComponent.GetChildParent: TComponent;
begin
  Result := Self;
end;

procedure TComponent.SetChildOrder(Child: TComponent; Order: LongInt);
begin
end;

procedure TComponent.ReadState(Reader: TReader);
begin
  Reader.ReadData(Self);
end;

procedure TComponent.PaletteCreated;
begin
end;

procedure TComponent.SetAncestor(Value: Boolean);
var
  Component: TComponent;
begin
  SetState([csAncestor], Value);
  for Component in Self do
    Component.SetAncestor(Value);
end;

procedure TComponent.SetDesigning(Value: Boolean; WithComponents: Boolean);
var
  Component: TComponent;
begin
  SetState([csDesigning], Value);
  if WithComponents then
    for Component in Self do
      Component.SetDesigning(Value);
end;

procedure TComponent.SetDesignInstance(Value: Boolean);
begin
  SetState([csDesignInstance], Value);
end;

procedure TComponent.SetInline(Value: Boolean);
begin
  SetState([csInline], Value);
end;

procedure TComponent.WriteState(Writer: TWriter);
begin
  Writer.WriteComponentData(Self);
end;

function TComponent.ExecuteAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.ExecuteTarget(Self);
end;

function TComponent.UpdateAction(Action: TBasicAction): Boolean;
begin
  Result := Action.HandlesTarget(Self);
  if Result then
    Action.UpdateTarget(Self);
end;

function TComponent.IsImplementorOf(const Intf: IInterface): Boolean;
var
  Reference: IInterfaceComponentReference;
begin
  Result := Supports(Intf, IInterfaceComponentReference, Reference) and
    (Reference.GetComponent = Self);
end;

procedure TComponent.ReferenceInterface(const Intf: IInterface; Operation: TOperation);
var
  Reference: IInterfaceComponentReference;
begin
  if not Supports(Intf, IInterfaceComponentReference, Reference) then
    Exit;
  if Operation = opInsert then
    Reference.GetComponent.FreeNotification(Self)
  else
    Reference.GetComponent.RemoveFreeNotification(Self);
end;

type
  TWatcher = class(TComponent)
    List: TComponentList;
    procedure Notification(Component: TComponent; Operation: TOperation); override;
  end;

procedure TWatcher.Notification(Component: TComponent; Operation: TOperation);
begin
  if Operation = opRemove then
    List.Extract(Component);
  inherited Notification(Component, Operation);
end;

function IsInstanceOf(Item: TObject; AClass: TClass; Exact: Boolean): Boolean;
begin
  Result := (Item is AClass) and (not Exact or (Item.ClassType = AClass));
end;

procedure TObjectList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FOwnsObjects and (Action = lnDeleted) then
    TObject(Item).Free;
  inherited Notify(Item, Action);
end;

function TObjectList.GetItem(Index: LongInt): TObject;
begin
  Result := TObject(Get(Index));
end;

procedure TObjectList.SetItem(Index: LongInt; Item: TObject);
begin
  Put(Index, Item);
end;

constructor TObjectList.Create(FreeObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := FreeObjects;
end;

function TObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(inherited Extract(Item));
end;

function TObjectList.First: TObject;
begin
  Result := TObject(inherited First);
end;

function TObjectList.Last: TObject;
begin
  Result := TObject(inherited Last);
end;

function TObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: LongInt): LongInt;
begin
  for Result := JLMath.max(Start, 0) to Count - 1 do
    if IsInstanceOf(Items[Result], AClass, Exact) then
      Exit;
  Result := -1;
end;

procedure TFPObjectList.Drop(Item: TObject);
begin
  if FOwnsObjects then
    Item.Free;
end;

function TFPObjectList.GetCount: LongInt;
begin
  Result := FList.Count;
end;

procedure TFPObjectList.SetCount(NewCount: LongInt);
begin
  FList.Count := NewCount;
end;

function TFPObjectList.GetItem(Index: LongInt): TObject;
begin
  Result := TObject(FList[Index]);
end;

procedure TFPObjectList.SetItem(Index: LongInt; Item: TObject);
begin
  Drop(Items[Index]);
  FList[Index] := Item;
end;

function TFPObjectList.GetCapacity: LongInt;
begin
  Result := FList.Capacity;
end;

procedure TFPObjectList.SetCapacity(NewCapacity: LongInt);
begin
  FList.Capacity := NewCapacity;
end;

constructor TFPObjectList.Create(FreeObjects: Boolean);
begin
  FList := TFPList.Create;
  FOwnsObjects := FreeObjects;
end;

destructor TFPObjectList.Destroy;
begin
  if FList <> nil then
    Clear;
  inherited Destroy;
end;

procedure TFPObjectList.Clear;
var
  I: LongInt;
begin
  for I := Count - 1 downto 0 do
    Drop(Items[I]);
  FList.Clear;
end;

function TFPObjectList.Add(Item: TObject): LongInt;
begin
  Result := FList.Add(Item);
end;

procedure TFPObjectList.Insert(Index: LongInt; Item: TObject);
begin
  FList.Insert(Index, Item);
end;

procedure TFPObjectList.Delete(Index: LongInt);
begin
  Drop(Items[Index]);
  FList.Delete(Index);
end;

function TFPObjectList.Remove(Item: TObject): LongInt;
begin
  Result := IndexOf(Item);
  if Result >= 0 then
    Delete(Result);
end;

function TFPObjectList.Extract(Item: TObject): TObject;
begin
  Result := TObject(FList.Extract(Item));
end;

procedure TFPObjectList.Exchange(Index1, Index2: LongInt);
begin
  FList.Exchange(Index1, Index2);
end;

procedure TFPObjectList.Move(CurIndex, NewIndex: LongInt);
begin
  FList.Move(CurIndex, NewIndex);
end;

function TFPObjectList.Expand: TFPObjectList;
begin
  FList.Expand;
  Result := Self;
end;

function TFPObjectList.IndexOf(Item: TObject): LongInt;
begin
  Result := FList.IndexOf(Item);
end;

function TFPObjectList.FindInstanceOf(AClass: TClass; Exact: Boolean; Start: LongInt): LongInt;
begin
  for Result := JLMath.max(Start, 0) to Count - 1 do
    if IsInstanceOf(Items[Result], AClass, Exact) then
      Exit;
  Result := -1;
end;

function TFPObjectList.First: TObject;
begin
  Result := TObject(FList.First);
end;

function TFPObjectList.Last: TObject;
begin
  Result := TObject(FList.Last);
end;

procedure TFPObjectList.Assign(Source: TFPObjectList);
begin
  Clear;
  FList.AddList(Source.FList);
end;

procedure TFPObjectList.Pack;
begin
  FList.Pack;
end;

procedure TFPObjectList.Sort(Compare: TListSortCompare);
begin
  FList.Sort(Compare);
end;

function TFPObjectList.GetEnumerator: TFPListEnumerator;
begin
  Result := FList.GetEnumerator;
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

procedure TFPObjectList.ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    if Items[I] <> nil then
      Callback(Items[I], Argument);
end;

procedure TComponentList.Notify(Item: Pointer; Action: TListNotification);
begin
  if FWatcher = nil then
  begin
    FWatcher := TWatcher.Create(nil);
    TWatcher(FWatcher).List := Self;
  end;
  if (Item <> nil) and (Action = lnAdded) then
    TComponent(Item).FreeNotification(FWatcher)
  else if Item <> nil then
    TComponent(Item).RemoveFreeNotification(FWatcher);
  inherited Notify(Item, Action);
end;

function TComponentList.GetItems(Index: LongInt): TComponent;
begin
  Result := TComponent(Get(Index));
end;

procedure TComponentList.SetItems(Index: LongInt; Item: TComponent);
begin
  Put(Index, Item);
end;

destructor TComponentList.Destroy;
begin
  inherited Destroy;
  FWatcher.Free;
end;

function TComponentList.Extract(Item: TComponent): TComponent;
begin
  Result := TComponent(inherited Extract(Item));
end;

function TComponentList.First: TComponent;
begin
  Result := TComponent(inherited First);
end;

function TComponentList.Last: TComponent;
begin
  Result := TComponent(inherited Last);
end;

function TClassList.GetItems(Index: LongInt): TClass;
begin
  Result := TClass(Get(Index));
end;

procedure TClassList.SetItems(Index: LongInt; Item: TClass);
begin
  Put(Index, Item);
end;

function TClassList.Extract(Item: TClass): TClass;
begin
  Result := TClass(inherited Extract(Item));
end;

function TClassList.First: TClass;
begin
  Result := TClass(inherited First);
end;

function TClassList.Last: TClass;
begin
  Result := TClass(inherited Last);
end;

function TOrderedList.GetList: Classes.TList;
var
  Item: Pointer;
  I: LongInt;
begin
  Result := FList;
  if FWaiting.Count = 0 then
    Exit;
  for I := 0 to FWaiting.Count div 2 - 1 do
    FWaiting.Exchange(I, FWaiting.Count - 1 - I);
  for Item in FList do
    FWaiting.Add(Item);
  FList.Clear;
  for Item in FWaiting do
    FList.Add(Item);
  FWaiting.Clear;
end;

function TOrderedList.PeekItem: Pointer;
begin
  if FList.Count = 0 then
    Exit(List.Last);
  Result := FList.Last;
end;

function TOrderedList.PopItem: Pointer;
begin
  Result := PeekItem;
  if FList.Count > 0 then
    FList.Delete(FList.Count - 1);
end;

constructor TOrderedList.Create;
begin
  FList := Classes.TList.Create;
  FWaiting := TFPList.Create;
end;

function TOrderedList.Count: LongInt;
begin
  Result := FList.Count + FWaiting.Count;
end;

function TOrderedList.AtLeast(Wanted: LongInt): Boolean;
begin
  Result := Count >= Wanted;
end;

function TOrderedList.Push(Item: Pointer): Pointer;
begin
  PushItem(Item);
  Result := Item;
end;

function TOrderedList.Peek: Pointer;
begin
  Result := PeekItem;
end;

function TOrderedList.Pop: Pointer;
begin
  Result := PopItem;
end;

procedure TStack.PushItem(Item: Pointer);
begin
  FList.Add(Item);
end;

procedure TQueue.PushItem(Item: Pointer);
begin
  FWaiting.Add(Item);
end;

function TObjectStack.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectStack.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectStack.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

function TObjectQueue.Push(Item: TObject): TObject;
begin
  Result := TObject(inherited Push(Item));
end;

function TObjectQueue.Peek: TObject;
begin
  Result := TObject(inherited Peek);
end;

function TObjectQueue.Pop: TObject;
begin
  Result := TObject(inherited Pop);
end;

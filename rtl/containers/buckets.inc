function TCustomBucketList.Entries: TFpcPointerMap;
begin
  if FEntries = nil then
    FEntries := TFpcPointerMap.Create;
  Result := FEntries;
end;

function TCustomBucketList.GetData(Item: Pointer): Pointer;
begin
  if not Find(Item, Result) then
    raise EListError.CreateFmt('No item in list for %p', [Item]);
end;

procedure TCustomBucketList.SetData(Item: Pointer; const Value: Pointer);
begin
  GetData(Item);
  Entries[Item] := Value;
end;

procedure TCustomBucketList.Clear;
begin
  FEntries := nil;
end;

function TCustomBucketList.Add(Item, AData: Pointer): Pointer;
begin
  if not Entries.TryAdd(Item, AData) then
    raise EListError.CreateFmt('Item already exists in list: %p', [Item]);
  Result := AData;
end;

procedure TCustomBucketList.Assign(Source: TCustomBucketList);
begin
  FEntries := TFpcPointerMap.Create(Source.Entries);
end;

function TCustomBucketList.Exists(Item: Pointer): Boolean;
begin
  Result := Entries.ContainsKey(Item);
end;

function TCustomBucketList.Find(Item: Pointer; out AData: Pointer): Boolean;
begin
  Result := Entries.TryGetValue(Item, AData);
end;

function TCustomBucketList.Remove(Item: Pointer): Pointer;
begin
  Result := Entries.ExtractPair(Item).Value;
end;

function TCustomBucketList.ForEach(Visit: TBucketProc; Info: Pointer): Boolean;
var
  Entry: TFpcPointerMap.TDictionaryPair;
begin
  Result := True;
  for Entry in Entries do
    if Result then
      Visit(Info, Entry.Key, Entry.Value, Result);
end;

function TCustomBucketList.ForEach(Visit: TBucketProcObject): Boolean;
var
  Entry: TFpcPointerMap.TDictionaryPair;
begin
  Result := True;
  for Entry in Entries do
    if Result then
      Visit(Entry.Key, Entry.Value, Result);
end;

constructor TBucketList.Create(Size: TBucketListSizes);
begin
  Entries.Capacity := 2 shl Ord(Size);
end;

function TObjectBucketList.GetData(Item: TObject): TObject;
begin
  Result := TObject(inherited GetData(Item));
end;

procedure TObjectBucketList.SetData(Item: TObject; const Value: TObject);
begin
  inherited SetData(Item, Value);
end;

function TObjectBucketList.Add(Item, AData: TObject): TObject;
begin
  Result := TObject(inherited Add(Item, AData));
end;

function TObjectBucketList.Remove(Item: TObject): TObject;
begin
  Result := TObject(inherited Remove(Item));
end;

const
  UsualTableSize = 196613;
  TableSizes: array[0..22] of LongWord = (53, 97, 193, 389, 769, 1543, 3079, 6151, 12289, 24593,
    49157, 98317, 196613, 393241, 786433, 1572869, 3145739, 6291469, 12582917, 25165843, 50331653,
    100663319, 201326611);

function RSHash(const S: AnsiString; const TableSize: LongWord): LongWord;
var
  Factor: LongWord = 63689;
  C: AnsiChar;
begin
  Result := 0;
  for C in S do
  begin
    Result := Result * Factor + Ord(C);
    Factor := Factor * 378551;
  end;
  Result := (Result and $7FFFFFFF) mod TableSize;
end;

constructor THTCustomNode.CreateWith(const AKey: AnsiString);
begin
  FKey := AKey;
end;

function THTCustomNode.HasKey(const AKey: AnsiString): Boolean;
begin
  Result := FKey = AKey;
end;

function TFPCustomHashTable.ChainOf(const Key: AnsiString): LongWord;
begin
  Result := FHashFunction(Key, FHashTableSize);
end;

function TFPCustomHashTable.Nodes: TFpcNodes;
var
  Node, First: THTCustomNode;
  Filled: LongInt = 0;
begin
  Result := nil;
  SetLength(Result, FCount);
  for First in FChains do
  begin
    Node := First;
    while Node <> nil do
    begin
      Result[Filled] := Node;
      Inc(Filled);
      Node := Node.FNext;
    end;
  end;
end;

function TFPCustomHashTable.NewNode(const Key: AnsiString): THTCustomNode;
begin
  if Find(Key) <> nil then
    raise EDuplicate.CreateFmt('An item with key %s already exists', [Key]);
  Result := CreateNewNode(Key);
  AddNode(Result);
end;

function TFPCustomHashTable.GetDensity: LongWord;
begin
  Result := FHashTableSize - VoidSlots;
end;

function TFPCustomHashTable.GetVoidSlots: LongWord;
var
  First: THTCustomNode;
begin
  Result := 0;
  for First in FChains do
    Inc(Result, Ord(First = nil));
end;

function TFPCustomHashTable.GetCollisions: LongWord;
begin
  Result := FCount - Density;
end;

function TFPCustomHashTable.GetLoadFactor: Double;
begin
  Result := FCount / FHashTableSize;
end;

function TFPCustomHashTable.GetAverageChainLength: Double;
begin
  Result := FCount / Density;
end;

function TFPCustomHashTable.GetMaxChainLength: LongWord;
var
  I: LongInt;
begin
  Result := 0;
  for I := 0 to High(FChains) do
    Result := JLMath.max(LongInt(Result), LongInt(ChainLength(I)));
end;

procedure TFPCustomHashTable.AddNode(Node: THTCustomNode);
var
  Last: THTCustomNode;
begin
  Node.FNext := nil;
  Inc(FCount);
  Last := FChains[ChainOf(Node.Key)];
  while (Last <> nil) and (Last.FNext <> nil) do
    Last := Last.FNext;
  if Last = nil then
    FChains[ChainOf(Node.Key)] := Node
  else
    Last.FNext := Node;
end;

function TFPCustomHashTable.ChainLength(const Chain: LongWord): LongWord;
var
  Node: THTCustomNode;
begin
  Result := 0;
  Node := FChains[Chain];
  while Node <> nil do
  begin
    Inc(Result);
    Node := Node.FNext;
  end;
end;

function TFPCustomHashTable.FindOrCreateNew(const Key: AnsiString): THTCustomNode;
begin
  Result := Find(Key);
  if Result = nil then
    Result := NewNode(Key);
end;

procedure TFPCustomHashTable.SetHashFunction(Hash: THashFunction);
begin
  if not IsEmpty then
    raise Exception.Create('Hash table not empty.');
  FHashFunction := Hash;
end;

constructor TFPCustomHashTable.Create;
begin
  CreateWith(UsualTableSize, @RSHash);
end;

constructor TFPCustomHashTable.CreateWith(Size: LongWord; Hash: THashFunction);
begin
  FHashFunction := Hash;
  ChangeTableSize(Size);
end;

destructor TFPCustomHashTable.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TFPCustomHashTable.ChangeTableSize(const NewSize: LongWord);
var
  Entries: TFpcNodes;
  Size: LongWord;
  Node: THTCustomNode;
begin
  Entries := Nodes;
  for Size in TableSizes do
  begin
    FHashTableSize := Size;
    if Size >= NewSize then
      Break;
  end;
  FChains := nil;
  SetLength(FChains, FHashTableSize);
  FCount := 0;
  for Node in Entries do
    AddNode(Node);
end;

procedure TFPCustomHashTable.Clear;
var
  Node: THTCustomNode;
begin
  for Node in Nodes do
  begin
    FChains[ChainOf(Node.Key)] := nil;
    Node.Free;
  end;
  FCount := 0;
end;

procedure TFPCustomHashTable.Delete(const Key: AnsiString);
var
  Node, Before: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit;
  Before := FChains[ChainOf(Key)];
  if Before = Node then
    FChains[ChainOf(Key)] := Node.FNext
  else
  begin
    while Before.FNext <> Node do
      Before := Before.FNext;
    Before.FNext := Node.FNext;
  end;
  Dec(FCount);
  Node.Free;
end;

function TFPCustomHashTable.Find(const Key: AnsiString): THTCustomNode;
begin
  Result := FChains[ChainOf(Key)];
  while (Result <> nil) and not Result.HasKey(Key) do
    Result := Result.FNext;
end;

function TFPCustomHashTable.IsEmpty: Boolean;
begin
  Result := FCount = 0;
end;

function TFPDataHashTable.CreateNewNode(const Key: AnsiString): THTCustomNode;
begin
  Result := THTDataNode.CreateWith(Key);
end;

function TFPDataHashTable.GetData(const Key: AnsiString): Pointer;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit(nil);
  Result := THTDataNode(Node).Data;
end;

procedure TFPDataHashTable.SetData(const Key: AnsiString; Value: Pointer);
begin
  THTDataNode(FindOrCreateNew(Key)).Data := Value;
end;

procedure TFPDataHashTable.Add(const Key: AnsiString; Value: Pointer);
begin
  THTDataNode(NewNode(Key)).Data := Value;
end;

function TFPDataHashTable.Iterate(Visit: TDataIteratorMethod): Pointer;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := nil;
  for Node in Nodes do
  begin
    Visit(THTDataNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTDataNode(Node).Data);
  end;
end;

function TFPDataHashTable.Iterate(Visit: TDataIteratorCallback): Pointer;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := nil;
  for Node in Nodes do
  begin
    Visit(THTDataNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTDataNode(Node).Data);
  end;
end;

function TFPStringHashTable.CreateNewNode(const Key: AnsiString): THTCustomNode;
begin
  Result := THTStringNode.CreateWith(Key);
end;

function TFPStringHashTable.GetData(const Key: AnsiString): AnsiString;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit('');
  Result := THTStringNode(Node).Data;
end;

procedure TFPStringHashTable.SetData(const Key: AnsiString; const Value: AnsiString);
begin
  THTStringNode(FindOrCreateNew(Key)).Data := Value;
end;

procedure TFPStringHashTable.Add(const Key: AnsiString; const Value: AnsiString);
begin
  THTStringNode(NewNode(Key)).Data := Value;
end;

function TFPStringHashTable.Iterate(Visit: TStringIteratorMethod): AnsiString;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := '';
  for Node in Nodes do
  begin
    Visit(THTStringNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTStringNode(Node).Data);
  end;
end;

function TFPStringHashTable.Iterate(Visit: TStringIteratorCallback): AnsiString;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := '';
  for Node in Nodes do
  begin
    Visit(THTStringNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTStringNode(Node).Data);
  end;
end;

destructor THTOwnedObjectNode.Destroy;
begin
  Data.Free;
  inherited Destroy;
end;

function TFPObjectHashTable.CreateNewNode(const Key: AnsiString): THTCustomNode;
begin
  if FOwnsObjects then
    Exit(THTOwnedObjectNode.CreateWith(Key));
  Result := THTObjectNode.CreateWith(Key);
end;

function TFPObjectHashTable.GetData(const Key: AnsiString): TObject;
var
  Node: THTCustomNode;
begin
  Node := Find(Key);
  if Node = nil then
    Exit(nil);
  Result := THTObjectNode(Node).Data;
end;

procedure TFPObjectHashTable.SetData(const Key: AnsiString; Value: TObject);
begin
  THTObjectNode(FindOrCreateNew(Key)).Data := Value;
end;

constructor TFPObjectHashTable.Create(AOwnsObjects: Boolean);
begin
  inherited Create;
  FOwnsObjects := AOwnsObjects;
end;

constructor TFPObjectHashTable.CreateWith(Size: LongWord; Hash: THashFunction;
  AOwnsObjects: Boolean);
begin
  inherited CreateWith(Size, Hash);
  FOwnsObjects := AOwnsObjects;
end;

procedure TFPObjectHashTable.Add(const Key: AnsiString; Value: TObject);
begin
  THTObjectNode(NewNode(Key)).Data := Value;
end;

function TFPObjectHashTable.Iterate(Visit: TObjectIteratorMethod): TObject;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := nil;
  for Node in Nodes do
  begin
    Visit(THTObjectNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTObjectNode(Node).Data);
  end;
end;

function TFPObjectHashTable.Iterate(Visit: TObjectIteratorCallback): TObject;
var
  Node: THTCustomNode;
  GoesOn: Boolean = True;
begin
  Result := nil;
  for Node in Nodes do
  begin
    Visit(THTObjectNode(Node).Data, Node.Key, GoesOn);
    if not GoesOn then
      Exit(THTObjectNode(Node).Data);
  end;
end;

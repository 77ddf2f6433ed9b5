procedure TCustomSet<T>.Notify(const Value: T; Action: TCollectionNotification);
begin
  if Assigned(FOnNotify) then
    FOnNotify(Self, Value, Action);
end;

function TCustomSet<T>.Add(const Value: T): Boolean;
begin
  Result := Store(Value);
  if Result then
    Notify(Value, cnAdded);
end;

function TCustomSet<T>.AddRange(const Values: array of T): Boolean;
var
  I: SizeInt;
begin
  Result := True;
  for I := 0 to High(Values) do
    Result := Add(Values[I]) and Result;
end;

function TCustomSet<T>.AddRange(Source: TEnumerable<T>): Boolean;
begin
  Result := AddRange(Source.ToArray);
end;

function TCustomSet<T>.Remove(const Value: T): Boolean;
var
  Stored: T;
begin
  Result := Drop(Value, Stored);
  if Result then
    Notify(Stored, cnRemoved);
end;

function TCustomSet<T>.Extract(const Value: T): T;
begin
  if Drop(Value, Result) then
    Notify(Result, cnExtracted)
  else
    Result := Default(T);
end;

procedure TCustomSet<T>.Clear;
var
  Members: TArray<T>;
  I: SizeInt;
begin
  Members := ToArray;
  for I := High(Members) downto 0 do
    Remove(Members[I]);
end;

procedure TCustomSet<T>.UnionWith(Other: TCustomSet<T>);
begin
  AddRange(Other);
end;

procedure TCustomSet<T>.ExceptWith(Other: TCustomSet<T>);
var
  Value: T;
begin
  for Value in Other do
    Remove(Value);
end;

procedure TCustomSet<T>.IntersectWith(Other: TCustomSet<T>);
var
  Value: T;
begin
  for Value in Self do
    if not Other.Contains(Value) then
      Remove(Value);
end;

procedure TCustomSet<T>.SymmetricExceptWith(Other: TCustomSet<T>);
var
  Value: T;
begin
  for Value in Other do
    if not Remove(Value) then
      Add(Value);
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FMembers.Count;
end;

function THashSet<T>.Store(const Value: T): Boolean;
begin
  Result := FMembers.TryAdd(Value, True);
end;

function THashSet<T>.Drop(const Value: T; out Stored: T): Boolean;
var
  Pair: TPair<T, Boolean>;
begin
  Pair := FMembers.ExtractPair(Value);
  Stored := Pair.Key;
  Result := Pair.Value;
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FMembers := TDictionary<T, Boolean>.Create(Comparer);
end;

constructor THashSet<T>.Create(Source: TEnumerable<T>);
begin
  Create;
  AddRange(Source);
end;

destructor THashSet<T>.Destroy;
begin
  if Assigned(FOnNotify) then
    Clear;
  FMembers.Free;
  inherited Destroy;
end;

function THashSet<T>.Contains(const Value: T): Boolean;
begin
  Result := FMembers.ContainsKey(Value);
end;

function THashSet<T>.ToArray: TArray<T>;
begin
  Result := FMembers.Keys.ToArray;
end;

procedure THashSet<T>.TrimExcess;
begin
  FMembers.TrimExcess;
end;

function TSortedSet<T>.Find(const Value: T; out Run, Index: SizeInt): Boolean;
var
  Stop, Middle: SizeInt;
begin
  Run := 0;
  Index := 0;
  Stop := High(FRuns);
  while Run < Stop do
  begin
    Middle := (Run + Stop + 1) div 2;
    if TArrayHelper<T>.Compare(FRuns[Middle][0], Value, FComparer) <= 0 then
      Run := Middle
    else
      Stop := Middle - 1;
  end;
  Result := (FRuns <> nil) and
    TArrayHelper<T>.BinarySearch(FRuns[Run], Value, Index, FComparer);
end;

function TSortedSet<T>.GetCount: SizeInt;
begin
  Result := FCount;
end;

function TSortedSet<T>.Store(const Value: T): Boolean;
const
  HalfRun = 256;
var
  Run, Index: SizeInt;
begin
  Result := not Find(Value, Run, Index);
  if not Result then
    Exit;
  if FRuns = nil then
    SetLength(FRuns, 1);
  Insert(Value, FRuns[Run], Index);
  Inc(FCount);
  if Length(FRuns[Run]) = 2 * HalfRun then
  begin
    Insert([Copy(FRuns[Run], HalfRun, HalfRun)], FRuns, Run + 1);
    SetLength(FRuns[Run], HalfRun);
  end;
end;

function TSortedSet<T>.Drop(const Value: T; out Stored: T): Boolean;
var
  Run, Index: SizeInt;
begin
  Result := Find(Value, Run, Index);
  if not Result then
    Exit;
  Stored := FRuns[Run][Index];
  Delete(FRuns[Run], Index, 1);
  Dec(FCount);
  if FRuns[Run] = nil then
    Delete(FRuns, Run, 1);
end;

constructor TSortedSet<T>.Create(const Comparer: IComparer<T>);
begin
  FComparer := Comparer;
end;

constructor TSortedSet<T>.Create(Source: TEnumerable<T>);
begin
  AddRange(Source);
end;

destructor TSortedSet<T>.Destroy;
begin
  if Assigned(FOnNotify) then
    Clear;
  inherited Destroy;
end;

function TSortedSet<T>.Contains(const Value: T): Boolean;
var
  Run, Index: SizeInt;
begin
  Result := Find(Value, Run, Index);
end;

function TSortedSet<T>.ToArray: TArray<T>;
var
  Run: TArray<T>;
  Filled, I: SizeInt;
begin
  Result := nil;
  SetLength(Result, FCount);
  Filled := 0;
  for Run in FRuns do
  begin
    for I := 0 to High(Run) do
      Result[Filled + I] := Run[I];
    Inc(Filled, Length(Run));
  end;
end;

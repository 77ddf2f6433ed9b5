class function TPair<TKey, TValue>.Create(const AKey: TKey; const AValue: TValue): TPair<TKey,
  TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

function TSnapshot<T>.Count: SizeInt;
begin
  Result := Length(Items);
end;

function TSnapshot<T>.GetEnumerator: TArrayEnumerator<T>;
begin
  Result := TArrayEnumerator<T>.Create(Items);
end;

function TSnapshot<T>.ToArray: TArray<T>;
begin
  Result := Items;
end;

function TDictionary<TKey, TValue>.HashOf(const Key: TKey): LongInt;
const
  GoldenRatio = -1640531527;
begin
  if FComparer = nil then
    Result := fpcDefaultHash(Key, SizeOf(TKey))
  else
    Result := LongInt(FComparer.GetHashCode(Key));
  Result := Result * GoldenRatio;
  Result := Result xor (Result shr 16);
end;

function TDictionary<TKey, TValue>.SameKey(const A, B: TKey): Boolean;
begin
  if FComparer <> nil then
    Exit(FComparer.Equals(A, B));
  Result := fpcDefaultCompare(A, B, SizeOf(TKey)) = 0;
end;

function TDictionary<TKey, TValue>.Find(const Key: TKey; Hash: LongInt): LongInt;
begin
  if FCount = 0 then
    Exit(-1);
  Result := FBuckets[Hash and High(FBuckets)] - 1;
  while (Result >= 0) and ((FHashes[Result] <> Hash) or not SameKey(FKeys[Result], Key)) do
    Result := FNext[Result] - 1;
end;

function TDictionary<TKey, TValue>.Require(const Key: TKey): LongInt;
begin
  Result := Find(Key, HashOf(Key));
  if Result < 0 then
    raise EListError.Create('Dictionary key does not exist');
end;

procedure TDictionary<TKey, TValue>.Link(Index: LongInt);
begin
  FNext[Index] := FBuckets[FHashes[Index] and High(FBuckets)];
  FBuckets[FHashes[Index] and High(FBuckets)] := Index + 1;
end;

procedure TDictionary<TKey, TValue>.Unlink(Index: LongInt);
var
  Bucket, Before: LongInt;
begin
  Bucket := FHashes[Index] and High(FBuckets);
  Before := FBuckets[Bucket] - 1;
  if Before = Index then
    FBuckets[Bucket] := FNext[Index]
  else
  begin
    while FNext[Before] - 1 <> Index do
      Before := FNext[Before] - 1;
    FNext[Before] := FNext[Index];
  end;
end;

procedure TDictionary<TKey, TValue>.Resize(Size: SizeInt);
var
  I: LongInt;
begin
  SetLength(FKeys, Size);
  SetLength(FValues, Size);
  SetLength(FHashes, Size);
  SetLength(FNext, Size);
  FBuckets := nil;
  SetLength(FBuckets, Size);
  for I := 0 to FCount - 1 do
    Link(I);
end;

procedure TDictionary<TKey, TValue>.Append(const Key: TKey; const Value: TValue; Hash: LongInt);
begin
  if FCount = Length(FKeys) then
    Resize(JLMath.max(2 * FCount, 8));
  FKeys[FCount] := Key;
  FValues[FCount] := Value;
  FHashes[FCount] := Hash;
  Link(FCount);
  Inc(FCount);
end;

function TDictionary<TKey, TValue>.TakeOut(Index: LongInt): TDictionaryPair;
begin
  Result := TDictionaryPair.Create(FKeys[Index], FValues[Index]);
  Unlink(Index);
  Dec(FCount);
  if Index < FCount then
  begin
    Unlink(FCount);
    FKeys[Index] := FKeys[FCount];
    FValues[Index] := FValues[FCount];
    FHashes[Index] := FHashes[FCount];
    Link(Index);
  end;
  FKeys[FCount] := Default(TKey);
  FValues[FCount] := Default(TValue);
end;

function TDictionary<TKey, TValue>.GetItem(const Key: TKey): TValue;
begin
  Result := FValues[Require(Key)];
end;

procedure TDictionary<TKey, TValue>.SetItem(const Key: TKey; const Value: TValue);
begin
  Replace(Require(Key), Value);
end;

procedure TDictionary<TKey, TValue>.Replace(Index: LongInt; const Value: TValue);
var
  Old: TValue;
begin
  Old := FValues[Index];
  FValues[Index] := Value;
  ValueRemoved(Old);
end;

function TDictionary<TKey, TValue>.GetKeys: TSnapshot<TKey>;
begin
  Result.Items := Copy(FKeys, 0, FCount);
end;

function TDictionary<TKey, TValue>.GetValues: TSnapshot<TValue>;
begin
  Result.Items := Copy(FValues, 0, FCount);
end;

procedure TDictionary<TKey, TValue>.KeyRemoved(const Key: TKey);
begin
end;

procedure TDictionary<TKey, TValue>.ValueRemoved(const Value: TValue);
begin
end;

constructor TDictionary<TKey, TValue>.Create(Capacity: SizeInt;
  const Comparer: IEqualityComparer<TKey>);
begin
  FComparer := Comparer;
  if Capacity > 0 then
    Resize(2 shl BsrDWord(Capacity));
end;

constructor TDictionary<TKey, TValue>.Create(const Comparer: IEqualityComparer<TKey>);
begin
  FComparer := Comparer;
end;

destructor TDictionary<TKey, TValue>.Destroy;
begin
  Clear;
  inherited Destroy;
end;

procedure TDictionary<TKey, TValue>.Add(const Key: TKey; const Value: TValue);
begin
  if not TryAdd(Key, Value) then
    raise EListError.Create('Duplicates not allowed in dictionary');
end;

procedure TDictionary<TKey, TValue>.Add(const Pair: TDictionaryPair);
begin
  Add(Pair.Key, Pair.Value);
end;

function TDictionary<TKey, TValue>.TryAdd(const Key: TKey; const Value: TValue): Boolean;
var
  Hash: LongInt;
begin
  Hash := HashOf(Key);
  Result := Find(Key, Hash) < 0;
  if Result then
    Append(Key, Value, Hash);
end;

procedure TDictionary<TKey, TValue>.AddOrSetValue(const Key: TKey; const Value: TValue);
var
  Hash, Index: LongInt;
begin
  Hash := HashOf(Key);
  Index := Find(Key, Hash);
  if Index < 0 then
    Append(Key, Value, Hash)
  else
    Replace(Index, Value);
end;

function TDictionary<TKey, TValue>.TryGetValue(const Key: TKey; out Value: TValue): Boolean;
var
  Index: LongInt;
begin
  Index := Find(Key, HashOf(Key));
  Result := Index >= 0;
  if Result then
    Value := FValues[Index]
  else
    Value := Default(TValue);
end;

function TDictionary<TKey, TValue>.ContainsKey(const Key: TKey): Boolean;
begin
  Result := Find(Key, HashOf(Key)) >= 0;
end;

function TDictionary<TKey, TValue>.ContainsValue(const Value: TValue): Boolean;
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
    if fpcDefaultCompare(FValues[I], Value, SizeOf(TValue)) = 0 then
      Exit(True);
  Result := False;
end;

function TDictionary<TKey, TValue>.ExtractPair(const Key: TKey): TDictionaryPair;
begin
  if not ContainsKey(Key) then
    Exit(Default(TDictionaryPair));
  Result := TakeOut(Require(Key));
end;

procedure TDictionary<TKey, TValue>.Remove(const Key: TKey);
var
  Index: LongInt;
  Removed: TDictionaryPair;
begin
  Index := Find(Key, HashOf(Key));
  if Index < 0 then
    Exit;
  Removed := TakeOut(Index);
  KeyRemoved(Removed.Key);
  ValueRemoved(Removed.Value);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
  begin
    KeyRemoved(FKeys[I]);
    ValueRemoved(FValues[I]);
  end;
  FCount := 0;
  Resize(0);
end;

function TDictionary<TKey, TValue>.ToArray: TArray<TDictionaryPair>;
var
  I: LongInt;
begin
  Result := nil;
  SetLength(Result, FCount);
  for I := 0 to FCount - 1 do
    Result[I] := TDictionaryPair.Create(FKeys[I], FValues[I]);
end;

function TDictionary<TKey, TValue>.GetEnumerator: TArrayEnumerator<TDictionaryPair>;
begin
  Result := TArrayEnumerator<TDictionaryPair>.Create(ToArray);
end;

procedure TObjectDictionary<TKey, TValue>.KeyRemoved(const Key: TKey);
begin
  if doOwnsKeys in FOwnerships then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueRemoved(const Value: TValue);
begin
  if doOwnsValues in FOwnerships then
    TObject(PPointer(@Value)^).Free;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(Comparer);
  FOwnerships := Ownerships;
end;

function THashSet<T>.GetCount: SizeInt;
begin
  Result := FMembers.Count;
end;

constructor THashSet<T>.Create(const Comparer: IEqualityComparer<T>);
begin
  FMembers := TDictionary<T, Boolean>.Create(Comparer);
end;

destructor THashSet<T>.Destroy;
begin
  FMembers.Free;
  inherited Destroy;
end;

function THashSet<T>.Add(const Value: T): Boolean;
begin
  Result := FMembers.TryAdd(Value, True);
end;

function THashSet<T>.Remove(const Value: T): Boolean;
begin
  Result := Contains(Value);
  FMembers.Remove(Value);
end;

function THashSet<T>.Contains(const Value: T): Boolean;
begin
  Result := FMembers.ContainsKey(Value);
end;

procedure THashSet<T>.Clear;
begin
  FMembers.Clear;
end;

function THashSet<T>.ToArray: TArray<T>;
begin
  Result := FMembers.Keys.ToArray;
end;

function THashSet<T>.GetEnumerator: TArrayEnumerator<T>;
begin
  Result := FMembers.Keys.GetEnumerator;
end;

procedure THashSet<T>.UnionWith(Other: THashSet<T>);
var
  Value: T;
begin
  for Value in Other do
    Add(Value);
end;

procedure THashSet<T>.ExceptWith(Other: THashSet<T>);
var
  Value: T;
begin
  for Value in Other do
    Remove(Value);
end;

procedure THashSet<T>.IntersectWith(Other: THashSet<T>);
var
  Value: T;
begin
  for Value in Self do
    if not Other.Contains(Value) then
      Remove(Value);
end;

procedure THashSet<T>.SymmetricExceptWith(Other: THashSet<T>);
var
  Value: T;
begin
  for Value in Other do
    if not Remove(Value) then
      Add(Value);
end;

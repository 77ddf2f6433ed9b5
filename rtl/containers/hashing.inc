class function TPair<TKey, TValue>.Create(const AKey: TKey; const AValue: TValue): TPair<TKey,
  TValue>;
begin
  Result.Key := AKey;
  Result.Value := AValue;
end;

function TFpcColumn<T>.GetCount: SizeInt;
begin
  Result := FCount^;
end;

constructor TFpcColumn<T>.Create(var Items: TArray<T>; var ItemCount: SizeInt);
begin
  FItems := @Items;
  FCount := @ItemCount;
end;

function TFpcColumn<T>.ToArray: TArray<T>;
begin
  Result := Copy(FItems^, 0, Count);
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
  KeyNotify(Key, cnAdded);
  ValueNotify(Value, cnAdded);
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
  ValueNotify(Old, cnRemoved);
  ValueNotify(Value, cnAdded);
end;

function TDictionary<TKey, TValue>.GetKeys: TKeyCollection;
begin
  Result := TKeyCollection.Create(FKeys, FCount);
end;

function TDictionary<TKey, TValue>.GetValues: TValueCollection;
begin
  Result := TValueCollection.Create(FValues, FCount);
end;

procedure TDictionary<TKey, TValue>.KeyNotify(constref Key: TKey;
  Action: TCollectionNotification);
begin
  if Assigned(FOnKeyNotify) then
    FOnKeyNotify(Self, Key, Action);
end;

procedure TDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
  if Assigned(FOnValueNotify) then
    FOnValueNotify(Self, Value, Action);
end;

constructor TDictionary<TKey, TValue>.Create(ACapacity: SizeInt;
  const Comparer: IEqualityComparer<TKey>);
begin
  FComparer := Comparer;
  Capacity := ACapacity;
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
  KeyNotify(Result.Key, cnExtracted);
  ValueNotify(Result.Value, cnExtracted);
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
  KeyNotify(Removed.Key, cnRemoved);
  ValueNotify(Removed.Value, cnRemoved);
end;

procedure TDictionary<TKey, TValue>.Clear;
var
  I: LongInt;
begin
  for I := 0 to FCount - 1 do
  begin
    KeyNotify(FKeys[I], cnRemoved);
    ValueNotify(FValues[I], cnRemoved);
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

procedure TObjectDictionary<TKey, TValue>.KeyNotify(constref Key: TKey;
  Action: TCollectionNotification);
begin
  inherited KeyNotify(Key, Action);
  if (doOwnsKeys in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Key)^).Free;
end;

procedure TObjectDictionary<TKey, TValue>.ValueNotify(constref Value: TValue;
  Action: TCollectionNotification);
begin
  inherited ValueNotify(Value, Action);
  if (doOwnsValues in FOwnerships) and (Action = cnRemoved) then
    TObject(PPointer(@Value)^).Free;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  const Comparer: IEqualityComparer<TKey>);
begin
  inherited Create(Comparer);
  FOwnerships := Ownerships;
end;

function TDictionary<TKey, TValue>.GetCapacity: SizeInt;
begin
  Result := Length(FKeys);
end;

procedure TDictionary<TKey, TValue>.SetCapacity(Wanted: SizeInt);
begin
  if Wanted < FCount then
    raise EArgumentOutOfRangeException.Create(SArgumentOutOfRange);
  Resize(Ord(Wanted > 0) * 2 shl BsrDWord(Wanted or 1));
end;

constructor TDictionary<TKey, TValue>.Create(Source: TEnumerable<TDictionaryPair>;
  const Comparer: IEqualityComparer<TKey>);
var
  Pair: TDictionaryPair;
begin
  FComparer := Comparer;
  for Pair in Source do
    Add(Pair);
end;

procedure TDictionary<TKey, TValue>.TrimExcess;
begin
  Capacity := FCount;
end;

constructor TObjectDictionary<TKey, TValue>.Create(Ownerships: TDictionaryOwnerships;
  ACapacity: SizeInt; const Comparer: IEqualityComparer<TKey>);
begin
  Create(Ownerships, Comparer);
  Capacity := ACapacity;
end;

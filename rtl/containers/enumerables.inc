function TEnumerator<T>.MoveNext: Boolean;
begin
  Result := DoMoveNext;
end;

function TEnumerable<T>.GetEnumerator: TEnumerator<T>;
begin
  Result := DoGetEnumerator;
end;

function TEnumerable<T>.ToArray: TArray<T>;
var
  Item: T;
begin
  Result := nil;
  for Item in Self do
    System.Insert(Item, Result, Length(Result));
end;

function TArrayEnumerator<T>.DoGetCurrent: T;
begin
  Result := FItems[FPosition];
end;

function TArrayEnumerator<T>.DoMoveNext: Boolean;
begin
  Inc(FPosition);
  Result := FPosition < Length(FItems);
end;

constructor TArrayEnumerator<T>.Create(const Items: TArray<T>);
begin
  FItems := Items;
  FPosition := -1;
end;

function TFpcCopyingEnumerable<T>.DoGetEnumerator: TEnumerator<T>;
begin
  Result := TArrayEnumerator<T>.Create(ToArray);
end;

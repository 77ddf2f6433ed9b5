{ What Arrays does for each kind of TItems. TBox compares, hashes and shows an item. }

class function JArrays.copyOf(Items: TItems; Count: Integer): TItems;
begin
  Result := TItems(Resized(JLObject(Items), Count));
end;

class function JArrays.copyOfRange(Items: TItems; Start, Stop: Integer): TItems;
begin
  Result := TItems(CopiedRange(JLObject(Items), Start, Stop));
end;

class procedure JArrays.fill(Items: TItems; Value: TItem);
begin
  fill(Items, 0, Length(Items), Value);
end;

class procedure JArrays.fill(Items: TItems; Start, Stop: Integer; Value: TItem);
var
  I: Integer;
begin
  CheckArrayRange(JLObject(Items), Start, Stop);
  for I := Start to Stop - 1 do
    Items[I] := Value;
end;

class function JArrays.equals(One, Other: TItems): Boolean;
var
  I: Integer;
begin
  if (JLObject(One) = nil) or (JLObject(Other) = nil) or (Length(One) <> Length(Other)) then
    Exit(JLObject(One) = JLObject(Other));
  for I := 0 to High(One) do
    if not AreAlike(One[I], Other[I]) then
      Exit(False);
  Result := True;
end;

class function JArrays.hashCode(Items: TItems): Integer;
var
  I: Integer;
begin
  Result := Ord(JLObject(Items) <> nil);
  for I := 0 to High(Items) do
    Result := 31 * Result + TBox.hashCode(Items[I]);
end;

class function JArrays.toString(Items: TItems): JLString;
var
  Joiner: JStringJoiner;
  I: Integer;
begin
  if JLObject(Items) = nil then
    Exit('null');
  Joiner := Bracketed('[', ']');
  for I := 0 to High(Items) do
    Joiner.AddText(TBox.toString(Items[I]));
  Result := Joiner.toString;
end;

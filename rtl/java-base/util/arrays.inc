{ What Arrays does for each kind of TItems. TBox compares, hashes and shows an item. }

procedure SortByInsertion(Items: TItems; Start, Stop: Integer; Order: IComparator);
var
  Item: TItem;
  I, Place: Integer;
begin
  for I := Start + 1 to Stop - 1 do
  begin
    Item := Items[I];
    Place := I;
    while (Place > Start) and (Rank(Item, Items[Place - 1], Order) < 0) do
    begin
      Items[Place] := Items[Place - 1];
      Dec(Place);
    end;
    Items[Place] := Item;
  end;
end;

{ Stable. Spare takes the first half of a range while it is merged. }
procedure SortByMerging(Items, Spare: TItems; Start, Stop: Integer; Order: IComparator);
var
  Middle, Left, Right: Integer;
begin
  if Stop - Start <= ShortRun then
  begin
    SortByInsertion(Items, Start, Stop, Order);
    Exit;
  end;
  Middle := Start + (Stop - Start) div 2;
  SortByMerging(Items, Spare, Start, Middle, Order);
  SortByMerging(Items, Spare, Middle, Stop, Order);
  if Rank(Items[Middle], Items[Middle - 1], Order) >= 0 then
    Exit;
  CopyItems(JLObject(Items), Start, JLObject(Spare), 0, Middle - Start);
  Left := 0;
  Right := Middle;
  while Left < Middle - Start do
    if (Right < Stop) and (Rank(Items[Right], Spare[Left], Order) < 0) then
    begin
      Items[Start + Left + Right - Middle] := Items[Right];
      Inc(Right);
    end
    else
    begin
      Items[Start + Left + Right - Middle] := Spare[Left];
      Inc(Left);
    end;
end;

procedure SortRange(Items: TItems; Start, Stop: Integer; Order: IComparator);
var
  Spare: TItems;
begin
  CheckArrayRange(JLObject(Items), Start, Stop);
  SetLength(Spare, (Stop - Start) div 2);
  SortByMerging(Items, Spare, Start, Stop, Order);
end;

function SearchRange(Items: TItems; Start, Stop: Integer; Key: TItem; Order: IComparator): Integer;
var
  Side: Integer;
begin
  CheckArrayRange(JLObject(Items), Start, Stop);
  while Start < Stop do
  begin
    Result := Start + (Stop - 1 - Start) div 2;
    Side := Rank(Items[Result], Key, Order);
    if Side = 0 then
      Exit;
    if Side < 0 then Start := Result + 1 else Stop := Result;
  end;
  Result := -Start - 1;
end;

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

class function JArrays.compare(One, Other: TItems): Integer;
var
  I: Integer;
begin
  if (JLObject(One) = nil) or (JLObject(Other) = nil) then
    Exit(Ord(JLObject(One) <> nil) - Ord(JLObject(Other) <> nil));
  for I := 0 to Smaller(High(One), High(Other)) do
    if Rank(One[I], Other[I], nil) <> 0 then
      Exit(Rank(One[I], Other[I], nil));
  Result := Length(One) - Length(Other);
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

class procedure JArrays.sort(Items: TItems);
begin
  SortRange(Items, 0, Length(Items), nil);
end;

class procedure JArrays.sort(Items: TItems; Start, Stop: Integer);
begin
  SortRange(Items, Start, Stop, nil);
end;

class function JArrays.binarySearch(Items: TItems; Key: TItem): Integer;
begin
  Result := SearchRange(Items, 0, Length(Items), Key, nil);
end;

class function JArrays.binarySearch(Items: TItems; Start, Stop: Integer; Key: TItem): Integer;
begin
  Result := SearchRange(Items, Start, Stop, Key, nil);
end;

{ Sorting and searching TItems by their Rank. }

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

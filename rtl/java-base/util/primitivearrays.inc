{ arrays.inc, for items that are no objects. }

function Rank(A, B: TItem; Order: IComparator): Integer;
begin
  Result := TBox.compare(A, B);
end;

function AreAlike(A, B: TItem): Boolean;
begin
  Result := TBox.compare(A, B) = 0;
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

{$I arrays.inc}
{$ifndef AreBooleans}{$I sorting.inc}{$endif}

{ arrays.inc, for items that are no objects. }

function Rank(A, B: TItem; Order: IComparator): Integer;
begin
  Result := TBox.compare(A, B);
end;

function AreAlike(A, B: TItem): Boolean;
begin
  Result := TBox.compare(A, B) = 0;
end;

{$I arrays.inc}

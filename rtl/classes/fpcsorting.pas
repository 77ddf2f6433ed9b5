{ The sort behind every list of the library. }
unit FpcSorting;

{$mode objfpc}{$H+}{$modeswitch nestedprocvars}

interface

type
  TCompareAt = function(A, B: SizeInt): LongInt is nested;
  TExchangeAt = procedure(A, B: SizeInt) is nested;

{ Hoare's quicksort of the items from First to Last, around the middle one. }
procedure SortRange(First, Last: SizeInt; Compare: TCompareAt; Exchange: TExchangeAt);
{ A quicksort with pivots from Random, which leaves equal items and the random sequence as FPC's
  TStringList leaves them. }
procedure SortAsStrings(First, Last: SizeInt; Compare: TCompareAt; Exchange: TExchangeAt;
  Depth: LongInt = 0);

implementation

procedure SortRange(First, Last: SizeInt; Compare: TCompareAt; Exchange: TExchangeAt);
var
  Up, Down, Pivot: SizeInt;
begin
  while First < Last do
  begin
    Up := First;
    Down := Last;
    Pivot := First + (Last - First) div 2;
    repeat
      { The bounds hold even if the comparison is not an order. }
      while (Up < Last) and (Compare(Pivot, Up) > 0) do
        Inc(Up);
      while (Down > First) and (Compare(Pivot, Down) < 0) do
        Dec(Down);
      if Up > Down then
        Break;
      Exchange(Up, Down);
      if (Pivot = Up) or (Pivot = Down) then
        Pivot := Up + Down - Pivot;
      Inc(Up);
      Dec(Down);
    until Up > Down;
    { Only the smaller part recurses, which keeps the stack shallow. }
    if Down - First < Last - Up then
    begin
      SortRange(First, Down, Compare, Exchange);
      First := Up;
    end
    else
    begin
      SortRange(Up, Last, Compare, Exchange);
      Last := Down;
    end;
  end;
end;

procedure SortAsStrings(First, Last: SizeInt; Compare: TCompareAt; Exchange: TExchangeAt;
  Depth: LongInt);
const
  { Only a long run of equal items goes this deep, and it would take quadratic time. }
  MaxDepth = 100;
var
  Up, Down, Pivot: SizeInt;
begin
  if Depth > MaxDepth then
    SortRange(First, Last, Compare, Exchange)
  else if Last - First > 1 then
  begin
    Up := First;
    Down := Last;
    Pivot := First + Random(Last - First);
    while Up < Down do
    begin
      while (Up < Pivot) and (Compare(Up, Pivot) <= 0) do
        Inc(Up);
      while (Down > Pivot) and (Compare(Down, Pivot) > 0) do
        Dec(Down);
      Exchange(Up, Down);
      if (Pivot = Up) or (Pivot = Down) then
        Pivot := Up + Down - Pivot;
    end;
    SortAsStrings(First, Pivot - 1, Compare, Exchange, Depth + 1);
    SortAsStrings(Pivot + 1, Last, Compare, Exchange, Depth + 1);
  end
  else if (First < Last) and (Compare(First, Last) > 0) then
    Exchange(First, Last);
end;

end.

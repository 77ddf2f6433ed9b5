{ In MacPas, `with` keeps the instance that it started with. }
{$mode macpas}
program MacWith;
type
  Counter = object
    Count: Integer;
  end;
var
  Current, Other: Counter;
begin
  New(Current);
  New(Other);
  Current.Count := 3;
  Other.Count := 4;
  with Current do
  begin
    Current := Other;
    WriteLn(Count);
  end;
end.

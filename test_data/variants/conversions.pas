program conversions;
{$mode objfpc}{$H+}
uses Variants;
type
  TSize = (Small, Large);
  TNumbers = array of Integer;
var
  v: Variant;
  Size: TSize;
  Numbers: TNumbers;
begin
  Size := Large;
  v := Size;
  case v of
    1: WriteLn('one');
  end;
  v := 0;
  Size := v;
  WriteLn(Size);
  Numbers := TNumbers.Create(4, 5, 6);
  v := Numbers;
  v[1] := 50;
  Numbers := v;
  WriteLn(Length(Numbers), ' ', Numbers[1]);
  v := VarArrayCreate([0, 1, 0, 1], varInteger);
  v[1, 0] := 9;
  WriteLn(Integer(v[1, 0]));
end.

{$mode objfpc}
procedure Show(D: Double);
begin
  WriteLn('[', D, '][', D:0, '][', D:12, '][', D:0:0, '][', D:0:2, '][', D:10:1, '][', D:0:20, ']');
end;

procedure ShowSingle(S: Single);
begin
  WriteLn('[', S, '][', S:9, '][', S:0:2, '][', S:0:12, ']');
end;

procedure ShowCurrency(C: Currency);
begin
  WriteLn('[', C, '][', C:12, '][', C:0:0, '][', C:10:2, ']');
end;

const
  Samples: array[1..14] of Double = (0, 0.1, 2.5, 0.5, 1.005, 2.675, -0.001, 1.449999, 21.49981,
    9.9999, 1E23, 1E300, 5E-324, 123456789012345678.0);
var
  D, Zero: Double;
begin
  for D in Samples do
    Show(D);
  Zero := 0;
  Show(1 / Zero);
  Show(Zero / Zero);
  ShowSingle(0.1);
  ShowSingle(2.675);
  ShowSingle(1E20);
  ShowCurrency(0);
  ShowCurrency(-12345.6789);
  ShowCurrency(0.005);
end.

{$mode macpas}
var
  N: Integer;
  B: Boolean;
begin
  N := 1;
  B := (N = 1) &(N > 0) | False;
  N := N & N; // error: invalid-operands
end.

{$mode tp}
var
  Mem: array[0..9] of Byte;
begin
  Mem[1:2] := 0; // error: syntax
  inline($90/$90); // error: syntax
end.

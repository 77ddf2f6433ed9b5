{$mode delphi}
var
  Bits: LongInt = 1123434496;
begin
  WriteLn(Single(Bits):0:3);
end.

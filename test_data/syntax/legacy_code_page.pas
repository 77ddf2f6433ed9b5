{$codepage cp1251}
var
  Unit16: WideChar;
  Text16: UnicodeString;
begin
  Text16 := 'à'#$E1#$0416#$00E4;
  for Unit16 in Text16 do
    WriteLn(Ord(Unit16));
end.

type
  TCyrillic = type AnsiString(866);
var
  Text: TCyrillic;
begin
  SetString(Text, 'abcdef', 5);
  WriteLn(StringCodePage(Text), ' ', Length(Text));
end.

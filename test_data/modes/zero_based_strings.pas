program zero_based_strings;
{$mode delphi}{$zerobasedstrings on}
var
  s: string;
begin
  s := 'abc';
  s[0] := 'x';
  WriteLn(s, ' ', s[2], ' ', Low(s), ' ', High(s));
end.

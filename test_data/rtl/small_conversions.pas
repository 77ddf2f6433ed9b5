{$mode objfpc}{$H+}
uses
  SysUtils, StrUtils;
var
  Count: LongInt;
  Ratio: Double;
  Name, S: string;
  Guid: TGuid;
  Parts: TDoubleRec;
begin
  WriteLn(SScanf('12 2.5 word', '%d %f %s', [@Count, @Ratio, @Name]), ' ', Count, Ratio:4:1, Name);
  Guid := StringToGUID('{01020304-0506-0708-090a-0B0C0D0E0F10}');
  WriteLn(Guid.ToString(True), ' ', Guid.ToByteArray(TEndian.Big)[0], TryStringToGUID('{0102}', Guid));
  Parts.Value := -6;
  WriteLn(Parts.Sign, Parts.Exponent, ' ', Parts.Frac, ' ', Parts.SpecialType, Ratio.Exponent);
  WriteLn(BCDToInt($1234), BCDToInt($7D), ' ', SoundexInt('Robert'), ' ', DecodeSoundexWord(SoundexWord('Robert')));
  for S in SplitCommandLine('one "two three"  ''four''') do
    Write('[', S, ']');
  S := 'scatter cat';
  WriteLn(SearchBuf(PChar(S), Length(S), 0, 0, 'CAT', [soDown, soWholeWord]) - PChar(S));
end.

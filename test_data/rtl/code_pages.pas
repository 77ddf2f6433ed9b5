{$mode objfpc}{$H+}
uses
  CWString;
type
  Windows1252 = type AnsiString(1252);
  Cyrillic = type AnsiString(866);

procedure Show(const S: RawByteString);
var
  I: LongInt;
begin
  for I := 1 to Length(S) do
    Write(HexStr(Ord(S[I]), 2), ' ');
  WriteLn;
end;

var
  Wide: UnicodeString;
  Western: Windows1252;
  Eastern: Cyrillic;
  Code: UCS4Char;
begin
  Wide := UTF8Decode('a'#$E2#$82#$AC#$D0#$96#$F0#$9F#$98#$80);
  WriteLn(Length(Wide));
  for Code in UnicodeStringToUCS4String(Wide) do
    Write(Code, ' ');
  Show(UTF8Encode(Wide));
  Western := Copy(Wide, 1, 3);
  Show(Western);
  Eastern := Copy(Wide, 3, 1);
  Show(Eastern);
  Show(UTF8Encode(LowerCase(Wide)));
  WriteLn(Utf8CodePointLen('e'#$CC#$81'x', 4, True), Utf8CodePointLen(#$E2#$82, 2, False));
end.

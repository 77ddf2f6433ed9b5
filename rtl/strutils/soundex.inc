function Soundex(const S: AnsiString; Size: TSoundexLength): AnsiString;
const
  { A vowel, 0, parts two equal codes. H and W, marked -, do not. }
  Codes: array['A'..'Z'] of AnsiChar = '0123012-02245501262301-202';
var
  I: SizeInt;
  Code, Previous: AnsiChar;
begin
  if S = '' then
    Exit('');
  Result := UpCase(S[1]);
  Previous := '0';
  for I := 2 to Length(S) do
  begin
    Code := '0';
    if UpCase(S[I]) in ['A'..'Z'] then
      Code := Codes[UpCase(S[I])];
    if (Code > '0') and (Code <> Previous) then
      Result := Result + Code;
    if Code <> '-' then
      Previous := Code;
  end;
  Result := AddCharR('0', LeftStr(Result, Size), Size);
end;

function SoundexCompare(const S, Other: AnsiString; Size: TSoundexLength): LongInt;
begin
  Result := AnsiCompareStr(Soundex(S, Size), Soundex(Other, Size));
end;

function SoundexSimilar(const S, Other: AnsiString; Size: TSoundexLength): Boolean;
begin
  Result := SoundexCompare(S, Other, Size) = 0;
end;

function SoundexProc(const S, Other: AnsiString): Boolean;
begin
  Result := SoundexSimilar(S, Other);
end;

function AnsiResemblesText(const S, Other: AnsiString): Boolean;
begin
  Result := Assigned(AnsiResemblesProc) and AnsiResemblesProc(S, Other);
end;

function ResemblesText(const S, Other: AnsiString): Boolean;
begin
  Result := AnsiResemblesText(S, Other);
end;

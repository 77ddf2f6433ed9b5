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
  Result := Assigned(ResemblesProc) and ResemblesProc(S, Other);
end;

function SoundexInt(const S: AnsiString; Size: TSoundexIntLength): LongInt;
var
  Code: AnsiString;
  I: LongInt;
begin
  Code := Soundex(S, Size);
  if Code = '' then
    Exit(Size);
  Result := Ord(Code[1]) - Ord('A');
  for I := 2 to Size do
    Result := Result * IfThen(I = 2, 26, 7) + Ord(Code[I]) - Ord('0');
  Result := Result * 9 + Size;
end;

{ Undoes the packing of Size characters. }
function UnpackedSoundex(Value, Size: LongInt): AnsiString;
var
  I, Base: LongInt;
begin
  Result := '';
  for I := Size downto 2 do
  begin
    Base := IfThen(I = 2, 26, 7);
    Result := IntToStr(Value mod Base) + Result;
    Value := Value div Base;
  end;
  Result := Chr(Ord('A') + Value) + Result;
end;

function DecodeSoundexInt(Value: LongInt): AnsiString;
begin
  Result := UnpackedSoundex(Value div 9, Value mod 9);
end;

function SoundexWord(const S: AnsiString): Word;
begin
  Result := SoundexInt(S) div 9;
end;

function DecodeSoundexWord(Value: Word): AnsiString;
begin
  Result := UnpackedSoundex(Value, 4);
end;

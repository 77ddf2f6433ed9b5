function SkipAll(const S: AnsiString; Start: SizeInt; const Chars: TSysCharSet): SizeInt;
begin
  Result := Start;
  while (Result <= Length(S)) and (S[Result] in Chars) do
    Inc(Result);
end;

function ContainsStr(const S, Part: AnsiString): Boolean;
begin
  Result := Pos(Part, S) > 0;
end;

function ContainsText(const S, Part: AnsiString): Boolean;
begin
  Result := ContainsStr(AnsiUpperCase(S), AnsiUpperCase(Part));
end;

function AnsiContainsStr(const S, Part: AnsiString): Boolean;
begin
  Result := ContainsStr(S, Part);
end;

function AnsiContainsText(const S, Part: AnsiString): Boolean;
begin
  Result := ContainsText(S, Part);
end;

function StartsStr(const Part, S: AnsiString): Boolean;
begin
  Result := LeftStr(S, Length(Part)) = Part;
end;

function StartsText(const Part, S: AnsiString): Boolean;
begin
  Result := AnsiSameText(LeftStr(S, Length(Part)), Part);
end;

function AnsiStartsStr(const Part, S: AnsiString): Boolean;
begin
  Result := StartsStr(Part, S);
end;

function AnsiStartsText(const Part, S: AnsiString): Boolean;
begin
  Result := StartsText(Part, S);
end;

function EndsStr(const Part, S: AnsiString): Boolean;
begin
  Result := RightStr(S, Length(Part)) = Part;
end;

function EndsText(const Part, S: AnsiString): Boolean;
begin
  Result := AnsiSameText(RightStr(S, Length(Part)), Part);
end;

function AnsiEndsStr(const Part, S: AnsiString): Boolean;
begin
  Result := EndsStr(Part, S);
end;

function AnsiEndsText(const Part, S: AnsiString): Boolean;
begin
  Result := EndsText(Part, S);
end;

function IndexStr(const S: AnsiString; const Values: array of AnsiString): LongInt;
begin
  for Result := 0 to High(Values) do
    if Values[Result] = S then
      Exit;
  Result := -1;
end;

function IndexText(const S: AnsiString; const Values: array of AnsiString): LongInt;
begin
  for Result := 0 to High(Values) do
    if AnsiSameText(Values[Result], S) then
      Exit;
  Result := -1;
end;

function AnsiIndexStr(const S: AnsiString; const Values: array of AnsiString): LongInt;
begin
  Result := IndexStr(S, Values);
end;

function AnsiIndexText(const S: AnsiString; const Values: array of AnsiString): LongInt;
begin
  Result := IndexText(S, Values);
end;

function MatchStr(const S: AnsiString; const Values: array of AnsiString): Boolean;
begin
  Result := IndexStr(S, Values) >= 0;
end;

function MatchText(const S: AnsiString; const Values: array of AnsiString): Boolean;
begin
  Result := IndexText(S, Values) >= 0;
end;

function AnsiMatchStr(const S: AnsiString; const Values: array of AnsiString): Boolean;
begin
  Result := MatchStr(S, Values);
end;

function AnsiMatchText(const S: AnsiString; const Values: array of AnsiString): Boolean;
begin
  Result := MatchText(S, Values);
end;

operator in (const S: AnsiString; const Values: array of AnsiString): Boolean;
begin
  Result := MatchStr(S, Values);
end;

function PosEx(const Part, S: AnsiString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, SizeInt(Offset));
end;

function PosEx(Part: AnsiChar; const S: AnsiString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, SizeInt(Offset));
end;

function PosEx(const Part, S: UnicodeString; Offset: SizeUInt): SizeInt;
begin
  Result := Pos(Part, S, SizeInt(Offset));
end;

function RPosEx(const Part, S: AnsiString; Last: SizeUInt): SizeInt;
begin
  Result := S.LastIndexOf(Part, SizeInt(Last) - 1) + 1;
end;

function RPosEx(Part: AnsiChar; const S: AnsiString; Last: SizeUInt): SizeInt;
begin
  Result := Ord(Last <= Length(S)) * RPosEx(AnsiString(Part), S, Last);
end;

function RPos(const Part, S: AnsiString): SizeInt;
begin
  Result := RPosEx(Part, S, Length(S));
end;

function RPos(const Part, S: UnicodeString): SizeInt;
begin
  if Part <> '' then
    for Result := Length(S) - Length(Part) + 1 downto 1 do
      if (S[Result] = Part[1]) and (Copy(S, Result, Length(Part)) = Part) then
        Exit;
  Result := 0;
end;

function NPos(const Part, S: AnsiString; N: LongInt): SizeInt;
begin
  Result := 0;
  repeat
    Dec(N);
    if N >= 0 then
      Result := Pos(Part, S, Result + 1);
  until (N <= 0) or (Result = 0);
end;

function SetOfChars(const Chars: AnsiString): TSysCharSet;
var
  C: AnsiChar;
begin
  Result := [];
  for C in Chars do
    Include(Result, C);
end;

function PosSetEx(const Chars: TSysCharSet; const S: AnsiString; Start: LongInt): SizeInt;
begin
  for Result := Max(Start, 1) to Length(S) do
    if S[Result] in Chars then
      Exit;
  Result := 0;
end;

function PosSetEx(const Chars, S: AnsiString; Start: LongInt): SizeInt;
begin
  Result := PosSetEx(SetOfChars(Chars), S, Start);
end;

function PosSet(const Chars: TSysCharSet; const S: AnsiString): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function PosSet(const Chars, S: AnsiString): SizeInt;
begin
  Result := PosSetEx(Chars, S, 1);
end;

function IsWild(const S, Mask: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  if IgnoreCase then
    Exit(fpcMatchesMask(AnsiUpperCase(S), AnsiUpperCase(Mask)));
  Result := fpcMatchesMask(S, Mask);
end;

function FindPart(const Mask, S: AnsiString): SizeInt;
begin
  for Result := 1 to Length(S) - Length(Mask) + 1 do
    if fpcMatchesMask(Copy(S, Result, Length(Mask)), Mask) then
      Exit;
  Result := 0;
end;

function FindMatchesBoyerMooreCaseSensitive(const S, Part: AnsiString; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
var
  Found: SizeInt;
begin
  Matches := nil;
  Found := Pos(Part, S);
  Result := Found > 0;
  while Found > 0 do
  begin
    SetLength(Matches, Length(Matches) + 1);
    Matches[High(Matches)] := Found;
    Found := Ord(MatchAll) * Pos(Part, S, Found + 1);
  end;
end;

function FindMatchesBoyerMooreCaseInSensitive(const S, Part: AnsiString; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
begin
  Result := FindMatchesBoyerMooreCaseSensitive(UpperCase(S), UpperCase(Part), Matches, MatchAll);
end;

{ The digits, or the other characters, that start at Position. }
function TakeRun(const S: AnsiString; var Position: SizeInt): AnsiString;
var
  Start: SizeInt;
begin
  Start := Position;
  repeat
    Inc(Position);
  until (Position > Length(S)) or ((S[Position] in DigitChars) <> (S[Start] in DigitChars));
  Result := Copy(S, Start, Position - Start);
end;

function NaturalCompareText(const S1, S2: AnsiString): LongInt;
var
  At1, At2, Width: SizeInt;
  Run1, Run2: AnsiString;
begin
  At1 := 1;
  At2 := 1;
  while (At1 <= Length(S1)) and (At2 <= Length(S2)) do
  begin
    Run1 := TakeRun(S1, At1);
    Run2 := TakeRun(S2, At2);
    Width := 0;
    if (Run1[1] in DigitChars) and (Run2[1] in DigitChars) then
      Width := Max(Length(Run1), Length(Run2));
    Result := Sign(AnsiCompareText(AddChar('0', Run1, Width), AddChar('0', Run2, Width)));
    if Result <> 0 then
      Exit;
  end;
  Result := Sign(Length(S1) - Length(S2));
end;

function IsWordEdge(const S: AnsiString; Position: SizeInt): Boolean;
begin
  Result := (Position < 1) or (Position > Length(S)) or (S[Position] in WordDelimiters);
end;

function SearchBuf(Buffer: PAnsiChar; Size, SelStart, SelLength: SizeInt; Part: AnsiString;
  Options: TStringSearchOptions): PAnsiChar;
var
  S: AnsiString;
  Found: SizeInt;
begin
  SetString(S, Buffer, Size);
  if not (soMatchCase in Options) then
  begin
    S := UpperCase(S);
    Part := UpperCase(Part);
  end;
  Found := IfThen(soDown in Options, SelStart + SelLength, SelStart - Length(Part) + 2);
  repeat
    if soDown in Options then
      Found := Pos(Part, S, Found + 1)
    else
      Found := RPosEx(Part, S, Max(Found + Length(Part) - 2, 0));
    if Found = 0 then
      Exit(nil);
  until not (soWholeWord in Options) or
    (IsWordEdge(S, Found - 1) and IsWordEdge(S, Found + Length(Part)));
  Result := Buffer + Found - 1;
end;

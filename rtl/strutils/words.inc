{ The position of the first of Delimiters from Start on, or the one past the end. }
function WordEnd(const S: AnsiString; Start: SizeInt; const Delimiters: TSysCharSet): SizeInt;
begin
  Result := PosSetEx(Delimiters, S, Start);
  if Result = 0 then
    Result := Length(S) + 1;
end;

function StartsWord(const S: AnsiString; Position: SizeInt; const Delimiters: TSysCharSet): Boolean;
begin
  Result := not (S[Position] in Delimiters) and ((Position = 1) or (S[Position - 1] in Delimiters));
end;

function WordCount(const S: AnsiString; const Delimiters: TSysCharSet): SizeInt;
var
  I: SizeInt;
begin
  Result := 0;
  for I := 1 to Length(S) do
    Inc(Result, Ord(StartsWord(S, I, Delimiters)));
end;

function WordPosition(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet): SizeInt;
begin
  for Result := 1 to Length(S) do
    if StartsWord(S, Result, Delimiters) then
    begin
      Dec(N);
      if N = 0 then
        Exit;
    end;
  Result := 0;
end;

function ExtractWordPos(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet;
  out Position: LongInt): AnsiString;
begin
  Position := WordPosition(N, S, Delimiters);
  if Position = 0 then
    Exit('');
  Result := Copy(S, Position, WordEnd(S, Position, Delimiters) - Position);
end;

function ExtractWord(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet): AnsiString;
var
  Position: LongInt;
begin
  Result := ExtractWordPos(N, S, Delimiters, Position);
end;

function ExtractDelimited(N: LongInt; const S: AnsiString;
  const Delimiters: TSysCharSet): AnsiString;
var
  Start, I: SizeInt;
begin
  if N < 1 then
    Exit('');
  Start := 1;
  for I := 2 to N do
    Start := WordEnd(S, Start, Delimiters) + 1;
  Result := Copy(S, Start, WordEnd(S, Start, Delimiters) - Start);
end;

function ExtractSubstr(const S: AnsiString; var Position: LongInt;
  const Delimiters: TSysCharSet): AnsiString;
begin
  Result := Copy(S, Position, WordEnd(S, Position, Delimiters) - Position);
  Position := SkipAll(S, Position + Length(Result), Delimiters);
end;

function IsWordPresent(const W, S: AnsiString; const Delimiters: TSysCharSet): Boolean;
var
  Position: LongInt;
begin
  Position := SkipAll(S, 1, Delimiters);
  while Position <= Length(S) do
    if ExtractSubstr(S, Position, Delimiters) = W then
      Exit(True);
  Result := False;
end;

function AnsiProperCase(const S: AnsiString; const Delimiters: TSysCharSet): AnsiString;
var
  I: SizeInt;
begin
  Result := AnsiLowerCase(S);
  for I := 1 to Length(Result) do
    if StartsWord(Result, I, Delimiters) then
      Result[I] := UpCase(Result[I]);
end;

function SplitString(const S, Separator: AnsiString): TStringDynArray;
begin
  Result := S.Split([Separator]);
end;

function Copy2Symb(const S: AnsiString; Stop: AnsiChar): AnsiString;
begin
  Result := Copy(S, 1, WordEnd(S, 1, [Stop]) - 1);
end;

function Copy2Space(const S: AnsiString): AnsiString;
begin
  Result := Copy2Symb(S, ' ');
end;

function Copy2SymbDel(var S: AnsiString; Stop: AnsiChar): AnsiString;
begin
  Result := Copy2Symb(S, Stop);
  Delete(S, 1, Length(Result) + 1);
end;

function Copy2SpaceDel(var S: AnsiString): AnsiString;
begin
  Result := Copy2SymbDel(S, ' ');
end;

function GetCmdLineArg(const Switch: AnsiString; const Prefixes: TSysCharSet): AnsiString;
var
  I: LongInt;
begin
  for I := 1 to ParamCount - 1 do
    if ((Prefixes = []) or (PosSet(Prefixes, ParamStr(I)) = 1)) and
      AnsiSameText(Copy(ParamStr(I), 2, MaxInt), Switch) then
      Exit(ParamStr(I + 1));
  Result := '';
end;

function SplitCommandLine(const S: RawByteString): TRawByteStringArray;
const
  Blanks = [' ', #9, #10, #13];
var
  Position: SizeInt;
  Argument: RawByteString;
  Quote: AnsiChar;
begin
  Result := nil;
  Position := SkipAll(S, 1, Blanks);
  while Position <= Length(S) do
  begin
    Argument := '';
    Quote := #0;
    while (Position <= Length(S)) and ((Quote <> #0) or not (S[Position] in Blanks)) do
    begin
      if S[Position] = Quote then
        Quote := #0
      else if (Quote = #0) and (S[Position] in ['''', '"']) then
        Quote := S[Position]
      else
        Argument := Argument + S[Position];
      Inc(Position);
    end;
    Insert(Argument, Result, Length(Result));
    Position := SkipAll(S, Position, Blanks);
  end;
end;

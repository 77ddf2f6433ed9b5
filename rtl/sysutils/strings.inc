function Clamp(Value, Least, Most: LongInt): LongInt;
begin
  Result := Value;
  if Result > Most then
    Result := Most;
  if Result < Least then
    Result := Least;
end;

function JavaText(S: JLString): AnsiString;
begin
  Result := AnsiString(UnicodeString(S));
end;

function ZeroPadded(const Digits: AnsiString; Width: LongInt): AnsiString;
begin
  if Width <= Length(Digits) then
    Exit(Digits);
  Result := StringOfChar('0', Width - Length(Digits)) + Digits;
end;

function IsAscii(const S: AnsiString): Boolean;
var
  I: LongInt;
begin
  for I := 1 to Length(S) do
    if S[I] > #127 then
      Exit(False);
  Result := True;
end;

{ Whether Part stands in S at Position. }
function OccursAt(const Part, S: AnsiString; Position: LongInt): Boolean;
var
  I: LongInt;
begin
  if (Position < 1) or (Length(Part) > Length(S) - Position + 1) then
    Exit(False);
  for I := 1 to Length(Part) do
    if S[Position + I - 1] <> Part[I] then
      Exit(False);
  Result := True;
end;

{ The number of times that the character at Position repeats from there. }
function RunLength(const S: AnsiString; Position: LongInt): LongInt;
begin
  Result := 1;
  while (Position + Result <= Length(S)) and (S[Position + Result] = S[Position]) do
    Inc(Result);
end;

{ The position of the quote that closes the one at Opening, or the one past the end. }
function ClosingQuote(const S: AnsiString; Opening: LongInt): LongInt;
begin
  Result := Pos(S[Opening], S, Opening + 1);
  if Result = 0 then
    Result := Length(S) + 1;
end;

function UpperCase(const S: AnsiString): AnsiString;
begin
  Result := UpCase(S);
end;

function UpperCase(const S: AnsiString; Options: TLocaleOptions): AnsiString;
begin
  if Options = loUserLocale then
    Exit(AnsiUpperCase(S));
  Result := UpCase(S);
end;

function LowerCase(const S: AnsiString): AnsiString;
begin
  Result := System.LowerCase(S);
end;

function LowerCase(const S: AnsiString; Options: TLocaleOptions): AnsiString;
begin
  if Options = loUserLocale then
    Exit(AnsiLowerCase(S));
  Result := System.LowerCase(S);
end;

{ Bytes that are not valid in their code page would not survive a conversion. }
function HasWideLetters(const S: AnsiString): Boolean;
begin
  Result := not IsAscii(S) and (AnsiString(UnicodeString(S)) = S);
end;

function AnsiUpperCase(const S: AnsiString): AnsiString;
begin
  if HasWideLetters(S) then
    Exit(AnsiString(UpCase(UnicodeString(S))));
  Result := UpCase(S);
end;

function AnsiLowerCase(const S: AnsiString): AnsiString;
begin
  if HasWideLetters(S) then
    Exit(AnsiString(System.LowerCase(UnicodeString(S))));
  Result := System.LowerCase(S);
end;

{ The first position from Start on where two strings differ, or 0 if one ends before that. }
function Mismatch(const S1, S2: AnsiString; Start: LongInt): LongInt;
var
  Left, Right: TJByteArray;
  I: LongInt;
begin
  Left := fpcStringBytes(S1);
  Right := fpcStringBytes(S2);
  for I := Start - 1 to JLMath.min(Length(S1), Length(S2)) - 1 do
    if Left[I] <> Right[I] then
      Exit(I + 1);
  Result := 0;
end;

function AnsiCompareStr(const S1, S2: AnsiString): LongInt;
var
  I: LongInt;
begin
  I := Mismatch(S1, S2, 1);
  if I > 0 then
    Exit(Ord(S1[I]) - Ord(S2[I]));
  Result := Length(S1) - Length(S2);
end;

function CompareStr(const S1, S2: AnsiString; Options: TLocaleOptions): LongInt;
begin
  Result := CompareStr(S1, S2);
end;

function CompareStr(const S1, S2: AnsiString): LongInt;
var
  I: LongInt;
begin
  I := Mismatch(S1, S2, 1);
  if I > 0 then
    Exit(Ord(S1[I] > S2[I]) * 2 - 1);
  Result := Length(S1) - Length(S2);
end;

function CompareText(const S1, S2: AnsiString; Options: TLocaleOptions): LongInt;
begin
  if Options = loUserLocale then
    Exit(AnsiCompareText(S1, S2));
  Result := CompareText(S1, S2);
end;

function CompareText(const S1, S2: AnsiString): LongInt;
var
  I: LongInt;
begin
  I := 0;
  repeat
    I := Mismatch(S1, S2, I + 1);
  until (I = 0) or (UpCase(S1[I]) <> UpCase(S2[I]));
  if I > 0 then
    Exit(Ord(UpCase(S1[I])) - Ord(UpCase(S2[I])));
  Result := Length(S1) - Length(S2);
end;

function AnsiCompareText(const S1, S2: AnsiString): LongInt;
var
  I: LongInt;
begin
  I := 0;
  repeat
    I := Mismatch(S1, S2, I + 1);
    if I = 0 then
      Exit(Length(S1) - Length(S2));
    if (S1[I] > #127) or (S2[I] > #127) then
      Exit(AnsiCompareStr(AnsiLowerCase(S1), AnsiLowerCase(S2)));
    Result := Ord(System.LowerCase(S1[I])) - Ord(System.LowerCase(S2[I]));
  until Result <> 0;
end;

function SameStr(const S1, S2: AnsiString; Options: TLocaleOptions): Boolean;
begin
  Result := SameStr(S1, S2);
end;

function SameStr(const S1, S2: AnsiString): Boolean;
begin
  Result := S1 = S2;
end;

function AnsiSameStr(const S1, S2: AnsiString): Boolean;
begin
  Result := S1 = S2;
end;

function SameText(const S1, S2: AnsiString; Options: TLocaleOptions): Boolean;
begin
  if Options = loUserLocale then
    Exit(AnsiSameText(S1, S2));
  Result := SameText(S1, S2);
end;

function SameText(const S1, S2: AnsiString): Boolean;
begin
  Result := CompareText(S1, S2) = 0;
end;

function AnsiSameText(const S1, S2: AnsiString): Boolean;
begin
  Result := AnsiCompareText(S1, S2) = 0;
end;

function AnsiPos(const Part, S: AnsiString): SizeInt;
begin
  Result := Pos(Part, S);
end;

procedure AppendStr(var Dest: AnsiString; const S: AnsiString);
begin
  Dest := Dest + S;
end;

function LeftStr(const S: AnsiString; Count: LongInt): AnsiString;
begin
  Result := Copy(S, 1, Count);
end;

function RightStr(const S: AnsiString; Count: LongInt): AnsiString;
begin
  Result := Copy(S, Length(S) - Clamp(Count, 0, Length(S)) + 1, Count);
end;

function CharInSet(C: AnsiChar; const Chars: TSysCharSet): Boolean;
begin
  Result := C in Chars;
end;

function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean;
begin
  Result := (Ord(C) <= High(Byte)) and (Chr(Ord(C)) in Chars);
end;

function TrimmedEnds(const S: AnsiString; const Chars: TSysCharSet;
  Left, Right: Boolean): AnsiString;
var
  First, Last: LongInt;
begin
  First := 1;
  Last := Length(S);
  while Right and (Last > 0) and (S[Last] in Chars) do
    Dec(Last);
  while Left and (First <= Last) and (S[First] in Chars) do
    Inc(First);
  Result := Copy(S, First, Last - First + 1);
end;

const
  WhiteSpace: TSysCharSet = [#0..' '];

function Trim(const S: AnsiString): AnsiString;
begin
  Result := TrimmedEnds(S, WhiteSpace, True, True);
end;

function TrimLeft(const S: AnsiString): AnsiString;
begin
  Result := TrimmedEnds(S, WhiteSpace, True, False);
end;

function TrimRight(const S: AnsiString): AnsiString;
begin
  Result := TrimmedEnds(S, WhiteSpace, False, True);
end;

function AnsiQuotedStr(const S: AnsiString; Quote: AnsiChar): AnsiString;
begin
  Result := Quote + StringReplace(S, Quote, Quote + Quote, [rfReplaceAll]) + Quote;
end;

function QuotedStr(const S: AnsiString): AnsiString;
begin
  Result := AnsiQuotedStr(S, '''');
end;

function AnsiExtractQuotedStr(var Source: PAnsiChar; Quote: AnsiChar): AnsiString;
begin
  Result := '';
  if (Source = nil) or (Source^ <> Quote) then
    Exit(StrPas(Source));
  Inc(Source);
  while Source^ <> #0 do
  begin
    if Source^ = Quote then
    begin
      Inc(Source);
      if Source^ <> Quote then
        Exit;
    end;
    Result := Result + Source^;
    Inc(Source);
  end;
end;

function AnsiDequotedStr(const S: AnsiString; Quote: AnsiChar): AnsiString;
var
  Source: PAnsiChar;
begin
  if (S = '') or (S[1] <> Quote) then
    Exit(S);
  Source := PAnsiChar(S);
  Result := AnsiExtractQuotedStr(Source, Quote);
end;

function AdjustLineBreaks(const S: AnsiString): AnsiString;
begin
  Result := AdjustLineBreaks(S, DefaultTextLineBreakStyle);
end;

function AdjustLineBreaks(const S: AnsiString; Style: TTextLineBreakStyle): AnsiString;
const
  Breaks: array[TTextLineBreakStyle] of AnsiString = (#10, #13#10, #13);
begin
  Result := StringReplace(StringReplace(S, #13#10, #10, [rfReplaceAll]), #13, #10, [rfReplaceAll]);
  Result := StringReplace(Result, #10, Breaks[Style], [rfReplaceAll]);
  { Free Pascal leaves a text alone if its length would stay the same. }
  if Length(Result) = Length(S) then
    Result := S;
end;

function IsValidIdent(const Ident: AnsiString; AllowDots: Boolean; StrictDots: Boolean): Boolean;
var
  C: AnsiChar;
  AtStart: Boolean;
begin
  AtStart := True;
  for C in Ident do
    if (C in ['A'..'Z', 'a'..'z', '_']) or (not AtStart and (C in ['0'..'9'])) then
      AtStart := False
    else if (C = '.') and AllowDots and not AtStart then
      AtStart := StrictDots
    else
      Exit(False);
  Result := not AtStart;
end;

function IsDelimiter(const Delimiters, S: AnsiString; Index: SizeInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(S)) and (Pos(S[Index], Delimiters) > 0);
end;

function LastDelimiter(const Delimiters, S: AnsiString): SizeInt;
begin
  Result := Length(S);
  while (Result > 0) and not IsDelimiter(Delimiters, S, Result) do
    Dec(Result);
end;

{ S in upper case with every character where it was. }
function FoldedInPlace(const S: AnsiString): AnsiString;
begin
  Result := AnsiUpperCase(S);
  if Length(Result) <> Length(S) then
    Result := UpCase(S);
end;

{ Adds the indexes of the occurrences of Part that follow the one at Starts[0], and counts all. }
function FindFurther(const Part, S: AnsiString; var Starts: TJIntArray): LongInt;
var
  Sought, Source: TJByteArray;
  Size, Last, Index, Matched: LongInt;
begin
  Sought := fpcStringBytes(Part);
  Source := fpcStringBytes(S);
  Size := Length(Part);
  Last := Length(S) - Size;
  Result := 1;
  for Index := Starts[0] + Size to Last do
    if Source[Index] = Sought[0] then
    begin
      Matched := 1;
      while (Matched < Size) and (Source[Index + Matched] = Sought[Matched]) do
        Inc(Matched);
      if (Matched < Size) or (Index < Starts[Result - 1] + Size) then
        Continue;
      if Result = Length(Starts) then
        SetLength(Starts, 4 * Result);
      Starts[Result] := Index;
      Inc(Result);
    end;
end;

{ Copies bytes and returns the index after them. Calling arraycopy is slow for one or two. }
function PutRun(Source: TJByteArray; Start, Count: LongInt; Target: TJByteArray;
  Index: LongInt): LongInt;
begin
  Result := Index + Count;
  if Count > 2 then
    JLSystem.arraycopy(JLObject(Source), Start, JLObject(Target), Index, Count)
  else if Count > 0 then
  begin
    Target[Index] := Source[Start];
    Target[Result - 1] := Source[Start + Count - 1];
  end;
end;

{ S with Replacement for the Size bytes at each of the first Count indexes in Starts. }
function Spliced(const S: AnsiString; Starts: TJIntArray; Count, Size: LongInt;
  const Replacement: AnsiString): RawByteString;
var
  Source, Inserted, Target: TJByteArray;
  Total: Int64;
  Taken, Filled, I: LongInt;
begin
  Total := Length(S) + Int64(Count) * (Length(Replacement) - Size);
  if Total > MaxInt then
    OutOfMemoryError;
  Result := '';
  SetLength(Result, Total);
  SetCodePage(Result, StringCodePage(S), False);
  Source := fpcStringBytes(S);
  Inserted := fpcStringBytes(Replacement);
  Target := fpcWritableBytes(Result);
  Taken := 0;
  Filled := 0;
  for I := 0 to Count - 1 do
  begin
    Filled := PutRun(Source, Taken, Starts[I] - Taken, Target, Filled);
    Filled := PutRun(Inserted, 0, Length(Replacement), Target, Filled);
    Taken := Starts[I] + Size;
  end;
  PutRun(Source, Taken, Length(S) - Taken, Target, Filled);
end;

function StringReplace(const S, OldPattern, NewPattern: AnsiString;
  Flags: TReplaceFlags): AnsiString;
var
  Count: LongInt;
begin
  Result := StringReplace(S, OldPattern, NewPattern, Flags, Count);
end;

function StringReplace(const S, OldPattern, NewPattern: AnsiString; Flags: TReplaceFlags;
  out Count: LongInt): AnsiString;
var
  Searched, Sought, Replacement: AnsiString;
  Starts: TJIntArray;
  Found: LongInt;
begin
  Searched := S;
  Sought := OldPattern;
  if rfIgnoreCase in Flags then
  begin
    Searched := FoldedInPlace(S);
    Sought := FoldedInPlace(OldPattern);
  end;
  Count := 0;
  Found := Pos(Sought, Searched);
  if Found = 0 then
    Exit(S);
  Replacement := NewPattern;
  SetCodePage(Replacement, StringCodePage(S));
  SetCodePage(Sought, StringCodePage(Searched));
  Count := 1;
  Starts := nil;
  SetLength(Starts, 16);
  Starts[0] := Found - 1;
  if rfReplaceAll in Flags then
    Count := FindFurther(Sought, Searched, Starts);
  Result := Spliced(S, Starts, Count, Length(Sought), Replacement);
end;

function WrapText(const Line, BreakStr: AnsiString; const BreakChars: TSysCharSet;
  MaxCol: LongInt): AnsiString;
var
  Start, Position: LongInt;
begin
  Result := '';
  Start := 1;
  Position := 1;
  while Position <= Length(Line) do
  begin
    if (BreakStr <> '') and OccursAt(BreakStr, Line, Position) then
    begin
      Inc(Position, Length(BreakStr));
      Result := Result + Copy(Line, Start, Position - Start);
      Start := Position;
      Continue;
    end;
    if Line[Position] in ['''', '"'] then
      Position := ClosingQuote(Line, Position)
    else if (Line[Position] in BreakChars) and (Position - Start + 1 >= MaxCol) and
      (Position < Length(Line)) then
    begin
      Result := Result + Copy(Line, Start, Position - Start + 1) + BreakStr;
      Start := Position + 1;
    end;
    Inc(Position);
  end;
  Result := Result + Copy(Line, Start, Length(Line));
end;

function WrapText(const Line: AnsiString; MaxCol: LongInt): AnsiString;
begin
  Result := WrapText(Line, LineEnding, [' ', '-', #9], MaxCol);
end;

function ByteType(const S: AnsiString; Index: SizeUInt): TMbcsByteType;
begin
  Result := mbSingleByte;
end;

function ByteToCharLen(const S: AnsiString; MaxLen: SizeInt): SizeInt;
begin
  Result := Clamp(Length(S), 0, MaxLen);
end;

function CharToByteLen(const S: AnsiString; MaxLen: SizeInt): SizeInt;
begin
  Result := Clamp(Length(S), 0, MaxLen);
end;

function ByteToCharIndex(const S: AnsiString; Index: SizeInt): SizeInt;
begin
  Result := Index;
end;

function IsLeadChar(C: AnsiChar): Boolean;
begin
  Result := C in LeadBytes;
end;

function IsLeadChar(C: WideChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DFFF);
end;

function NewStr(const S: AnsiString): PAnsiString;
begin
  if S = '' then
    Exit(nil);
  New(Result);
  Result^ := S;
end;

procedure DisposeStr(S: PAnsiString);
begin
  if S <> nil then
    Dispose(S);
end;

procedure AssignStr(var P: PAnsiString; const S: AnsiString);
begin
  P^ := S;
end;

const
  Unconvertible = Ord('?');
  FirstHighSurrogate = $D800;
  FirstLowSurrogate = $DC00;
  LastSurrogate = $DFFF;
  FirstSupplementary = $10000;
  LastCodePoint = $10FFFF;

function IsSurrogate(Code: LongInt): Boolean;
begin
  Result := (Code >= FirstHighSurrogate) and (Code <= LastSurrogate);
end;

{ The code point at Position. One from FirstSupplementary on takes two characters. }
function CodePointAt(const S: UnicodeString; Position: LongInt): LongInt;
begin
  Result := Ord(S[Position]);
  if (Result and $FC00 = FirstHighSurrogate) and (Position < Length(S)) and
    (Ord(S[Position + 1]) and $FC00 = FirstLowSurrogate) then
    Result := FirstSupplementary + (Result and $3FF) shl 10 + Ord(S[Position + 1]) and $3FF;
end;

{ Stores a code point at Index, and returns the index after it. }
function StoreUtf16(Chars: TJCharArray; Index, Code: LongInt): LongInt;
begin
  if Code < FirstSupplementary then
  begin
    Chars[Index] := WideChar(Code);
    Exit(Index + 1);
  end;
  Chars[Index] := WideChar(FirstHighSurrogate + (Code - FirstSupplementary) shr 10);
  Chars[Index + 1] := WideChar(FirstLowSurrogate + Code and $3FF);
  Result := Index + 2;
end;

function Utf8Size(Code: LongInt): LongInt;
begin
  Result := 1 + Ord(Code >= $80) + Ord(Code >= $800) + Ord(Code >= FirstSupplementary);
end;

{ The code point that starts at Index, or -1 unless the bytes before Stop spell one properly. }
function Utf8At(Bytes: TJByteArray; Index, Stop: LongInt): LongInt;
var
  Size, I: LongInt;
begin
  Result := Bytes[Index];
  if Result < $80 then
    Exit;
  Size := 2 + Ord(Result >= $E0) + Ord(Result >= $F0);
  if (Result < $C0) or (Result >= $F8) or (Size > Stop - Index) then
    Exit(-1);
  Result := Result and ($7F shr Size);
  for I := Index + 1 to Index + Size - 1 do
  begin
    if Bytes[I] and $C0 <> $80 then
      Exit(-1);
    Result := Result shl 6 + Bytes[I] and $3F;
  end;
  if (Utf8Size(Result) <> Size) or IsSurrogate(Result) or (Result > LastCodePoint) then
    Result := -1;
end;

function StoreUtf8(Bytes: TJByteArray; Index, Code: LongInt): LongInt;
var
  Size, I: LongInt;
begin
  Size := Utf8Size(Code);
  for I := Index + Size - 1 downto Index + 1 do
  begin
    Bytes[I] := $80 + Code and $3F;
    Code := Code shr 6;
  end;
  if Size > 1 then
    Code := Code or ($F00 shr Size);
  Bytes[Index] := Byte(Code);
  Result := Index + Size;
end;

function fpcDecode(Bytes: TJByteArray; Start, Count, CodePage: LongInt): UnicodeString;
var
  Chars: TJCharArray;
  Table: UnicodeString;
  Stop, Stored, Code: LongInt;
begin
  SetLength(Chars, Count);
  Table := UpperHalfOf(CodePage);
  Stored := 0;
  Stop := Start + Count;
  while Start < Stop do
  begin
    Code := Bytes[Start];
    if (Code >= $80) and (CodePage = CP_UTF8) then
    begin
      Code := Utf8At(Bytes, Start, Stop);
      if Code < 0 then
        Code := Unconvertible;
      Inc(Start, Utf8Size(Code) - 1);
    end
    else if Code >= $80 then
      Code := Ord(Table[Code - $7F]);
    Inc(Start);
    Stored := StoreUtf16(Chars, Stored, Code);
  end;
  Result := UnicodeString(JLString.Create(Chars, 0, Stored));
end;

function SingleByteFor(Code: LongInt; const Table: UnicodeString): Byte;
begin
  if (Code >= FirstSupplementary) or (Pos(WideChar(Code), Table) = 0) then
    Exit(Unconvertible);
  Result := Pos(WideChar(Code), Table) + $7F;
end;

function fpcEncode(const S: UnicodeString; CodePage: LongInt): TJByteArray;
var
  Table: UnicodeString;
  Position, Stored, Code: LongInt;
begin
  SetLength(Result, Length(S));
  Table := UpperHalfOf(CodePage);
  Stored := 0;
  Position := 1;
  while Position <= Length(S) do
  begin
    Code := CodePointAt(S, Position);
    Inc(Position, 1 + Ord(Code >= FirstSupplementary));
    if IsSurrogate(Code) then
      Code := Unconvertible;
    if Stored + Utf8Size(Code) > Length(Result) then
      Result := JUArrays.copyOf(Result, 2 * Stored + 4);
    if (Code < $80) or (CodePage = CP_UTF8) then
      Stored := StoreUtf8(Result, Stored, Code)
    else
    begin
      Result[Stored] := SingleByteFor(Code, Table);
      Inc(Stored);
    end;
  end;
  if Stored < Length(Result) then
    Result := JUArrays.copyOf(Result, Stored);
end;

function UTF8Encode(const S: UnicodeString): RawByteString;
begin
  Result := UTF8String(S);
end;

function UTF8Encode(const S: RawByteString): RawByteString;
begin
  Result := S;
  SetCodePage(Result, CP_UTF8);
end;

function AnsiToUtf8(const S: RawByteString): RawByteString;
begin
  Result := UTF8Encode(S);
end;

function UTF8Decode(const S: RawByteString): UnicodeString;
begin
  Result := fpcDecode(fpcStringBytes(S), 0, Length(S), CP_UTF8);
end;

function UTF8ToString(S: PAnsiChar): UnicodeString;
begin
  Result := UTF8Decode(RawByteString(S));
end;

function UTF8ToString(const S: RawByteString): UnicodeString;
begin
  Result := UTF8Decode(S);
end;

function Utf8ToAnsi(const S: RawByteString): RawByteString;
begin
  Result := AnsiString(UTF8Decode(S));
end;

function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
var
  Position, Count: LongInt;
begin
  Result := nil;
  SetLength(Result, Length(S) + 1);
  Count := 0;
  Position := 1;
  while Position <= Length(S) do
  begin
    Result[Count] := CodePointAt(S, Position);
    Inc(Position, 1 + Ord(Result[Count] >= FirstSupplementary));
    Inc(Count);
  end;
  SetLength(Result, Count + 1);
end;

function WideStringToUCS4String(const S: WideString): UCS4String;
begin
  Result := UnicodeStringToUCS4String(S);
end;

function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
var
  Chars: TJCharArray;
  Stored, I: LongInt;
begin
  SetLength(Chars, 2 * Length(S));
  Stored := 0;
  for I := 0 to High(S) - 1 do
    if S[I] > LastCodePoint then
      Stored := StoreUtf16(Chars, Stored, Unconvertible)
    else
      Stored := StoreUtf16(Chars, Stored, S[I]);
  Result := UnicodeString(JLString.Create(Chars, 0, Stored));
end;

function UCS4StringToWideString(const S: UCS4String): WideString;
begin
  Result := UCS4StringToUnicodeString(S);
end;

function WideCharToString(S: PWideChar): UnicodeString;
begin
  Result := S;
end;

function UnicodeCharToString(S: PWideChar): UnicodeString;
begin
  Result := S;
end;

function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, S, Count);
end;

function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
begin
  SetString(Result, S, Count);
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString);
begin
  Dest := S;
end;

procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  Dest := AnsiString(WideCharToString(S));
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  SetString(Dest, S, Count);
end;

procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  Dest := AnsiString(WideCharLenToString(S, Count));
end;

function StringToWideChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
var
  Wide: UnicodeString;
  I: LongInt;
begin
  Wide := Copy(UnicodeString(S), 1, Size - 1) + #0;
  for I := 1 to Clamp(Size, 0, Length(Wide)) do
    Dest[I - 1] := Wide[I];
  Result := Dest;
end;

function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
begin
  Result := StringToWideChar(S, Dest, Size);
end;

function StringElementSize(const S: RawByteString): Word;
begin
  Result := SizeOf(AnsiChar);
end;

function StringElementSize(const S: UnicodeString): Word;
begin
  Result := SizeOf(WideChar);
end;

procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
begin
  DefaultSystemCodePage := CodePage;
end;

function UnicodeToUtf8(Dest: PAnsiChar; Room: SizeUInt; Source: PWideChar;
  Count: SizeUInt): SizeUInt;
var
  Encoded: RawByteString;
begin
  Encoded := UTF8Encode(WideCharLenToString(Source, Count));
  if Dest <> nil then
    Encoded := Copy(Encoded, 1, SizeInt(Room) - 1);
  Result := Length(Encoded) + 1;
  if (Dest <> nil) and (Room > 0) then
    Move(PAnsiChar(Encoded)^, Dest^, Result);
end;

function UnicodeToUtf8(Dest: PAnsiChar; Source: PWideChar; Room: SizeInt): SizeInt;
begin
  Result := UnicodeToUtf8(Dest, Room, Source, Length(WideCharToString(Source)));
end;

function Utf8ToUnicode(Dest: PWideChar; Room: SizeUInt; Source: PAnsiChar;
  Count: SizeUInt): SizeUInt;
var
  Encoded: RawByteString;
begin
  SetString(Encoded, Source, Count);
  SetCodePage(Encoded, CP_UTF8, False);
  Result := Length(UnicodeString(Encoded)) + 1;
  if Dest = nil then
    Exit;
  StringToWideChar(Encoded, Dest, Room);
  Result := JLMath.min(Result, Room);
end;

function Utf8ToUnicode(Dest: PWideChar; Source: PAnsiChar; Room: SizeInt): SizeInt;
begin
  Result := Utf8ToUnicode(Dest, Room, Source, StrLen(Source));
end;

function IsCombiningMark(Code: LongInt): Boolean;
begin
  case Code of
    $300..$36F, $1AB0..$1AFF, $1DC0..$1DFF, $20D0..$20FF, $FE20..$FE2F: Result := True;
  else
    Result := False;
  end;
end;

{ As Utf8CodePointLen, for one code point. }
function Utf8Span(P: PAnsiChar; Limit: SizeInt): SizeInt;
var
  Size: LongInt;
begin
  if Limit <= 0 then
    Exit(0);
  Size := 1 + Ord(P^ >= #$C0) + Ord(P^ >= #$E0) + Ord(P^ >= #$F0);
  if P^ in [#$80..#$C1, #$F5..#$FF] then
    Exit(-1);
  for Result := 1 to Size - 1 do
    if Result >= Limit then
      Exit(0)
    else if Ord(P[Result]) and $C0 <> $80 then
      Exit(-Result);
  Result := Size;
end;

{ Whether a combining mark starts with these bytes, which are fewer than it has. }
function StartsCombiningMark(const Bytes: RawByteString): Boolean;
begin
  Result := (Bytes = #$CC) or (Bytes = #$CD) or (Bytes = #$E1) or (Bytes = #$E1#$B7) or
    (Bytes = #$E2) or (Bytes = #$E2#$83) or (Bytes = #$EF) or (Bytes = #$EF#$B8);
end;

function Utf8CodePointLen(P: PAnsiChar; Limit: SizeInt; WithCombiningMarks: Boolean): SizeInt;
var
  Following: RawByteString;
  Size: SizeInt;
begin
  Result := Utf8Span(P, Limit);
  while WithCombiningMarks and (Result > 0) and (Result < Limit) do
  begin
    Size := Utf8Span(P + Result, Limit - Result);
    if Size = 0 then
    begin
      SetString(Following, P + Result, Limit - Result);
      Exit(Result * Ord(not StartsCombiningMark(Following)));
    end;
    SetString(Following, P + Result, Abs(Size));
    if (Size < 0) or not IsCombiningMark(Ord(UTF8Decode(Following)[1])) then
      Exit;
    Inc(Result, Size);
  end;
end;

procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultFileSystemCodePage := CodePage;
end;

procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
begin
  DefaultRTLFileSystemCodePage := CodePage;
end;

function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
begin
  Result := Name;
  SetCodePage(Result, DefaultFileSystemCodePage);
end;

procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
begin
  WideCharToStrVar(S, Dest);
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString);
begin
  WideCharLenToStrVar(S, Count, Dest);
end;

procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString);
begin
  WideCharLenToStrVar(S, Count, Dest);
end;

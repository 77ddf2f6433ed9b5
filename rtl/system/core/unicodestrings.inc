{ UnicodeString: a Java string, where null is empty too. }

function fpcText(S: JLString): JLString;
begin
  if S = nil then
    Result := ''
  else
    Result := S;
end;

function fpcUnicodeLength(S: JLString): LongInt;
begin
  if S = nil then
    Result := 0
  else
    Result := S.length;
end;

function fpcUnicodeCompare(Left, Right: JLString): LongInt;
begin
  Result := fpcText(Left).compareTo(fpcText(Right));
end;

function fpcUnicodeEqual(Left, Right: JLString): Boolean;
begin
  Result := fpcText(Left).equals(fpcText(Right));
end;

{ Programs may read the #0 after the last character. }
function fpcUnicodeChar(S: JLString; Index: LongInt): WideChar;
begin
  if Index = S.length then
    Result := #0
  else
    Result := S.charAt(Index);
end;

function fpcUnicodeWithChar(S: JLString; Index: LongInt; Value: WideChar): JLString;
var
  Chars: TJCharArray;
begin
  Chars := S.toCharArray;
  Chars[Index] := Value;
  Result := JLString.Create(Chars);
end;

{ A variable that is changed in place holds either a string or a builder that nothing else has. }
function BuilderOf(Held: JLObject): JLStringBuilder;
begin
  if Held is JLStringBuilder then
    Result := JLStringBuilder(Held)
  else
    Result := JLStringBuilder.Create(fpcText(JLString(Held)));
end;

function fpcBufferedLength(Held: JLObject): LongInt;
begin
  if Held is JLStringBuilder then
    Result := JLStringBuilder(Held).length
  else
    Result := fpcUnicodeLength(JLString(Held));
end;

function fpcBufferedChar(Held: JLObject; Index: LongInt): WideChar;
begin
  if not (Held is JLStringBuilder) then
    Result := fpcUnicodeChar(JLString(Held), Index)
  else if Index = JLStringBuilder(Held).length then
    Result := #0
  else
    Result := JLStringBuilder(Held).charAt(Index);
end;

function fpcBufferedWithChar(Held: JLObject; Index: LongInt; Value: WideChar): JLObject;
begin
  Result := BuilderOf(Held);
  JLStringBuilder(Result).setCharAt(Index, Value);
end;

function fpcBufferedAppend(Held: JLObject; Part: JLString): JLObject;
begin
  Result := BuilderOf(Held).append(fpcText(Part));
end;

function fpcBufferedAppendChar(Held: JLObject; Part: WideChar): JLObject;
begin
  Result := BuilderOf(Held).append(Part);
end;

function fpcCharsFromUnicode(S: JLString; Count: LongInt): TJCharArray;
begin
  Result := JUArrays.copyOf(fpcText(S).toCharArray, Count);
end;

function fpcUnicodeSetLength(S: JLString; Count: LongInt): JLString;
begin
  Result := JLString.Create(fpcCharsFromUnicode(S, JLMath.max(Count, 0)));
end;

function fpcUnicodeCopy(S: JLString; Position, Count: LongInt): JLString;
begin
  S := fpcText(S);
  Position := JLMath.min(JLMath.max(Position, 1) - 1, S.length);
  Result := S.substring(Position, Position + fpcClampedCount(Position, Count, S.length));
end;

function fpcUnicodeInsert(Part, S: JLString; Position: LongInt): JLString;
begin
  S := fpcText(S);
  Position := JLMath.min(JLMath.max(Position, 1) - 1, S.length);
  Result := S.substring(0, Position).concat(fpcText(Part)).concat(S.substring(Position));
end;

function fpcUnicodeDelete(S: JLString; Position, Count: LongInt): JLString;
begin
  if Position < 1 then
    Exit(S);
  Count := fpcClampedCount(Position - 1, Count, fpcUnicodeLength(S));
  if Count = 0 then
    Exit(S);
  Result := S.substring(0, Position - 1).concat(S.substring(Position - 1 + Count));
end;

function fpcUnicodeFromChars(Chars: TJCharArray; Start, Count: LongInt;
  StopsAtZero: Boolean): JLString;
var
  Used: LongInt;
begin
  Count := fpcClampedCount(Start, Count, Length(Chars));
  if Count = 0 then
    Exit('');
  Used := 0;
  while (Used < Count) and not (StopsAtZero and (Ord(Chars[Start + Used]) = 0)) do
    Inc(Used);
  Result := JLString.Create(Chars, Start, Used);
end;

{ Each entry of Table is an ordinal in two characters, the length of its name, and the name. }
function fpcEnumName(Table: JLString; Ordinal: LongInt): AnsistringClass;
var
  At, Stop: LongInt;
begin
  At := 0;
  while At < Table.length do
  begin
    Stop := At + 3 + Ord(Table.charAt(At + 2));
    if (Ord(Table.charAt(At)) = Ordinal and $FFFF) and
      (Ord(Table.charAt(At + 1)) = Ordinal shr 16) then
      Exit(fpcAnsiLiteral(Table.substring(At + 3, Stop), CP_ACP));
    At := Stop;
  end;
  Result := nil;
end;

function fpcWideFromChar(Value: LongInt): WideChar;
var
  Wide: JLString;
begin
  if Value < 128 then
    Exit(WideChar(Value));
  Wide := fpcUnicodeFromAnsi(fpcAnsiFromChar(Value, CP_ACP));
  if Wide.length = 1 then
    Result := Wide.charAt(0)
  else
    Result := '?';
end;

function fpcCharFromWide(Value: WideChar): LongInt;
var
  Narrow: AnsistringClass;
begin
  if Ord(Value) < 128 then
    Exit(Ord(Value));
  Narrow := fpcAnsiFromUnicode(JLString.valueOf(Value), CP_ACP);
  if fpcLength(Narrow) = 1 then
    Result := Narrow.Data[0]
  else
    Result := Ord('?');
end;

function Pos(const Part, Source: UnicodeString; Offset: SizeInt): SizeInt;
begin
  if (Length(Part) = 0) or (Offset < 1) then
    Result := 0
  else
    Result := fpcText(JLString(Source)).indexOf(JLString(Part), Offset - 1) + 1;
end;

function Pos(Part: WideChar; const Source: UnicodeString; Offset: SizeInt): SizeInt;
begin
  if Offset < 1 then
    Result := 0
  else
    Result := fpcText(JLString(Source)).indexOf(LongInt(Ord(Part)), Offset - 1) + 1;
end;

function Pos(Part: Char; const Source: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(fpcWideFromChar(Ord(Part)), Source, Offset);
end;

function Pos(const Part: RawByteString; const Source: UnicodeString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(UnicodeString(Part), Source, Offset);
end;

function Pos(const Part: UnicodeString; const Source: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(Part, UnicodeString(Source), Offset);
end;

{ A Java string never changes, so sharing one does no harm. }
procedure UniqueString(var S: UnicodeString);
begin
end;

function StringCodePage(const S: UnicodeString): TSystemCodePage;
begin
  Result := CP_UTF16;
end;

{ AnsiString. A function that changes a string returns what its variable must hold next. }

var
  NoBytes: string[1];

function NewAnsi(Count, Capacity, CodePage: LongInt): AnsistringClass;
begin
  Result := AnsistringClass.Create;
  SetLength(Result.Data, Capacity + 1);
  Result.Count := Count;
  if CodePage <> CP_NONE then
    Result.Page := CodePage;
end;

function fpcAnsiFromBytes(Bytes: TJByteArray; Start, Count, CodePage: LongInt): AnsistringClass;
begin
  if Count <= 0 then
    Exit(nil);
  Result := NewAnsi(Count, Count, CodePage);
  JLSystem.arraycopy(JLObject(Bytes), Start, JLObject(Result.Data), 0, Count);
end;

{ The compiler writes a literal's bytes as the characters of a Java string. }
function fpcAnsiLiteral(Table: JLString; CodePage: LongInt): AnsistringClass;
var
  I: LongInt;
begin
  Result := NewAnsi(Table.length, Table.length, CodePage);
  for I := 0 to Result.Count - 1 do
    Result.Data[I] := Byte(Ord(Table.charAt(I)));
  Result.Shared := True;
end;

function fpcAnsiFromChar(Value, CodePage: LongInt): AnsistringClass;
begin
  Result := NewAnsi(1, 7, CodePage);
  Result.Data[0] := Value;
end;

function fpcAnsiBytes(S: AnsistringClass): TJByteArray;
begin
  if S = nil then
    Result := TJByteArray(JBytes(NoBytes))
  else
    Result := S.Data;
end;

function RealCodePage(CodePage: LongInt): LongInt;
begin
  if (CodePage <= CP_OEMCP) or (CodePage = CP_NONE) then
    Result := DefaultSystemCodePage
  else
    Result := CodePage;
end;

function fpcUnicodeFromBytes(Bytes: TJByteArray; Start, Count, CodePage: LongInt): JLString;
begin
  Result := JLString(fpcDecode(Bytes, Start, Count, RealCodePage(CodePage)));
end;

function fpcUnicodeFromAnsi(S: AnsistringClass): JLString;
begin
  if S = nil then
    Result := ''
  else
    Result := fpcUnicodeFromBytes(S.Data, 0, S.Count, S.Page);
end;

function fpcAnsiFromUnicode(S: JLString; CodePage: LongInt): AnsistringClass;
var
  Bytes: TJByteArray;
begin
  if (S = nil) or S.isEmpty then
    Exit(nil);
  Bytes := fpcEncode(UnicodeString(S), RealCodePage(CodePage));
  Result := fpcAnsiFromBytes(Bytes, 0, Length(Bytes), CodePage);
end;

function AnsistringClass.toString: JLString;
begin
  Result := fpcUnicodeFromAnsi(Self);
end;

function NeedsConversion(S: AnsistringClass; CodePage: LongInt): Boolean;
begin
  Result := (S.Page <> CodePage) and (RealCodePage(S.Page) <> RealCodePage(CodePage));
end;

{ S in a code page, which is S itself if it has that already. }
function fpcAnsiConvert(S: AnsistringClass; CodePage: LongInt): AnsistringClass;
begin
  if (S <> nil) and NeedsConversion(S, CodePage) then
    Result := fpcAnsiFromUnicode(fpcUnicodeFromAnsi(S), CodePage)
  else
    Result := S;
end;

function AnsiCopyWithRoom(S: AnsistringClass; Capacity: LongInt): AnsistringClass;
begin
  Result := NewAnsi(JLMath.min(S.Count, Capacity), Capacity, S.Page);
  JLSystem.arraycopy(JLObject(S.Data), 0, JLObject(Result.Data), 0, Result.Count);
end;

function fpcAnsiUnique(S: AnsistringClass): AnsistringClass;
begin
  if (S <> nil) and S.Shared then
    Result := AnsiCopyWithRoom(S, S.Count)
  else
    Result := S;
end;

function AnsiGrown(S: AnsistringClass; Needed: LongInt): AnsistringClass;
begin
  if S.Shared then
    Exit(AnsiCopyWithRoom(S, GrownCapacity(Needed)));
  S.Data := JUArrays.copyOf(S.Data, GrownCapacity(Needed));
  Result := S;
end;

{ Makes S unique and Count long. It is not empty, and stays so. }
function AnsiResized(S: AnsistringClass; Count: LongInt): AnsistringClass;
begin
  if S.Shared or (Count >= Length(S.Data)) then
    S := AnsiGrown(S, Count);
  S.Count := Count;
  S.Data[Count] := 0;
  Result := S;
end;

function fpcAnsiSetLength(S: AnsistringClass; Count, CodePage: LongInt): AnsistringClass;
begin
  if Count <= 0 then
    Result := nil
  else if S = nil then
    Result := NewAnsi(Count, Count, CodePage)
  else if S.Shared then
    Result := AnsiResized(AnsiCopyWithRoom(S, Count), Count)
  else
    Result := AnsiResized(S, Count);
end;

function fpcAnsiAppendChar(S: AnsistringClass; Value, CodePage: LongInt): AnsistringClass;
begin
  if S = nil then
    Exit(fpcAnsiFromChar(Value, CodePage));
  Result := AnsiResized(S, S.Count + 1);
  Result.Data[Result.Count - 1] := Value;
end;

function AnsiAppendBytes(S: AnsistringClass; Bytes: TJByteArray;
  Start, Count: LongInt): AnsistringClass;
begin
  Result := AnsiResized(S, S.Count + Count);
  JLSystem.arraycopy(JLObject(Bytes), Start, JLObject(Result.Data), Result.Count - Count, Count);
end;

{ The result is never Part, which so stays unshared. }
function fpcAnsiAppend(S, Part: AnsistringClass): AnsistringClass;
begin
  if Part = nil then
    Exit(S);
  if S = nil then
    Exit(AnsiCopyWithRoom(Part, Part.Count));
  if NeedsConversion(Part, S.Page) then
  begin
    { Only UTF-8 is sure to hold the characters of both. }
    S := fpcAnsiConvert(S, CP_UTF8);
    Part := fpcAnsiConvert(Part, CP_UTF8);
  end;
  Result := AnsiAppendBytes(S, Part.Data, 0, Part.Count);
end;

{ A new string that starts a concatenation, with room for Extra more characters. }
function fpcAnsiStart(S: AnsistringClass; Extra: LongInt): AnsistringClass;
begin
  if S = nil then
    Result := nil
  else
    Result := AnsiCopyWithRoom(S, S.Count + Extra);
end;

function fpcAnsiCopy(S: AnsistringClass; Position, Count: LongInt): AnsistringClass;
begin
  if S = nil then
    Exit(nil);
  Position := JLMath.max(Position, 1) - 1;
  Result := fpcAnsiFromBytes(S.Data, Position, fpcClampedCount(Position, Count, S.Count), S.Page);
end;

function fpcAnsiInsert(Part, S: AnsistringClass; Position: LongInt): AnsistringClass;
var
  Tail: LongInt;
begin
  if (Part = nil) or (S = nil) then
    Exit(fpcAnsiAppend(S, Part));
  if Part = S then
    S.Shared := True;
  Part := fpcAnsiConvert(Part, S.Page);
  Position := JLMath.min(JLMath.max(Position, 1) - 1, S.Count);
  Tail := S.Count - Position;
  Result := AnsiResized(S, S.Count + Part.Count);
  JLSystem.arraycopy(JLObject(Result.Data), Position, JLObject(Result.Data), Position + Part.Count,
    Tail);
  JLSystem.arraycopy(JLObject(Part.Data), 0, JLObject(Result.Data), Position, Part.Count);
end;

function fpcAnsiDelete(S: AnsistringClass; Position, Count: LongInt): AnsistringClass;
begin
  if Position < 1 then
    Exit(S);
  Count := fpcClampedCount(Position - 1, Count, fpcLength(S));
  if Count = 0 then
    Exit(S);
  S := fpcAnsiUnique(S);
  JLSystem.arraycopy(JLObject(S.Data), Position - 1 + Count, JLObject(S.Data), Position - 1,
    S.Count - (Position - 1) - Count);
  Result := fpcAnsiSetLength(S, S.Count - Count, S.Page);
end;

{ Compares two texts that both start at index Start. }
function CompareBytes(Left: TJByteArray; LeftCount: LongInt; Right: TJByteArray;
  RightCount, Start: LongInt): LongInt;
var
  I: LongInt;
begin
  for I := Start to Start + JLMath.min(LeftCount, RightCount) - 1 do
    if Left[I] <> Right[I] then
      Exit(LongInt(Left[I]) - LongInt(Right[I]));
  Result := LeftCount - RightCount;
end;

function fpcAnsiCompare(Left, Right: AnsistringClass): LongInt;
begin
  if (Left = nil) or (Right = nil) then
    Exit(fpcLength(Left) - fpcLength(Right));
  if NeedsConversion(Left, Right.Page) then
  begin
    Left := fpcAnsiConvert(Left, CP_UTF8);
    Right := fpcAnsiConvert(Right, CP_UTF8);
  end;
  Result := CompareBytes(Left.Data, Left.Count, Right.Data, Right.Count, 0);
end;

function fpcAnsiEqual(Left, Right: AnsistringClass): Boolean;
begin
  if Left = Right then
    Exit(True);
  if (Left = nil) or (Right = nil) or ((Left.Page = Right.Page) and
    (Left.Count <> Right.Count)) then
    Exit(False);
  Result := fpcAnsiCompare(Left, Right) = 0;
end;

{ Pos, for two texts that both start at index Start. }
function FindBytes(Part: TJByteArray; PartCount: LongInt; Source: TJByteArray;
  SourceCount, Start, Offset: LongInt): LongInt;
var
  I, Matched: LongInt;
  First: Byte;
begin
  if (PartCount = 0) or (Offset < 1) then
    Exit(0);
  First := Part[Start];
  for I := Start + Offset - 1 to Start + SourceCount - PartCount do
    if Source[I] = First then
    begin
      Matched := 1;
      while (Matched < PartCount) and (Source[I + Matched] = Part[Start + Matched]) do
        Inc(Matched);
      if Matched = PartCount then
        Exit(I - Start + 1);
    end;
  Result := 0;
end;

function FindByte(Part: LongInt; Source: TJByteArray; Count, Start, Offset: LongInt): LongInt;
var
  I: LongInt;
begin
  if Offset >= 1 then
    for I := Start + Offset - 1 to Start + Count - 1 do
      if Source[I] = Part then
        Exit(I - Start + 1);
  Result := 0;
end;

function fpcStringBytes(const S: RawByteString): TJByteArray;
begin
  Result := fpcAnsiBytes(AnsistringClass(S));
end;

function Pos(const Part, Source: RawByteString; Offset: SizeInt): SizeInt;
var
  Sought: AnsistringClass;
begin
  if Length(Source) = 0 then
    Exit(0);
  Sought := fpcAnsiConvert(AnsistringClass(Part), AnsistringClass(Source).Page);
  Result := FindBytes(fpcAnsiBytes(Sought), fpcLength(Sought), fpcStringBytes(Source),
    Length(Source), 0, Offset);
end;

function Pos(Part: Char; const Source: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := FindByte(Ord(Part), fpcStringBytes(Source), Length(Source), 0, Offset);
end;

procedure UniqueString(var S: RawByteString);
begin
  S := RawByteString(fpcAnsiUnique(AnsistringClass(S)));
end;

function fpcWritableBytes(var S: RawByteString): TJByteArray;
begin
  UniqueString(S);
  Result := fpcStringBytes(S);
end;

function fpcMakeString(Bytes: TJByteArray; Start, Count: LongInt; CodePage: LongInt): RawByteString;
begin
  Result := RawByteString(fpcAnsiFromBytes(Bytes, Start, Count, CodePage));
end;

procedure fpcAppendBytes(var S: RawByteString; Bytes: TJByteArray; Start, Count: LongInt);
begin
  if Length(S) = 0 then
    S := fpcMakeString(Bytes, Start, Count, CP_ACP)
  else if Count > 0 then
    S := RawByteString(AnsiAppendBytes(AnsistringClass(S), Bytes, Start, Count));
end;

function StringCodePage(const S: RawByteString): TSystemCodePage;
begin
  if Length(S) = 0 then
    Result := DefaultSystemCodePage
  else
    Result := AnsistringClass(S).Page;
end;

procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean);
var
  Changed: AnsistringClass;
begin
  Changed := AnsistringClass(S);
  if (Changed = nil) or (Changed.Page = CodePage) then
    Exit;
  if Convert then
    Changed := fpcAnsiConvert(Changed, CodePage);
  Changed := fpcAnsiUnique(Changed);
  Changed.Page := CodePage;
  S := RawByteString(Changed);
end;

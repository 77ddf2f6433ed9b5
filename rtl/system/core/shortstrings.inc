{ ShortString: a byte array that starts with the length, and whose own length gives the capacity. }

function fpcShortBytes(const S: ShortString): TJByteArray;
begin
  Result := TJByteArray(JBytes(S));
end;

function fpcShortFromBytes(Bytes: TJByteArray; Start, Count, Capacity: LongInt): TJByteArray;
begin
  Count := JLMath.min(Count, Capacity);
  SetLength(Result, Count + 1);
  JLSystem.arraycopy(JLObject(Bytes), Start, JLObject(Result), 1, Count);
  Result[0] := Count;
end;

function fpcShortFromAnsi(S: AnsistringClass; Capacity: LongInt): TJByteArray;
begin
  Result := fpcShortFromBytes(fpcAnsiBytes(S), 0, fpcLength(S), Capacity);
end;

function fpcAnsiFromShort(S: TJByteArray; CodePage: LongInt): AnsistringClass;
begin
  Result := fpcAnsiFromBytes(S, 1, S[0], CodePage);
end;

function fpcShortCut(S: TJByteArray; Capacity: LongInt): TJByteArray;
begin
  if S[0] <= Capacity then
    Result := S
  else
    Result := fpcShortFromBytes(S, 1, S[0], Capacity);
end;

{ A copy that is only read, and so needs no room to spare. }
function fpcShortValue(S: TJByteArray): TJByteArray;
begin
  Result := JUArrays.copyOf(S, S[0] + 1);
end;

{ Programs may read past the end of a value, where its array may end too. }
function fpcShortChar(S: TJByteArray; Index: LongInt): Char;
begin
  if Index < Length(S) then
    Result := Chr(S[Index])
  else
    Result := #0;
end;

function fpcShortAssign(Target, Source: TJByteArray): TJByteArray;
var
  Count: LongInt;
begin
  Count := JLMath.min(Source[0], High(Target));
  JLSystem.arraycopy(JLObject(Source), 1, JLObject(Target), 1, Count);
  Target[0] := Count;
  Result := Target;
end;

function fpcShortAppend(Target, Part: TJByteArray): TJByteArray;
var
  Count: LongInt;
begin
  Count := fpcClampedCount(Target[0], Part[0], High(Target));
  JLSystem.arraycopy(JLObject(Part), 1, JLObject(Target), Target[0] + 1, Count);
  Target[0] := Target[0] + Count;
  Result := Target;
end;

function fpcShortAppendChar(Target: TJByteArray; Value: LongInt): TJByteArray;
begin
  if Target[0] < High(Target) then
  begin
    Target[0] := Target[0] + 1;
    Target[Target[0]] := Value;
  end;
  Result := Target;
end;

function fpcShortCopy(S: TJByteArray; Position, Count: LongInt): TJByteArray;
begin
  Position := JLMath.min(JLMath.max(Position, 1), S[0] + 1);
  Result := fpcShortFromBytes(S, Position, fpcClampedCount(Position - 1, Count, S[0]), 255);
end;

function fpcShortInsert(Part, S: TJByteArray; Position: LongInt): TJByteArray;
begin
  Result := fpcShortFromAnsi(
    fpcAnsiInsert(fpcAnsiFromShort(Part, CP_ACP), fpcAnsiFromShort(S, CP_ACP), Position), 255);
end;

function fpcShortDelete(S: TJByteArray; Position, Count: LongInt): TJByteArray;
begin
  if (Position < 1) or (Position > S[0]) then
    Exit(S);
  Count := fpcClampedCount(Position - 1, Count, S[0]);
  Result := fpcShortFromBytes(S, 1, S[0] - Count, 255);
  JLSystem.arraycopy(JLObject(S), Position + Count, JLObject(Result), Position,
    Result[0] + 1 - Position);
end;

function fpcShortEqual(Left, Right: TJByteArray): Boolean;
var
  I: LongInt;
begin
  for I := 0 to Left[0] do
    if Left[I] <> Right[I] then
      Exit(False);
  Result := True;
end;

function fpcShortCompare(Left, Right: TJByteArray): LongInt;
begin
  Result := CompareBytes(Left, Left[0], Right, Right[0], 1);
end;

function Pos(const Part, Source: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindBytes(fpcShortBytes(Part), Length(Part), fpcShortBytes(Source), Length(Source), 1,
    Offset);
end;

function Pos(Part: Char; const Source: ShortString; Offset: SizeInt): SizeInt;
begin
  Result := FindByte(Ord(Part), fpcShortBytes(Source), Length(Source), 1, Offset);
end;

function Pos(const Part: ShortString; const Source: RawByteString; Offset: SizeInt): SizeInt;
begin
  Result := Pos(RawByteString(fpcAnsiFromShort(fpcShortBytes(Part), CP_ACP)), Source, Offset);
end;

{ An array of characters as a string. One that is indexed from 0 ends at its first #0. }
function fpcAnsiFromChars(Chars: TJByteArray; Start, Count: LongInt; StopsAtZero: Boolean;
  CodePage: LongInt): AnsistringClass;
var
  Zero: LongInt;
begin
  Count := fpcClampedCount(Start, Count, Length(Chars));
  if StopsAtZero then
  begin
    Zero := FindByte(0, Chars, Count, Start, 1);
    if Zero > 0 then
      Count := Zero - 1;
  end;
  Result := fpcAnsiFromBytes(Chars, Start, Count, CodePage);
end;

function fpcCharsFromAnsi(S: AnsistringClass; Count: LongInt): TJByteArray;
begin
  SetLength(Result, Count);
  JLSystem.arraycopy(JLObject(fpcAnsiBytes(S)), 0, JLObject(Result), 0,
    JLMath.min(Count, fpcLength(S)));
end;

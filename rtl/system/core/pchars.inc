{ Strings as PChar and PWideChar, and back. }

function fpcCharsOf(S: AnsistringClass): FpcPtr;
begin
  Result := fpcPointerTo(JLObject(fpcAnsiBytes(S)), 0, nil);
end;

function fpcWideCharsOf(S: JLString): FpcPtr;
begin
  Result := fpcPointerTo(fpcText(S), 0, nil);
end;

{ A pointer that can write to the characters of a UnicodeString variable. }
function fpcWideCharsIn(Variable: FpcRef; Offset: LongInt; IsBuffered: Boolean): FpcPtr;
var
  Chars: FpcWideText;
begin
  Chars := FpcWideText.Create;
  Chars.Variable := Variable;
  Chars.IsBuffered := IsBuffered;
  Result := fpcPointerTo(Chars, Offset, nil);
end;

function fpcUnicodePointer(S: JLString): JLObject;
begin
  if fpcUnicodeLength(S) = 0 then
    Result := nil
  else
    Result := S;
end;

function StrLen(P: PChar): SizeInt;
begin
  Result := 0;
  if P <> nil then
    while P[Result] <> #0 do
      Inc(Result);
end;

function AnsiFromMemory(P: FpcPtr; Count, CodePage: LongInt): AnsistringClass;
var
  I: LongInt;
begin
  Result := fpcAnsiSetLength(nil, Count, CodePage);
  if (P = nil) or (Count <= 0) then
    Exit;
  if fpcInPlainBytes(P, 0, Count) then
    JLSystem.arraycopy(JLObject(P.Bytes), P.Offset, JLObject(Result.Data), 0, Count)
  else
    for I := 0 to Count - 1 do
      Result.Data[I] := Byte(fpcLoadByte(P, P.Offset + I));
end;

function fpcAnsiFromPChar(P: PChar; CodePage: LongInt): AnsistringClass;
begin
  Result := AnsiFromMemory(PtrOf(P), StrLen(P), CodePage);
end;

function StrPas(P: PChar): ShortString;
begin
  Result := P;
end;

procedure SetString(var S: RawByteString; Buffer: PChar; Count: SizeInt);
begin
  S := RawByteString(AnsiFromMemory(PtrOf(Buffer), Count, CP_ACP));
end;

procedure SetString(var S: ShortString; Buffer: PChar; Count: SizeInt);
begin
  S := RawByteString(AnsiFromMemory(PtrOf(Buffer), JLMath.min(Count, 255), CP_ACP));
end;

procedure SetString(var S: UnicodeString; Buffer: PChar; Count: SizeInt);
begin
  S := UnicodeString(fpcUnicodeFromAnsi(AnsiFromMemory(PtrOf(Buffer), Count, CP_ACP)));
end;

procedure SetString(var S: UnicodeString; Buffer: PWideChar; Count: SizeInt);
var
  Chars: TJCharArray;
  I: LongInt;
begin
  SetLength(Chars, JLMath.max(Count, 0));
  if Buffer <> nil then
    for I := 0 to Count - 1 do
      Chars[I] := Buffer[I];
  S := UnicodeString(JLString.Create(Chars));
end;

function fpcUnicodeFromPWideChar(P: PWideChar): UnicodeString;
var
  Count: LongInt;
begin
  Count := 0;
  if P <> nil then
    while Ord(P[Count]) <> 0 do
      Inc(Count);
  SetString(Result, P, Count);
end;

{ AnsiString(P): the string that P was taken from, or else the characters that it points to. }
function fpcAnsiAt(P: JLObject): AnsistringClass;
begin
  P := Unboxed(P);
  if P is FpcPtr then
    Result := fpcAnsiFromPChar(PChar(P), CP_ACP)
  else if P is FpcDynArray then
    { Where a string keeps its length, an array natively keeps its last index. }
    Result := AnsiFromMemory(fpcPtrAt(P), FpcDynArray(P).Count - 1, CP_ACP)
  else
    Result := AnsistringClass(P);
end;

{ TBytes(P): the array that P was taken from, or else the bytes of the string that it was. }
function fpcDynAt(P: JLObject): FpcDynArray;
begin
  P := Unboxed(P);
  if P is AnsistringClass then
  begin
    Result := fpcDynFromArray(JLObject(AnsistringClass(P).Data), AnsistringClass(P).Count);
    Result.Shared := True;
  end
  else
    Result := FpcDynArray(P);
end;

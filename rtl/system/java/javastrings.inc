{ Strings as Java sees them. Java may keep any that it sees, so all that it makes are shared. }

constructor AnsistringClass.Create;
begin
end;

constructor AnsistringClass.Create(Bytes: TJByteArray; ACount: LongInt; APage: Word);
begin
  SetLength(Data, ACount + 1);
  if ACount > 0 then
    JLSystem.arraycopy(JLObject(Bytes), 0, JLObject(Data), 0, ACount);
  Count := ACount;
  Page := APage;
  Shared := True;
end;

constructor AnsistringClass.Create(Text: JLString; APage: Word);
var
  Encoded: AnsistringClass;
begin
  Encoded := fpcAnsiFromUnicode(Text, APage);
  Create(fpcAnsiBytes(Encoded), fpcLength(Encoded), APage);
end;

constructor AnsistringClass.Create(Text: JLString);
begin
  Create(Text, CP_ACP);
end;

class function AnsistringClass.CreateFromLiteralStringBytes(Text: JLString;
  APage: Word): AnsistringClass;
begin
  Result := fpcAnsiLiteral(Text, APage);
end;

function AnsistringClass.length: LongInt;
begin
  Result := Count;
end;

function AnsistringClass.charAt(Index: LongInt): AnsiChar;
begin
  Result := AnsiChar(Data[Index]);
end;

function AnsistringClass.codePage: Word;
begin
  Result := Page;
end;

function AnsistringClass.toUnicodeString: JLString;
begin
  Result := toString;
end;

function fpcAnsiToJava(S: AnsistringClass): AnsistringClass;
begin
  if S = nil then
    Result := NewAnsi(0, 0, CP_ACP)
  else
    Result := S;
end;

function fpcAnsiFromJava(S: AnsistringClass): AnsistringClass;
begin
  if fpcLength(S) = 0 then
    Result := nil
  else
    Result := S;
end;

{ A copy as Pascal holds it. A Capacity below 0 stands for its own. }
function fpcShortFromJava(S: ShortstringClass; Capacity: LongInt): TJByteArray;
begin
  if S = nil then
    SetLength(Result, JLMath.max(Capacity, 0) + 1)
  else if S.fpcStorage <> nil then
  begin
    if Capacity < 0 then
      Capacity := High(S.fpcStorage);
    SetLength(Result, Capacity + 1);
    fpcShortAssign(Result, S.fpcStorage);
  end
  else
  begin
    if Capacity < 0 then
      Capacity := Length(S.fdata);
    SetLength(Result, Capacity + 1);
    Result[0] := JLMath.min(S.curlen, Capacity);
    JLSystem.arraycopy(JLObject(S.fdata), 0, JLObject(Result), 1, Result[0]);
  end;
end;

procedure fpcRefillShort(Target: ShortstringClass; Source: TJByteArray);
begin
  if Target.fpcStorage <> nil then
    fpcShortAssign(Target.fpcStorage, Source)
  else
  begin
    Target.curlen := JLMath.min(Source[0], Length(Target.fdata));
    JLSystem.arraycopy(JLObject(Source), 1, JLObject(Target.fdata), 0, Target.curlen);
  end;
end;

function fpcShortToJava(S: TJByteArray): ShortstringClass;
begin
  Result := ShortstringClass.CreateEmpty(High(S));
  fpcRefillShort(Result, S);
end;

{ The variable that a field holds, which Java and Pascal share from now on. }
function fpcShortStorage(S: ShortstringClass; Capacity: LongInt): TJByteArray;
begin
  if Length(S.fpcStorage) <> Capacity + 1 then
  begin
    S.fpcStorage := fpcShortFromJava(S, Capacity);
    S.fdata := nil;
  end;
  Result := S.fpcStorage;
end;

function AnsistringClass.toShortstring(Capacity: Byte): ShortstringClass;
begin
  Result := ShortstringClass.CreateEmpty(Capacity);
  fpcRefillShort(Result, fpcShortFromAnsi(fpcAnsiFromJava(Self), Capacity));
end;

constructor ShortstringClass.Create(Text: JLString; Capacity: Byte);
begin
  SetLength(fdata, Capacity);
  fpcRefillShort(Self, fpcShortFromAnsi(fpcAnsiFromUnicode(Text, CP_ACP), Capacity));
end;

class function ShortstringClass.CreateEmpty(Capacity: Byte): ShortstringClass;
begin
  Result := ShortstringClass.Create(nil, Capacity);
end;

function ShortstringClass.length: LongInt;
begin
  if fpcStorage <> nil then
    Result := fpcStorage[0]
  else
    Result := curlen;
end;

function ShortstringClass.charAt(Index: LongInt): AnsiChar;
begin
  if fpcStorage <> nil then
    Result := AnsiChar(fpcStorage[Index + 1])
  else
    Result := AnsiChar(fdata[Index]);
end;

procedure ShortstringClass.setChar(Index: LongInt; Value: AnsiChar);
begin
  if fpcStorage <> nil then
    fpcStorage[Index + 1] := Ord(Value)
  else
    fdata[Index] := Ord(Value);
end;

function ShortstringClass.toAnsistring: AnsistringClass;
begin
  Result := fpcAnsiToJava(fpcAnsiFromShort(fpcShortFromJava(Self, -1), CP_ACP));
end;

function ShortstringClass.toString: JLString;
begin
  Result := toAnsistring.toString;
end;

procedure ShortstringClass.FpcDeepCopy(Target: ShortstringClass);
begin
  fpcRefillShort(Target, fpcShortFromJava(Self, -1));
end;

function ShortstringClass.clone: JLObject;
begin
  Result := fpcShortToJava(fpcShortFromJava(Self, -1));
end;

type
  JLCharacter = class external 'java.lang' name 'Character' (JLObject)
    class function toUpperCase(c: WideChar): WideChar; static;
    class function toLowerCase(c: WideChar): WideChar; static;
  end;

function UpCase(C: AnsiChar): AnsiChar;
begin
  if (C >= 'a') and (C <= 'z') then
    Exit(Chr(Ord(C) - Ord('a') + Ord('A')));
  Result := C;
end;

function UpCase(C: WideChar): WideChar;
begin
  Result := JLCharacter.toUpperCase(C);
end;

function UpCase(const S: AnsiString): AnsiString;
var
  I: LongInt;
begin
  Result := S;
  for I := 1 to Length(S) do
    if S[I] in ['a'..'z'] then
      Result[I] := UpCase(S[I]);
end;

function WithCase(const S: UnicodeString; Upper: Boolean): UnicodeString;
var
  Chars: TJCharArray;
  I: LongInt;
begin
  SetLength(Chars, Length(S));
  for I := 1 to Length(S) do
    if Upper then
      Chars[I - 1] := UpCase(S[I])
    else
      Chars[I - 1] := LowerCase(S[I]);
  Result := UnicodeString(JLString.Create(Chars));
end;

function UpCase(const S: UnicodeString): UnicodeString;
begin
  Result := WithCase(S, True);
end;

function LowerCase(C: AnsiChar): AnsiChar;
begin
  if (C >= 'A') and (C <= 'Z') then
    Exit(Chr(Ord(C) - Ord('A') + Ord('a')));
  Result := C;
end;

function LowerCase(C: WideChar): WideChar;
begin
  Result := JLCharacter.toLowerCase(C);
end;

function LowerCase(const S: AnsiString): AnsiString;
var
  I: LongInt;
begin
  Result := S;
  for I := 1 to Length(S) do
    if S[I] in ['A'..'Z'] then
      Result[I] := LowerCase(S[I]);
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := WithCase(S, False);
end;

function ShortCompareText(const S1, S2: ShortString): SizeInt;
begin
  Result := Ord(UpCase(S1) > UpCase(S2)) - Ord(UpCase(S1) < UpCase(S2));
end;

function StringOfChar(C: AnsiChar; Count: SizeInt): AnsiString;
begin
  Result := '';
  if Count <= 0 then
    Exit;
  SetLength(Result, Count);
  JUArrays.fill(fpcStringBytes(Result), 0, Count, Ord(C));
end;

function Space(Count: Byte): AnsiString;
begin
  Result := StringOfChar(' ', Count);
end;

function PowerOfTwoDigits(Value: Int64; Count, Bits: LongInt): AnsiString;
const
  Digits: AnsiString = '0123456789ABCDEF';
var
  Position: LongInt;
begin
  SetLength(Result, Count);
  for Position := Count downto 1 do
  begin
    Result[Position] := Digits[LongInt(Value) and (1 shl Bits - 1) + 1];
    Value := Value shr Bits;
  end;
end;

function HexStr(Value: LongInt; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(LongWord(Value), Count, 4);
end;

function HexStr(Value: Int64; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Value, Count, 4);
end;

function HexStr(Value: QWord; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Int64(Value), Count, 4);
end;

function HexStr(Value: Pointer): AnsiString;
begin
  Result := PowerOfTwoDigits(PtrUInt(Value), 2 * SizeOf(Pointer), 4);
end;

function OctStr(Value: LongInt; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(LongWord(Value), Count, 3);
end;

function OctStr(Value: Int64; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Value, Count, 3);
end;

function OctStr(Value: QWord; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Int64(Value), Count, 3);
end;

function BinStr(Value: LongInt; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(LongWord(Value), Count, 1);
end;

function BinStr(Value: Int64; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Value, Count, 1);
end;

function BinStr(Value: QWord; Count: Byte): AnsiString;
begin
  Result := PowerOfTwoDigits(Int64(Value), Count, 1);
end;

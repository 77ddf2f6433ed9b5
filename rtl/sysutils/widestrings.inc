function WideTrimmedEnds(const S: UnicodeString; Left, Right: Boolean): UnicodeString;
var
  First, Last: LongInt;
begin
  First := 1;
  Last := Length(S);
  while Right and (Last > 0) and (S[Last] <= ' ') do
    Dec(Last);
  while Left and (First <= Last) and (S[First] <= ' ') do
    Inc(First);
  Result := Copy(S, First, Last - First + 1);
end;

function ShiftedRange(const S: UnicodeString; First, Last: WideChar;
  Distance: LongInt): UnicodeString;
var
  I: LongInt;
begin
  Result := S;
  for I := 1 to Length(S) do
    if (S[I] >= First) and (S[I] <= Last) then
      Result[I] := WideChar(Ord(S[I]) + Distance);
end;

function Trim(const S: UnicodeString): UnicodeString;
begin
  Result := WideTrimmedEnds(S, True, True);
end;

function TrimLeft(const S: UnicodeString): UnicodeString;
begin
  Result := WideTrimmedEnds(S, True, False);
end;

function TrimRight(const S: UnicodeString): UnicodeString;
begin
  Result := WideTrimmedEnds(S, False, True);
end;

function UpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := ShiftedRange(S, 'a', 'z', Ord('A') - Ord('a'));
end;

function LowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := ShiftedRange(S, 'A', 'Z', Ord('a') - Ord('A'));
end;

function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
begin
  Result := UpCase(S);
end;

function WideUpperCase(const S: WideString): WideString;
begin
  Result := UnicodeUpperCase(S);
end;

function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
begin
  Result := System.LowerCase(S);
end;

function WideLowerCase(const S: WideString): WideString;
begin
  Result := UnicodeLowerCase(S);
end;

function UnicodeCompareStr(const S1, S2: UnicodeString): PtrInt;
begin
  Result := Ord(S1 > S2) - Ord(S1 < S2);
end;

function WideCompareStr(const S1, S2: WideString): PtrInt;
begin
  Result := UnicodeCompareStr(S1, S2);
end;

function UnicodeCompareText(const S1, S2: UnicodeString): PtrInt;
begin
  Result := UnicodeCompareStr(UpCase(S1), UpCase(S2));
end;

function WideCompareText(const S1, S2: WideString): PtrInt;
begin
  Result := UnicodeCompareText(S1, S2);
end;

function UnicodeSameStr(const S1, S2: UnicodeString): Boolean;
begin
  Result := S1 = S2;
end;

function WideSameStr(const S1, S2: WideString): Boolean;
begin
  Result := S1 = S2;
end;

function UnicodeSameText(const S1, S2: UnicodeString): Boolean;
begin
  Result := UnicodeCompareText(S1, S2) = 0;
end;

function WideSameText(const S1, S2: WideString): Boolean;
begin
  Result := UnicodeCompareText(S1, S2) = 0;
end;

function UnicodeStringReplace(const S, OldPattern, NewPattern: UnicodeString;
  Flags: TReplaceFlags): UnicodeString;
begin
  Result := UTF8Decode(StringReplace(UTF8Encode(S), UTF8Encode(OldPattern),
    UTF8Encode(NewPattern), Flags));
end;

function WideStringReplace(const S, OldPattern, NewPattern: WideString;
  Flags: TReplaceFlags): WideString;
begin
  Result := UnicodeStringReplace(S, OldPattern, NewPattern, Flags);
end;

function ByteLength(const S: UnicodeString): LongInt;
begin
  Result := Length(S) * SizeOf(WideChar);
end;

function LeftStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := Copy(S, 1, Count);
end;

function LeftStr(const S: WideString; Count: SizeInt): WideString;
begin
  Result := Copy(S, 1, Count);
end;

function AnsiLeftStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := LeftStr(S, Count);
end;

function LeftBStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := LeftStr(S, Count);
end;

function RightStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := SysUtils.RightStr(S, Count);
end;

function RightStr(const S: WideString; Count: SizeInt): WideString;
begin
  Result := Copy(S, Length(S) - Min(Count, Length(S)) + 1, Count);
end;

function AnsiRightStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := RightStr(S, Count);
end;

function RightBStr(const S: AnsiString; Count: SizeInt): AnsiString;
begin
  Result := RightStr(S, Count);
end;

function MidStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
begin
  Result := Copy(S, Start, Count);
end;

function MidStr(const S: WideString; Start, Count: SizeInt): WideString;
begin
  Result := Copy(S, Start, Count);
end;

function AnsiMidStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
begin
  Result := Copy(S, Start, Count);
end;

function MidBStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
begin
  Result := Copy(S, Start, Count);
end;

function DupeString(const S: AnsiString; Count: LongInt): AnsiString;
var
  I: LongInt;
begin
  Result := '';
  for I := 1 to Count do
    Result := Result + S;
end;

function ReverseString(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I] := S[Length(S) + 1 - I];
end;

function AnsiReverseString(const S: AnsiString): AnsiString;
begin
  Result := ReverseString(S);
end;

function StuffString(const S: AnsiString; Start, Count: LongWord;
  const Part: AnsiString): AnsiString;
begin
  Result := S;
  Delete(Result, Start, Count);
  Insert(Part, Result, Start);
end;

function RandomFrom(const Values: array of AnsiString): AnsiString;
begin
  if Length(Values) = 0 then
    Exit('');
  Result := Values[Random(Length(Values))];
end;

function IfThen(Condition: Boolean; const IfTrue: AnsiString;
  const IfFalse: AnsiString): AnsiString;
begin
  Result := BoolToStr(Condition, IfTrue, IfFalse);
end;

function ReplaceStr(const S, OldPart, NewPart: AnsiString): AnsiString;
begin
  Result := SysUtils.StringReplace(S, OldPart, NewPart, [rfReplaceAll]);
end;

function AnsiReplaceStr(const S, OldPart, NewPart: AnsiString): AnsiString;
begin
  Result := ReplaceStr(S, OldPart, NewPart);
end;

function ReplaceText(const S, OldPart, NewPart: AnsiString): AnsiString;
begin
  Result := SysUtils.StringReplace(S, OldPart, NewPart, [rfReplaceAll, rfIgnoreCase]);
end;

function AnsiReplaceText(const S, OldPart, NewPart: AnsiString): AnsiString;
begin
  Result := ReplaceText(S, OldPart, NewPart);
end;

function StringReplace(const S, OldPart, NewPart: AnsiString; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm): AnsiString;
begin
  Result := SysUtils.StringReplace(S, OldPart, NewPart, Flags);
end;

function StringsReplace(const S: AnsiString; const OldParts, NewParts: array of AnsiString;
  Flags: TReplaceFlags): AnsiString;
var
  Sought: TStringArray;
  Searched: AnsiString;
  Start, Position, Match: SizeInt;
begin
  if Length(OldParts) <> Length(NewParts) then
    raise Exception.Create(SErrAmountStrings);
  Searched := IfThen(rfIgnoreCase in Flags, UpperCase(S), S);
  SetLength(Sought, Length(OldParts));
  for Match := 0 to High(OldParts) do
    Sought[Match] := IfThen(rfIgnoreCase in Flags, UpperCase(OldParts[Match]), OldParts[Match]);
  Result := '';
  Position := 0;
  repeat
    Start := Position;
    Position := Searched.IndexOfAny(Sought, Start, MaxInt, Match);
    if Position < 0 then
      Exit(Result + S.Substring(Start));
    Result := Result + S.Substring(Start, Position - Start);
    { The parts after the one that was found are tried where it ends. }
    for Match := Match to High(Sought) do
      if (Sought[Match] <> '') and
        (Searched.Substring(Position, Length(Sought[Match])) = Sought[Match]) then
      begin
        Result := Result + NewParts[Match];
        Inc(Position, Length(Sought[Match]));
      end;
  until not (rfReplaceAll in Flags);
  Result := Result + S.Substring(Position);
end;

function DelChars(const S: AnsiString; C: AnsiChar): AnsiString;
begin
  Result := ReplaceStr(S, C, '');
end;

function DelSpace(const S: AnsiString): AnsiString;
begin
  Result := DelChars(S, ' ');
end;

function DelSpace1(const S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := '';
  for I := 1 to Length(S) do
    if (S[I] <> ' ') or (I = 1) or (S[I - 1] <> ' ') then
      Result := Result + S[I];
end;

function Tab2Space(const S: AnsiString; Count: Byte): AnsiString;
begin
  Result := ReplaceStr(S, #9, Space(Max(Count, 1)));
end;

function AddChar(C: AnsiChar; const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := S.PadLeft(Width, C);
end;

function PadLeft(const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := S.PadLeft(Width);
end;

function AddCharR(C: AnsiChar; const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := S.PadRight(Width, C);
end;

function PadRight(const S: AnsiString; Width: LongInt): AnsiString;
begin
  Result := S.PadRight(Width);
end;

function PadCenter(const S: AnsiString; Width: SizeInt): AnsiString;
begin
  Result := PadRight(StringOfChar(' ', Width div 2 - Length(S) div 2) + S, Width);
end;

function TrimLeftSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
begin
  Result := Copy(S, SkipAll(S, 1, Chars), MaxInt);
end;

function TrimRightSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
begin
  Result := ReverseString(TrimLeftSet(ReverseString(S), Chars));
end;

function TrimSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
begin
  Result := TrimRightSet(TrimLeftSet(S, Chars), Chars);
end;

procedure RemoveLeadingChars(var S: AnsiString; const Chars: TSysCharSet);
begin
  S := TrimLeftSet(S, Chars);
end;

procedure RemoveTrailingChars(var S: AnsiString; const Chars: TSysCharSet);
begin
  S := TrimRightSet(S, Chars);
end;

procedure RemovePadChars(var S: AnsiString; const Chars: TSysCharSet);
begin
  S := TrimSet(S, Chars);
end;

function IsEmptyStr(const S: AnsiString; const Chars: TSysCharSet): Boolean;
begin
  Result := SkipAll(S, 1, Chars) > Length(S);
end;

function XorString(const Key, S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  Result := S;
  if Key <> '' then
    for I := 1 to Length(S) do
      Result[I] := Chr(Ord(S[I]) xor Ord(Key[(I - 1) mod Length(Key) + 1]));
end;

function XorEncode(const Key, S: AnsiString): AnsiString;
var
  C: AnsiChar;
begin
  Result := '';
  for C in XorString(Key, S) do
    Result := Result + LowerCase(HexStr(Ord(C), 2));
end;

function XorDecode(const Key, S: AnsiString): AnsiString;
var
  I: SizeInt;
begin
  SetLength(Result, Length(S) div 2);
  for I := 1 to Length(Result) do
    Result[I] := Chr(StrToIntDef('$' + Copy(S, 2 * I - 1, 2), Ord(' ')));
  Result := XorString(Key, Result);
end;

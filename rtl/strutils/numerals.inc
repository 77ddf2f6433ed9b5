const
  BaseDigits: AnsiString = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ';
  RomanSymbols: array[1..13] of AnsiString =
    ('M', 'CM', 'D', 'CD', 'C', 'XC', 'L', 'XL', 'X', 'IX', 'V', 'IV', 'I');
  RomanValues: array[1..13] of LongInt = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1);

{ Inserts Separator between groups of Size, counted from the right. }
function Grouped(const S: AnsiString; Size: LongInt; Separator: AnsiChar): AnsiString;
var
  Position: SizeInt;
begin
  Result := S;
  Position := Length(S) - Size;
  while (Size > 0) and (Position > 0) do
  begin
    Insert(Separator, Result, Position + 1);
    Dec(Position, Size);
  end;
end;

function Numb2USA(const S: AnsiString): AnsiString;
begin
  Result := Grouped(S, 3, ',');
end;

function IntToBin(Value, Digits: LongInt; Spaces: LongInt): AnsiString;
begin
  Result := Grouped(BinStr(Value, EnsureRange(Digits, 0, 255)), Spaces, ' ');
end;

function IntToBin(Value: Int64; Digits: LongInt): AnsiString;
begin
  Result := BinStr(Value, EnsureRange(Digits, 0, 255));
end;

function Hex2Dec(const S: AnsiString): LongInt;
begin
  Result := StrToInt(IfThen(StartsStr('$', S), S, '$' + S));
end;

function Hex2Dec64(const S: AnsiString): Int64;
begin
  Result := StrToInt64(IfThen(StartsStr('$', S), S, '$' + S));
end;

function Dec2Numb(N: LongInt; Width, Base: Byte): AnsiString;
begin
  Result := IfThen(N = 0, '0');
  while N > 0 do
  begin
    Result := BaseDigits[N mod Base + 1] + Result;
    N := N div Base;
  end;
  Result := AddChar('0', Result, Width);
end;

function Numb2Dec(const S: AnsiString; Base: Byte): LongInt;
var
  C: AnsiChar;
begin
  Result := 0;
  for C in S do
    Result := Result * Base + Pos(UpCase(C), BaseDigits) - 1;
end;

function IntToRoman(Value: LongInt): AnsiString;
var
  I: LongInt;
begin
  Result := '';
  for I := Low(RomanValues) to High(RomanValues) do
  begin
    Result := Result + DupeString(RomanSymbols[I], Value div RomanValues[I]);
    Value := Value mod RomanValues[I];
  end;
end;

function RomanLetterValue(Letter: AnsiChar): LongInt;
begin
  if not MatchStr(Letter, RomanSymbols) then
    Exit(0);
  Result := RomanValues[IndexStr(Letter, RomanSymbols) + 1];
end;

{ Whether S is made of thousands, hundreds, tens and ones in that order, as Free Pascal judges. }
function IsRomanNumeral(const S: AnsiString; IsStrict: Boolean): Boolean;
var
  Position, Repeats: LongInt;

  function Took(const Symbol: AnsiString; Most: LongInt = 1): Boolean;
  begin
    Result := False;
    while (Most > 0) and (Copy(S, Position, Length(Symbol)) = Symbol) do
    begin
      Inc(Position, Length(Symbol));
      Dec(Most);
      Result := True;
    end;
  end;

begin
  Position := 1;
  Repeats := IfThen(IsStrict, 3, 4);
  Took('M', IfThen(IsStrict, 3, MaxInt));
  if not Took('CM') and not Took('CD') then
    Took('D');
  Took('C', Repeats);
  if not Took('XC') then
    Took('XL');
  Took('L');
  Took('X', Repeats);
  if not Took('IX') and not Took('IV') then
  begin
    Took('V');
    Took('I', Repeats);
  end;
  Result := Position > Length(S);
end;

function TryRomanToInt(S: AnsiString; out N: LongInt;
  Strictness: TRomanConversionStrictness): Boolean;
var
  I, Letter, Pending: LongInt;
  Negative: Boolean;
begin
  Negative := (Strictness <> rcsStrict) and StartsStr('-', S);
  S := UpperCase(Copy(S, 1 + Ord(Negative), MaxInt));
  N := 0;
  Pending := 0;
  for I := 1 to Length(S) do
  begin
    Letter := RomanLetterValue(S[I]);
    if Letter = 0 then
      Exit(False);
    { A letter is taken from a greater one after it, unless it ends such a pair itself. }
    Inc(N, Letter - IfThen(Letter > Pending, 2 * Pending));
    Pending := IfThen((Pending = 0) or (Letter <= Pending), Letter);
  end;
  Result := (S <> '') and
    ((Strictness = rcsDontCare) or IsRomanNumeral(S, Strictness = rcsStrict));
  if Negative then
    N := -N;
end;

function RomanToInt(const S: AnsiString; Strictness: TRomanConversionStrictness): LongInt;
begin
  if TryRomanToInt(S, Result, Strictness) then
    Exit;
  if Strictness <> rcsDontCare then
    raise EConvertError.CreateFmt(SInvalidRomanNumeral, [S]);
  Result := 0;
end;

function RomanToIntDef(const S: AnsiString; Default: LongInt;
  Strictness: TRomanConversionStrictness): LongInt;
begin
  if not TryRomanToInt(S, Result, Strictness) then
    Result := Default;
end;

procedure BinToHex(Bytes, Digits: PAnsiChar; Count: LongInt);
begin
  Classes.BinToHex(Bytes, Digits, Count);
end;

procedure BinToHex(const Bytes; Digits: PAnsiChar; Count: LongInt);
begin
  Classes.BinToHex(@Bytes, Digits, Count);
end;

function HexToBin(Digits, Bytes: PAnsiChar; Count: LongInt): LongInt;
begin
  Result := Classes.HexToBin(Digits, Bytes, Count);
end;

{ The character at a position, which is #0 past the end. }
function CharAt(const S: AnsiString; Position: LongInt): AnsiChar;
begin
  if Position > Length(S) then
    Exit(#0);
  Result := S[Position];
end;

function SkipBlanks(const S: AnsiString): LongInt;
begin
  Result := 1;
  while CharAt(S, Result) in [' ', #9] do
    Inc(Result);
end;

function SkipSpaces(const S: AnsiString): LongInt;
begin
  Result := 1;
  while CharAt(S, Result) = ' ' do
    Inc(Result);
end;

{ Steps over a sign and tells whether it was a minus. }
function ScanSign(const S: AnsiString; var Position: LongInt): Boolean;
begin
  Result := CharAt(S, Position) = '-';
  if Result or (CharAt(S, Position) = '+') then
    Inc(Position);
end;

function ScanBase(const S: AnsiString; var Position: LongInt): LongInt;
begin
  if (CharAt(S, Position) = '0') and (CharAt(S, Position + 1) in ['x', 'X']) then
    Inc(Position);
  case CharAt(S, Position) of
    '$', 'x', 'X': Result := 16;
    '&': Result := 8;
    '%': Result := 2;
  else
    Exit(10);
  end;
  Inc(Position);
end;

function DigitValue(C: AnsiChar): LongInt;
begin
  case C of
    '0'..'9': Result := Ord(C) - Ord('0');
    'A'..'F': Result := Ord(C) - Ord('A') + 10;
    'a'..'f': Result := Ord(C) - Ord('a') + 10;
  else
    Result := High(LongInt);
  end;
end;

{ Reads the digits from Start to the end of S or a #0, as a number no greater than Limit. }
function ScanMagnitude(const S: AnsiString; Start, Base: LongInt; Limit: QWord;
  out Code: LongInt): QWord;
const
  { No further digit can overflow a number below this. }
  Safe = QWord(1) shl 27;
var
  Position, Digit: LongInt;
begin
  Result := 0;
  Position := Start;
  repeat
    Digit := DigitValue(CharAt(S, Position));
    if (Digit >= Base) or
      ((Result >= Safe) and (Result > (Limit - QWord(Digit)) div QWord(Base))) then
    begin
      Code := Position;
      Exit(0);
    end;
    Result := Result * QWord(Base) + QWord(Digit);
    Inc(Position);
  until CharAt(S, Position) = #0;
  Code := 0;
end;

{ Smaller types are parsed in 32 bits and then truncated. }
function UnsignedLimit(Bytes: LongInt): QWord;
begin
  if Bytes = SizeOf(QWord) then
    Exit(High(QWord));
  Result := High(LongWord);
end;

function fpcValInteger(const S: AnsiString; Bytes: LongInt; out Code: LongInt): Int64;
var
  Position, Base, Unused: LongInt;
  Negative: Boolean;
  Limit: QWord;
begin
  Position := SkipBlanks(S);
  Negative := ScanSign(S, Position);
  Base := ScanBase(S, Position);
  Limit := UnsignedLimit(Bytes);
  if Base = 10 then
    Limit := Limit shr 1 + QWord(Ord(Negative));
  Result := Int64(ScanMagnitude(S, Position, Base, Limit, Code));
  if Negative then
    Result := -Result
  else if Base <> 10 then
  begin
    Unused := 64 - 8 * Bytes;
    Result := SarInt64(Result shl Unused, Unused);
  end;
end;

function fpcValUnsigned(const S: AnsiString; Bytes: LongInt; out Code: LongInt): QWord;
var
  Position, Base: LongInt;
  Negative: Boolean;
begin
  Position := SkipBlanks(S);
  Negative := ScanSign(S, Position);
  Base := ScanBase(S, Position);
  if Negative then
  begin
    while (CharAt(S, Position) = '0') and (Position < Length(S)) do
      Inc(Position);
    Code := Position;
    Exit(0);
  end;
  Result := ScanMagnitude(S, Position, Base, UnsignedLimit(Bytes), Code);
end;

function ScanExponent(const S: AnsiString; var Position: LongInt): LongInt;
const
  BeyondAnyReal = 100000000;
var
  Negative: Boolean;
begin
  Negative := ScanSign(S, Position);
  Result := 0;
  while CharAt(S, Position) in ['0'..'9'] do
  begin
    if Result < BeyondAnyReal then
      Result := Result * 10 + DigitValue(S[Position]);
    Inc(Position);
  end;
  if Negative then
    Result := -Result;
end;

{ Reads the magnitude that starts at Position, and returns Val's code. }
function ScanDecimal(const S: AnsiString; Position: LongInt; var Number: TFpcDecimal): LongInt;
var
  InFraction: Boolean;
  Count: LongInt;
begin
  if Position > Length(S) then
    Exit(Position);
  SetLength(Number.Digits, Length(S));
  Count := 0;
  Number.Point := 0;
  InFraction := False;
  repeat
    case CharAt(S, Position) of
      '0'..'9':
        if (Count > 0) or (S[Position] <> '0') then
        begin
          Inc(Count);
          Number.Digits[Count] := S[Position];
          Inc(Number.Point, Ord(not InFraction));
        end
        else
          Dec(Number.Point, Ord(InFraction));
      '.':
        if InFraction then
          Break
        else
          InFraction := True;
    else
      Break;
    end;
    Inc(Position);
  until False;
  if CharAt(S, Position) in ['e', 'E'] then
  begin
    Inc(Position);
    if Position > Length(S) then
      Exit(Position);
    Inc(Number.Point, ScanExponent(S, Position));
  end;
  if Position <= Length(S) then
    Exit(Position);
  KeepDigits(Number, Count);
  Number.Held := Count;
  Result := 0;
end;

function fpcValReal(const S: AnsiString; out Code: LongInt): Double;
var
  Number: TFpcDecimal;
  Position: LongInt;
  Name: AnsiString;
begin
  Position := SkipSpaces(S);
  Number.Negative := ScanSign(S, Position);
  Code := ScanDecimal(S, Position, Number);
  if Code = 0 then
    Exit(DecimalToReal(Number));
  Name := UpCase(Copy(S, Position, 4));
  if Name = 'NAN' then
    Result := JLDouble.longBitsToDouble(NotANumberBits)
  else if Name <> 'INF' then
    Exit(0)
  else if Number.Negative then
    Result := -JLDouble.longBitsToDouble(InfinityBits)
  else
    Result := JLDouble.longBitsToDouble(InfinityBits);
  Code := 0;
end;

function fpcValCurrency(const S: AnsiString; out Code: LongInt): Currency;
const
  MostWholeDigits = 15;
var
  Number: TFpcDecimal;
  Position: LongInt;
  Scaled: QWord;
begin
  Result := 0;
  Position := SkipBlanks(S);
  Number.Negative := ScanSign(S, Position);
  Code := Position;
  if CharAt(S, Position) in ['0'..'9', '.'] then
    Code := ScanDecimal(S, Position, Number);
  if Code <> 0 then
    Exit;
  fpcRoundDecimal(Number, Number.Point + CurrencyDecimalPlaces);
  Code := Length(S) + 1;
  if Number.Point > MostWholeDigits then
    Exit;
  Scaled := 0;
  for Position := 1 to Number.Point + CurrencyDecimalPlaces do
    Scaled := Scaled * 10 + QWord(DigitValue(fpcDigitAt(Number, Position)));
  if Scaled > QWord(High(Int64)) + QWord(Ord(Number.Negative)) then
    Exit;
  Code := 0;
  if Number.Negative then
    Exit(FromTenThousandths(-Int64(Scaled)));
  Result := FromTenThousandths(Int64(Scaled));
end;

function fpcValEnum(const S: AnsiString; const Names: array of AnsiString;
  out Code: LongInt): LongInt;
var
  Start, Matched, I: LongInt;
begin
  Start := SkipSpaces(S);
  Code := Start;
  for I := 0 to High(Names) do
  begin
    Matched := 0;
    while (Matched < Length(Names[I])) and
      (UpCase(Names[I][Matched + 1]) = UpCase(CharAt(S, Start + Matched))) do
      Inc(Matched);
    if (Matched = Length(Names[I])) and (Start + Matched > Length(S)) then
    begin
      Code := 0;
      Exit(I);
    end;
    if Start + Matched > Code then
      Code := Start + Matched;
  end;
  Result := 0;
end;

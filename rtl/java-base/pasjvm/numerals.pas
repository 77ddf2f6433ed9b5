{ Whole numbers to and from text. }
unit Numerals;

{$I settings.inc}{$namespace pasjvm}

interface

{ With the sign. }
function DecimalLength(Value: Int64): Integer;
{ Writes backwards, from before Stop. }
procedure WriteDecimal(Value: Int64; Chars: TJCharArray; Stop: Integer);
function Decimal(Value: Int64): JLString;
function SignedNumeral(Value: Int64; Radix: Integer): JLString;
function UnsignedNumeral(Value: Int64; Radix: Integer): JLString;
function UnsignedQuotient(Dividend, Divisor: Int64): Int64;
function DigitChar(Digit: Integer): Char;
{ A number from -Highest - 1 to Highest, or else NumberFormatException. }
function ParseWhole(Text: JLString; Radix: Integer; Highest: Int64): Int64;
procedure RejectNumeral(Text: JLString; Radix: Integer);

implementation

uses Basics, LangThrowables, UnicodeData;

function DecimalLength(Value: Int64): Integer;
begin
  Result := Ord(Value < 0);
  repeat
    Inc(Result);
    Value := Value div 10;
  until Value = 0;
end;

procedure WriteDecimal(Value: Int64; Chars: TJCharArray; Stop: Integer);
var
  Rest: Int64;
begin
  { The lowest number has no positive twin. }
  if Value > 0 then Rest := -Value else Rest := Value;
  repeat
    Dec(Stop);
    Chars[Stop] := Char(Ord('0') - Integer(Rest mod 10));
    Rest := Rest div 10;
  until Rest = 0;
  if Value < 0 then
    Chars[Stop - 1] := '-';
end;

function Decimal(Value: Int64): JLString;
var
  Chars: TJCharArray;
begin
  SetLength(Chars, DecimalLength(Value));
  WriteDecimal(Value, Chars, Length(Chars));
  Result := Wrapped(Chars);
end;

function SignedNumeral(Value: Int64; Radix: Integer): JLString;
begin
  if Value >= 0 then
    Exit(UnsignedNumeral(Value, Radix));
  Result := Joined(['-', UnsignedNumeral(-Value, Radix)]);
end;

function UnsignedNumeral(Value: Int64; Radix: Integer): JLString;
var
  Chars: TJCharArray;
  Start: Integer;
  Quotient: Int64;
begin
  if (Radix < 2) or (Radix > 36) then
    Radix := 10;
  SetLength(Chars, 64);
  Start := 64;
  repeat
    Dec(Start);
    Quotient := UnsignedQuotient(Value, Radix);
    Chars[Start] := DigitChar(Integer(Value - Quotient * Radix));
    Value := Quotient;
  until Value = 0;
  Result := Slice(Chars, Start, 64 - Start);
end;

function UnsignedQuotient(Dividend, Divisor: Int64): Int64;
begin
  if Divisor < 0 then
    Exit(Ord(QWord(Dividend) >= QWord(Divisor)));
  Result := (Dividend shr 1) div Divisor * 2;
  Inc(Result, Ord(QWord(Dividend - Result * Divisor) >= QWord(Divisor)));
end;

function DigitChar(Digit: Integer): Char;
begin
  if Digit < 10 then
    Exit(Char(Ord('0') + Digit));
  Result := Char(Ord('a') + Digit - 10);
end;

procedure RejectNumeral(Text: JLString; Radix: Integer);
var
  Ending: JLString;
begin
  Ending := '"';
  if Radix <> 10 then
    Ending := Joined(['" under radix ', Decimal(Radix)]);
  raise JNumberFormatException.Create(Joined(['For input string: "', Text, Ending]));
end;

function ParseWhole(Text: JLString; Radix: Integer; Highest: Int64): Int64;
var
  Chars: TJCharArray;
  IsNegative: Boolean;
  First, I, Digit: Integer;
  Limit, LimitBeforeDigit: Int64;
begin
  if Text = nil then
    raise JNumberFormatException.Create('Cannot parse null string');
  Chars := CharsOf(Text);
  IsNegative := (Length(Chars) > 0) and (Chars[0] = '-');
  First := Ord(IsNegative or (Length(Chars) > 0) and (Chars[0] = '+'));
  if (First = Length(Chars)) or (Radix < 2) or (Radix > 36) then
    RejectNumeral(Text, Radix);
  Limit := -Highest - Ord(IsNegative);
  LimitBeforeDigit := Limit div Radix;
  Result := 0;
  for I := First to High(Chars) do
  begin
    Digit := DigitValue(Ord(Chars[I]), Radix);
    if (Digit < 0) or (Result < LimitBeforeDigit) or (Result * Radix < Limit + Digit) then
      RejectNumeral(Text, Radix);
    Result := Result * Radix - Digit;
  end;
  if not IsNegative then
    Result := -Result;
end;

end.

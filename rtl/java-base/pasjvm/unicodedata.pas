{ The categories and cases of code points. build/unicode.rs describes the tables. }
unit UnicodeData;

{$I settings.inc}{$namespace pasjvm}

interface

const
  Unassigned = 0;
  UppercaseLetter = 1;
  LowercaseLetter = 2;
  TitlecaseLetter = 3;
  OtherLetter = 5;
  NonSpacingMark = 6;
  SpacingMark = 8;
  DecimalDigit = 9;
  LetterNumber = 10;
  OtherNumber = 11;
  SpaceSeparator = 12;
  ParagraphSeparator = 14;
  FormatCharacter = 16;
  ConnectorPunctuation = 23;
  CurrencySymbol = 26;
  LastCodePoint = $10FFFF;

function CategoryOf(Code: Integer): Integer;
function HasCategory(Code, First, Last: Integer): Boolean;
function IsBlankCode(Code: Integer): Boolean;
function UpperOf(Code: Integer): Integer;
function LowerOf(Code: Integer): Integer;
{ The upper case if it takes several characters, or else nil. }
function LongUpperOf(Code: Integer): JLString;
{ -1 for what is no digit in this radix. }
function DigitValue(Code, Radix: Integer): Integer;
{ The value of a digit, a Latin letter or one of the common numerals. -1 for what is no number. }
function NumericValue(Code: Integer): Integer;

implementation

uses Basics;

const
  {$I unicodetables.inc}
  RowSize = 4;

function NumberAt(Table: JLString; Index: Integer): Integer;
var
  Chars: TJCharArray;
begin
  Chars := CharsOf(Table);
  Result := (Ord(Chars[2 * Index]) - $100) shl 13 + Ord(Chars[2 * Index + 1]) - $100;
end;

{ Where the last row starts whose first number is at most Key; else the first row. }
function RowFor(Table: JLString; Size, Key: Integer): Integer;
var
  Stop, Middle: Integer;
begin
  Result := 0;
  Stop := Table.length div (2 * Size);
  while Stop - Result > 1 do
  begin
    Middle := (Result + Stop) shr 1;
    if NumberAt(Table, Middle * Size) <= Key then Result := Middle else Stop := Middle;
  end;
  Result := Result * Size;
end;

function CategoryRun(Code: Integer): Integer;
begin
  Result := NumberAt(Categories, RowFor(Categories, 1, Code shl 5 + 31));
end;

function CategoryOf(Code: Integer): Integer;
begin
  case Code of
    Ord('a')..Ord('z'): Exit(LowercaseLetter);
    Ord('A')..Ord('Z'): Exit(UppercaseLetter);
    Ord('0')..Ord('9'): Exit(DecimalDigit);
    Ord(' '): Exit(SpaceSeparator);
  end;
  if (Code < 0) or (Code > LastCodePoint) then
    Exit(Unassigned);
  Result := CategoryRun(Code) and 31;
end;

function HasCategory(Code, First, Last: Integer): Boolean;
begin
  Result := Cardinal(CategoryOf(Code) - First) <= Cardinal(Last - First);
end;

function IsBlankCode(Code: Integer): Boolean;
begin
  case Code of
    9..13, 28..32, $1680, $2000..$2006, $2008..$200A, $2028, $2029, $205F, $3000: Result := True;
  else
    Result := False;
  end;
end;

function Mapped(Table: JLString; Code: Integer): Integer;
var
  Row, Distance: Integer;
begin
  Row := RowFor(Table, RowSize, Code);
  Distance := Code - NumberAt(Table, Row);
  if (Code > NumberAt(Table, Row + 1)) or (Distance mod NumberAt(Table, Row + 2) <> 0) then
    Exit(Code);
  Result := NumberAt(Table, Row + 3) + Distance;
end;

function UpperOf(Code: Integer): Integer;
begin
  if Code >= $80 then
    Exit(Mapped(UpperCases, Code));
  Result := Code - 32 * Ord((Code >= Ord('a')) and (Code <= Ord('z')));
end;

function LowerOf(Code: Integer): Integer;
begin
  if Code >= $80 then
    Exit(Mapped(LowerCases, Code));
  Result := Code + 32 * Ord((Code >= Ord('A')) and (Code <= Ord('Z')));
end;

function LongUpperOf(Code: Integer): JLString;
var
  Chars: TJCharArray;
  Row, I: Integer;
begin
  if Code < $80 then
    Exit(nil);
  Row := RowFor(LongUpperCases, RowSize, Code);
  if NumberAt(LongUpperCases, Row) <> Code then
    Exit(nil);
  SetLength(Chars, 2 + Ord(NumberAt(LongUpperCases, Row + 3) <> 0));
  for I := 0 to High(Chars) do
    Chars[I] := Char(NumberAt(LongUpperCases, Row + 1 + I));
  Result := Wrapped(Chars);
end;

function DigitValue(Code, Radix: Integer): Integer;
const
  FullWidthOffset = $FEE0;
begin
  if (Code > $FF00) and (Code <= $FF5E) then
    Dec(Code, FullWidthOffset);
  case Code of
    Ord('0')..Ord('9'): Result := Code - Ord('0');
    Ord('a')..Ord('z'), Ord('A')..Ord('Z'): Result := Code and 31 + 9;
  else
    Result := -1;
    { Unicode's digits come in runs from zero to nine. }
    if CategoryOf(Code) = DecimalDigit then
      Result := (Code - CategoryRun(Code) shr 5) mod 10;
  end;
  if (Result >= Radix) or (Radix < 2) or (Radix > 36) then
    Result := -1;
end;

function NumericValue(Code: Integer): Integer;
const
  NotWhole = -2;
  LargeRomans: array[0..3] of Integer = (50, 100, 500, 1000);
begin
  case Code of
    $B9: Result := 1;
    $B2, $B3, $2070, $2074..$2079, $2080..$2089: Result := Code and 15;
    $2160..$216B, $2170..$217B: Result := Code and 15 + 1;
    $216C..$216F, $217C..$217F: Result := LargeRomans[Code and 3];
    $2460..$249B: Result := (Code - $2460) mod 20 + 1;
  else
    Result := DigitValue(Code, 36);
    if HasCategory(Code, LetterNumber, OtherNumber) then
      Result := NotWhole;
  end;
end;

end.

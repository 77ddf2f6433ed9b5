{ The properties of Unicode characters, in the version of Unicode that the JVM has. }
unit Character;

{$mode objfpc}{$H+}

interface

type
  {$push}{$scopedenums on}
  TUnicodeCategory = (
    ucUppercaseLetter, ucLowercaseLetter, ucTitlecaseLetter, ucModifierLetter, ucOtherLetter,
    ucNonSpacingMark, ucCombiningMark, ucEnclosingMark, ucDecimalNumber, ucLetterNumber,
    ucOtherNumber, ucConnectPunctuation, ucDashPunctuation, ucOpenPunctuation, ucClosePunctuation,
    ucInitialPunctuation, ucFinalPunctuation, ucOtherPunctuation, ucMathSymbol, ucCurrencySymbol,
    ucModifierSymbol, ucOtherSymbol, ucSpaceSeparator, ucLineSeparator, ucParagraphSeparator,
    ucControl, ucFormat, ucSurrogate, ucPrivateUse, ucUnassigned);
  TCharacterOption = (coIgnoreInvalidSequence);
  {$pop}
  TUnicodeCategorySet = set of TUnicodeCategory;
  TCharacterOptions = set of TCharacterOption;

  { The routines of this unit, as methods. }
  TCharacter = class sealed
  public
    class function ConvertFromUtf32(Code: UCS4Char): UnicodeString; static;
    class function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char; overload; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: LongInt): UCS4Char;
      overload; static;
    class function ConvertToUtf32(const S: UnicodeString; Index: LongInt;
      out Size: LongInt): UCS4Char; overload; static;
    class function GetNumericValue(C: UnicodeChar): Double; overload; static;
    class function GetNumericValue(const S: UnicodeString; Index: LongInt): Double;
      overload; static;
    class function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; overload; static;
    class function GetUnicodeCategory(const S: UnicodeString; Index: LongInt): TUnicodeCategory;
      overload; static;
    class function IsSurrogate(C: UnicodeChar): Boolean; overload; static;
    class function IsSurrogate(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsHighSurrogate(C: UnicodeChar): Boolean; overload; static;
    class function IsHighSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
      overload; static;
    class function IsLowSurrogate(C: UnicodeChar): Boolean; overload; static;
    class function IsLowSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
      overload; static;
    class function IsSurrogatePair(First, Second: UnicodeChar): Boolean; overload; static;
    class function IsSurrogatePair(const S: UnicodeString; Index: LongInt): Boolean;
      overload; static;
    class function IsControl(C: UnicodeChar): Boolean; overload; static;
    class function IsControl(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsDigit(C: UnicodeChar): Boolean; overload; static;
    class function IsDigit(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsLower(C: UnicodeChar): Boolean; overload; static;
    class function IsLower(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsUpper(C: UnicodeChar): Boolean; overload; static;
    class function IsUpper(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsLetter(C: UnicodeChar): Boolean; overload; static;
    class function IsLetter(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsLetterOrDigit(C: UnicodeChar): Boolean; overload; static;
    class function IsLetterOrDigit(const S: UnicodeString; Index: LongInt): Boolean;
      overload; static;
    class function IsNumber(C: UnicodeChar): Boolean; overload; static;
    class function IsNumber(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsPunctuation(C: UnicodeChar): Boolean; overload; static;
    class function IsPunctuation(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsSeparator(C: UnicodeChar): Boolean; overload; static;
    class function IsSeparator(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsSymbol(C: UnicodeChar): Boolean; overload; static;
    class function IsSymbol(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function IsWhiteSpace(C: UnicodeChar): Boolean; overload; static;
    class function IsWhiteSpace(const S: UnicodeString; Index: LongInt): Boolean; overload; static;
    class function ToLower(C: UnicodeChar): UnicodeChar; overload; static;
    class function ToLower(const S: UnicodeString; Options: TCharacterOptions = []): UnicodeString;
      overload; static;
    class function ToUpper(C: UnicodeChar): UnicodeChar; overload; static;
    class function ToUpper(const S: UnicodeString; Options: TCharacterOptions = []): UnicodeString;
      overload; static;
  end;

{ The one or two characters of a code point. }
function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
{ The code point of a surrogate pair, or the one at a position. }
function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char; overload;
function ConvertToUtf32(const S: UnicodeString; Index: LongInt): UCS4Char; overload;
function ConvertToUtf32(const S: UnicodeString; Index: LongInt; out Size: LongInt): UCS4Char;
  overload;
{ The number that a character stands for, or 0. }
function GetNumericValue(C: UnicodeChar): Double; overload;
function GetNumericValue(const S: UnicodeString; Index: LongInt): Double; overload;
{ The general category. }
function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory; overload;
function GetUnicodeCategory(const S: UnicodeString; Index: LongInt): TUnicodeCategory; overload;
{ Whether a character is half of a pair. }
function IsSurrogate(C: UnicodeChar): Boolean; overload;
function IsSurrogate(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsHighSurrogate(C: UnicodeChar): Boolean; overload;
function IsHighSurrogate(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsLowSurrogate(C: UnicodeChar): Boolean; overload;
function IsLowSurrogate(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsSurrogatePair(First, Second: UnicodeChar): Boolean; overload;
function IsSurrogatePair(const S: UnicodeString; Index: LongInt): Boolean; overload;
{ Whether a character is in one of a group of categories. }
function IsControl(C: UnicodeChar): Boolean; overload;
function IsControl(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsDigit(C: UnicodeChar): Boolean; overload;
function IsDigit(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsLower(C: UnicodeChar): Boolean; overload;
function IsLower(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsUpper(C: UnicodeChar): Boolean; overload;
function IsUpper(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsLetter(C: UnicodeChar): Boolean; overload;
function IsLetter(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsLetterOrDigit(C: UnicodeChar): Boolean; overload;
function IsLetterOrDigit(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsNumber(C: UnicodeChar): Boolean; overload;
function IsNumber(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsPunctuation(C: UnicodeChar): Boolean; overload;
function IsPunctuation(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsSeparator(C: UnicodeChar): Boolean; overload;
function IsSeparator(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsSymbol(C: UnicodeChar): Boolean; overload;
function IsSymbol(const S: UnicodeString; Index: LongInt): Boolean; overload;
function IsWhiteSpace(C: UnicodeChar): Boolean; overload;
function IsWhiteSpace(const S: UnicodeString; Index: LongInt): Boolean; overload;
{ Converts to lower case. }
function ToLower(C: UnicodeChar): UnicodeChar; overload;
function ToLower(const S: UnicodeString; Options: TCharacterOptions = []): UnicodeString; overload;
{ Converts to upper case. }
function ToUpper(C: UnicodeChar): UnicodeChar; overload;
function ToUpper(const S: UnicodeString; Options: TCharacterOptions = []): UnicodeString; overload;

implementation

uses
  SysUtils;

type
  JLCodePoints = class external 'java.lang' name 'Character' (JLObject)
    class function getType(code: LongInt): LongInt; static;
    class function getNumericValue(code: LongInt): LongInt; static;
    class function toUpperCase(code: LongInt): LongInt; static;
    class function toLowerCase(code: LongInt): LongInt; static;
  end;

const
  { The position in TUnicodeCategory of each of Java's categories. }
  JavaCategories: array[0..30] of Byte = (
    29, 0, 1, 2, 3, 4, 5, 7, 6, 8, 9, 10, 22, 23, 24, 25, 26, 29, 28, 27, 12, 13, 14, 11, 17, 18,
    19, 20, 21, 15, 16);

function CategoryOf(Code: LongInt): TUnicodeCategory;
begin
  Result := TUnicodeCategory(JavaCategories[JLCodePoints.getType(Code)]);
end;

function CharacterAt(const S: UnicodeString; Index: LongInt): UnicodeChar;
begin
  if (Index < 1) or (Index > Length(S)) then
    raise EArgumentOutOfRangeException.CreateFmt('String index %d out of range [1 - %d]',
      [Index, Length(S)]);
  Result := S[Index];
end;

{ Java knows the whole numbers only, and also counts letters as digits. }
function NumericValueOf(Code: LongInt): Double;
begin
  case Code of
    $BC..$BE: Result := (Code - $BB) / 4;
  else
    Result := JLCodePoints.getNumericValue(Code);
    if (Result < 0) or (CategoryOf(Code) <= TUnicodeCategory.ucLowercaseLetter) then
      Result := 0;
  end;
end;

function WithCase(const S: UnicodeString; Upper: Boolean; Options: TCharacterOptions):
  UnicodeString;
var
  Codes: UCS4String;
  I: LongInt;
begin
  Codes := UnicodeStringToUCS4String(S);
  for I := 0 to High(Codes) - 1 do
    if (CategoryOf(Codes[I]) = TUnicodeCategory.ucSurrogate) and (Options = []) then
      raise EArgumentException.Create('Invalid Unicode code point sequence')
    else if Upper then
      Codes[I] := JLCodePoints.toUpperCase(Codes[I])
    else
      Codes[I] := JLCodePoints.toLowerCase(Codes[I]);
  Result := UCS4StringToUnicodeString(Codes);
end;

function ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  if (Code > $10FFFF) or (CategoryOf(Code) = TUnicodeCategory.ucSurrogate) then
    raise EArgumentOutOfRangeException.CreateFmt('Invalid UTF32 character %x', [Code]);
  Result := UCS4StringToUnicodeString([Code, 0]);
end;

function ConvertToUtf32(First, Second: UnicodeChar): UCS4Char;
begin
  if not IsSurrogatePair(First, Second) then
    raise EArgumentOutOfRangeException.Create('Invalid surrogate pair');
  Result := $10000 + (Ord(First) and $3FF) shl 10 + Ord(Second) and $3FF;
end;

function ConvertToUtf32(const S: UnicodeString; Index: LongInt): UCS4Char;
begin
  if IsSurrogatePair(S, Index) then
    Exit(ConvertToUtf32(S[Index], S[Index + 1]));
  if IsHighSurrogate(S, Index) then
    raise EArgumentException.Create('Invalid Unicode code point sequence');
  Result := Ord(S[Index]);
end;

function ConvertToUtf32(const S: UnicodeString; Index: LongInt; out Size: LongInt): UCS4Char;
begin
  Result := ConvertToUtf32(S, Index);
  Size := 1 + Ord(Result > $FFFF);
end;

function GetNumericValue(C: UnicodeChar): Double;
begin
  Result := NumericValueOf(Ord(C));
end;

function GetNumericValue(const S: UnicodeString; Index: LongInt): Double;
begin
  Result := NumericValueOf(ConvertToUtf32(S, Index));
end;

function GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := CategoryOf(Ord(C));
end;

function GetUnicodeCategory(const S: UnicodeString; Index: LongInt): TUnicodeCategory;
begin
  if IsSurrogatePair(S, Index) then
    Exit(CategoryOf(ConvertToUtf32(S, Index)));
  Result := CategoryOf(Ord(CharacterAt(S, Index)));
end;

function IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DFFF);
end;

function IsSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := IsSurrogate(CharacterAt(S, Index));
end;

function IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := (C >= #$D800) and (C <= #$DBFF);
end;

function IsHighSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := IsHighSurrogate(CharacterAt(S, Index));
end;

function IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := (C >= #$DC00) and (C <= #$DFFF);
end;

function IsLowSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := IsLowSurrogate(CharacterAt(S, Index));
end;

function IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := IsHighSurrogate(First) and IsLowSurrogate(Second);
end;

function IsSurrogatePair(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := IsHighSurrogate(S, Index) and (Index < Length(S)) and IsLowSurrogate(S, Index + 1);
end;

const
  Letters = [TUnicodeCategory.ucUppercaseLetter..TUnicodeCategory.ucOtherLetter];
  LettersAndDigits = Letters + [TUnicodeCategory.ucDecimalNumber, TUnicodeCategory.ucLetterNumber];
  Numbers = [TUnicodeCategory.ucDecimalNumber..TUnicodeCategory.ucOtherNumber];
  Punctuation = [TUnicodeCategory.ucConnectPunctuation..TUnicodeCategory.ucOtherPunctuation];
  Separators = [TUnicodeCategory.ucSpaceSeparator..TUnicodeCategory.ucParagraphSeparator];
  Symbols = [TUnicodeCategory.ucMathSymbol..TUnicodeCategory.ucOtherSymbol];

function IsControl(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = TUnicodeCategory.ucControl;
end;

function IsControl(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = TUnicodeCategory.ucControl;
end;

function IsDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = TUnicodeCategory.ucDecimalNumber;
end;

function IsDigit(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = TUnicodeCategory.ucDecimalNumber;
end;

function IsLower(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = TUnicodeCategory.ucLowercaseLetter;
end;

function IsLower(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = TUnicodeCategory.ucLowercaseLetter;
end;

function IsUpper(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) = TUnicodeCategory.ucUppercaseLetter;
end;

function IsUpper(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) = TUnicodeCategory.ucUppercaseLetter;
end;

function IsLetter(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Letters;
end;

function IsLetter(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Letters;
end;

function IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in LettersAndDigits;
end;

function IsLetterOrDigit(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in LettersAndDigits;
end;

function IsNumber(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Numbers;
end;

function IsNumber(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Numbers;
end;

function IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Punctuation;
end;

function IsPunctuation(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Punctuation;
end;

function IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Separators;
end;

function IsSeparator(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Separators;
end;

function IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := GetUnicodeCategory(C) in Symbols;
end;

function IsSymbol(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := GetUnicodeCategory(S, Index) in Symbols;
end;

function IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := IsSeparator(C) or CharInSet(C, [#9..#13, #$85]) or (C = #$180E);
end;

function IsWhiteSpace(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := IsWhiteSpace(CharacterAt(S, Index));
end;

function ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := System.LowerCase(C);
end;

function ToLower(const S: UnicodeString; Options: TCharacterOptions): UnicodeString;
begin
  Result := WithCase(S, False, Options);
end;

function ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := System.UpCase(C);
end;

function ToUpper(const S: UnicodeString; Options: TCharacterOptions): UnicodeString;
begin
  Result := WithCase(S, True, Options);
end;

class function TCharacter.ConvertFromUtf32(Code: UCS4Char): UnicodeString;
begin
  Result := Character.ConvertFromUtf32(Code);
end;

class function TCharacter.ConvertToUtf32(First, Second: UnicodeChar): UCS4Char;
begin
  Result := Character.ConvertToUtf32(First, Second);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: LongInt): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index);
end;

class function TCharacter.ConvertToUtf32(const S: UnicodeString; Index: LongInt;
  out Size: LongInt): UCS4Char;
begin
  Result := Character.ConvertToUtf32(S, Index, Size);
end;

class function TCharacter.GetNumericValue(C: UnicodeChar): Double;
begin
  Result := Character.GetNumericValue(C);
end;

class function TCharacter.GetNumericValue(const S: UnicodeString; Index: LongInt): Double;
begin
  Result := Character.GetNumericValue(S, Index);
end;

class function TCharacter.GetUnicodeCategory(C: UnicodeChar): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(C);
end;

class function TCharacter.GetUnicodeCategory(const S: UnicodeString;
  Index: LongInt): TUnicodeCategory;
begin
  Result := Character.GetUnicodeCategory(S, Index);
end;

class function TCharacter.IsSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogate(C);
end;

class function TCharacter.IsSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsSurrogate(S, Index);
end;

class function TCharacter.IsHighSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsHighSurrogate(C);
end;

class function TCharacter.IsHighSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsHighSurrogate(S, Index);
end;

class function TCharacter.IsLowSurrogate(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLowSurrogate(C);
end;

class function TCharacter.IsLowSurrogate(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsLowSurrogate(S, Index);
end;

class function TCharacter.IsSurrogatePair(First, Second: UnicodeChar): Boolean;
begin
  Result := Character.IsSurrogatePair(First, Second);
end;

class function TCharacter.IsSurrogatePair(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsSurrogatePair(S, Index);
end;

class function TCharacter.IsControl(C: UnicodeChar): Boolean;
begin
  Result := Character.IsControl(C);
end;

class function TCharacter.IsControl(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsControl(S, Index);
end;

class function TCharacter.IsDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsDigit(C);
end;

class function TCharacter.IsDigit(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsDigit(S, Index);
end;

class function TCharacter.IsLower(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLower(C);
end;

class function TCharacter.IsLower(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsLower(S, Index);
end;

class function TCharacter.IsUpper(C: UnicodeChar): Boolean;
begin
  Result := Character.IsUpper(C);
end;

class function TCharacter.IsUpper(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsUpper(S, Index);
end;

class function TCharacter.IsLetter(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetter(C);
end;

class function TCharacter.IsLetter(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsLetter(S, Index);
end;

class function TCharacter.IsLetterOrDigit(C: UnicodeChar): Boolean;
begin
  Result := Character.IsLetterOrDigit(C);
end;

class function TCharacter.IsLetterOrDigit(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsLetterOrDigit(S, Index);
end;

class function TCharacter.IsNumber(C: UnicodeChar): Boolean;
begin
  Result := Character.IsNumber(C);
end;

class function TCharacter.IsNumber(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsNumber(S, Index);
end;

class function TCharacter.IsPunctuation(C: UnicodeChar): Boolean;
begin
  Result := Character.IsPunctuation(C);
end;

class function TCharacter.IsPunctuation(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsPunctuation(S, Index);
end;

class function TCharacter.IsSeparator(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSeparator(C);
end;

class function TCharacter.IsSeparator(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsSeparator(S, Index);
end;

class function TCharacter.IsSymbol(C: UnicodeChar): Boolean;
begin
  Result := Character.IsSymbol(C);
end;

class function TCharacter.IsSymbol(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsSymbol(S, Index);
end;

class function TCharacter.IsWhiteSpace(C: UnicodeChar): Boolean;
begin
  Result := Character.IsWhiteSpace(C);
end;

class function TCharacter.IsWhiteSpace(const S: UnicodeString; Index: LongInt): Boolean;
begin
  Result := Character.IsWhiteSpace(S, Index);
end;

class function TCharacter.ToLower(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToLower(C);
end;

class function TCharacter.ToLower(const S: UnicodeString;
  Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToLower(S, Options);
end;

class function TCharacter.ToUpper(C: UnicodeChar): UnicodeChar;
begin
  Result := Character.ToUpper(C);
end;

class function TCharacter.ToUpper(const S: UnicodeString;
  Options: TCharacterOptions): UnicodeString;
begin
  Result := Character.ToUpper(S, Options);
end;

end.

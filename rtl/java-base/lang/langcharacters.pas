{ Character. }
unit LangCharacters;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers, LangInterfaces;

type
  JCharacter = class(IComparable, AlsoSerializable)
    Held: Char;
    constructor Create(Value: Char);
    class function valueOf(Value: Char): JCharacter; static;
    class function compare(A, B: Char): Integer; static;
    class function hashCode(Value: Char): Integer; static; overload;
    class function toString(Value: Char): JLString; static; overload;
    class function toString(Code: Integer): JLString; static; overload;
    function charValue: Char; virtual;
    function compareTo(Other: JCharacter): Integer; virtual; overload;
    function compareTo(Other: JLObject): Integer; override; overload;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override; overload;
    function toString: JLString; override; overload;

    class function getType(Code: Integer): Integer; static;
    class function getType(Value: Char): Integer; static;
    class function isDigit(Code: Integer): Boolean; static;
    class function isDigit(Value: Char): Boolean; static;
    class function isLetter(Code: Integer): Boolean; static;
    class function isLetter(Value: Char): Boolean; static;
    class function isLetterOrDigit(Code: Integer): Boolean; static;
    class function isLetterOrDigit(Value: Char): Boolean; static;
    class function isAlphabetic(Code: Integer): Boolean; static;
    class function isUpperCase(Code: Integer): Boolean; static;
    class function isUpperCase(Value: Char): Boolean; static;
    class function isLowerCase(Code: Integer): Boolean; static;
    class function isLowerCase(Value: Char): Boolean; static;
    class function isWhitespace(Code: Integer): Boolean; static;
    class function isWhitespace(Value: Char): Boolean; static;
    class function isSpaceChar(Value: Char): Boolean; static;
    class function isISOControl(Value: Char): Boolean; static;
    class function isJavaIdentifierStart(Value: Char): Boolean; static;
    class function isJavaIdentifierPart(Value: Char): Boolean; static;
    class function toUpperCase(Code: Integer): Integer; static;
    class function toUpperCase(Value: Char): Char; static;
    class function toLowerCase(Code: Integer): Integer; static;
    class function toLowerCase(Value: Char): Char; static;
    class function digit(Code, Radix: Integer): Integer; static;
    class function digit(Value: Char; Radix: Integer): Integer; static;
    class function forDigit(Digit, Radix: Integer): Char; static;
    class function getNumericValue(Code: Integer): Integer; static;
    class function getNumericValue(Value: Char): Integer; static;

    class function isHighSurrogate(Value: Char): Boolean; static;
    class function isLowSurrogate(Value: Char): Boolean; static;
    class function isSurrogate(Value: Char): Boolean; static;
    class function highSurrogate(Code: Integer): Char; static;
    class function lowSurrogate(Code: Integer): Char; static;
    class function toCodePoint(Lead, Trail: Char): Integer; static;
    class function charCount(Code: Integer): Integer; static;
    class function toChars(Code: Integer): TJCharArray; static;
  end;

implementation

uses Numerals, Utf8, UnicodeData, LangStrings;

var
  { The language promises one box for each of these. }
  AsciiBoxes: array of JCharacter;

constructor JCharacter.Create(Value: Char);
begin
  Held := Value;
end;

class function JCharacter.valueOf(Value: Char): JCharacter;
begin
  if Value > #127 then
    Exit(JCharacter.Create(Value));
  if AsciiBoxes = nil then
    SetLength(AsciiBoxes, 128);
  if AsciiBoxes[Ord(Value)] = nil then
    AsciiBoxes[Ord(Value)] := JCharacter.Create(Value);
  Result := AsciiBoxes[Ord(Value)];
end;

class function JCharacter.compare(A, B: Char): Integer;
begin
  Result := Ord(A) - Ord(B);
end;

class function JCharacter.hashCode(Value: Char): Integer;
begin
  Result := Ord(Value);
end;

class function JCharacter.toString(Value: Char): JLString;
begin
  Result := JString.valueOf(Value);
end;

class function JCharacter.toString(Code: Integer): JLString;
begin
  Result := CodeText(Code);
end;

function JCharacter.charValue: Char;
begin
  Result := Held;
end;

function JCharacter.compareTo(Other: JCharacter): Integer;
begin
  Result := compare(Held, Other.Held);
end;

function JCharacter.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(JCharacter(Other));
end;

function JCharacter.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JCharacter) and (JCharacter(Other).Held = Held);
end;

function JCharacter.hashCode: Integer;
begin
  Result := Ord(Held);
end;

function JCharacter.toString: JLString;
begin
  Result := toString(Held);
end;

class function JCharacter.getType(Code: Integer): Integer;
begin
  Result := CategoryOf(Code);
end;

class function JCharacter.getType(Value: Char): Integer;
begin
  Result := getType(Ord(Value));
end;

class function JCharacter.isDigit(Code: Integer): Boolean;
begin
  Result := CategoryOf(Code) = DecimalDigit;
end;

class function JCharacter.isDigit(Value: Char): Boolean;
begin
  Result := isDigit(Ord(Value));
end;

class function JCharacter.isLetter(Code: Integer): Boolean;
begin
  Result := HasCategory(Code, UppercaseLetter, OtherLetter);
end;

class function JCharacter.isLetter(Value: Char): Boolean;
begin
  Result := isLetter(Ord(Value));
end;

class function JCharacter.isLetterOrDigit(Code: Integer): Boolean;
begin
  Result := isLetter(Code) or isDigit(Code);
end;

class function JCharacter.isLetterOrDigit(Value: Char): Boolean;
begin
  Result := isLetterOrDigit(Ord(Value));
end;

class function JCharacter.isAlphabetic(Code: Integer): Boolean;
begin
  Result := isLetter(Code) or (CategoryOf(Code) = LetterNumber);
end;

class function JCharacter.isUpperCase(Code: Integer): Boolean;
begin
  Result := CategoryOf(Code) = UppercaseLetter;
end;

class function JCharacter.isUpperCase(Value: Char): Boolean;
begin
  Result := isUpperCase(Ord(Value));
end;

class function JCharacter.isLowerCase(Code: Integer): Boolean;
begin
  Result := CategoryOf(Code) = LowercaseLetter;
end;

class function JCharacter.isLowerCase(Value: Char): Boolean;
begin
  Result := isLowerCase(Ord(Value));
end;

class function JCharacter.isWhitespace(Code: Integer): Boolean;
begin
  Result := IsBlankCode(Code);
end;

class function JCharacter.isWhitespace(Value: Char): Boolean;
begin
  Result := IsBlankCode(Ord(Value));
end;

class function JCharacter.isSpaceChar(Value: Char): Boolean;
begin
  Result := HasCategory(Ord(Value), SpaceSeparator, ParagraphSeparator);
end;

class function JCharacter.isISOControl(Value: Char): Boolean;
begin
  Result := (Ord(Value) < 32) or (Ord(Value) >= 127) and (Ord(Value) < 160);
end;

class function JCharacter.isJavaIdentifierStart(Value: Char): Boolean;
begin
  case getType(Value) of
    UppercaseLetter..OtherLetter, LetterNumber, ConnectorPunctuation, CurrencySymbol:
      Result := True;
  else
    Result := False;
  end;
end;

class function JCharacter.isJavaIdentifierPart(Value: Char): Boolean;
begin
  case getType(Value) of
    DecimalDigit, NonSpacingMark, SpacingMark, FormatCharacter: Result := True;
  else
    Result := isJavaIdentifierStart(Value) or isISOControl(Value) and not isWhitespace(Value);
  end;
end;

class function JCharacter.toUpperCase(Code: Integer): Integer;
begin
  Result := UpperOf(Code);
end;

class function JCharacter.toUpperCase(Value: Char): Char;
begin
  Result := Char(UpperOf(Ord(Value)));
end;

class function JCharacter.toLowerCase(Code: Integer): Integer;
begin
  Result := LowerOf(Code);
end;

class function JCharacter.toLowerCase(Value: Char): Char;
begin
  Result := Char(LowerOf(Ord(Value)));
end;

class function JCharacter.digit(Code, Radix: Integer): Integer;
begin
  Result := DigitValue(Code, Radix);
end;

class function JCharacter.digit(Value: Char; Radix: Integer): Integer;
begin
  Result := DigitValue(Ord(Value), Radix);
end;

class function JCharacter.forDigit(Digit, Radix: Integer): Char;
begin
  if (Digit < 0) or (Digit >= Radix) or (Radix < 2) or (Radix > 36) then
    Exit(#0);
  Result := DigitChar(Digit);
end;

class function JCharacter.getNumericValue(Code: Integer): Integer;
begin
  Result := NumericValue(Code);
end;

class function JCharacter.getNumericValue(Value: Char): Integer;
begin
  Result := NumericValue(Ord(Value));
end;

class function JCharacter.isHighSurrogate(Value: Char): Boolean;
begin
  Result := IsLeading(Ord(Value));
end;

class function JCharacter.isLowSurrogate(Value: Char): Boolean;
begin
  Result := IsTrailing(Ord(Value));
end;

class function JCharacter.isSurrogate(Value: Char): Boolean;
begin
  Result := isHighSurrogate(Value) or isLowSurrogate(Value);
end;

class function JCharacter.highSurrogate(Code: Integer): Char;
begin
  Result := Leading(Code);
end;

class function JCharacter.lowSurrogate(Code: Integer): Char;
begin
  Result := Trailing(Code);
end;

class function JCharacter.toCodePoint(Lead, Trail: Char): Integer;
begin
  Result := Paired(Lead, Trail);
end;

class function JCharacter.charCount(Code: Integer): Integer;
begin
  Result := UnitCount(Code);
end;

class function JCharacter.toChars(Code: Integer): TJCharArray;
begin
  Result := CodeText(Code).toCharArray;
end;

end.

{ String. Its methods take and give JLString, which is the same class. }
unit LangStrings;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers, Basics, LangInterfaces, LangBuilders, IoCharsets, UtilLocales;

type
  TSequences = array of ICharSequence;
  TJavaIterable = class external 'java.lang' name 'Iterable' (JLObject) end;

  JString = class(ICharSequence, AlsoComparable, AlsoSerializable)
    { The translator sets this for literals. }
    value: TJCharArray;
    KnownHash: Integer;
    constructor Create;
    constructor Create(Chars: TJCharArray; IsOwn: Boolean);
    constructor Create(Chars: TJCharArray);
    constructor Create(Chars: TJCharArray; Start, Count: Integer);
    constructor Create(Codes: TJIntArray; Start, Count: Integer);
    constructor Create(Bytes: TJByteArray);
    constructor Create(Bytes: TJByteArray; Start, Count: Integer);
    constructor Create(Bytes: TJByteArray; Encoding: JCharset);
    constructor Create(Bytes: TJByteArray; Encoding: JLString);
    constructor Create(Bytes: TJByteArray; Start, Count: Integer; Encoding: JCharset);
    constructor Create(Text: JLString);
    constructor Create(Text: JStringBuilder);
    class function valueOf(Item: Boolean): JLString; static;
    class function valueOf(Item: Char): JLString; static;
    class function valueOf(Item: Integer): JLString; static;
    class function valueOf(Item: Int64): JLString; static;
    class function valueOf(Item: Single): JLString; static;
    class function valueOf(Item: Double): JLString; static;
    class function valueOf(Item: JLObject): JLString; static;
    class function valueOf(Chars: TJCharArray): JLString; static;
    class function valueOf(Chars: TJCharArray; Start, Count: Integer): JLString; static;
    class function copyValueOf(Chars: TJCharArray): JLString; static;
    class function join(Separator: ICharSequence; Parts: TSequences): JLString; static;
    class function join(Separator: ICharSequence; Parts: TJavaIterable): JLString; static;
    class function format(Pattern: JLString; Arguments: TJObjectArray): JLString; static;
    class function format(Locale: JLocale; Pattern: JLString; Arguments: TJObjectArray): JLString;
      static;

    function length: Integer; override;
    function isEmpty: Boolean; override;
    function charAt(Index: Integer): Char; override;
    function codePointAt(Index: Integer): Integer; virtual;
    function codePointCount(Start, Stop: Integer): Integer; virtual;
    function toCharArray: TJCharArray; virtual;
    procedure getChars(Start, Stop: Integer; Target: TJCharArray; Index: Integer); virtual;
    function getBytes: TJByteArray; virtual;
    function getBytes(Encoding: JCharset): TJByteArray; virtual;
    function getBytes(Encoding: JLString): TJByteArray; virtual;
    function substring(Start: Integer): JLString; virtual;
    function substring(Start, Stop: Integer): JLString; virtual;
    function subSequence(Start, Stop: Integer): ICharSequence; override;
    function toString: JLString; override;
    function hashCode: Integer; override;

    function equals(Other: JLObject): Boolean; override;
    function contentEquals(Other: ICharSequence): Boolean; virtual;
    function equalsIgnoreCase(Other: JLString): Boolean; virtual;
    function compareTo(Other: JLString): Integer; virtual;
    function compareTo(Other: JLObject): Integer; virtual;
    function compareToIgnoreCase(Other: JLString): Integer; virtual;
    function regionMatches(Start: Integer; Other: JLString; OtherStart, Count: Integer): Boolean;
      virtual;
    function regionMatches(IgnoresCase: Boolean; Start: Integer; Other: JLString;
      OtherStart, Count: Integer): Boolean; virtual;
    function startsWith(Part: JLString): Boolean; virtual;
    function startsWith(Part: JLString; Start: Integer): Boolean; virtual;
    function endsWith(Part: JLString): Boolean; virtual;
    function contains(Part: ICharSequence): Boolean; virtual;
    function indexOf(Code: Integer): Integer; virtual;
    function indexOf(Code, From: Integer): Integer; virtual;
    function indexOf(Part: JLString): Integer; virtual;
    function indexOf(Part: JLString; From: Integer): Integer; virtual;
    function lastIndexOf(Code: Integer): Integer; virtual;
    function lastIndexOf(Code, From: Integer): Integer; virtual;
    function lastIndexOf(Part: JLString): Integer; virtual;
    function lastIndexOf(Part: JLString; From: Integer): Integer; virtual;
    function isBlank: Boolean; virtual;
    function matches(Expression: JLString): Boolean; virtual;

    function concat(Other: JLString): JLString; virtual;
    function &repeat(Times: Integer): JLString; virtual;
    function replace(Old, New: Char): JLString; virtual;
    function replace(Old, New: ICharSequence): JLString; virtual;
    function replaceAll(Expression, New: JLString): JLString; virtual;
    function replaceFirst(Expression, New: JLString): JLString; virtual;
    function split(Expression: JLString): TStrings; virtual;
    function split(Expression: JLString; Limit: Integer): TStrings; virtual;
    function trim: JLString; virtual;
    function strip: JLString; virtual;
    function stripLeading: JLString; virtual;
    function stripTrailing: JLString; virtual;
    function toUpperCase: JLString; virtual;
    function toUpperCase(Locale: JLocale): JLString; virtual;
    function toLowerCase: JLString; virtual;
    function toLowerCase(Locale: JLocale): JLString; virtual;
    function formatted(Arguments: TJObjectArray): JLString; virtual;
    function lines: AnyStream; virtual;
  end;

{ The string with all of its methods. }
function Methods(Text: JLString): JString;
function CodeText(Code: Integer): JLString;
procedure CheckCharRange(Start, Stop, Size: Integer);
{ Where Part first occurs among the first Count characters, or -1. }
function FindChars(Chars: TJCharArray; Count: Integer; Part: TJCharArray; From: Integer): Integer;

implementation

uses
  Numerals, RealNumerals, Utf8, UnicodeData, LangThrowables, UtilIteration, UtilJoiners,
  UtilFormatting, UtilPatterns, UtilLists, UtilViews;

function Methods(Text: JLString): JString;
begin
  Result := JString(JLObject(Text));
end;

function CodeText(Code: Integer): JLString;
begin
  Result := JStringBuilder.Create(2).appendCodePoint(Code).toString;
end;

procedure RejectCharRange(Start, Stop, Size: Integer);
begin
  raise JStringIndexOutOfBoundsException.Create(
    Joined(['begin ', Decimal(Start), ', end ', Decimal(Stop), ', length ', Decimal(Size)]));
end;

procedure CheckCharRange(Start, Stop, Size: Integer);
begin
  if (Start < 0) or (Start > Stop) or (Stop > Size) then
    RejectCharRange(Start, Stop, Size);
end;

procedure CheckCharSpan(Items: JLObject; Start, Count, Size: Integer);
begin
  Require(Items);
  if (Start < 0) or (Count < 0) or (Count > Size - Start) then
    raise JStringIndexOutOfBoundsException.Create(
      Joined(['offset ', Decimal(Start), ', count ', Decimal(Count), ', length ', Decimal(Size)]));
end;

{$I stringmaking.inc}
{$I stringcomparing.inc}
{$I stringediting.inc}

end.

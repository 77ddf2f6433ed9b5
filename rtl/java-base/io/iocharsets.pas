{ The three charsets that need no tables. }
unit IoCharsets;

{$I settings.inc}{$namespace java.nio.charset}

interface

uses LangThrowables;

type
  JUnsupportedCharsetException = class(JIllegalArgumentException) end;

  JCharset = class(JLObject)
    Title: JLString;
    { The characters below this take a byte each, and no others exist. 0 for UTF-8. }
    Limit: Integer;
    constructor Create(Name: JLString; SingleByteLimit: Integer);
    class function defaultCharset: JCharset; static;
    class function forName(Name: JLString): JCharset; static;
    function name: JLString; virtual;
    function toString: JLString; override;
    function BytesFrom(Text: JLString): TJByteArray;
    function TextFrom(Bytes: TJByteArray; Start, Count: Integer): JLString;
    { How many of the bytes can be decoded before more arrive. }
    function Decodable(Bytes: TJByteArray; Count: Integer): Integer;
  end;

  JStandardCharsets = class(JLObject)
    class var UTF_8, ISO_8859_1, US_ASCII: JCharset;
    class constructor Create;
  end;

{ As Charset.forName, for the older methods that throw an IOException. }
function NamedEncoding(Name: JLString): JCharset;

implementation

uses Basics, Utf8, LangStrings, IoStreams;

function FindEncoding(Name: JLString): JCharset;

  function IsOneOf(Usual, Other: JLString): Boolean;
  begin
    Result := Methods(Name).equalsIgnoreCase(Usual) or Methods(Name).equalsIgnoreCase(Other);
  end;

begin
  if IsOneOf('UTF-8', 'UTF8') then
    Result := JStandardCharsets.UTF_8
  else if IsOneOf('ISO-8859-1', 'latin1') then
    Result := JStandardCharsets.ISO_8859_1
  else if IsOneOf('US-ASCII', 'ASCII') then
    Result := JStandardCharsets.US_ASCII
  else
    Result := nil;
end;

function NamedEncoding(Name: JLString): JCharset;
begin
  Result := FindEncoding(Name);
  if Result = nil then
    raise JUnsupportedEncodingException.Create(Name);
end;

class constructor JStandardCharsets.Create;
begin
  UTF_8 := JCharset.Create('UTF-8', 0);
  ISO_8859_1 := JCharset.Create('ISO-8859-1', 256);
  US_ASCII := JCharset.Create('US-ASCII', 128);
end;

constructor JCharset.Create(Name: JLString; SingleByteLimit: Integer);
begin
  Title := Name;
  Limit := SingleByteLimit;
end;

class function JCharset.defaultCharset: JCharset;
begin
  Result := JStandardCharsets.UTF_8;
end;

class function JCharset.forName(Name: JLString): JCharset;
begin
  Result := FindEncoding(Name);
  if Result = nil then
    raise JUnsupportedCharsetException.Create(Name);
end;

function JCharset.name: JLString;
begin
  Result := Title;
end;

function JCharset.toString: JLString;
begin
  Result := Title;
end;

function JCharset.BytesFrom(Text: JLString): TJByteArray;
var
  I, Count, Code: Integer;
begin
  if Limit = 0 then
    Exit(Encoded(Text));
  SetLength(Result, Methods(Text).codePointCount(0, Text.length));
  I := 0;
  for Count := 0 to High(Result) do
  begin
    Code := CodeAt(CharsOf(Text), I, Text.length);
    Inc(I, UnitCount(Code));
    if Code < Limit then Result[Count] := Code else Result[Count] := Ord('?');
  end;
end;

function JCharset.TextFrom(Bytes: TJByteArray; Start, Count: Integer): JLString;
var
  Chars: TJCharArray;
  I: Integer;
begin
  if Limit = 0 then
    Exit(Decoded(Bytes, Start, Count));
  SetLength(Chars, Count);
  for I := 0 to Count - 1 do
    if Bytes[Start + I] < Limit then Chars[I] := Char(Bytes[Start + I]) else Chars[I] := #$FFFD;
  Result := Wrapped(Chars);
end;

function JCharset.Decodable(Bytes: TJByteArray; Count: Integer): Integer;
begin
  if Limit = 0 then Result := WholeSequences(Bytes, Count) else Result := Count;
end;

end.

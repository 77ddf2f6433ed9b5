{ Scanner, for lines and for tokens between white space. }
unit UtilScanners;

{$I settings.inc}{$namespace java.util}

interface

uses Markers, LangBuilders, UtilIteration, IoStreams, IoFiles, IoReaders;

type
  JInputMismatchException = class(JNoSuchElementException) end;

  JScanner = class(IIterator, AlsoCloseable)
    Source: JReader;
    { What has been read, of which all before Position has been taken. }
    Text: JStringBuilder;
    Position, TokenEnd: Integer;
    constructor Create(Reader: JReader);
    constructor Create(Stream: JInputStream);
    constructor Create(Path: JFile);
    constructor Create(Input: JLString);
    { -1 past the end. }
    function At(Index: Integer): Integer;
    procedure TakeUpTo(Stop: Integer);
    { The next token, which is not yet taken. Empty at the end. }
    function Token: JLString;
    function HasWhole(Highest: Int64): Boolean;
    { Takes the next token, which must be of the wanted kind. }
    function Taken(IsWanted: Boolean): JLString;
    function hasNext: Boolean; override;
    function hasNextInt: Boolean; virtual;
    function hasNextLong: Boolean; virtual;
    function hasNextDouble: Boolean; virtual;
    function hasNextLine: Boolean; virtual;
    function next: JLObject; override;
    function next_: JLString; virtual;
    function nextInt: Integer; virtual;
    function nextLong: Int64; virtual;
    function nextDouble: Double; virtual;
    function nextLine: JLString; virtual;
    procedure close; virtual;
  end;

implementation

uses Numerals, UnicodeData, LangThrowables, LangStrings, LangIntegers, LangLongs, LangDoubles;

constructor JScanner.Create(Reader: JReader);
begin
  Source := Reader;
  Text := JStringBuilder.Create;
end;

constructor JScanner.Create(Stream: JInputStream);
begin
  Create(JInputStreamReader.Create(Stream));
end;

constructor JScanner.Create(Path: JFile);
begin
  Create(JFileReader.Create(Path));
end;

constructor JScanner.Create(Input: JLString);
begin
  Create(JStringReader.Create(Input));
end;

function JScanner.At(Index: Integer): Integer;
begin
  if Index < Text.length then
    Exit(Ord(Text.charAt(Index)));
  Result := Source.read;
  if Result >= 0 then
    Text.AddChar(Char(Result));
end;

procedure JScanner.TakeUpTo(Stop: Integer);
begin
  Position := Stop;
  if 2 * Position < Text.length then
    Exit;
  Text.delete(0, Position);
  Position := 0;
end;

function JScanner.Token: JLString;
var
  Start: Integer;
begin
  Start := Position;
  while IsBlankCode(At(Start)) do
    Inc(Start);
  TokenEnd := Start;
  while (At(TokenEnd) >= 0) and not IsBlankCode(At(TokenEnd)) do
    Inc(TokenEnd);
  Result := Text.substring(Start, TokenEnd);
end;

function JScanner.HasWhole(Highest: Int64): Boolean;
begin
  Result := True;
  try
    ParseWhole(Token, 10, Highest);
  except
    on JNumberFormatException do Result := False;
  end;
end;

function JScanner.Taken(IsWanted: Boolean): JLString;
begin
  Result := Token();
  CheckPresent(not Result.isEmpty);
  if not IsWanted then
    raise JInputMismatchException.Create;
  TakeUpTo(TokenEnd);
end;

function JScanner.hasNext: Boolean;
begin
  Result := not Token.isEmpty;
end;

function JScanner.hasNextInt: Boolean;
begin
  Result := HasWhole(High(Integer));
end;

function JScanner.hasNextLong: Boolean;
begin
  Result := HasWhole(High(Int64));
end;

function JScanner.hasNextDouble: Boolean;
begin
  Result := Methods(Token).matches('[-+]?((\d+\.?\d*|\.\d+)([eE][-+]?\d+)?|NaN|Infinity)');
end;

function JScanner.hasNextLine: Boolean;
begin
  Result := At(Position) >= 0;
end;

function JScanner.next: JLObject;
begin
  Result := Taken(True);
end;

function JScanner.next_: JLString;
begin
  Result := Taken(True);
end;

function JScanner.nextInt: Integer;
begin
  Result := JInteger.parseInt(Taken(hasNextInt));
end;

function JScanner.nextLong: Int64;
begin
  Result := JLong.parseLong(Taken(hasNextLong));
end;

function JScanner.nextDouble: Double;
begin
  Result := JDouble.parseDouble(Taken(hasNextDouble));
end;

function JScanner.nextLine: JLString;
var
  Stop: Integer;
begin
  if not hasNextLine then
    raise JNoSuchElementException.Create('No line found');
  Stop := Position;
  while (At(Stop) >= 0) and (At(Stop) <> 10) and (At(Stop) <> 13) do
    Inc(Stop);
  Result := Text.substring(Position, Stop);
  Inc(Stop, Ord(At(Stop) = 13));
  TakeUpTo(Stop + Ord(At(Stop) = 10));
end;

procedure JScanner.close;
begin
  Source.close;
end;

end.

{ Readers of characters. }
unit IoReaders;

{$I settings.inc}{$namespace java.io}

interface

uses IoCharsets, IoStreams, IoFiles;

type
  JReader = class(ICloseable)
    function read(Chars: TJCharArray; Start, Count: Integer): Integer; virtual; abstract;
    function read(Chars: TJCharArray): Integer; virtual;
    function read: Integer; virtual;
    function ready: Boolean; virtual;
  end;

  { Gets its characters in pieces. }
  TPieceReader = class(JReader)
    { nil once it is closed. }
    Piece: JLString;
    Position: Integer;
    constructor Create(First: JLString);
    { nil at the end. }
    function NextPiece: JLString; virtual;
    function HasMore: Boolean;
    function read: Integer; override; overload;
    function read(Chars: TJCharArray; Start, Count: Integer): Integer; override; overload;
    function ready: Boolean; override;
    procedure close; override;
  end;

  JStringReader = class(TPieceReader) end;

  JInputStreamReader = class(TPieceReader)
    Source: JInputStream;
    Encoding: JCharset;
    { Its first bytes are the start of a character that has yet to arrive in full. }
    Bytes: TJByteArray;
    Pending: Integer;
    constructor Create(Stream: JInputStream);
    constructor Create(Stream: JInputStream; Charset: JLString);
    constructor Create(Stream: JInputStream; Charset: JCharset);
    function NextPiece: JLString; override;
    function ready: Boolean; override;
    procedure close; override;
  end;

  JFileReader = class(JInputStreamReader)
    constructor Create(Path: JFile);
    constructor Create(Path: JFile; Charset: JCharset);
    constructor Create(Path: JLString);
    constructor Create(Path: JLString; Charset: JCharset);
  end;

  JBufferedReader = class(TPieceReader)
    Source: JReader;
    Chars: TJCharArray;
    { The last line ended with a carriage return, and the piece with it. }
    SkipsLineFeed: Boolean;
    constructor Create(Reader: JReader);
    constructor Create(Reader: JReader; Size: Integer);
    function NextPiece: JLString; override;
    function readLine: JLString; virtual;
    function ready: Boolean; override;
    procedure close; override;
  end;

implementation

uses Basics, LangBuilders, IoFileStreams, IoWriters;

function JReader.read(Chars: TJCharArray): Integer;
begin
  Result := read(Chars, 0, Length(Chars));
end;

function JReader.read: Integer;
var
  One: TJCharArray;
begin
  SetLength(One, 1);
  if read(One) < 0 then Result := -1 else Result := Ord(One[0]);
end;

function JReader.ready: Boolean;
begin
  Result := False;
end;

constructor TPieceReader.Create(First: JLString);
begin
  Piece := First;
end;

function TPieceReader.NextPiece: JLString;
begin
  Result := nil;
end;

function TPieceReader.HasMore: Boolean;
var
  Next: JLString;
begin
  CheckOpen(Piece);
  while Position = Piece.length do
  begin
    Next := NextPiece;
    if Next = nil then
      Exit(False);
    Piece := Next;
    Position := 0;
  end;
  Result := True;
end;

function TPieceReader.read: Integer;
begin
  if not HasMore then
    Exit(-1);
  Result := Ord(Piece.charAt(Position));
  Inc(Position);
end;

function TPieceReader.read(Chars: TJCharArray; Start, Count: Integer): Integer;
begin
  CheckSpan(Start, Count, Length(Chars));
  if (Count = 0) or not HasMore then
    Exit(-Ord(Count > 0));
  Result := Smaller(Count, Piece.length - Position);
  Piece.getChars(Position, Position + Result, Chars, Start);
  Inc(Position, Result);
end;

function TPieceReader.ready: Boolean;
begin
  CheckOpen(Piece);
  Result := Position < Piece.length;
end;

procedure TPieceReader.close;
begin
  Piece := nil;
end;

constructor JInputStreamReader.Create(Stream: JInputStream);
begin
  Create(Stream, JCharset.defaultCharset);
end;

constructor JInputStreamReader.Create(Stream: JInputStream; Charset: JLString);
begin
  Create(Stream, NamedEncoding(Charset));
end;

constructor JInputStreamReader.Create(Stream: JInputStream; Charset: JCharset);
begin
  inherited Create('');
  Source := Stream;
  Encoding := Charset;
  SetLength(Bytes, BufferSize);
end;

function JInputStreamReader.NextPiece: JLString;
var
  Got, Whole: Integer;
begin
  Got := Source.read(Bytes, Pending, Length(Bytes) - Pending);
  if (Got < 0) and (Pending = 0) then
    Exit(nil);
  Inc(Pending, Larger(Got, 0));
  if Got < 0 then Whole := Pending else Whole := Encoding.Decodable(Bytes, Pending);
  Result := Encoding.TextFrom(Bytes, 0, Whole);
  Dec(Pending, Whole);
  CopyItems(JLObject(Bytes), Whole, JLObject(Bytes), 0, Pending);
end;

function JInputStreamReader.ready: Boolean;
begin
  Result := inherited ready or (Source.available > 0);
end;

procedure JInputStreamReader.close;
begin
  inherited close;
  Source.close;
end;

constructor JFileReader.Create(Path: JFile);
begin
  inherited Create(JFileInputStream.Create(Path));
end;

constructor JFileReader.Create(Path: JFile; Charset: JCharset);
begin
  inherited Create(JFileInputStream.Create(Path), Charset);
end;

constructor JFileReader.Create(Path: JLString);
begin
  Create(JFile.Create(Path));
end;

constructor JFileReader.Create(Path: JLString; Charset: JCharset);
begin
  Create(JFile.Create(Path), Charset);
end;

constructor JBufferedReader.Create(Reader: JReader);
begin
  Create(Reader, BufferSize);
end;

constructor JBufferedReader.Create(Reader: JReader; Size: Integer);
begin
  inherited Create('');
  Source := Reader;
  SetLength(Chars, CheckedBufferSize(Size));
end;

function JBufferedReader.NextPiece: JLString;
var
  Got, Skipped: Integer;
begin
  Got := Source.read(Chars);
  if Got < 0 then
    Exit(nil);
  Skipped := Ord(SkipsLineFeed and (Got > 0) and (Chars[0] = #10));
  SkipsLineFeed := False;
  Result := Slice(Chars, Skipped, Got - Skipped);
end;

function JBufferedReader.readLine: JLString;
var
  Line: JStringBuilder;
  Next: Integer;
begin
  if not HasMore then
    Exit(nil);
  Line := JStringBuilder.Create;
  Next := read();
  while (Next >= 0) and (Next <> 10) and (Next <> 13) do
  begin
    Line.AddChar(Char(Next));
    Next := read();
  end;
  if (Next = 13) and (Position = Piece.length) then
    SkipsLineFeed := True
  else if (Next = 13) and (Piece.charAt(Position) = #10) then
    Inc(Position);
  Result := Line.toString;
end;

function JBufferedReader.ready: Boolean;
begin
  Result := inherited ready or Source.ready;
end;

procedure JBufferedReader.close;
begin
  inherited close;
  Source.close;
end;

end.

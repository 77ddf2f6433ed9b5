{ Writers of characters. }
unit IoWriters;

{$I settings.inc}{$namespace java.io}

interface

uses Markers, LangInterfaces, LangBuilders, IoCharsets, IoStreams, IoFiles;

type
  JWriter = class(ICloseable, AlsoFlushable, AlsoAppendable)
    procedure write(Chars: TJCharArray; Start, Count: Integer); virtual; abstract;
    procedure flush; virtual; abstract;
    procedure write(Value: Integer); virtual;
    procedure write(Chars: TJCharArray); virtual;
    procedure write(Text: JLString); virtual;
    procedure write(Text: JLString; Start, Count: Integer); virtual;
    function append(Item: Char): JWriter; virtual;
    function append(Item: ICharSequence): JWriter; virtual;
    function append_(Item: Char): IAppendable; virtual;
    function append_(Item: ICharSequence): IAppendable; virtual;
  end;

  JStringWriter = class(JWriter)
    Written: JStringBuilder;
    constructor Create;
    procedure write(Chars: TJCharArray; Start, Count: Integer); override; overload;
    procedure flush; override;
    procedure close; override;
    function toString: JLString; override;
  end;

  { Collects characters, and passes them on in large pieces. }
  TCollectingWriter = class(JWriter)
    { nil once it is closed. }
    Waiting: JStringBuilder;
    constructor Create;
    procedure PassOn(Text: JLString); virtual; abstract;
    { Holds back the first half of a pair, unless nothing can follow. }
    procedure Drain(IsLast: Boolean);
    procedure write(Chars: TJCharArray; Start, Count: Integer); override; overload;
    procedure CloseWith(Target: ICloseable);
  end;

  JBufferedWriter = class(TCollectingWriter)
    Target: JWriter;
    constructor Create(Next: JWriter);
    constructor Create(Next: JWriter; Size: Integer);
    procedure PassOn(Text: JLString); override;
    procedure newLine; virtual;
    procedure flush; override;
    procedure close; override;
  end;

  JOutputStreamWriter = class(TCollectingWriter)
    Target: JOutputStream;
    Encoding: JCharset;
    constructor Create(Stream: JOutputStream);
    constructor Create(Stream: JOutputStream; Charset: JLString);
    constructor Create(Stream: JOutputStream; Charset: JCharset);
    procedure PassOn(Text: JLString); override;
    procedure flush; override;
    procedure close; override;
  end;

  JFileWriter = class(JOutputStreamWriter)
    constructor Create(Path: JFile);
    constructor Create(Path: JFile; Appends: Boolean);
    constructor Create(Path: JFile; Charset: JCharset);
    constructor Create(Path: JLString);
    constructor Create(Path: JLString; Appends: Boolean);
    constructor Create(Path: JLString; Charset: JCharset);
  end;

{ Takes what a stream gives up when it is closed. }
procedure CheckOpen(Part: JLObject);

implementation

uses Basics, Utf8, LangStrings, IoFileStreams;

procedure JWriter.write(Value: Integer);
begin
  write(JString.valueOf(Char(Value)));
end;

procedure JWriter.write(Chars: TJCharArray);
begin
  write(Chars, 0, Length(Chars));
end;

procedure JWriter.write(Text: JLString);
begin
  write(Text, 0, Text.length);
end;

procedure JWriter.write(Text: JLString; Start, Count: Integer);
begin
  write(Methods(Text.substring(Start, Start + Count)).toCharArray);
end;

function JWriter.append(Item: Char): JWriter;
begin
  write(Ord(Item));
  Result := Self;
end;

function JWriter.append(Item: ICharSequence): JWriter;
begin
  write(TextOf(Item));
  Result := Self;
end;

constructor JStringWriter.Create;
begin
  Written := JStringBuilder.Create;
end;

procedure JStringWriter.write(Chars: TJCharArray; Start, Count: Integer);
begin
  Written.append(Chars, Start, Count);
end;

procedure JStringWriter.flush;
begin
end;

procedure JStringWriter.close;
begin
end;

function JStringWriter.toString: JLString;
begin
  Result := Written.toString;
end;

constructor TCollectingWriter.Create;
begin
  Waiting := JStringBuilder.Create;
end;

procedure TCollectingWriter.Drain(IsLast: Boolean);
var
  Count: Integer;
begin
  CheckOpen(Waiting);
  Count := Waiting.length;
  if (Count > 0) and not IsLast and IsLeading(Ord(Waiting.charAt(Count - 1))) then
    Dec(Count);
  PassOn(Waiting.substring(0, Count));
  Waiting.delete(0, Count);
end;

procedure TCollectingWriter.write(Chars: TJCharArray; Start, Count: Integer);
begin
  CheckOpen(Waiting);
  Waiting.append(Chars, Start, Count);
  if Waiting.length >= BufferSize then
    Drain(False);
end;

procedure TCollectingWriter.CloseWith(Target: ICloseable);
begin
  if Waiting = nil then
    Exit;
  try
    Drain(True);
  finally
    Waiting := nil;
    Target.close;
  end;
end;

constructor JBufferedWriter.Create(Next: JWriter);
begin
  inherited Create;
  Target := Next;
end;

constructor JBufferedWriter.Create(Next: JWriter; Size: Integer);
begin
  Create(Next);
  CheckedBufferSize(Size);
end;

procedure JBufferedWriter.PassOn(Text: JLString);
begin
  Target.write(Text);
end;

procedure JBufferedWriter.newLine;
begin
  write(10);
end;

procedure JBufferedWriter.flush;
begin
  Drain(True);
  Target.flush;
end;

procedure JBufferedWriter.close;
begin
  CloseWith(Target);
end;

constructor JOutputStreamWriter.Create(Stream: JOutputStream);
begin
  Create(Stream, JCharset.defaultCharset);
end;

constructor JOutputStreamWriter.Create(Stream: JOutputStream; Charset: JLString);
begin
  Create(Stream, NamedEncoding(Charset));
end;

constructor JOutputStreamWriter.Create(Stream: JOutputStream; Charset: JCharset);
begin
  inherited Create;
  Target := Stream;
  Encoding := Charset;
end;

procedure JOutputStreamWriter.PassOn(Text: JLString);
begin
  Target.write(Encoding.BytesFrom(Text));
end;

procedure JOutputStreamWriter.flush;
begin
  Drain(False);
  Target.flush;
end;

procedure JOutputStreamWriter.close;
begin
  CloseWith(Target);
end;

constructor JFileWriter.Create(Path: JFile);
begin
  Create(Path, False);
end;

constructor JFileWriter.Create(Path: JFile; Appends: Boolean);
begin
  inherited Create(JFileOutputStream.Create(Path, Appends));
end;

constructor JFileWriter.Create(Path: JFile; Charset: JCharset);
begin
  inherited Create(JFileOutputStream.Create(Path), Charset);
end;

constructor JFileWriter.Create(Path: JLString);
begin
  Create(JFile.Create(Path));
end;

constructor JFileWriter.Create(Path: JLString; Appends: Boolean);
begin
  Create(JFile.Create(Path), Appends);
end;

constructor JFileWriter.Create(Path: JLString; Charset: JCharset);
begin
  Create(JFile.Create(Path), Charset);
end;

procedure CheckOpen(Part: JLObject);
begin
  if Part = nil then
    raise JIOException.Create('Stream closed');
end;

function JWriter.append_(Item: Char): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

function JWriter.append_(Item: ICharSequence): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

end.

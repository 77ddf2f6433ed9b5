{ PrintStream and PrintWriter, which note a failure and carry on. }
unit IoPrintStreams;

{$I settings.inc}{$namespace java.io}

interface

uses LangInterfaces, UtilLocales, IoCharsets, IoStreams, IoFiles, IoWriters, Markers;

type
  JPrintStream = class(JFilterOutputStream, AlsoAppendable)
    { nil for UTF-8. }
    Encoding: JCharset;
    {$define TPrinter := JPrintStream}{$I printing.intf.inc}
    constructor Create(Target: JOutputStream);
    constructor Create(Target: JOutputStream; Flushes: Boolean);
    constructor Create(Target: JOutputStream; Flushes: Boolean; Charset: JCharset);
    constructor Create(Target: JOutputStream; Flushes: Boolean; Charset: JLString);
    constructor Create(Path: JFile);
    constructor Create(Path: JLString);
    procedure write(Value: Integer); override; overload;
    procedure write(Bytes: TJByteArray; Start, Count: Integer); override; overload;
    function append_(Item: Char): IAppendable; virtual;
    function append_(Item: ICharSequence): IAppendable; virtual;
  end;

  JPrintWriter = class(JWriter)
    &out: JWriter;
    {$define TPrinter := JPrintWriter}{$I printing.intf.inc}
    constructor Create(Target: JWriter);
    constructor Create(Target: JWriter; Flushes: Boolean);
    constructor Create(Target: JOutputStream);
    constructor Create(Target: JOutputStream; Flushes: Boolean);
    constructor Create(Path: JFile);
    constructor Create(Path: JLString);
    constructor Create(Path, Charset: JLString);
    procedure write(Chars: TJCharArray; Start, Count: Integer); override; overload;
  end;

implementation

uses Basics, Utf8, LangStrings, UtilFormatting, IoFileStreams;

{$define TPrinter := JPrintStream}{$I printing.inc}
{$define TPrinter := JPrintWriter}{$I printing.inc}

procedure JPrintStream.Emit(Text: JLString);
begin
  if Encoding = nil then write(Encoded(Text)) else write(Encoding.BytesFrom(Text));
end;

procedure JPrintWriter.Emit(Text: JLString);
begin
  write(Text);
end;

constructor JPrintStream.Create(Target: JOutputStream);
begin
  inherited Create(Target);
end;

constructor JPrintStream.Create(Target: JOutputStream; Flushes: Boolean);
begin
  Create(Target);
  FlushesLines := Flushes;
end;

constructor JPrintStream.Create(Target: JOutputStream; Flushes: Boolean; Charset: JCharset);
begin
  Create(Target, Flushes);
  Encoding := Charset;
end;

constructor JPrintStream.Create(Target: JOutputStream; Flushes: Boolean; Charset: JLString);
begin
  Create(Target, Flushes, NamedEncoding(Charset));
end;

constructor JPrintStream.Create(Path: JFile);
begin
  Create(JFileOutputStream.Create(Path));
end;

constructor JPrintStream.Create(Path: JLString);
begin
  Create(JFile.Create(Path));
end;

procedure JPrintStream.write(Value: Integer);
var
  Bytes: TJByteArray;
begin
  SetLength(Bytes, 1);
  Bytes[0] := Byte(Value);
  write(Bytes, 0, 1);
end;

procedure JPrintStream.write(Bytes: TJByteArray; Start, Count: Integer);
begin
  try
    &out.write(Bytes, Start, Count);
  except
    on JIOException do HasFailed := True;
  end;
  if FlushesLines then
    flush;
end;

constructor JPrintWriter.Create(Target: JWriter);
begin
  &out := Target;
end;

constructor JPrintWriter.Create(Target: JWriter; Flushes: Boolean);
begin
  Create(Target);
  FlushesLines := Flushes;
end;

constructor JPrintWriter.Create(Target: JOutputStream);
begin
  Create(Target, False);
end;

constructor JPrintWriter.Create(Target: JOutputStream; Flushes: Boolean);
begin
  Create(JOutputStreamWriter.Create(Target), Flushes);
end;

constructor JPrintWriter.Create(Path: JFile);
begin
  Create(JFileWriter.Create(Path));
end;

constructor JPrintWriter.Create(Path: JLString);
begin
  Create(JFile.Create(Path));
end;

constructor JPrintWriter.Create(Path, Charset: JLString);
begin
  Create(JFileWriter.Create(Path, NamedEncoding(Charset)));
end;

procedure JPrintWriter.write(Chars: TJCharArray; Start, Count: Integer);
begin
  try
    &out.write(Chars, Start, Count);
  except
    on JIOException do HasFailed := True;
  end;
end;

function JPrintStream.append_(Item: Char): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

function JPrintStream.append_(Item: ICharSequence): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

end.

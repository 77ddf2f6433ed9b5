{ Streams of bytes, and those that buffer them or keep them in memory. }
unit IoStreams;

{$I settings.inc}{$namespace java.io}

interface

uses Markers, LangInterfaces, LangThrowables, IoCharsets;

const
  BufferSize = 8192;

type
  ISerializable = class(JLObject) end;
  ICloseable = class(IAutoCloseable) end;

  IFlushable = class(JLObject)
    procedure flush; virtual; abstract;
  end;

  JIOException = class(JException) end;
  JEOFException = class(JIOException) end;
  JFileNotFoundException = class(JIOException) end;
  JSyncFailedException = class(JIOException) end;
  JUnsupportedEncodingException = class(JIOException) end;

  JUncheckedIOException = class(JRuntimeException)
    constructor Create(Cause: JIOException);
    constructor Create(Message: JLString; Cause: JIOException);
    function getCause: JIOException; reintroduce; virtual;
  end;

  JConsole = class(JLObject) end;

  JOutputStream = class(ICloseable, AlsoFlushable)
    procedure write(Value: Integer); virtual; abstract;
    procedure write(Bytes: TJByteArray); virtual;
    procedure write(Bytes: TJByteArray; Start, Count: Integer); virtual;
    procedure flush; virtual;
    procedure close; override;
  end;

  JInputStream = class(ICloseable)
    function read: Integer; virtual; abstract;
    function read(Bytes: TJByteArray): Integer; virtual;
    function read(Bytes: TJByteArray; Start, Count: Integer): Integer; virtual;
    function readNBytes(Bytes: TJByteArray; Start, Count: Integer): Integer; virtual;
    function readAllBytes: TJByteArray; virtual;
    function transferTo(Target: JOutputStream): Int64; virtual;
    function skip(Count: Int64): Int64; virtual;
    function available: Integer; virtual;
    procedure close; override;
  end;

  JByteArrayInputStream = class(JInputStream)
    buf: TJByteArray;
    pos, count: Integer;
    constructor Create(Bytes: TJByteArray);
    constructor Create(Bytes: TJByteArray; Start, Size: Integer);
    { Whether there are bytes, perhaps after getting more. }
    function HasBytes: Boolean; virtual;
    function read: Integer; override; overload;
    function read(Bytes: TJByteArray; Start, Size: Integer): Integer; override; overload;
    function available: Integer; override;
  end;

  JFilterInputStream = class(JInputStream)
    &in: JInputStream;
    constructor Create(Source: JInputStream);
    function read: Integer; override; overload;
    function read(Bytes: TJByteArray; Start, Count: Integer): Integer; override; overload;
    function available: Integer; override;
    procedure close; override;
  end;

  JBufferedInputStream = class(JFilterInputStream)
    Waiting: JByteArrayInputStream;
    constructor Create(Source: JInputStream);
    constructor Create(Source: JInputStream; Size: Integer);
    procedure Refill;
    function read: Integer; override; overload;
    function read(Bytes: TJByteArray; Start, Count: Integer): Integer; override; overload;
    function available: Integer; override;
  end;

  JByteArrayOutputStream = class(JOutputStream)
    buf: TJByteArray;
    count: Integer;
    constructor Create;
    constructor Create(Room: Integer);
    procedure Reserve(More: Integer);
    procedure write(Value: Integer); override; overload;
    procedure write(Bytes: TJByteArray; Start, Size: Integer); override; overload;
    procedure writeBytes(Bytes: TJByteArray); virtual;
    procedure writeTo(Target: JOutputStream); virtual;
    procedure reset; virtual;
    function size: Integer; virtual;
    function toByteArray: TJByteArray; virtual;
    function toString: JLString; override; overload;
    function toString(Encoding: JCharset): JLString; virtual; overload;
    function toString(Encoding: JLString): JLString; virtual; overload;
  end;

  JFilterOutputStream = class(JOutputStream)
    &out: JOutputStream;
    IsClosed: Boolean;
    constructor Create(Target: JOutputStream);
    procedure write(Value: Integer); override; overload;
    procedure flush; override;
    procedure close; override;
  end;

  JBufferedOutputStream = class(JFilterOutputStream)
    Waiting: JByteArrayOutputStream;
    constructor Create(Target: JOutputStream);
    constructor Create(Target: JOutputStream; Size: Integer);
    procedure MakeRoom(Count: Integer);
    procedure write(Value: Integer); override; overload;
    procedure write(Bytes: TJByteArray; Start, Count: Integer); override; overload;
    procedure flush; override;
  end;

function CheckedBufferSize(Size: Integer): Integer;

implementation

uses Basics;

function CheckedBufferSize(Size: Integer): Integer;
begin
  if Size <= 0 then
    raise JIllegalArgumentException.Create('Buffer size <= 0');
  Result := Size;
end;

function JUncheckedIOException.getCause: JIOException;
begin
  Result := JIOException(Reason);
end;

constructor JUncheckedIOException.Create(Cause: JIOException);
begin
  inherited Create(JThrowable(Cause));
end;

constructor JUncheckedIOException.Create(Message: JLString; Cause: JIOException);
begin
  inherited Create(Message, JThrowable(Cause));
end;

procedure JOutputStream.write(Bytes: TJByteArray);
begin
  write(Bytes, 0, Length(Bytes));
end;

procedure JOutputStream.write(Bytes: TJByteArray; Start, Count: Integer);
var
  I: Integer;
begin
  CheckSpan(Start, Count, Length(Bytes));
  for I := Start to Start + Count - 1 do
    write(ShortInt(Bytes[I]));
end;

procedure JOutputStream.flush;
begin
end;

procedure JOutputStream.close;
begin
end;

function JInputStream.read(Bytes: TJByteArray): Integer;
begin
  Result := read(Bytes, 0, Length(Bytes));
end;

function JInputStream.read(Bytes: TJByteArray; Start, Count: Integer): Integer;
var
  Next: Integer;
begin
  CheckSpan(Start, Count, Length(Bytes));
  Result := 0;
  while Result < Count do
  begin
    Next := read();
    if Next < 0 then
      Exit(Result - Ord(Result = 0));
    Bytes[Start + Result] := Next;
    Inc(Result);
  end;
end;

function JInputStream.readNBytes(Bytes: TJByteArray; Start, Count: Integer): Integer;
var
  Got: Integer;
begin
  Result := 0;
  Got := 0;
  while (Got >= 0) and (Result < Count) do
  begin
    Got := read(Bytes, Start + Result, Count - Result);
    Inc(Result, Larger(Got, 0));
  end;
end;

function JInputStream.readAllBytes: TJByteArray;
var
  All: JByteArrayOutputStream;
begin
  All := JByteArrayOutputStream.Create;
  transferTo(All);
  Result := All.toByteArray;
end;

function JInputStream.transferTo(Target: JOutputStream): Int64;
var
  Bytes: TJByteArray;
  Got: Integer;
begin
  SetLength(Bytes, BufferSize);
  Result := 0;
  Got := read(Bytes);
  while Got >= 0 do
  begin
    Target.write(Bytes, 0, Got);
    Inc(Result, Got);
    Got := read(Bytes);
  end;
end;

function JInputStream.skip(Count: Int64): Int64;
begin
  Result := 0;
  while (Result < Count) and (read() >= 0) do
    Inc(Result);
end;

function JInputStream.available: Integer;
begin
  Result := 0;
end;

procedure JInputStream.close;
begin
end;

constructor JByteArrayInputStream.Create(Bytes: TJByteArray);
begin
  Create(Bytes, 0, Length(Bytes));
end;

constructor JByteArrayInputStream.Create(Bytes: TJByteArray; Start, Size: Integer);
begin
  buf := Bytes;
  pos := Start;
  count := Start + Smaller(Size, Length(Bytes) - Start);
end;

function JByteArrayInputStream.HasBytes: Boolean;
begin
  Result := pos < count;
end;

function JByteArrayInputStream.read: Integer;
begin
  if not HasBytes then
    Exit(-1);
  Result := buf[pos];
  Inc(pos);
end;

function JByteArrayInputStream.read(Bytes: TJByteArray; Start, Size: Integer): Integer;
begin
  CheckSpan(Start, Size, Length(Bytes));
  if Size = 0 then
    Exit(0);
  if not HasBytes then
    Exit(-1);
  Result := Smaller(Size, count - pos);
  CopyItems(JLObject(buf), pos, JLObject(Bytes), Start, Result);
  Inc(pos, Result);
end;

function JByteArrayInputStream.available: Integer;
begin
  Result := count - pos;
end;

constructor JFilterInputStream.Create(Source: JInputStream);
begin
  &in := Source;
end;

function JFilterInputStream.read: Integer;
begin
  Result := &in.read;
end;

function JFilterInputStream.read(Bytes: TJByteArray; Start, Count: Integer): Integer;
begin
  Result := &in.read(Bytes, Start, Count);
end;

function JFilterInputStream.available: Integer;
begin
  Result := &in.available;
end;

procedure JFilterInputStream.close;
begin
  &in.close;
end;

constructor JBufferedInputStream.Create(Source: JInputStream);
begin
  Create(Source, BufferSize);
end;

constructor JBufferedInputStream.Create(Source: JInputStream; Size: Integer);
begin
  inherited Create(Source);
  Waiting := JByteArrayInputStream.Create(NewBytes(CheckedBufferSize(Size)), 0, 0);
end;

procedure JBufferedInputStream.Refill;
begin
  Waiting.count := Larger(0, &in.read(Waiting.buf, 0, Length(Waiting.buf)));
  Waiting.pos := 0;
end;

function JBufferedInputStream.read: Integer;
begin
  if Waiting.available = 0 then
    Refill;
  Result := Waiting.read();
end;

function JBufferedInputStream.read(Bytes: TJByteArray; Start, Count: Integer): Integer;
begin
  if Waiting.available = 0 then
    if (Count = 0) or (Count >= Length(Waiting.buf)) then
      Exit(&in.read(Bytes, Start, Count))
    else
      Refill;
  Result := Waiting.read(Bytes, Start, Count);
  if (Result > 0) and (Result < Count) and (&in.available > 0) then
    Inc(Result, Larger(0, read(Bytes, Start + Result, Count - Result)));
end;

function JBufferedInputStream.available: Integer;
begin
  Result := Larger(Waiting.available, Waiting.available + &in.available);
end;

constructor JByteArrayOutputStream.Create;
begin
  Create(32);
end;

constructor JByteArrayOutputStream.Create(Room: Integer);
begin
  SetLength(buf, Room);
end;

procedure JByteArrayOutputStream.Reserve(More: Integer);
begin
  if More > Length(buf) - count then
    buf := TJByteArray(Resized(JLObject(buf), GrownCapacity(Length(buf), count + More)));
end;

procedure JByteArrayOutputStream.write(Value: Integer);
begin
  Reserve(1);
  buf[count] := Byte(Value);
  Inc(count);
end;

procedure JByteArrayOutputStream.write(Bytes: TJByteArray; Start, Size: Integer);
begin
  CheckSpan(Start, Size, Length(Bytes));
  Reserve(Size);
  CopyItems(JLObject(Bytes), Start, JLObject(buf), count, Size);
  Inc(count, Size);
end;

procedure JByteArrayOutputStream.writeBytes(Bytes: TJByteArray);
begin
  write(Bytes);
end;

procedure JByteArrayOutputStream.writeTo(Target: JOutputStream);
begin
  Target.write(buf, 0, count);
end;

procedure JByteArrayOutputStream.reset;
begin
  count := 0;
end;

function JByteArrayOutputStream.size: Integer;
begin
  Result := count;
end;

function JByteArrayOutputStream.toByteArray: TJByteArray;
begin
  Result := TJByteArray(Resized(JLObject(buf), count));
end;

function JByteArrayOutputStream.toString: JLString;
begin
  Result := toString(JCharset.defaultCharset);
end;

function JByteArrayOutputStream.toString(Encoding: JCharset): JLString;
begin
  Result := Encoding.TextFrom(buf, 0, count);
end;

function JByteArrayOutputStream.toString(Encoding: JLString): JLString;
begin
  Result := toString(NamedEncoding(Encoding));
end;

constructor JFilterOutputStream.Create(Target: JOutputStream);
begin
  &out := Target;
end;

procedure JFilterOutputStream.write(Value: Integer);
begin
  &out.write(Value);
end;

procedure JFilterOutputStream.flush;
begin
  &out.flush;
end;

procedure JFilterOutputStream.close;
begin
  if IsClosed then
    Exit;
  IsClosed := True;
  try
    flush;
  finally
    &out.close;
  end;
end;

constructor JBufferedOutputStream.Create(Target: JOutputStream);
begin
  Create(Target, BufferSize);
end;

constructor JBufferedOutputStream.Create(Target: JOutputStream; Size: Integer);
begin
  inherited Create(Target);
  Waiting := JByteArrayOutputStream.Create(CheckedBufferSize(Size));
end;

procedure JBufferedOutputStream.MakeRoom(Count: Integer);
begin
  if (Count > Length(Waiting.buf) - Waiting.count) and (Waiting.count > 0) then
  begin
    Waiting.writeTo(&out);
    Waiting.reset;
  end;
end;

procedure JBufferedOutputStream.write(Value: Integer);
begin
  MakeRoom(1);
  Waiting.write(Value);
end;

procedure JBufferedOutputStream.write(Bytes: TJByteArray; Start, Count: Integer);
begin
  MakeRoom(Count);
  if Count >= Length(Waiting.buf) then
    &out.write(Bytes, Start, Count)
  else
    Waiting.write(Bytes, Start, Count);
end;

procedure JBufferedOutputStream.flush;
begin
  MakeRoom(High(Integer));
  &out.flush;
end;

end.

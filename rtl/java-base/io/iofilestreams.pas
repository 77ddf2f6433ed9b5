{ Open files. }
unit IoFileStreams;

{$I settings.inc}{$namespace java.io}

interface

uses IoStreams, IoFiles;

type
  JFileDescriptor = class(JLObject)
    { -1 once it is closed. }
    Handle: Integer;
    class var &in, &out, err: JFileDescriptor;
    class constructor Create;
    constructor Create(Number: Integer);
    constructor Create(Path: JFile; Flags: Integer);
    function valid: Boolean; virtual;
    procedure sync; virtual;
    function OpenHandle: Integer;
    function Status(Index: Integer): Int64;
    function Take(Bytes: TJByteArray; Start, Count: Integer): Integer;
    function TakeByte: Integer;
    procedure Put(Bytes: TJByteArray; Start, Count: Integer);
    procedure PutByte(Value: Integer);
    procedure Release;
  end;

  JFileInputStream = class(JInputStream)
    Descriptor: JFileDescriptor;
    constructor Create(Source: JFileDescriptor);
    constructor Create(Path: JFile);
    constructor Create(Path: JLString);
    function read: Integer; override; overload;
    function read(Bytes: TJByteArray; Start, Count: Integer): Integer; override; overload;
    function available: Integer; override;
    function getFD: JFileDescriptor; virtual;
    procedure close; override;
  end;

  JFileOutputStream = class(JOutputStream)
    Descriptor: JFileDescriptor;
    constructor Create(Target: JFileDescriptor);
    constructor Create(Path: JFile; Appends: Boolean);
    constructor Create(Path: JFile);
    constructor Create(Path: JLString; Appends: Boolean);
    constructor Create(Path: JLString);
    procedure write(Value: Integer); override; overload;
    procedure write(Bytes: TJByteArray; Start, Count: Integer); override; overload;
    function getFD: JFileDescriptor; virtual;
    procedure close; override;
  end;

  JRandomAccessFile = class(ICloseable)
    Descriptor: JFileDescriptor;
    constructor Create(Path: JFile; Mode: JLString);
    constructor Create(Path, Mode: JLString);
    function TakeNumber(Size: Integer): Int64;
    procedure PutNumber(Value: Int64; Size: Integer);
    function read: Integer; virtual;
    function read(Bytes: TJByteArray): Integer; virtual;
    function read(Bytes: TJByteArray; Start, Count: Integer): Integer; virtual;
    procedure readFully(Bytes: TJByteArray); virtual;
    procedure readFully(Bytes: TJByteArray; Start, Count: Integer); virtual;
    function readByte: ShortInt; virtual;
    function readShort: SmallInt; virtual;
    function readInt: Integer; virtual;
    function readLong: Int64; virtual;
    function readDouble: Double; virtual;
    procedure write(Value: Integer); virtual;
    procedure write(Bytes: TJByteArray); virtual;
    procedure write(Bytes: TJByteArray; Start, Count: Integer); virtual;
    procedure writeByte(Value: Integer); virtual;
    procedure writeShort(Value: Integer); virtual;
    procedure writeInt(Value: Integer); virtual;
    procedure writeLong(Value: Int64); virtual;
    procedure writeDouble(Value: Double); virtual;
    function getFilePointer: Int64; virtual;
    procedure seek(Position: Int64); virtual;
    function length: Int64; virtual;
    procedure setLength(Size: Int64); virtual;
    function getFD: JFileDescriptor; virtual;
    procedure close; override;
  end;

implementation

uses Natives, Basics, LangThrowables;

function FlagsOf(Mode: JLString): Integer;
begin
  if Mode.equals(JLString('r')) then
    Exit(OpenToRead);
  if not Mode.startsWith('rw') then
    raise JIllegalArgumentException.Create(
      Joined(['Illegal mode "', Mode, '" must be one of "r", "rw", "rws", or "rwd"']));
  Result := OpenToRead or OpenToWrite or OpenCreating;
end;

class constructor JFileDescriptor.Create;
begin
  &in := JFileDescriptor.Create(0);
  &out := JFileDescriptor.Create(1);
  err := JFileDescriptor.Create(2);
end;

constructor JFileDescriptor.Create(Number: Integer);
begin
  Handle := Number;
end;

constructor JFileDescriptor.Create(Path: JFile; Flags: Integer);
begin
  Handle := Native.open(Path.Bytes, Flags);
  if (Handle >= 0) and (Status(StatusKind) = KindDirectory) then
  begin
    Native.close(Handle);
    Handle := IsADirectory;
  end;
  if Handle < 0 then
    raise JFileNotFoundException.Create(Joined([Path.Path, ' (', ErrorText(Handle), ')']));
end;

function JFileDescriptor.valid: Boolean;
begin
  Result := Handle >= 0;
end;

procedure JFileDescriptor.sync;
begin
  if Native.sync(Handle) < 0 then
    raise JSyncFailedException.Create('sync failed');
end;

function JFileDescriptor.OpenHandle: Integer;
begin
  if Handle < 0 then
    raise JIOException.Create('Stream Closed');
  Result := Handle;
end;

function JFileDescriptor.Status(Index: Integer): Int64;
var
  Fields: TJLongArray;
begin
  SetLength(Fields, StatusSizeInLongs);
  Checked(Native.fstat(OpenHandle, Fields));
  Result := Fields[Index];
end;

function JFileDescriptor.Take(Bytes: TJByteArray; Start, Count: Integer): Integer;
begin
  Require(JLObject(Bytes));
  CheckSpan(Start, Count, Length(Bytes));
  if Count = 0 then
    Exit(0);
  Result := Integer(Checked(Native.read(OpenHandle, Bytes, Start, Count)));
  Dec(Result, Ord(Result = 0));
end;

function JFileDescriptor.TakeByte: Integer;
var
  One: TJByteArray;
begin
  SetLength(One, 1);
  if Take(One, 0, 1) < 0 then Result := -1 else Result := One[0];
end;

procedure JFileDescriptor.Put(Bytes: TJByteArray; Start, Count: Integer);
begin
  Require(JLObject(Bytes));
  CheckSpan(Start, Count, Length(Bytes));
  Checked(Native.write(OpenHandle, Bytes, Start, Count));
end;

procedure JFileDescriptor.PutByte(Value: Integer);
var
  One: TJByteArray;
begin
  SetLength(One, 1);
  One[0] := Byte(Value);
  Put(One, 0, 1);
end;

procedure JFileDescriptor.Release;
var
  Former: Integer;
begin
  Former := Handle;
  Handle := -1;
  if Former >= 0 then
    Checked(Native.close(Former));
end;

constructor JFileInputStream.Create(Source: JFileDescriptor);
begin
  Descriptor := Source;
end;

constructor JFileInputStream.Create(Path: JFile);
begin
  Descriptor := JFileDescriptor.Create(Path, OpenToRead);
end;

constructor JFileInputStream.Create(Path: JLString);
begin
  Create(JFile.Create(Path));
end;

function JFileInputStream.read: Integer;
begin
  Result := Descriptor.TakeByte;
end;

function JFileInputStream.read(Bytes: TJByteArray; Start, Count: Integer): Integer;
begin
  Result := Descriptor.Take(Bytes, Start, Count);
end;

function JFileInputStream.available: Integer;
begin
  Result := Integer(Checked(Native.available(Descriptor.OpenHandle)));
end;

function JFileInputStream.getFD: JFileDescriptor;
begin
  Result := Descriptor;
end;

procedure JFileInputStream.close;
begin
  Descriptor.Release;
end;

constructor JFileOutputStream.Create(Target: JFileDescriptor);
begin
  Descriptor := Target;
end;

constructor JFileOutputStream.Create(Path: JFile; Appends: Boolean);
var
  Start: Integer;
begin
  if Appends then Start := OpenAppending else Start := OpenTruncating;
  Descriptor := JFileDescriptor.Create(Path, OpenToWrite or OpenCreating or Start);
end;

constructor JFileOutputStream.Create(Path: JFile);
begin
  Create(Path, False);
end;

constructor JFileOutputStream.Create(Path: JLString; Appends: Boolean);
begin
  Create(JFile.Create(Path), Appends);
end;

constructor JFileOutputStream.Create(Path: JLString);
begin
  Create(Path, False);
end;

procedure JFileOutputStream.write(Value: Integer);
begin
  Descriptor.PutByte(Value);
end;

procedure JFileOutputStream.write(Bytes: TJByteArray; Start, Count: Integer);
begin
  Descriptor.Put(Bytes, Start, Count);
end;

function JFileOutputStream.getFD: JFileDescriptor;
begin
  Result := Descriptor;
end;

procedure JFileOutputStream.close;
begin
  Descriptor.Release;
end;

constructor JRandomAccessFile.Create(Path: JFile; Mode: JLString);
begin
  Descriptor := JFileDescriptor.Create(Path, FlagsOf(Mode));
end;

constructor JRandomAccessFile.Create(Path, Mode: JLString);
begin
  Create(JFile.Create(Path), Mode);
end;

function JRandomAccessFile.TakeNumber(Size: Integer): Int64;
var
  Bytes: TJByteArray;
  I: Integer;
begin
  Bytes := NewBytes(Size);
  readFully(Bytes);
  Result := 0;
  for I := 0 to Size - 1 do
    Result := Result shl 8 or Bytes[I];
end;

procedure JRandomAccessFile.PutNumber(Value: Int64; Size: Integer);
var
  Bytes: TJByteArray;
  I: Integer;
begin
  Bytes := NewBytes(Size);
  for I := 0 to Size - 1 do
    Bytes[I] := Byte(Value shr (8 * (Size - 1 - I)));
  write(Bytes);
end;

function JRandomAccessFile.read: Integer;
begin
  Result := Descriptor.TakeByte;
end;

function JRandomAccessFile.read(Bytes: TJByteArray): Integer;
begin
  Result := read(Bytes, 0, System.Length(Bytes));
end;

function JRandomAccessFile.read(Bytes: TJByteArray; Start, Count: Integer): Integer;
begin
  Result := Descriptor.Take(Bytes, Start, Count);
end;

procedure JRandomAccessFile.readFully(Bytes: TJByteArray);
begin
  readFully(Bytes, 0, System.Length(Bytes));
end;

procedure JRandomAccessFile.readFully(Bytes: TJByteArray; Start, Count: Integer);
begin
  if JFileInputStream.Create(Descriptor).readNBytes(Bytes, Start, Count) < Count then
    raise JEOFException.Create;
end;

function JRandomAccessFile.readByte: ShortInt;
begin
  Result := ShortInt(TakeNumber(1));
end;

function JRandomAccessFile.readShort: SmallInt;
begin
  Result := SmallInt(TakeNumber(2));
end;

function JRandomAccessFile.readInt: Integer;
begin
  Result := Integer(TakeNumber(4));
end;

function JRandomAccessFile.readLong: Int64;
begin
  Result := TakeNumber(8);
end;

function JRandomAccessFile.readDouble: Double;
begin
  Result := Native.bitsDouble(readLong);
end;

procedure JRandomAccessFile.write(Value: Integer);
begin
  Descriptor.PutByte(Value);
end;

procedure JRandomAccessFile.write(Bytes: TJByteArray);
begin
  write(Bytes, 0, System.Length(Bytes));
end;

procedure JRandomAccessFile.write(Bytes: TJByteArray; Start, Count: Integer);
begin
  Descriptor.Put(Bytes, Start, Count);
end;

procedure JRandomAccessFile.writeByte(Value: Integer);
begin
  PutNumber(Value, 1);
end;

procedure JRandomAccessFile.writeShort(Value: Integer);
begin
  PutNumber(Value, 2);
end;

procedure JRandomAccessFile.writeInt(Value: Integer);
begin
  PutNumber(Value, 4);
end;

procedure JRandomAccessFile.writeLong(Value: Int64);
begin
  PutNumber(Value, 8);
end;

procedure JRandomAccessFile.writeDouble(Value: Double);
begin
  writeLong(Native.doubleBits(Value));
end;

function JRandomAccessFile.getFilePointer: Int64;
begin
  Result := Checked(Native.seek(Descriptor.OpenHandle, 0, FromCurrent));
end;

procedure JRandomAccessFile.seek(Position: Int64);
begin
  if Position < 0 then
    raise JIOException.Create('Negative seek offset');
  Checked(Native.seek(Descriptor.OpenHandle, Position, FromStart));
end;

function JRandomAccessFile.length: Int64;
begin
  Result := Descriptor.Status(StatusSize);
end;

procedure JRandomAccessFile.setLength(Size: Int64);
begin
  Checked(Native.truncate(Descriptor.OpenHandle, Size));
  if getFilePointer > Size then
    seek(Size);
end;

function JRandomAccessFile.getFD: JFileDescriptor;
begin
  Result := Descriptor;
end;

procedure JRandomAccessFile.close;
begin
  Descriptor.Release;
end;

end.

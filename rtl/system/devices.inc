type
  TConsoleInput = class(TFpcDevice)
    function Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt; override;
  end;

  TConsoleOutput = class(TFpcDevice)
    IsErrorStream: Boolean;
    function Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean; override;
  end;

  { Unlike a random-access file, a stream also opens pipes and devices. }
  TSequentialFile = class(TFpcDevice)
    Source: JIInputStream;
    Sink: JIOutputStream;
    function Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt; override;
    function Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean; override;
    function Close: Boolean; override;
  end;

  TRandomAccessFile = class(TFpcDevice)
    Access: JIRandomAccessFile;
    Location: JIFile;
    Writable: Boolean;
    function Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt; override;
    function Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean; override;
    function Close: Boolean; override;
    function Position: Int64; override;
    function Size: Int64; override;
    function Seek(NewPosition: Int64): Boolean; override;
    function Resize(NewSize: Int64): Boolean; override;
    function Sync: Boolean; override;
    function Path: JIFile; override;
  end;

var
  { Indexed by handle. }
  Devices: array of TFpcDevice;

procedure FlushConsole; forward;

function NegativeWith(Error: LongInt): LongInt;
begin
  fpcLastOSError := Error;
  Result := -1;
end;

function TFpcDevice.Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt;
begin
  Result := NegativeWith(fpcBadHandle);
end;

function TFpcDevice.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
begin
  Result := FailWith(fpcBadHandle);
end;

function TFpcDevice.Close: Boolean;
begin
  Result := True;
end;

function TFpcDevice.Position: Int64;
begin
  Result := NegativeWith(fpcBadHandle);
end;

function TFpcDevice.Size: Int64;
begin
  Result := NegativeWith(fpcBadHandle);
end;

function TFpcDevice.Seek(NewPosition: Int64): Boolean;
begin
  Result := FailWith(fpcBadHandle);
end;

function TFpcDevice.Resize(NewSize: Int64): Boolean;
begin
  Result := FailWith(fpcBadHandle);
end;

function TFpcDevice.Sync: Boolean;
begin
  Result := FailWith(fpcBadHandle);
end;

function TFpcDevice.Path: JIFile;
begin
  Result := nil;
end;

function ReadStream(Source: JIInputStream; Bytes: TJByteArray; Start, Count: LongInt): LongInt;
begin
  try
    Result := Clamp(Source.read(Bytes, Start, Count), 0, Count);
  except
    on JIIOException do
      Result := NegativeWith(fpcPermissionDenied);
  end;
end;

function TConsoleInput.Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt;
begin
  FlushConsole;
  Result := ReadStream(JLStandardStreams.input, Bytes, Start, Count);
end;

function TConsoleOutput.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
var
  Sink: JIPrintStream;
begin
  Sink := JLStandardStreams.output;
  if IsErrorStream then
  begin
    FlushConsole;
    Sink := JLStandardStreams.error;
  end;
  Sink.write(Bytes, Start, Count);
  Result := not Sink.checkError or FailWith(fpcNoSpaceLeft);
end;

function TSequentialFile.Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt;
begin
  if Source = nil then
    Exit(NegativeWith(fpcBadHandle));
  Result := ReadStream(Source, Bytes, Start, Count);
end;

function TSequentialFile.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
begin
  if Sink = nil then
    Exit(FailWith(fpcBadHandle));
  try
    Sink.write(Bytes, Start, Count);
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcNoSpaceLeft);
  end;
end;

function TSequentialFile.Close: Boolean;
begin
  try
    if Source <> nil then
      Source.close
    else
      Sink.close;
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcNoSpaceLeft);
  end;
end;

function TRandomAccessFile.Read(Bytes: TJByteArray; Start, Count: LongInt): LongInt;
begin
  try
    Result := Clamp(Access.read(Bytes, Start, Count), 0, Count);
  except
    on JIIOException do
      Result := NegativeWith(fpcPermissionDenied);
  end;
end;

function TRandomAccessFile.Write(Bytes: TJByteArray; Start, Count: LongInt): Boolean;
begin
  if not Writable then
    Exit(FailWith(fpcBadHandle));
  try
    Access.write(Bytes, Start, Count);
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcNoSpaceLeft);
  end;
end;

function TRandomAccessFile.Close: Boolean;
begin
  try
    Access.close;
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcNoSpaceLeft);
  end;
end;

function TRandomAccessFile.Position: Int64;
begin
  try
    Result := Access.getFilePointer;
  except
    on JIIOException do
      Result := NegativeWith(fpcInvalidArgument);
  end;
end;

function TRandomAccessFile.Size: Int64;
begin
  try
    Result := Access.length;
  except
    on JIIOException do
      Result := NegativeWith(fpcInvalidArgument);
  end;
end;

function TRandomAccessFile.Seek(NewPosition: Int64): Boolean;
begin
  try
    Access.seek(NewPosition);
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcInvalidArgument);
  end;
end;

function TRandomAccessFile.Resize(NewSize: Int64): Boolean;
var
  Saved: Int64;
begin
  try
    { Java moves a position that lies past the new end. }
    Saved := Access.getFilePointer;
    Access.setLength(NewSize);
    Result := Seek(Saved);
  except
    on JIIOException do
      Result := FailWith(fpcInvalidArgument);
  end;
end;

function TRandomAccessFile.Sync: Boolean;
begin
  try
    Access.getFD.sync;
    Result := True;
  except
    on JIIOException do
      Result := FailWith(fpcInvalidArgument);
  end;
end;

function TRandomAccessFile.Path: JIFile;
begin
  Result := Location;
end;

function fpcAddDevice(Device: TFpcDevice): THandle;
begin
  Result := 0;
  while (Result < Length(Devices)) and (Devices[Result] <> nil) do
    Inc(Result);
  if Result = Length(Devices) then
    SetLength(Devices, Result + 8);
  Devices[Result] := Device;
end;

function fpcDevice(Handle: THandle): TFpcDevice;
begin
  if (Handle < 0) or (Handle >= Length(Devices)) or (Devices[Handle] = nil) then
    Exit(TFpcDevice.Create);
  Result := Devices[Handle];
end;

function fpcCloseHandle(Handle: THandle): Boolean;
begin
  if (Handle <= StdErrorHandle) or (Handle >= Length(Devices)) then
    Exit(True);
  Result := fpcDevice(Handle).Close;
  Devices[Handle] := nil;
end;

procedure OpenConsoleDevices;
var
  Errors: TConsoleOutput;
begin
  fpcAddDevice(TConsoleInput.Create);
  fpcAddDevice(TConsoleOutput.Create);
  Errors := TConsoleOutput.Create;
  Errors.IsErrorStream := True;
  fpcAddDevice(Errors);
end;

{ Mode is fmInput, fmOutput or fmAppend. }
function OpenSequential(const Name: RawByteString; Mode: LongInt): THandle;
var
  Device: TSequentialFile;
  Path: JIFile;
begin
  Result := UnusedHandle;
  Path := fpcResolvePath(Name);
  Device := TSequentialFile.Create;
  try
    if Mode = fmInput then
      Device.Source := JIFileInputStream.Create(Path)
    else if (Mode = fmOutput) or Path.exists then
      Device.Sink := JIFileOutputStream.Create(Path, Mode = fmAppend)
    else
    begin
      ExplainFailure(Path, False);
      Exit;
    end;
    Result := fpcAddDevice(Device);
  except
    on JIIOException do
      ExplainFailure(Path, Mode = fmOutput);
  end;
end;

function fpcOpenFile(const Name: RawByteString; Writable, Emptied: Boolean): THandle;
var
  Device: TRandomAccessFile;
begin
  Result := UnusedHandle;
  Device := TRandomAccessFile.Create;
  Device.Location := fpcResolvePath(Name);
  Device.Writable := Writable;
  try
    if Emptied then
      JIFileOutputStream.Create(Device.Location, False).close;
    if Writable and Device.Location.exists then
      Device.Access := JIRandomAccessFile.Create(Device.Location, 'rw')
    else
      Device.Access := JIRandomAccessFile.Create(Device.Location, 'r');
    Result := fpcAddDevice(Device);
  except
    on JIIOException do
      ExplainFailure(Device.Location, Emptied);
  end;
end;

const
  LargestTransfer = 65536;

function fpcReadHandle(Handle: THandle; var Buffer; Count: LongInt): LongInt;
var
  Bytes: TJByteArray;
  Wanted, Received: LongInt;
begin
  Result := 0;
  SetLength(Bytes, Clamp(Count, 0, LargestTransfer));
  while Result < Count do
  begin
    Wanted := Clamp(Count - Result, 0, LargestTransfer);
    Received := fpcDevice(Handle).Read(Bytes, 0, Wanted);
    if (Received < 0) and (Result = 0) then
      Exit(-1);
    if Received <= 0 then
      Exit;
    fpcWriteMemory(Buffer, Result, Bytes, 0, Received);
    Inc(Result, Received);
    if Received < Wanted then
      Exit;
  end;
end;

function fpcWriteHandle(Handle: THandle; const Buffer; Count: LongInt): LongInt;
var
  Bytes: TJByteArray;
  Part: LongInt;
begin
  Result := 0;
  SetLength(Bytes, Clamp(Count, 0, LargestTransfer));
  while Result < Count do
  begin
    Part := Clamp(Count - Result, 0, LargestTransfer);
    fpcReadMemory(Buffer, Result, Bytes, 0, Part);
    if not fpcDevice(Handle).Write(Bytes, 0, Part) then
      Exit(-1);
    Inc(Result, Part);
  end;
end;

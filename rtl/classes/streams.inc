const
  StreamChunkSize = 65536;

procedure WriteBytesOf(Stream: TStream; const S: RawByteString);
begin
  if S <> '' then
    Stream.WriteBuffer(PAnsiChar(S)^, Length(S));
end;

{ What one call of Read yields. }
function ReadUpTo(Stream: TStream; Count: LongInt): RawByteString;
begin
  Result := '';
  SetLength(Result, Count);
  if Count > 0 then
    SetLength(Result, Stream.Read(Result[1], Count));
end;

function ReadToEnd(Stream: TStream): RawByteString;
var
  Chunk: RawByteString;
begin
  Result := '';
  repeat
    Chunk := ReadUpTo(Stream, StreamChunkSize);
    Result := Result + Chunk;
  until Chunk = '';
end;

procedure TStream.InvalidSeek;
begin
  raise EStreamError.CreateFmt(SSeekNotImplemented, [ClassName]);
end;

procedure TStream.ReadNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoReading, [ClassName]);
end;

procedure TStream.WriteNotImplemented;
begin
  raise EStreamError.CreateFmt(SStreamNoWriting, [ClassName]);
end;

procedure TStream.Discard(const Count: Int64);
var
  Remaining: Int64;
begin
  for Remaining := Count downto 1 do
    ReadByte;
end;

procedure TStream.FakeSeekForward(Offset: Int64; const Origin: TSeekOrigin; const Current: Int64);
begin
  if Origin = soBeginning then
    Dec(Offset, Current);
  if (Offset < 0) or (Origin = soEnd) then
    InvalidSeek;
  Discard(Offset);
end;

function TStream.GetPosition: Int64;
begin
  Result := Seek(Int64(0), soCurrent);
end;

procedure TStream.SetPosition(const NewPosition: Int64);
begin
  Seek(NewPosition, soBeginning);
end;

function TStream.GetSize: Int64;
var
  Saved: Int64;
begin
  Saved := Seek(Int64(0), soCurrent);
  Result := Seek(Int64(0), soEnd);
  Seek(Saved, soBeginning);
end;

procedure TStream.SetSize64(const NewSize: Int64);
begin
  SetSize(NewSize);
end;

procedure TStream.SetSize(NewSize: LongInt);
begin
end;

procedure TStream.SetSize(const NewSize: Int64);
begin
  if NewSize > MaxInt then
    raise ERangeError.CreateFmt(SListCapacityError, [NewSize]);
  SetSize(LongInt(NewSize));
end;

function TStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  ReadNotImplemented;
  Result := 0;
end;

function TStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  WriteNotImplemented;
  Result := 0;
end;

function TStream.Seek(Offset: LongInt; Origin: Word): LongInt;
begin
  if FSeeking then
    InvalidSeek;
  FSeeking := True;
  try
    Result := LongInt(Seek(Int64(Offset), TSeekOrigin(Origin)));
  finally
    FSeeking := False;
  end;
end;

function TStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := Seek(LongInt(Offset), Word(Ord(Origin)));
end;

procedure TStream.ReadBuffer(var Buffer; Count: LongInt);
var
  Done, Part: LongInt;
begin
  Done := Read(Buffer, Count);
  Part := Done;
  while Done < Count do
  begin
    if Part <= 0 then
      raise EReadError.Create(SReadError);
    Part := Read(PByte(@Buffer)[Done], Count - Done);
    Inc(Done, Part);
  end;
end;

procedure TStream.WriteBuffer(const Buffer; Count: LongInt);
var
  Done, Part: LongInt;
begin
  Done := Write(Buffer, Count);
  Part := Done;
  while Done < Count do
  begin
    if Part <= 0 then
      raise EWriteError.Create(SWriteError);
    Part := Write(PByte(@Buffer)[Done], Count - Done);
    Inc(Done, Part);
  end;
end;

function TStream.CopyFrom(Source: TStream; Count: Int64): Int64;
var
  Chunk: TBytes;
  Part: LongInt;
begin
  if Count = 0 then
    Source.Position := 0;
  SetLength(Chunk, StreamChunkSize);
  Result := 0;
  while (Count = 0) or (Result < Count) do
  begin
    Part := Length(Chunk);
    if (Count > 0) and (Count - Result < Part) then
      Part := Count - Result;
    if Count = 0 then
      Part := Source.Read(Chunk[0], Part)
    else
      Source.ReadBuffer(Chunk[0], Part);
    if Part <= 0 then
      Exit;
    WriteBuffer(Chunk[0], Part);
    Inc(Result, Part);
  end;
end;

function TStream.ReadByte: Byte;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadWord: Word;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadDWord: LongWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadQWord: QWord;
begin
  ReadBuffer(Result, SizeOf(Result));
end;

function TStream.ReadAnsiString: AnsiString;
begin
  Result := '';
  SetLength(Result, LongInt(ReadDWord));
  if Result <> '' then
    ReadBuffer(Result[1], Length(Result));
end;

procedure TStream.WriteByte(Value: Byte);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteWord(Value: Word);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteDWord(Value: LongWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteQWord(Value: QWord);
begin
  WriteBuffer(Value, SizeOf(Value));
end;

procedure TStream.WriteAnsiString(const S: AnsiString);
begin
  WriteDWord(Length(S));
  WriteBytesOf(Self, S);
end;

constructor TOwnerStream.Create(ASource: TStream);
begin
  FSource := ASource;
end;

destructor TOwnerStream.Destroy;
begin
  if FOwner then
    FSource.Free;
  inherited Destroy;
end;

procedure THandleStream.SetSize(NewSize: LongInt);
begin
  SetSize(Int64(NewSize));
end;

procedure THandleStream.SetSize(const NewSize: Int64);
begin
  if not FileTruncate(FHandle, NewSize) then
    raise EInOutError.Create(SWriteError);
  Position := NewSize;
end;

constructor THandleStream.Create(AHandle: THandle);
begin
  FHandle := AHandle;
end;

function THandleStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := JLMath.max(FileRead(FHandle, Buffer, Count), 0);
end;

function THandleStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Result := JLMath.max(FileWrite(FHandle, Buffer, Count), 0);
end;

function THandleStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Result := FileSeek(FHandle, Offset, Ord(Origin));
end;

constructor TFileStream.Create(const AFileName: AnsiString; Mode: Word; Rights: LongWord);
begin
  FFileName := AFileName;
  if Mode and fmCreate <> 0 then
  begin
    FHandle := FileCreate(AFileName);
    if FHandle = feInvalidHandle then
      raise EFCreateError.CreateFmt(SFCreateErrorEx, [AFileName, SysErrorMessage(GetLastOSError)]);
  end
  else
  begin
    FHandle := FileOpen(AFileName, Mode);
    if FHandle = feInvalidHandle then
      raise EFOpenError.CreateFmt(SFOpenErrorEx, [AFileName, SysErrorMessage(GetLastOSError)]);
  end;
end;

destructor TFileStream.Destroy;
begin
  FileClose(FHandle);
  inherited Destroy;
end;

function TCustomMemoryStream.GetMemory: Pointer;
begin
  Result := FMemory;
end;

function TCustomMemoryStream.GetSize: Int64;
begin
  Result := FSize;
end;

function TCustomMemoryStream.GetPosition: Int64;
begin
  Result := FPosition;
end;

procedure TCustomMemoryStream.SetPointer(Block: Pointer; ASize: PtrInt);
begin
  FMemory := Block;
  FSize := ASize;
end;

function TCustomMemoryStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Result := JLMath.min(Count, FSize - FPosition);
  if (Result <= 0) or (FPosition < 0) then
    Exit(0);
  fpcMoveFromBlock(FMemory, FPosition, Buffer, Result);
  Inc(FPosition, Result);
end;

function TCustomMemoryStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  case Origin of
    soBeginning: FPosition := Offset;
    soCurrent: Inc(FPosition, Offset);
    soEnd: FPosition := FSize + Offset;
  end;
  Result := FPosition;
end;

procedure TCustomMemoryStream.SaveToStream(Stream: TStream);
begin
  if FSize > 0 then
    Stream.WriteBuffer(FMemory^, FSize);
end;

procedure TCustomMemoryStream.SaveToFile(const FileName: AnsiString);
var
  Target: TStream;
begin
  Target := TFileStream.Create(FileName, fmCreate);
  try
    SaveToStream(Target);
  finally
    Target.Free;
  end;
end;

procedure TMemoryStream.SetCapacity(NewCapacity: PtrInt);
begin
  SetPointer(Realloc(NewCapacity), FSize);
  FCapacity := NewCapacity;
end;

procedure TMemoryStream.Reserve(Needed: PtrInt);
begin
  if Needed > FCapacity then
    Capacity := JLMath.max(Needed, FCapacity + FCapacity div 2 + 256);
end;

function TMemoryStream.Realloc(var NewCapacity: PtrInt): Pointer;
begin
  SetLength(FBytes, NewCapacity);
  Result := Pointer(FBytes);
end;

procedure TMemoryStream.Clear;
begin
  FSize := 0;
  FPosition := 0;
  Capacity := 0;
end;

procedure TMemoryStream.SetSize(NewSize: LongInt);
begin
  Reserve(NewSize);
  FSize := NewSize;
  FPosition := JLMath.min(FPosition, FSize);
end;

function TMemoryStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  if (Count <= 0) or (FPosition < 0) then
    Exit(0);
  Reserve(FPosition + Count);
  fpcMoveToBlock(Buffer, FMemory, FPosition, Count);
  Inc(FPosition, Count);
  FSize := JLMath.max(FSize, FPosition);
  Result := Count;
end;

procedure TMemoryStream.LoadFromStream(Stream: TStream);
begin
  Stream.Position := 0;
  Size := Stream.Size;
  if FSize > 0 then
    Stream.ReadBuffer(FMemory^, FSize);
end;

procedure TMemoryStream.LoadFromFile(const FileName: AnsiString);
var
  Source: TStream;
begin
  Source := TFileStream.Create(FileName, fmOpenRead);
  try
    LoadFromStream(Source);
  finally
    Source.Free;
  end;
end;

constructor TBytesStream.Create(const ABytes: TBytes);
begin
  FBytes := ABytes;
  FCapacity := Length(ABytes);
  SetPointer(Pointer(FBytes), FCapacity);
end;

function TStringStream.GetEncoding: TEncoding;
begin
  if FEncoding = nil then
    Exit(TEncoding.Default);
  Result := FEncoding;
end;

function TStringStream.GetDataString: AnsiString;
begin
  Result := Encoding.GetAnsiString(FBytes, 0, FSize);
end;

function TStringStream.GetUnicodeDataString: UnicodeString;
begin
  Result := Encoding.GetString(FBytes, 0, FSize);
end;

procedure TStringStream.WriteBytes(const Encoded: TBytes);
begin
  if Encoded <> nil then
    WriteBuffer(Encoded[0], Length(Encoded));
end;

constructor TStringStream.Create(const S: AnsiString);
begin
  CreateRaw(S);
end;

constructor TStringStream.CreateRaw(const S: RawByteString);
begin
  inherited Create(BytesOf(S));
end;

constructor TStringStream.Create(const S: AnsiString; AEncoding: TEncoding; AOwnsEncoding: Boolean);
begin
  FEncoding := AEncoding;
  FOwnsEncoding := AOwnsEncoding and not TEncoding.IsStandardEncoding(AEncoding);
  inherited Create(Encoding.GetAnsiBytes(S));
end;

constructor TStringStream.Create(const S: AnsiString; CodePage: LongInt);
begin
  Create(S, TEncoding.GetEncoding(CodePage));
end;

destructor TStringStream.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

function TStringStream.ReadString(Count: LongInt): AnsiString;
begin
  Result := Encoding.GetAnsiString(BytesOf(ReadUpTo(Self, JLMath.min(Count, FSize))));
end;

function TStringStream.ReadAnsiString(Count: LongInt): AnsiString;
begin
  Result := ReadString(Count);
end;

function TStringStream.ReadUnicodeString(Count: LongInt): UnicodeString;
begin
  Result := UnicodeString(ReadString(Count));
end;

procedure TStringStream.WriteString(const S: AnsiString);
begin
  WriteBytes(Encoding.GetAnsiBytes(S));
end;

procedure TStringStream.WriteAnsiString(const S: AnsiString);
begin
  WriteString(S);
end;

procedure TStringStream.WriteUnicodeString(const S: UnicodeString);
begin
  WriteBytes(Encoding.GetBytes(S));
end;

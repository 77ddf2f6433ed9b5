constructor TStreamAdapter.Create(AStream: TStream; Ownership: TStreamOwnership);
begin
  FStream := AStream;
  FOwnership := Ownership;
end;

destructor TStreamAdapter.Destroy;
begin
  if FOwnership = soOwned then
    FStream.Free;
  inherited Destroy;
end;

function TStreamAdapter.Read(Buffer: Pointer; Count: DWord; Done: PDWord): HResult;
begin
  if Buffer = nil then
    Exit(STG_E_INVALIDPOINTER);
  Count := FStream.Read(Buffer^, Count);
  if Done <> nil then
    Done^ := Count;
  Result := S_OK;
end;

function TStreamAdapter.Write(Buffer: Pointer; Count: DWord; Done: PDWord): HResult;
begin
  if Buffer = nil then
    Exit(STG_E_INVALIDPOINTER);
  Count := FStream.Write(Buffer^, Count);
  if Done <> nil then
    Done^ := Count;
  Result := S_OK;
end;

function TStreamAdapter.Seek(Offset: LargeInt; Origin: DWord; out NewPosition: LargeUInt): HResult;
begin
  if Origin > STREAM_SEEK_END then
    Exit(E_INVALIDARG);
  NewPosition := FStream.Seek(Offset, TSeekOrigin(Origin));
  Result := S_OK;
end;

function TStreamAdapter.SetSize(NewSize: LargeUInt): HResult;
begin
  FStream.Size := NewSize;
  Result := S_OK;
end;

function TStreamAdapter.CopyTo(Target: IStream; Count: LargeUInt;
  out CountRead, CountWritten: LargeUInt): HResult;
var
  Chunk: RawByteString;
  Written: DWord;
begin
  CountRead := 0;
  CountWritten := 0;
  repeat
    if Count - CountRead > StreamChunkSize then
      Chunk := ReadUpTo(FStream, StreamChunkSize)
    else
      Chunk := ReadUpTo(FStream, Count - CountRead);
    Written := 0;
    Result := Target.Write(PAnsiChar(Chunk), Length(Chunk), @Written);
    Inc(CountRead, Length(Chunk));
    Inc(CountWritten, Written);
  until (Chunk = '') or (Result <> S_OK);
end;

function TStreamAdapter.Stat(out Facts: TStatStg; Flags: DWord): HResult;
begin
  Facts := Default(TStatStg);
  Facts.dwType := STGTY_STREAM;
  Facts.cbSize := FStream.Size;
  Result := S_OK;
end;

function TStreamAdapter.Commit(Flags: DWord): HResult;
begin
  Result := S_OK;
end;

function TStreamAdapter.Revert: HResult;
begin
  Result := STG_E_REVERTED;
end;

function TStreamAdapter.LockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.UnlockRegion(Offset, Count: LargeUInt; LockType: DWord): HResult;
begin
  Result := STG_E_INVALIDFUNCTION;
end;

function TStreamAdapter.Clone(out Copied: IStream): HResult;
begin
  Result := STG_E_UNIMPLEMENTEDFUNCTION;
end;

function TProxyStream.GetIStream: IStream;
begin
  Result := FStream;
end;

constructor TProxyStream.Create(const Stream: IStream);
begin
  FStream := Stream;
end;

procedure TProxyStream.Check(Outcome: LongInt);
begin
  if Outcome < 0 then
    raise EStreamError.CreateFmt('Stream error $%.8x', [Outcome]);
end;

function TProxyStream.Read(var Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Read(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Write(const Buffer; Count: LongInt): LongInt;
begin
  Check(FStream.Write(@Buffer, Count, PDWord(@Result)));
end;

function TProxyStream.Seek(const Offset: Int64; Origin: TSeekOrigin): Int64;
begin
  Check(FStream.Seek(Offset, Ord(Origin), QWord(Result)));
end;

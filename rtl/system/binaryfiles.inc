function IsOpen(const F: FileRec): Boolean;
begin
  if (InOutRes = 0) and ((F.Mode < fmInput) or (F.Mode > fmInOut)) then
    InOutRes := FileNotOpen;
  Result := InOutRes = 0;
end;

procedure AssignBinary(var F: FileRec; const Name: RawByteString);
begin
  F.Handle := UnusedHandle;
  F.Mode := fmClosed;
  F.RecSize := 0;
  F.Name := Name;
end;

procedure CloseBinary(var F: FileRec);
begin
  if not IsOpen(F) then
    Exit;
  F.Mode := fmClosed;
  if not fpcCloseHandle(F.Handle) then
    ReportOSError;
end;

procedure OpenBinary(var F: FileRec; RecordSize: LongInt; Emptied: Boolean);
var
  Mode: LongInt;
begin
  if (F.Mode >= fmInput) and (F.Mode <= fmInOut) then
    CloseBinary(F);
  if not IsAssignedAndClosed(F.Mode) then
    Exit;
  Mode := fmInOut;
  if not Emptied then
    Mode := fmInput + FileMode and 3;
  if RecordSize = 0 then
    InOutRes := FileNotFound
  else if Mode > fmInOut then
    InOutRes := InvalidAccessCode
  else
  begin
    if F.Name <> '' then
      F.Handle := fpcOpenFile(F.Name, Mode <> fmInput, Emptied)
    else if Emptied or (Mode = fmOutput) then
      F.Handle := StdOutputHandle
    else
      F.Handle := StdInputHandle;
    F.RecSize := RecordSize;
    F.Window := nil;
    if F.Handle = UnusedHandle then
      ReportOSError
    else
      F.Mode := Mode;
  end;
end;

function RecordsIn(const F: FileRec; Bytes: Int64): Int64;
begin
  if Bytes >= 0 then
    Exit(Bytes div F.RecSize);
  ReportOSError;
  Result := 0;
end;

function ReadRecords(const F: FileRec; var Buffer; Count: Int64): LongInt;
begin
  if not IsOpenFor(F.Mode, fmInput) then
    Exit(0);
  Result := RecordsIn(F, fpcReadHandle(F.Handle, Buffer, Count * F.RecSize));
end;

function WriteRecords(const F: FileRec; const Buffer; Count: Int64): LongInt;
begin
  if not IsOpenFor(F.Mode, fmOutput) then
    Exit(0);
  if F.Handle = StdOutputHandle then
    FlushConsole;
  Result := RecordsIn(F, fpcWriteHandle(F.Handle, Buffer, Count * F.RecSize));
end;

procedure ReadAllRecords(const F: FileRec; var Buffer; Count: Int64);
begin
  if (ReadRecords(F, Buffer, Count) < Count) and (InOutRes = 0) then
    InOutRes := DiskReadError;
end;

procedure Assign(out F: file; const Name: RawByteString);
begin
  AssignBinary(FileRec(F), Name);
end;

procedure Assign(out F: TypedFile; const Name: RawByteString);
begin
  AssignBinary(FileRec(F), Name);
end;

procedure Reset(var F: file; Size: LongInt);
begin
  OpenBinary(FileRec(F), Size, False);
end;

procedure Reset(var F: TypedFile; Size: LongInt);
begin
  OpenBinary(FileRec(F), Size, False);
end;

procedure Rewrite(var F: file; Size: LongInt);
begin
  OpenBinary(FileRec(F), Size, True);
end;

procedure Rewrite(var F: TypedFile; Size: LongInt);
begin
  OpenBinary(FileRec(F), Size, True);
end;

procedure Close(var F: file);
begin
  CloseBinary(FileRec(F));
end;

procedure Erase(var F: file);
begin
  EraseByName(FileRec(F).Mode, FileRec(F).Name);
end;

procedure Rename(var F: file; const Name: RawByteString);
begin
  FileRec(F).Name := RenameByName(FileRec(F).Mode, FileRec(F).Name, Name);
end;

function FilePos(var F: file): Int64;
begin
  if not IsOpen(FileRec(F)) then
    Exit(0);
  Result := RecordsIn(FileRec(F), fpcDevice(FileRec(F).Handle).Position);
end;

function FileSize(var F: file): Int64;
begin
  if not IsOpen(FileRec(F)) then
    Exit(0);
  Result := RecordsIn(FileRec(F), fpcDevice(FileRec(F).Handle).Size);
end;

function Eof(var F: file): Boolean;
begin
  Result := IsOpen(FileRec(F)) and (FilePos(F) >= FileSize(F));
end;

procedure Seek(var F: file; Position: Int64);
begin
  if IsOpen(FileRec(F)) and
    not fpcDevice(FileRec(F).Handle).Seek(Position * FileRec(F).RecSize) then
    ReportOSError;
end;

procedure Truncate(var F: file);
begin
  if (InOutRes = 0) and (FileRec(F).Mode = fmInput) then
    InOutRes := FileNotOpen;
  if IsOpen(FileRec(F)) and
    not fpcDevice(FileRec(F).Handle).Resize(FilePos(F) * FileRec(F).RecSize) then
    ReportOSError;
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64);
begin
  ReadAllRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Int64; var Done: Int64);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: LongInt; var Done: LongInt);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: LongWord; var Done: LongWord);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Word; var Done: Word);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockRead(var F: file; var Buffer; Count: Word; var Done: SmallInt);
begin
  Done := ReadRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64);
begin
  WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Int64; var Done: Int64);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: LongInt; var Done: LongInt);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: LongWord; var Done: LongWord);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Word; var Done: Word);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure BlockWrite(var F: file; const Buffer; Count: Word; var Done: SmallInt);
begin
  Done := WriteRecords(FileRec(F), Buffer, Count);
end;

procedure fpcReadTyped(var F: TypedFile; out Value);
begin
  ReadAllRecords(FileRec(F), Value, 1);
end;

procedure fpcWriteTyped(var F: TypedFile; const Value);
begin
  WriteRecords(FileRec(F), Value, 1);
end;

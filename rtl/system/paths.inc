var
  { Nil until the program changes directory. }
  CurrentDirectory: JIFile;

function FailWith(Error: LongInt): Boolean;
begin
  fpcLastOSError := Error;
  Result := False;
end;

function fpcResolvePath(const Name: RawByteString): JIFile;
begin
  Result := JIFile.Create(UnicodeString(Name));
  if (CurrentDirectory <> nil) and (Name <> '') and not Result.isAbsolute then
    Result := JIFile.Create(CurrentDirectory, UnicodeString(Name));
end;

{ Java gives the reason for a failure only as a translated message, so it is found by looking. }
function ExplainFailure(Path: JIFile; Creating: Boolean): Boolean;
var
  Folder: JIFile;
begin
  if Path.isDirectory then
    Exit(FailWith(fpcIsADirectory));
  if Path.exists then
    Exit(FailWith(fpcPermissionDenied));
  Folder := Path.getAbsoluteFile.getParentFile;
  if Creating and (Folder <> nil) and Folder.isDirectory then
    Exit(FailWith(fpcPermissionDenied));
  while (Folder <> nil) and not Folder.exists do
    Folder := Folder.getParentFile;
  if (Folder <> nil) and not Folder.isDirectory then
    Exit(FailWith(fpcNotADirectory));
  Result := FailWith(fpcNoSuchFile);
end;

function RequireDirectory(Path: JIFile): Boolean;
begin
  if Path.isDirectory then
    Exit(True);
  if Path.exists then
    Exit(FailWith(fpcNotADirectory));
  Result := ExplainFailure(Path, False);
end;

function fpcDeleteFile(const Name: RawByteString): Boolean;
var
  Path: JIFile;
begin
  Path := fpcResolvePath(Name);
  Result := (not Path.isDirectory and Path.delete) or ExplainFailure(Path, False);
end;

function fpcRenameFile(const OldName, NewName: RawByteString): Boolean;
var
  Source, Target: JIFile;
begin
  Source := fpcResolvePath(OldName);
  Target := fpcResolvePath(NewName);
  if Source.renameTo(Target) then
    Result := True
  else if Source.exists then
    Result := ExplainFailure(Target, True)
  else
    Result := ExplainFailure(Source, False);
end;

function fpcCreateDirectory(const Name: RawByteString): Boolean;
var
  Path: JIFile;
begin
  Path := fpcResolvePath(Name);
  if Path.exists then
    Exit(FailWith(fpcAlreadyExists));
  Result := Path.mkdir or ExplainFailure(Path, True);
end;

function fpcRemoveDirectory(const Name: RawByteString): Boolean;
var
  Path: JIFile;
begin
  Path := fpcResolvePath(Name);
  Result := RequireDirectory(Path) and (Path.delete or FailWith(fpcDirectoryNotEmpty));
end;

function fpcChangeDirectory(const Name: RawByteString): Boolean;
var
  Path: JIFile;
begin
  Path := fpcResolvePath(Name);
  Result := RequireDirectory(Path);
  if Result then
    CurrentDirectory := Path.getCanonicalFile;
end;

procedure MkDir(const Name: RawByteString);
begin
  if (InOutRes = 0) and (Name <> '') and not fpcCreateDirectory(Name) then
    ReportOSError;
end;

procedure RmDir(const Name: RawByteString);
begin
  if (InOutRes <> 0) or (Name = '') then
    Exit;
  if Name = '.' then
    InOutRes := CannotRemoveCurrentDirectory
  else if not fpcRemoveDirectory(Name) then
    ReportOSError;
end;

procedure ChDir(const Name: RawByteString);
begin
  if (InOutRes <> 0) or (Name = '') or fpcChangeDirectory(Name) then
    Exit;
  ReportOSError;
  if InOutRes = FileNotFound then
    InOutRes := PathNotFound;
end;

procedure GetDir(Drive: Byte; var Directory: UnicodeString);
begin
  Directory := fpcResolvePath('.').getCanonicalPath;
end;

procedure GetDir(Drive: Byte; var Directory: RawByteString);
begin
  Directory := AnsiString(fpcResolvePath('.').getCanonicalPath);
end;

procedure GetDir(Drive: Byte; var Directory: ShortString);
begin
  Directory := AnsiString(fpcResolvePath('.').getCanonicalPath);
end;

function TSearchRec.GetTimeStamp: TDateTime;
begin
  Result := FileDateToDateTime(Time);
end;

function FileOpen(const FileName: RawByteString; Mode: LongInt): THandle;
begin
  Result := fpcOpenFile(FileName, Mode and 3 <> fmOpenRead, False);
end;

function FileCreate(const FileName: RawByteString; ShareMode: LongInt; Rights: LongInt): THandle;
begin
  Result := fpcOpenFile(FileName, True, True);
end;

function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
begin
  Result := fpcReadHandle(Handle, Buffer, Count);
end;

function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
begin
  Result := fpcWriteHandle(Handle, Buffer, Count);
end;

function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
begin
  Result := Offset;
  case Origin of
    fsFromCurrent: Inc(Result, fpcDevice(Handle).Position);
    fsFromEnd: Inc(Result, fpcDevice(Handle).Size);
  end;
  if not fpcDevice(Handle).Seek(Result) then
    Result := -1;
end;

function FileFlush(Handle: THandle): Boolean;
begin
  Result := fpcDevice(Handle).Sync;
end;

function FileTruncate(Handle: THandle; Size: Int64): Boolean;
begin
  Result := fpcDevice(Handle).Resize(Size);
end;

procedure FileClose(Handle: THandle);
begin
  fpcCloseHandle(Handle);
end;

function GetFileHandle(var F: file): THandle;
begin
  Result := FileRec(F).Handle;
end;

function GetFileHandle(var F: Text): THandle;
begin
  Result := TextRec(F).Handle;
end;

function DateOfPath(Path: JIFile): LongInt;
begin
  if (Path = nil) or not Path.exists then
    Exit(-1);
  Result := LongInt(Path.lastModified div MSecsPerSec);
end;

function SetDateOfPath(Path: JIFile; Age: LongInt): LongInt;
begin
  if (Path = nil) or not Path.exists then
    Exit(fpcNoSuchFile);
  Result := Ord(not Path.setLastModified(Int64(Age) * MSecsPerSec)) * fpcPermissionDenied;
end;

function AttributesOf(Path: JIFile): LongInt;
var
  Name: AnsiString;
begin
  if not Path.exists then
    Exit(-1);
  Name := AnsiString(Path.getName);
  Result := faArchive;
  if Path.isDirectory then
    Inc(Result, faDirectory)
  else if not Path.isFile then
    Inc(Result, faSysFile);
  if not Path.canWrite then
    Inc(Result, faReadOnly);
  if (Length(Name) > 1) and (Name[1] = '.') and (Name[2] <> '.') then
    Inc(Result, faHidden);
end;

function FileGetDate(Handle: THandle): LongInt;
begin
  Result := DateOfPath(fpcDevice(Handle).Path);
end;

function FileAge(const FileName: RawByteString): LongInt;
begin
  if not FileExists(FileName) then
    Exit(-1);
  Result := DateOfPath(fpcResolvePath(FileName));
end;

function FileAge(const FileName: RawByteString; out DateTime: TDateTime;
  FollowLink: Boolean): Boolean;
begin
  Result := FileExists(FileName);
  if Result then
    DateTime := FileDateToDateTime(FileAge(FileName));
end;

function FileSetDate(Handle: THandle; Age: LongInt): LongInt;
begin
  Result := SetDateOfPath(fpcDevice(Handle).Path, Age);
end;

function FileSetDate(const FileName: RawByteString; Age: LongInt): LongInt;
begin
  Result := SetDateOfPath(fpcResolvePath(FileName), Age);
end;

function FileGetAttr(const FileName: RawByteString): LongInt;
begin
  Result := AttributesOf(fpcResolvePath(FileName));
end;

function FileSetAttr(const FileName: RawByteString; Attr: LongInt): LongInt;
begin
  Result := -1;
end;

function FileIsReadOnly(const FileName: RawByteString): Boolean;
begin
  Result := not fpcResolvePath(FileName).canWrite;
end;

function FileExists(const FileName: RawByteString; FollowLink: Boolean): Boolean;
begin
  Result := (FileName <> '') and fpcResolvePath(FileName).exists and not DirectoryExists(FileName);
end;

function DirectoryExists(const Directory: RawByteString; FollowLink: Boolean): Boolean;
begin
  Result := (Directory <> '') and fpcResolvePath(Directory).isDirectory;
end;

function DeleteFile(const FileName: RawByteString): Boolean;
begin
  Result := fpcDeleteFile(FileName);
end;

function RenameFile(const OldName, NewName: RawByteString): Boolean;
begin
  Result := fpcRenameFile(OldName, NewName);
end;

function GetCurrentDir: AnsiString;
begin
  Result := AnsiString(fpcResolvePath('.').getCanonicalPath);
end;

function SetCurrentDir(const NewDir: RawByteString): Boolean;
begin
  Result := fpcChangeDirectory(NewDir);
end;

function CreateDir(const NewDir: RawByteString): Boolean;
begin
  Result := fpcCreateDirectory(NewDir);
end;

function RemoveDir(const Dir: RawByteString): Boolean;
begin
  Result := fpcRemoveDirectory(Dir);
end;

function ForceDirectories(const Dir: RawByteString): Boolean;
var
  Parent: RawByteString;
begin
  if Dir = '' then
    raise EInOutError.Create(SCannotCreateEmptyDir);
  if DirectoryExists(Dir) then
    Exit(True);
  Parent := ExtractFilePath(ExcludeTrailingPathDelimiter(Dir));
  Result := ((Parent = '') or ForceDirectories(Parent)) and (CreateDir(Dir) or
    DirectoryExists(Dir));
end;

function DiskFree(Drive: Byte): Int64;
begin
  if Drive <> 0 then
    Exit(-1);
  Result := fpcResolvePath('.').getUsableSpace;
end;

function DiskSize(Drive: Byte): Int64;
begin
  if Drive <> 0 then
    Exit(-1);
  Result := fpcResolvePath('.').getTotalSpace;
end;

function FileSearch(const Name, DirList: RawByteString; ImplicitCurrentDir: Boolean): RawByteString;
var
  Rest, Folder: AnsiString;
begin
  if ImplicitCurrentDir and FileExists(Name) then
    Exit(Name);
  Rest := DirList;
  while Rest <> '' do
  begin
    Folder := TakeUntil(Rest, PathSeparator);
    if (Folder <> '') and FileExists(ConcatPaths([Folder, Name])) then
      Exit(ConcatPaths([Folder, Name]));
  end;
  Result := '';
end;

function ExeSearch(const Name: RawByteString; const DirList: RawByteString): RawByteString;
begin
  Result := FileSearch(Name, BoolToStr(DirList = '', GetEnvironmentVariable('PATH'), DirList),
    False);
end;

function fpcMatchesMask(const S, Mask: AnsiString): Boolean;
var
  Position, InMask, Star, Resume: LongInt;
begin
  Position := 1;
  InMask := 1;
  Star := 0;
  Resume := 0;
  while Position <= Length(S) do
    if IsDelimiter('*', Mask, InMask) then
    begin
      Star := InMask;
      Resume := Position;
      Inc(InMask);
    end
    else if (InMask <= Length(Mask)) and ((Mask[InMask] = '?') or (Mask[InMask] = S[Position])) then
    begin
      Inc(Position);
      Inc(InMask);
    end
    else if Star = 0 then
      Exit(False)
    else
    begin
      Inc(Resume);
      Position := Resume;
      InMask := Star + 1;
    end;
  while IsDelimiter('*', Mask, InMask) do
    Inc(InMask);
  Result := InMask > Length(Mask);
end;

function FindFirst(const Path: RawByteString; Attr: LongInt; out Found: TSearchRec): LongInt;
begin
  Found.FFolder := fpcResolvePath(ExtractFilePath(Path) + '.');
  Found.FMask := ExtractFileName(Path);
  Found.FNames := Found.FFolder.list;
  { Java lists neither . nor .., which get the indices -2 and -1. }
  Found.FNext := -2;
  Found.ExcludeAttr := not (Attr or faArchive or faReadOnly);
  Result := FindNext(Found);
end;

function FindNext(var Found: TSearchRec): LongInt;
var
  Name: AnsiString;
  Path: JIFile;
begin
  while (Found.FFolder <> nil) and (Found.FNext < Length(Found.FNames)) do
  begin
    if Found.FNext < 0 then
      Name := StringOfChar('.', Found.FNext + 3)
    else
      Name := AnsiString(Found.FNames[Found.FNext]);
    Inc(Found.FNext);
    Path := JIFile.Create(Found.FFolder, UnicodeString(Name));
    if fpcMatchesMask(Name, Found.FMask) and (AttributesOf(Path) and Found.ExcludeAttr = 0) then
    begin
      Found.Name := Name;
      Found.Attr := AttributesOf(Path);
      Found.Size := Path.length;
      Found.Time := DateOfPath(Path);
      Exit(0);
    end;
  end;
  Result := -1;
end;

procedure FindClose(var Found: TSearchRec);
begin
  Found.FFolder := nil;
  Found.FNames := nil;
end;

function ReadToEnd(Handle: THandle): RawByteString;
var
  Bytes: TJByteArray;
  Count: LongInt;
begin
  Result := '';
  SetLength(Bytes, 65536);
  repeat
    Count := fpcDevice(Handle).Read(Bytes, 0, Length(Bytes));
    if Count < 0 then
      RaiseLastOSError;
    Result := Result + fpcMakeString(Bytes, 0, Count);
  until Count = 0;
end;

function GetFileAsString(const FileName: RawByteString): RawByteString;
var
  Handle: THandle;
begin
  Handle := FileOpen(FileName, fmOpenRead);
  if Handle = feInvalidHandle then
    raise EFileNotFoundException.Create(SFileNotFound);
  try
    Result := ReadToEnd(Handle);
  finally
    FileClose(Handle);
  end;
end;

function GetFileAsString(const FileName: RawByteString; Encoding: TEncoding): RawByteString;
begin
  Result := Encoding.GetAnsiString(GetFileContents(FileName));
end;

function GetFileContents(const FileName: RawByteString): TBytes;
begin
  Result := BytesOf(GetFileAsString(FileName));
end;

function GetFileContents(Handle: THandle): TBytes;
begin
  Result := BytesOf(ReadToEnd(Handle));
end;

function FileSearch(const Name, DirList: RawByteString; Options: TFileSearchOptions): RawByteString;
begin
  Result := FileSearch(Name, BoolToStr(sfoStripQuotes in Options, AnsiString(DirList).Replace('"',
    ''), DirList), sfoImplicitCurrentDir in Options);
end;

function ExpandFileNameCase(const FileName: RawByteString;
  out Match: TFilenameCaseMatch): RawByteString;
var
  Found: TSearchRec;
  More: Boolean;
begin
  Result := ExpandFileName(FileName);
  Match := mkExactMatch;
  if fpcResolvePath(Result).exists then
    Exit;
  Match := mkNone;
  More := FindFirst(ExtractFilePath(Result) + '*', faAnyFile, Found) = 0;
  while More do
  begin
    if AnsiSameText(Found.Name, ExtractFileName(FileName)) then
      if Match = mkNone then
      begin
        Match := mkSingleMatch;
        Result := ExtractFilePath(Result) + Found.Name;
      end
      else
        Match := mkAmbiguous;
    More := FindNext(Found) = 0;
  end;
end;

function FileGetSymLinkTarget(const FileName: RawByteString; out Target: RawByteString): Boolean;
var
  Link: JIFile;
begin
  Link := fpcResolvePath(FileName).getAbsoluteFile;
  Target := AnsiString(Link.getCanonicalPath);
  Result := (Link.getParentFile <> nil) and
    (JIFile.Create(Link.getParentFile.getCanonicalFile,
      Link.getName).getPath <> Link.getCanonicalPath);
end;

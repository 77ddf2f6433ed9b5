function LastSeparator(const FileName: RawByteString): LongInt;
begin
  Result := Length(FileName);
  while (Result > 0) and not IsPathDelimiter(FileName, Result) do
    Dec(Result);
end;

{ The position of the extension's dot, or the one past the end. }
function ExtensionStart(const FileName: RawByteString): LongInt;
var
  NameStart: LongInt;
begin
  NameStart := LastSeparator(FileName) + 1;
  Result := LastDelimiter(ExtensionSeparator, FileName);
  if (Result < NameStart) or ((Result = NameStart) and not FirstDotAtFileNameStartIsExtension) then
    Result := Length(FileName) + 1;
end;

function IsPathDelimiter(const Path: RawByteString; Index: LongInt): Boolean;
begin
  Result := (Index > 0) and (Index <= Length(Path)) and (Path[Index] in AllowDirectorySeparators);
end;

function ExtractFilePath(const FileName: RawByteString): RawByteString;
begin
  Result := Copy(FileName, 1, LastSeparator(FileName));
end;

function ExtractFileDir(const FileName: RawByteString): RawByteString;
begin
  Result := ExtractFilePath(FileName);
  if (Length(Result) > 1) and not IsPathDelimiter(Result, Length(Result) - 1) then
    SetLength(Result, Length(Result) - 1);
end;

function ExtractFileDrive(const FileName: RawByteString): RawByteString;
var
  Stop, Separators: LongInt;
begin
  if not IsPathDelimiter(FileName, 1) or not IsPathDelimiter(FileName, 2) then
    Exit('');
  Separators := 0;
  for Stop := 3 to Length(FileName) do
  begin
    Inc(Separators, Ord(IsPathDelimiter(FileName, Stop)));
    if Separators = 2 then
      Exit(Copy(FileName, 1, Stop - 1));
  end;
  Result := FileName;
end;

function ExtractFileName(const FileName: RawByteString): RawByteString;
begin
  Result := Copy(FileName, LastSeparator(FileName) + 1, MaxInt);
end;

function ExtractFileExt(const FileName: RawByteString): RawByteString;
begin
  Result := Copy(FileName, ExtensionStart(FileName), MaxInt);
end;

function ChangeFileExt(const FileName, Extension: RawByteString): RawByteString;
begin
  Result := Copy(FileName, 1, ExtensionStart(FileName) - 1) + Extension;
end;

function IncludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  if IsPathDelimiter(Path, Length(Path)) then
    Exit(Path);
  Result := Path + PathDelim;
end;

function IncludeTrailingBackslash(const Path: RawByteString): RawByteString;
begin
  Result := IncludeTrailingPathDelimiter(Path);
end;

function ExcludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1, Length(Path) - Ord(IsPathDelimiter(Path, Length(Path))));
end;

function ExcludeTrailingBackslash(const Path: RawByteString): RawByteString;
begin
  Result := ExcludeTrailingPathDelimiter(Path);
end;

function IncludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  if IsPathDelimiter(Path, 1) then
    Exit(Path);
  Result := PathDelim + Path;
end;

function ExcludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
begin
  Result := Copy(Path, 1 + Ord(IsPathDelimiter(Path, 1)), MaxInt);
end;

function SetDirSeparators(const FileName: RawByteString): RawByteString;
var
  I: LongInt;
begin
  Result := FileName;
  for I := 1 to Length(Result) do
    if IsPathDelimiter(Result, I) then
      Result[I] := DirectorySeparator;
end;

procedure DoDirSeparators(var FileName: RawByteString);
begin
  FileName := SetDirSeparators(FileName);
end;

function ConcatPaths(const Paths: array of RawByteString): RawByteString;
var
  I: LongInt;
begin
  Result := '';
  for I := 0 to High(Paths) do
    if I = 0 then
      Result := Paths[I]
    else
      Result := IncludeTrailingPathDelimiter(Result) + ExcludeLeadingPathDelimiter(Paths[I]);
end;

function ExpandFileName(const FileName: RawByteString): RawByteString;
var
  Rest, Part: AnsiString;
  NamesFolder: Boolean;
  RootLength: LongInt;
begin
  Rest := SetDirSeparators(FileName);
  NamesFolder := (Rest = '') or IsPathDelimiter(Rest, Length(Rest));
  if (Rest = '~') or OccursAt('~/', Rest, 1) then
    Rest := GetUserDir + Copy(Rest, 3, MaxInt)
  else if not JIFile.Create(UnicodeString(Rest)).isAbsolute then
    Rest := IncludeTrailingPathDelimiter(SetDirSeparators(GetCurrentDir)) + Rest;
  Result := TakeUntil(Rest, PathDelim) + PathDelim;
  RootLength := Length(Result);
  { Two separators at the start may name another host. }
  if (RootLength = 1) and IsPathDelimiter(Rest, 1) then
    Result := Result + PathDelim;
  while Rest <> '' do
  begin
    Part := TakeUntil(Rest, PathDelim);
    if (Part = '..') and (Length(Result) > RootLength) then
      Result := ExtractFilePath(ExcludeTrailingPathDelimiter(Result))
    else if (Part <> '') and (Part <> '.') and (Part <> '..') then
      Result := Result + Part + PathDelim;
  end;
  if not NamesFolder and (Length(Result) > RootLength) then
    Result := ExcludeTrailingPathDelimiter(Result);
end;

function ExpandUNCFileName(const FileName: RawByteString): RawByteString;
begin
  Result := ExpandFileName(FileName);
end;

function ExtractRelativePath(const BaseName, DestName: RawByteString): RawByteString;
var
  Base, Dest: RawByteString;
  Shared, Most, I: LongInt;
begin
  if not SameText(ExtractFileDrive(BaseName), ExtractFileDrive(DestName)) then
    Exit(DestName);
  Base := SetDirSeparators(ExtractFilePath(BaseName));
  Dest := SetDirSeparators(DestName);
  { Two separators before the file's name make the folder before them another one. }
  Most := LastSeparator(Dest);
  if IsPathDelimiter(Dest, Most - 1) then
    Dec(Most, 2);
  Shared := 0;
  while (Shared < Length(Base)) and (Shared < Most) and (Base[Shared + 1] = Dest[Shared + 1]) do
    Inc(Shared);
  Shared := LastSeparator(Copy(Base, 1, Shared));
  Result := Copy(Dest, Shared + 1, MaxInt);
  for I := Shared + 1 to Length(Base) do
    if Base[I] = PathDelim then
      Result := '..' + PathDelim + Result;
end;

function AnsiCompareFileName(const S1, S2: AnsiString): SizeInt;
begin
  if FileNameCaseSensitive then
    Exit(AnsiCompareStr(S1, S2));
  Result := AnsiCompareText(S1, S2);
end;

function SameFileName(const S1, S2: AnsiString): Boolean;
begin
  Result := AnsiCompareFileName(S1, S2) = 0;
end;

function AnsiLowerCaseFileName(const S: AnsiString): AnsiString;
begin
  Result := AnsiLowerCase(S);
end;

function AnsiUpperCaseFileName(const S: AnsiString): AnsiString;
begin
  Result := AnsiUpperCase(S);
end;

function ExtractShortPathName(const FileName: RawByteString): RawByteString;
begin
  Result := FileName;
end;

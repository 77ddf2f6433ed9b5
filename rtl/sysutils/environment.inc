type
  JUEntrySet = interface external 'java.util' name 'Set'
    function toArray: TJObjectArray;
  end;

  JUVariables = interface external 'java.util' name 'Map'
    function entrySet: JUEntrySet;
  end;

  JLEnvironment = class external 'java.lang' name 'System' (JLObject)
    class function getenv: JUVariables; static;
  end;

  JLProcess = class external 'java.lang' name 'Process' (JLObject)
    function waitFor: LongInt;
  end;

  JLProcessBuilder = class external 'java.lang' name 'ProcessBuilder' (JLObject)
    constructor Create(command: TJStringArray);
    function directory(folder: JIFile): JLProcessBuilder;
    function inheritIO: JLProcessBuilder;
    function start: JLProcess;
  end;

  JIStartFailure = class external 'java.io' name 'IOException' (JLException)
  end;

function GetEnvironmentVariable(const Name: AnsiString): AnsiString;
begin
  Result := JavaText(JLSystem.getenv(JLString(UnicodeString(Name))));
end;

function GetEnvironmentVariableCount: LongInt;
begin
  Result := Length(JLEnvironment.getenv.entrySet.toArray);
end;

function GetEnvironmentString(Index: LongInt): AnsiString;
var
  Entries: TJObjectArray;
begin
  Entries := JLEnvironment.getenv.entrySet.toArray;
  if (Index < 1) or (Index > Length(Entries)) then
    Exit('');
  Result := JavaText(Entries[Index - 1].toString);
end;

{ The directory in an environment variable, or else Fallback, ending in a separator. }
function DirectoryFrom(const Variable, Fallback: AnsiString): AnsiString;
begin
  Result := GetEnvironmentVariable(Variable);
  if Result = '' then
    Result := Fallback;
  Result := IncludeTrailingPathDelimiter(Result);
end;

function GetUserDir: AnsiString;
begin
  Result := DirectoryFrom('HOME', JavaText(JLSystem.getProperty('user.home')));
end;

function GetTempDir(Global: Boolean): AnsiString;
begin
  if Assigned(OnGetTempDir) then
    Exit(IncludeTrailingPathDelimiter(OnGetTempDir(Global)));
  Result := DirectoryFrom('TEMP', DirectoryFrom('TMP',
    DirectoryFrom('TMPDIR', JavaText(JLSystem.getProperty('java.io.tmpdir')))));
end;

function GetTempFileName(const Dir: AnsiString; const Prefix: AnsiString): AnsiString;
var
  Stem: AnsiString;
  Number: LongInt;
begin
  if Assigned(OnGetTempFile) then
    Exit(OnGetTempFile(Dir, Prefix));
  Stem := ConcatPaths([BoolToStr(Dir = '', GetTempDir, Dir), BoolToStr(Prefix = '', 'TMP',
    Prefix)]);
  Number := 0;
  repeat
    Result := Stem + ZeroPadded(IntToStr(Number), 5) + '.tmp';
    Inc(Number);
  until not fpcResolvePath(Result).exists;
end;

function ApplicationName: AnsiString;
begin
  if Assigned(OnGetApplicationName) then
    Exit(OnGetApplicationName());
  Result := ChangeFileExt(ExtractFileName(ParamStr(0)), '');
end;

function VendorName: AnsiString;
begin
  if Assigned(OnGetVendorName) then
    Exit(OnGetVendorName());
  Result := '';
end;

function VendorConfigDir(Global: Boolean): AnsiString;
begin
  Result := BoolToStr(Global, SysConfigDir, DirectoryFrom('XDG_CONFIG_HOME', GetUserDir +
    '.config'));
  Result := IncludeTrailingPathDelimiter(ConcatPaths([Result, VendorName]));
end;

function GetAppConfigDir(Global: Boolean): AnsiString;
begin
  Result := VendorConfigDir(Global) + ApplicationName + PathDelim;
end;

function GetAppConfigFile(Global: Boolean; SubDir: Boolean): AnsiString;
begin
  Result := BoolToStr(SubDir, GetAppConfigDir(Global), VendorConfigDir(Global)) +
    ApplicationName + ConfigExtension;
end;

function FindCmdLineSwitch(const Switch: AnsiString; const Chars: TSysCharSet;
  IgnoreCase: Boolean): Boolean;
var
  I: LongInt;
  Rest: AnsiString;
begin
  for I := 1 to ParamCount do
  begin
    Rest := Copy(ParamStr(I), 2, MaxInt);
    if (ParamStr(I) <> '') and (ParamStr(I)[1] in Chars) and
      ((Rest = Switch) or (IgnoreCase and SameText(Rest, Switch))) then
      Exit(True);
  end;
  Result := False;
end;

function FindCmdLineSwitch(const Switch: AnsiString; IgnoreCase: Boolean): Boolean;
begin
  Result := FindCmdLineSwitch(Switch, SwitchChars, IgnoreCase);
end;

procedure RaiseOSError(Code: LongInt; const Message: AnsiString);
var
  Error: EOSError;
begin
  Error := EOSError.Create(Message);
  Error.ErrorCode := Code;
  raise Error;
end;

function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags): LongInt;
const
  CannotExecute = 127;
var
  Command: TJStringArray;
  I: LongInt;
begin
  SetLength(Command, Length(Arguments) + 1);
  Command[0] := fpcResolvePath(Path).getAbsoluteFile.getPath;
  for I := 0 to High(Arguments) do
    Command[I + 1] := UnicodeString(Arguments[I]);
  SysFlushStdIO;
  try
    Result :=
      JLProcessBuilder.Create(Command).directory(fpcResolvePath('.')).inheritIO.start.waitFor;
  except
    on JIStartFailure do
      Result := CannotExecute;
  end;
  if Result = CannotExecute then
    RaiseOSError(Result, Format(SExecuteProcessFailed, [Path, Result]));
end;

function ExecuteProcess(const Path, CommandLine: RawByteString; Flags: TExecuteFlags): LongInt;
var
  Arguments: array of RawByteString;
  Rest: AnsiString;
begin
  Arguments := nil;
  Rest := Trim(CommandLine);
  while Rest <> '' do
  begin
    SetLength(Arguments, Length(Arguments) + 1);
    if Rest[1] = '"' then
    begin
      Delete(Rest, 1, 1);
      Arguments[High(Arguments)] := TakeUntil(Rest, '"');
    end
    else
      Arguments[High(Arguments)] := TakeUntil(Rest, ' ');
    Rest := TrimLeft(Rest);
  end;
  Result := ExecuteProcess(Path, Arguments, Flags);
end;

procedure Beep;
begin
  if Assigned(OnBeep) then
    OnBeep();
end;

function GetLastOSError: LongInt;
begin
  Result := fpcLastOSError;
end;

function SysErrorMessage(ErrorCode: LongInt): AnsiString;
begin
  case ErrorCode of
    0: Result := 'Success';
    1: Result := 'Operation not permitted';
    fpcNoSuchFile: Result := 'No such file or directory';
    fpcBadHandle: Result := 'Bad file number';
    fpcPermissionDenied: Result := 'Permission denied';
    fpcAlreadyExists: Result := 'File exists';
    fpcNotADirectory: Result := 'Not a directory';
    fpcIsADirectory: Result := 'Is a directory';
    fpcInvalidArgument: Result := 'Invalid argument';
    fpcNoSpaceLeft: Result := 'No space left on device';
    fpcDirectoryNotEmpty: Result := 'Directory not empty';
  else
    Result := 'Unknown Error (' + IntToStr(ErrorCode) + ')';
  end;
end;

procedure RaiseLastOSError(Code: LongInt);
begin
  RaiseOSError(Code, BoolToStr(Code = 0, SUnkOSError, Format(SOSError, [Code,
    SysErrorMessage(Code)])));
end;

procedure RaiseLastOSError;
begin
  RaiseLastOSError(GetLastOSError);
end;

procedure CheckOSError(Code: LongInt);
begin
  if Code <> 0 then
    RaiseLastOSError(Code);
end;

var
  TerminateProcs: array of TTerminateProc;

procedure AddTerminateProc(Ask: TTerminateProc);
begin
  Insert(Ask, TerminateProcs, 0);
end;

function CallTerminateProcs: Boolean;
var
  I: LongInt;
begin
  Result := True;
  for I := 0 to High(TerminateProcs) do
    Result := Result and TerminateProcs[I]();
end;

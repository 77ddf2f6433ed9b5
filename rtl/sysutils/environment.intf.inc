{ The environment, the command line, other programs and the errors of the operating system. }

type
  TExecuteFlags = set of (ExecInheritsHandles);
  TEventType = (etCustom, etInfo, etWarning, etError, etDebug);
  TEventTypes = set of TEventType;
  TGetAppNameEvent = function: AnsiString;
  TGetVendorNameEvent = function: AnsiString;
  TGetTempDirEvent = function(Global: Boolean): AnsiString;
  TGetTempFileEvent = function(const Dir, Prefix: AnsiString): AnsiString;
  TTerminateProc = function: Boolean;
  TBeepHandler = procedure;

const
  SwitchChars = ['-'];
  ConfigExtension: AnsiString = '.cfg';
  SysConfigDir: AnsiString = '/etc';

var
  OnGetApplicationName: TGetAppNameEvent;
  OnGetVendorName: TGetVendorNameEvent;
  OnGetTempDir: TGetTempDirEvent;
  OnGetTempFile: TGetTempFileEvent;
  OnBeep: TBeepHandler;

{ The value of an environment variable, which is empty if it is not set. }
function GetEnvironmentVariable(const Name: AnsiString): AnsiString;
{ The number of environment variables. }
function GetEnvironmentVariableCount: LongInt;
{ An environment variable as name=value, counted from 1. }
function GetEnvironmentString(Index: LongInt): AnsiString;
{ The user's home directory. }
function GetUserDir: AnsiString;
{ The directory for temporary files. }
function GetTempDir(Global: Boolean = True): AnsiString;
{ A name that no file has yet. }
function GetTempFileName(const Dir: AnsiString = ''; const Prefix: AnsiString = ''): AnsiString;
{ The program's name, unless OnGetApplicationName gives another. }
function ApplicationName: AnsiString;
{ What OnGetVendorName gives. }
function VendorName: AnsiString;
{ The directory for the program's settings. }
function GetAppConfigDir(Global: Boolean): AnsiString;
{ The file for the program's settings. }
function GetAppConfigFile(Global: Boolean; SubDir: Boolean = False): AnsiString;
{ Whether an argument is Switch after one of Chars. }
function FindCmdLineSwitch(const Switch: AnsiString; const Chars: TSysCharSet;
  IgnoreCase: Boolean): Boolean; overload;
function FindCmdLineSwitch(const Switch: AnsiString; IgnoreCase: Boolean = False): Boolean;
  overload;
{ Runs a program, waits for it and returns its exit code. Path is not looked up in PATH. }
function ExecuteProcess(const Path: RawByteString; const Arguments: array of RawByteString;
  Flags: TExecuteFlags = []): LongInt; overload;
{ Splits CommandLine at spaces outside double quotes. }
function ExecuteProcess(const Path, CommandLine: RawByteString; Flags: TExecuteFlags = []): LongInt;
  overload;
{ Calls OnBeep. }
procedure Beep;
{ Why the latest failed file operation failed. }
function GetLastOSError: LongInt;
{ The description of an error code. }
function SysErrorMessage(ErrorCode: LongInt): AnsiString;
{ Raises EOSError. }
procedure RaiseLastOSError(Code: LongInt); overload;
procedure RaiseLastOSError; overload;
{ Raises EOSError unless Code is 0. }
procedure CheckOSError(Code: LongInt);
{ Adds a function that CallTerminateProcs asks. }
procedure AddTerminateProc(Ask: TTerminateProc);
{ Whether all of them, from the latest on, agree that the program may end. }
function CallTerminateProcs: Boolean;

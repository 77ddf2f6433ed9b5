{ File names and directories. The JVM cannot change directory, so System keeps the current one. }

const
  LFNSupport = True;
  DirectorySeparator = '/';
  DriveSeparator = '';
  ExtensionSeparator = '.';
  PathSeparator = ':';
  AllFilesMask = '*';
  MaxPathLen = 4096;
  AllowDirectorySeparators: set of AnsiChar = ['\', '/'];
  AllowDriveSeparators: set of AnsiChar = [];
  FileNameCaseSensitive: Boolean = True;
  FileNameCasePreserving: Boolean = True;
  FirstDotAtFileNameStartIsExtension: Boolean = False;

  { Values of fpcLastOSError, numbered as on Linux. }
  fpcNoSuchFile = 2;
  fpcBadHandle = 9;
  fpcPermissionDenied = 13;
  fpcAlreadyExists = 17;
  fpcNotADirectory = 20;
  fpcIsADirectory = 21;
  fpcInvalidArgument = 22;
  fpcNoSpaceLeft = 28;
  fpcDirectoryNotEmpty = 39;

type
  JIFile = class external 'java.io' name 'File' (JLObject)
    constructor Create(path: UnicodeString); overload;
    constructor Create(parent: JIFile; child: UnicodeString); overload;
    function exists: Boolean;
    function isAbsolute: Boolean;
    function isDirectory: Boolean;
    function isFile: Boolean;
    function canWrite: Boolean;
    function canExecute: Boolean;
    function length: Int64;
    function lastModified: Int64;
    function setLastModified(time: Int64): Boolean;
    function getName: UnicodeString;
    function getPath: UnicodeString;
    function getCanonicalPath: UnicodeString;
    function getAbsoluteFile: JIFile;
    function getCanonicalFile: JIFile;
    function getParentFile: JIFile;
    function getTotalSpace: Int64;
    function getUsableSpace: Int64;
    function list: TJStringArray;
    function delete: Boolean;
    function mkdir: Boolean;
    function renameTo(target: JIFile): Boolean;
  end;

var
  { Why the latest failed file operation failed. }
  fpcLastOSError: LongInt;

{ The file that a name means in the current directory. }
function fpcResolvePath(const Name: RawByteString): JIFile;
{ Deletes a file that is not a directory. }
function fpcDeleteFile(const Name: RawByteString): Boolean;
{ Renames a file or a directory. }
function fpcRenameFile(const OldName, NewName: RawByteString): Boolean;
{ Creates a directory whose parent exists. }
function fpcCreateDirectory(const Name: RawByteString): Boolean;
{ Deletes an empty directory. }
function fpcRemoveDirectory(const Name: RawByteString): Boolean;
{ Changes the directory against which names are resolved. }
function fpcChangeDirectory(const Name: RawByteString): Boolean;
{ Creates a directory. }
procedure MkDir(const Name: RawByteString); iocheck;
{ Deletes an empty directory. }
procedure RmDir(const Name: RawByteString); iocheck;
{ Changes the current directory. }
procedure ChDir(const Name: RawByteString); iocheck;
{ Gives the current directory. }
procedure GetDir(Drive: Byte; var Directory: UnicodeString); overload;
procedure GetDir(Drive: Byte; var Directory: RawByteString); overload;
procedure GetDir(Drive: Byte; var Directory: ShortString); overload;

{ Files by handle and by name, directories, and searching. }

const
  fmOpenRead = 0;
  fmOpenWrite = 1;
  fmOpenReadWrite = 2;
  { Files are not locked, so the sharing modes have no effect. }
  fmShareCompat = $00;
  fmShareExclusive = $10;
  fmShareDenyWrite = $20;
  fmShareDenyRead = $30;
  fmShareDenyNone = $40;
  fsFromBeginning = 0;
  fsFromCurrent = 1;
  fsFromEnd = 2;
  feInvalidHandle = -1;
  faReadOnly = $01;
  faHidden = $02;
  faSysFile = $04;
  faVolumeId = $08;
  faDirectory = $10;
  faArchive = $20;
  faNormal = $80;
  faTemporary = $100;
  faSymLink = $400;
  faCompressed = $800;
  faEncrypted = $4000;
  faVirtual = $10000;
  faAnyFile = $1FF;

type
  { What FindFirst and FindNext found. }
  TSearchRec = record
  private
    FFolder: JIFile;
    FNames: TJStringArray;
    FNext: LongInt;
    FMask: AnsiString;
    function GetTimeStamp: TDateTime;
  public
    Time: LongInt;
    Size: Int64;
    Attr: LongInt;
    Name: RawByteString;
    ExcludeAttr: LongInt;
    property TimeStamp: TDateTime read GetTimeStamp;
  end;

  TRawByteSearchRec = TSearchRec;
  TUnicodeSearchRec = TSearchRec;
  TFileSearchOption = (sfoImplicitCurrentDir, sfoStripQuotes);
  TFileSearchOptions = set of TFileSearchOption;
  TFilenameCaseMatch = (mkNone, mkExactMatch, mkSingleMatch, mkAmbiguous);

{ Opens an existing file, or returns feInvalidHandle. }
function FileOpen(const FileName: RawByteString; Mode: LongInt): THandle;
{ Creates or empties a file and opens it, or returns feInvalidHandle. Rights are not applied. }
function FileCreate(const FileName: RawByteString; ShareMode: LongInt = 0;
  Rights: LongInt = 0): THandle;
{ Reads up to Count bytes and returns their number, or -1. }
function FileRead(Handle: THandle; out Buffer; Count: LongInt): LongInt;
{ Writes Count bytes and returns their number, or -1. }
function FileWrite(Handle: THandle; const Buffer; Count: LongInt): LongInt;
{ Moves within a file and returns the new position, or -1. }
function FileSeek(Handle: THandle; Offset: Int64; Origin: LongInt): Int64;
{ Waits until what was written is on the disk. }
function FileFlush(Handle: THandle): Boolean;
{ Sets the size of a file. }
function FileTruncate(Handle: THandle; Size: Int64): Boolean;
{ Closes a handle. }
procedure FileClose(Handle: THandle);
{ The handle of an open file variable. }
function GetFileHandle(var F: file): THandle; overload;
function GetFileHandle(var F: Text): THandle; overload;
{ When a file was last changed, as FileDateToDateTime takes it, or -1. }
function FileGetDate(Handle: THandle): LongInt;
function FileAge(const FileName: RawByteString): LongInt; overload;
function FileAge(const FileName: RawByteString; out DateTime: TDateTime;
  FollowLink: Boolean = True): Boolean; overload;
{ Sets when a file was last changed, and returns 0 or an error code. }
function FileSetDate(Handle: THandle; Age: LongInt): LongInt; overload;
function FileSetDate(const FileName: RawByteString; Age: LongInt): LongInt; overload;
{ A file's attributes, such as faDirectory, or -1. }
function FileGetAttr(const FileName: RawByteString): LongInt;
{ Returns -1: as on Unix, attributes cannot be set. }
function FileSetAttr(const FileName: RawByteString; Attr: LongInt): LongInt;
{ Whether a file cannot be written. }
function FileIsReadOnly(const FileName: RawByteString): Boolean;
{ Whether a name exists and is not a directory. }
function FileExists(const FileName: RawByteString; FollowLink: Boolean = True): Boolean;
{ Whether a name is a directory. }
function DirectoryExists(const Directory: RawByteString; FollowLink: Boolean = True): Boolean;
{ Deletes a file. }
function DeleteFile(const FileName: RawByteString): Boolean;
{ Renames a file or a directory. }
function RenameFile(const OldName, NewName: RawByteString): Boolean;
{ The current directory. }
function GetCurrentDir: AnsiString;
{ Changes the current directory. }
function SetCurrentDir(const NewDir: RawByteString): Boolean;
{ Creates a directory whose parent exists. }
function CreateDir(const NewDir: RawByteString): Boolean;
{ Deletes an empty directory. }
function RemoveDir(const Dir: RawByteString): Boolean;
{ Creates a directory with its missing parents. }
function ForceDirectories(const Dir: RawByteString): Boolean;
{ The free bytes on the disk of the current directory, which is drive 0. }
function DiskFree(Drive: Byte): Int64;
{ The size of the disk of the current directory, which is drive 0. }
function DiskSize(Drive: Byte): Int64;
{ The first place in a list of directories where a file exists, or ''. }
function FileSearch(const Name, DirList: RawByteString;
  ImplicitCurrentDir: Boolean = True): RawByteString; overload;
{ Searches DirList, or else the directories in PATH. }
function ExeSearch(const Name: RawByteString; const DirList: RawByteString = ''): RawByteString;
{ Whether S fits a mask in which * stands for any text and ? for any character. }
function fpcMatchesMask(const S, Mask: AnsiString): Boolean;
{ Finds the first file that fits Path and has no attribute beyond Attr. Returns 0 or -1. }
function FindFirst(const Path: RawByteString; Attr: LongInt; out Found: TSearchRec): LongInt;
{ Continues a search. Returns 0 or -1. }
function FindNext(var Found: TSearchRec): LongInt;
{ Ends a search. }
procedure FindClose(var Found: TSearchRec);
{ The whole content of a file. }
function GetFileAsString(const FileName: RawByteString): RawByteString; overload;
function GetFileAsString(const FileName: RawByteString; Encoding: TEncoding): RawByteString;
  overload;
function GetFileContents(const FileName: RawByteString): TBytes; overload;
function GetFileContents(Handle: THandle): TBytes; overload;
{ The same, by options. }
function FileSearch(const Name, DirList: RawByteString; Options: TFileSearchOptions): RawByteString;
  overload;
{ The absolute name, with its last part in the case that it has on the disk. }
function ExpandFileNameCase(const FileName: RawByteString;
  out Match: TFilenameCaseMatch): RawByteString;
{ Whether a name is a symbolic link, and the file that it leads to in the end. }
function FileGetSymLinkTarget(const FileName: RawByteString; out Target: RawByteString): Boolean;

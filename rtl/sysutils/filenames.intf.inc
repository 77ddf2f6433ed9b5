{ Taking file names apart and putting them together. }

const
  PathDelim = DirectorySeparator;
  DriveDelim = DriveSeparator;
  PathSep = PathSeparator;
  MAX_PATH = MaxPathLen;

{ Whether the character at Index separates directories. }
function IsPathDelimiter(const Path: RawByteString; Index: LongInt): Boolean;
{ The directory, with its last separator. }
function ExtractFilePath(const FileName: RawByteString): RawByteString;
{ The directory, without its last separator unless it is the root. }
function ExtractFileDir(const FileName: RawByteString): RawByteString;
{ The server and share of a name such as //server/share/file. }
function ExtractFileDrive(const FileName: RawByteString): RawByteString;
{ What follows the directory. }
function ExtractFileName(const FileName: RawByteString): RawByteString;
{ The extension, with its dot. }
function ExtractFileExt(const FileName: RawByteString): RawByteString;
{ The name with another extension, which includes its dot. }
function ChangeFileExt(const FileName, Extension: RawByteString): RawByteString;
{ The path, ending in a separator. }
function IncludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
function IncludeTrailingBackslash(const Path: RawByteString): RawByteString;
{ The path without a separator at its end. }
function ExcludeTrailingPathDelimiter(const Path: RawByteString): RawByteString;
function ExcludeTrailingBackslash(const Path: RawByteString): RawByteString;
{ The path, starting with a separator. }
function IncludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
{ The path without a separator at its start. }
function ExcludeLeadingPathDelimiter(const Path: RawByteString): RawByteString;
{ Replaces every separator with DirectorySeparator. }
function SetDirSeparators(const FileName: RawByteString): RawByteString;
procedure DoDirSeparators(var FileName: RawByteString);
{ Joins paths with one separator between each two. }
function ConcatPaths(const Paths: array of RawByteString): RawByteString;
{ The absolute name, without the parts . and .. and with ~ as the home directory. }
function ExpandFileName(const FileName: RawByteString): RawByteString;
function ExpandUNCFileName(const FileName: RawByteString): RawByteString;
{ The way to DestName from the directory of BaseName. }
function ExtractRelativePath(const BaseName, DestName: RawByteString): RawByteString;
{ Compares as FileNameCaseSensitive says. }
function AnsiCompareFileName(const S1, S2: AnsiString): SizeInt;
function SameFileName(const S1, S2: AnsiString): Boolean;
{ The same as AnsiLowerCase and AnsiUpperCase. }
function AnsiLowerCaseFileName(const S: AnsiString): AnsiString;
function AnsiUpperCaseFileName(const S: AnsiString): AnsiString;
{ The name itself: only Windows has short names. }
function ExtractShortPathName(const FileName: RawByteString): RawByteString;

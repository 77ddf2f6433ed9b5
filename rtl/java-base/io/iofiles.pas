{ File: paths, and what the file system knows of them. }
unit IoFiles;

{$I settings.inc}{$namespace java.io}

interface

uses Markers, Basics, LangInterfaces;

type
  JFile = class;
  TFiles = array of JFile;

  JFile = class(IComparable, AlsoSerializable)
    Path: JLString;
    class var separator, pathSeparator: JLString;
    class var separatorChar, pathSeparatorChar: Char;
    class constructor Create;
    constructor Create(Name: JLString);
    constructor Create(Parent, Child: JLString);
    constructor Create(Parent: JFile; Child: JLString);
    class function createTempFile(Prefix, Suffix: JLString): JFile; static;
    class function createTempFile(Prefix, Suffix: JLString; Folder: JFile): JFile; static;
    { The path for the system. One that holds a zero would name another file, so it names none. }
    function Bytes: TJByteArray;
    { An element of what stat gives, or 0. }
    function Status(Index: Integer): Int64;
    function Permit(Right: Integer; IsGiven: Boolean): Boolean;

    function getPath: JLString; virtual;
    function getName: JLString; virtual;
    function getParent: JLString; virtual;
    function getParentFile: JFile; virtual;
    function isAbsolute: Boolean; virtual;
    function getAbsoluteFile: JFile; virtual;
    function getAbsolutePath: JLString; virtual;
    function getCanonicalFile: JFile; virtual;
    function getCanonicalPath: JLString; virtual;
    function compareTo(Other: JFile): Integer; virtual; overload;
    function compareTo(Other: JLObject): Integer; override; overload;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;

    function exists: Boolean; virtual;
    function isFile: Boolean; virtual;
    function isDirectory: Boolean; virtual;
    function isHidden: Boolean; virtual;
    function canRead: Boolean; virtual;
    function canWrite: Boolean; virtual;
    function canExecute: Boolean; virtual;
    function length: Int64; virtual;
    function lastModified: Int64; virtual;
    function getTotalSpace: Int64; virtual;
    function getUsableSpace: Int64; virtual;
    function list: TStrings; virtual;
    function listFiles: TFiles; virtual;

    function createNewFile: Boolean; virtual;
    function delete: Boolean; virtual;
    function renameTo(Target: JFile): Boolean; virtual;
    function mkdir: Boolean; virtual;
    function mkdirs: Boolean; virtual;
    function setLastModified(Time: Int64): Boolean; virtual;
    function setReadable(IsGiven: Boolean): Boolean; virtual;
    function setWritable(IsGiven: Boolean): Boolean; virtual;
    function setExecutable(IsGiven: Boolean): Boolean; virtual;
  end;

{ The result of a native, or else an IOException. }
function Checked(Outcome: Int64): Int64;
function ErrorText(Outcome: Integer): JLString;

implementation

uses Natives, Numerals, Utf8, LangThrowables, LangStrings, LangSystem, IoStreams, UtilRandom;

function ErrorText(Outcome: Integer): JLString;
begin
  Result := Decoded(Native.errorText(-Outcome));
end;

function Checked(Outcome: Int64): Int64;
begin
  if Outcome < 0 then
    raise JIOException.Create(ErrorText(Integer(Outcome)));
  Result := Outcome;
end;

{ Without doubled and trailing separators. }
function Tidied(Path: JLString): JLString;
var
  Chars: TJCharArray;
  I, Count: Integer;
begin
  Chars := Path.toCharArray;
  Count := 0;
  for I := 0 to High(Chars) do
    if (Chars[I] <> '/') or (Count = 0) or (Chars[Count - 1] <> '/') then
    begin
      Chars[Count] := Chars[I];
      Inc(Count);
    end;
  Result := Slice(Chars, 0, Count - Ord((Count > 1) and (Chars[Count - 1] = '/')));
end;

function PathOf(Folder: JFile): JLString;
begin
  if Folder = nil then Result := nil else Result := Folder.Path;
end;

class constructor JFile.Create;
begin
  separator := '/';
  separatorChar := '/';
  pathSeparator := ':';
  pathSeparatorChar := ':';
end;

constructor JFile.Create(Name: JLString);
begin
  Path := Tidied(Name);
end;

constructor JFile.Create(Parent, Child: JLString);
begin
  if Parent = nil then Path := Tidied(Child) else Path := Tidied(Joined([Parent, '/', Child]));
end;

constructor JFile.Create(Parent: JFile; Child: JLString);
begin
  Create(PathOf(Parent), Child);
end;

class function JFile.createTempFile(Prefix, Suffix: JLString): JFile;
begin
  Result := createTempFile(Prefix, Suffix, nil);
end;

class function JFile.createTempFile(Prefix, Suffix: JLString; Folder: JFile): JFile;
begin
  if Folder = nil then
    Folder := JFile.Create(JSystem.getProperty('java.io.tmpdir'));
  if Suffix = nil then
    Suffix := '.tmp';
  repeat
    Result := JFile.Create(Folder,
      Joined([Prefix, UnsignedNumeral(JUUID.randomUUID.Lower, 10), Suffix]));
  until Result.createNewFile;
end;

function JFile.Bytes: TJByteArray;
begin
  if Path.indexOf(0, 0) >= 0 then Result := NewBytes(0) else Result := Encoded(Path);
end;

function JFile.Status(Index: Integer): Int64;
var
  Fields: TJLongArray;
begin
  SetLength(Fields, StatusSizeInLongs);
  if Native.stat(Bytes, Fields) < 0 then Result := 0 else Result := Fields[Index];
end;

function JFile.Permit(Right: Integer; IsGiven: Boolean): Boolean;
var
  Permissions: Integer;
begin
  Permissions := Integer(Status(StatusPermissions)) and not (Right shl 6);
  Result := Native.chmod(Bytes, Permissions or Ord(IsGiven) * Right shl 6) >= 0;
end;

function JFile.getPath: JLString;
begin
  Result := Path;
end;

function JFile.getName: JLString;
begin
  Result := Path.substring(Methods(Path).lastIndexOf(Ord('/')) + 1);
end;

function JFile.getParent: JLString;
var
  Last: Integer;
begin
  Last := Methods(Path).lastIndexOf(Ord('/'));
  if (Last < 0) or (Path.length = 1) then
    Exit(nil);
  Result := Path.substring(0, Larger(Last, 1));
end;

function JFile.getParentFile: JFile;
begin
  if getParent = nil then Result := nil else Result := JFile.Create(getParent);
end;

function JFile.isAbsolute: Boolean;
begin
  Result := Path.startsWith('/');
end;

function JFile.getAbsoluteFile: JFile;
begin
  if isAbsolute then
    Exit(JFile.Create(Path));
  Result := JFile.Create(Decoded(Native.currentDirectory), Path);
end;

function JFile.getAbsolutePath: JLString;
begin
  Result := getAbsoluteFile.Path;
end;

function JFile.getCanonicalFile: JFile;
var
  Whole: JFile;
  Resolved: TJByteArray;
begin
  if Path.indexOf(0, 0) >= 0 then
    raise JIOException.Create('Invalid file path');
  Whole := getAbsoluteFile;
  Resolved := Native.realPath(Whole.Bytes);
  if Resolved <> nil then
    Exit(JFile.Create(Decoded(Resolved)));
  Result := Whole.getParentFile.getCanonicalFile;
  if Whole.getName.equals(JLString('..')) then
  begin
    if Result.getParent <> nil then
      Result := Result.getParentFile;
  end
  else if not Whole.getName.equals(JLString('.')) then
    Result := JFile.Create(Result, Whole.getName);
end;

function JFile.getCanonicalPath: JLString;
begin
  Result := getCanonicalFile.Path;
end;

function JFile.compareTo(Other: JFile): Integer;
begin
  Result := Path.compareTo(Other.Path);
end;

function JFile.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(JFile(Other));
end;

function JFile.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JFile) and Path.equals(JFile(Other).Path);
end;

function JFile.hashCode: Integer;
begin
  Result := Path.hashCode xor 1234321;
end;

function JFile.toString: JLString;
begin
  Result := Path;
end;

function JFile.exists: Boolean;
begin
  Result := Native.access(Bytes, 0) >= 0;
end;

function JFile.isFile: Boolean;
begin
  Result := Status(StatusKind) = KindFile;
end;

function JFile.isDirectory: Boolean;
begin
  Result := Status(StatusKind) = KindDirectory;
end;

function JFile.isHidden: Boolean;
begin
  Result := getName.startsWith('.');
end;

function JFile.canRead: Boolean;
begin
  Result := Native.access(Bytes, MayRead) >= 0;
end;

function JFile.canWrite: Boolean;
begin
  Result := Native.access(Bytes, MayWrite) >= 0;
end;

function JFile.canExecute: Boolean;
begin
  Result := Native.access(Bytes, MayExecute) >= 0;
end;

function JFile.length: Int64;
begin
  Result := Status(StatusSize);
end;

function JFile.lastModified: Int64;
begin
  Result := Status(StatusModified);
end;

function JFile.getTotalSpace: Int64;
begin
  Result := Native.diskSpace(Bytes, False);
end;

function JFile.getUsableSpace: Int64;
begin
  Result := Native.diskSpace(Bytes, True);
end;

function JFile.list: TStrings;
var
  Names: TJByteArray;
  I, Start, Count: Integer;
begin
  Names := Native.listDirectory(Bytes);
  if Names = nil then
    Exit(nil);
  Count := 0;
  for I := 0 to High(Names) do
    Inc(Count, Ord(Names[I] = 0));
  SetLength(Result, Count);
  Start := 0;
  Count := 0;
  for I := 0 to High(Names) do
    if Names[I] = 0 then
    begin
      Result[Count] := Decoded(Names, Start, I - Start);
      Inc(Count);
      Start := I + 1;
    end;
end;

function JFile.listFiles: TFiles;
var
  Names: TStrings;
  I: Integer;
begin
  Names := list;
  if Names = nil then
    Exit(nil);
  SetLength(Result, System.Length(Names));
  for I := 0 to High(Names) do
    Result[I] := JFile.Create(Self, Names[I]);
end;

function JFile.createNewFile: Boolean;
var
  Handle: Integer;
begin
  Handle := Native.open(Bytes, OpenToWrite or OpenCreating or OpenExclusively);
  Result := Handle <> AlreadyExists;
  if Result then
    Native.close(Integer(Checked(Handle)));
end;

function JFile.delete: Boolean;
begin
  Result := Native.remove(Bytes) >= 0;
end;

function JFile.renameTo(Target: JFile): Boolean;
begin
  Result := Native.rename(Bytes, Target.Bytes) >= 0;
end;

function JFile.mkdir: Boolean;
begin
  Result := Native.makeDirectory(Bytes) >= 0;
end;

function JFile.mkdirs: Boolean;
begin
  if exists then
    Exit(False);
  if getParent <> nil then
    getParentFile.mkdirs;
  Result := mkdir;
end;

function JFile.setLastModified(Time: Int64): Boolean;
begin
  if Time < 0 then
    raise JIllegalArgumentException.Create('Negative time');
  Result := Native.setModified(Bytes, Time) >= 0;
end;

function JFile.setReadable(IsGiven: Boolean): Boolean;
begin
  Result := Permit(MayRead, IsGiven);
end;

function JFile.setWritable(IsGiven: Boolean): Boolean;
begin
  Result := Permit(MayWrite, IsGiven);
end;

function JFile.setExecutable(IsGiven: Boolean): Boolean;
begin
  Result := Permit(MayExecute, IsGiven);
end;

end.

{ Turbo Pascal's interface to the operating system. }
unit Dos;

{$mode objfpc}{$H-}

interface

uses
  SysUtils;

const
  ReadOnly = faReadOnly;
  Hidden = faHidden;
  SysFile = faSysFile;
  VolumeID = faVolumeId;
  Directory = faDirectory;
  Archive = faArchive;
  AnyFile = $3F;
  FileNameLen = 255;
  fmClosed = System.fmClosed;
  fmInput = System.fmInput;
  fmOutput = System.fmOutput;
  fmInOut = System.fmInOut;

type
  ComStr = string;
  PathStr = string;
  DirStr = string;
  NameStr = string;
  ExtStr = string;

  DateTime = packed record
    Year, Month, Day, Hour, Min, Sec: Word;
  end;

  SearchRec = record
    fpcSearch: TSearchRec;
    Attr: Byte;
    Time, Size: LongInt;
    Name: string;
  end;

var
  { The outcome of the latest call, which is 0 for success. }
  DosError: SmallInt;

{ Gives the date. Sunday is day 0 of the week. }
procedure GetDate(var Year, Month, Day, Weekday: Word);
{ Gives the time. }
procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
{ Packs a moment as SearchRec has it. }
procedure PackTime(const Parts: DateTime; var Time: LongInt);
procedure UnpackTime(Time: LongInt; var Parts: DateTime);
{ Finds files that fit Path and have no attribute beyond Attr. }
procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
procedure FindNext(var Found: SearchRec);
procedure FindClose(var Found: SearchRec);
{ The first place in a list of directories where a file exists. }
function FSearch(const Path: PathStr; const DirList: string): PathStr;
{ The absolute name. }
function FExpand(const Path: PathStr): PathStr;
{ Takes a name apart. }
procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
{ The value of an environment variable. }
function GetEnv(const Name: string): string;
{ The environment as name=value strings, counted from 1. }
function EnvCount: LongInt;
function EnvStr(Index: LongInt): string;
{ Runs a program and waits for it. }
procedure Exec(const Path: PathStr; const CommandLine: ComStr);
{ The exit code of the program that Exec ran. }
function DosExitCode: Word;
{ There are no interrupt vectors to exchange. }
procedure SwapVectors;
{ Gives the attributes of an assigned file or text file. }
procedure GetFAttr(var F: file; var Attr: Word); overload;
procedure GetFAttr(var F: Text; var Attr: Word); overload;
{ Gives or sets when a file was last changed, as PackTime packs it. }
procedure GetFTime(var F: file; var Time: LongInt);
procedure SetFTime(var F: file; Time: LongInt);
{ The free bytes on, and the size of, the current disk, which is drive 0. }
function DiskFree(Drive: Byte): Int64;
function DiskSize(Drive: Byte): Int64;
{ Milliseconds since some moment. }
function GetMsCount: Int64;
{ Converts between a moment in local time and the seconds since 1970. }
procedure UnixDateToDt(Seconds: LongInt; var Parts: DateTime);
function DTToUnixDate(Parts: DateTime): LongInt;
{ A file has one name, so these leave it as it is. }
function GetShortName(var Path: string): Boolean;
function GetLongName(var Path: string): Boolean;
{ Unix has no attributes to set, so this only checks the request. }
procedure SetFAttr(var F: file; Attr: Word); overload;
procedure SetFAttr(var F: Text; Attr: Word); overload;
{ Two switches of DOS, which are kept but have no effect. }
procedure GetCBreak(var IsOn: Boolean);
procedure SetCBreak(IsOn: Boolean);
procedure GetVerify(var IsOn: Boolean);
procedure SetVerify(IsOn: Boolean);

implementation

uses
  DateUtils;

const
  FileNotFound = 2;
  NoMoreFiles = 18;

var
  LastExitCode: Word;
  ChecksBreak: Boolean = True;
  Verifies: Boolean = True;

procedure GetDate(var Year, Month, Day, Weekday: Word);
begin
  DecodeDateFully(Now, Year, Month, Day, Weekday);
  Dec(Weekday);
end;

procedure GetTime(var Hour, Minute, Second, Hundredths: Word);
begin
  DecodeTime(Now, Hour, Minute, Second, Hundredths);
  Hundredths := Hundredths div 10;
end;

procedure PackTime(const Parts: DateTime; var Time: LongInt);
begin
  Time := DateTimeToDosDateTime(EncodeDateTime(Parts.Year, Parts.Month, Parts.Day, Parts.Hour,
    Parts.Min, Parts.Sec, 0));
end;

procedure UnpackTime(Time: LongInt; var Parts: DateTime);
var
  MilliSecond: Word;
begin
  DecodeDateTime(DosDateTimeToDateTime(Time), Parts.Year, Parts.Month, Parts.Day, Parts.Hour,
    Parts.Min, Parts.Sec, MilliSecond);
end;

procedure DescribeFile(const Name: AnsiString; var Attr: Word);
begin
  DosError := FileNotFound * Ord(FileGetAttr(Name) < 0);
  Attr := FileGetAttr(Name) * Ord(DosError = 0);
end;

procedure Report(Outcome: LongInt; var Found: SearchRec);
begin
  DosError := NoMoreFiles * Ord(Outcome <> 0);
  if Outcome <> 0 then
    Exit;
  Found.Attr := Byte(Found.fpcSearch.Attr);
  Found.Time := DateTimeToDosDateTime(Found.fpcSearch.TimeStamp);
  Found.Size := LongInt(Found.fpcSearch.Size);
  Found.Name := Found.fpcSearch.Name;
end;

procedure FindFirst(const Path: PathStr; Attr: Word; var Found: SearchRec);
begin
  Report(SysUtils.FindFirst(Path, Attr, Found.fpcSearch), Found);
end;

procedure FindNext(var Found: SearchRec);
begin
  Report(SysUtils.FindNext(Found.fpcSearch), Found);
end;

procedure FindClose(var Found: SearchRec);
begin
  SysUtils.FindClose(Found.fpcSearch);
end;

function FSearch(const Path: PathStr; const DirList: string): PathStr;
begin
  Result := FileSearch(Path, StringReplace(DirList, ';', PathSeparator, [rfReplaceAll]));
end;

function FExpand(const Path: PathStr): PathStr;
begin
  Result := ExpandFileName(Path);
end;

procedure FSplit(Path: PathStr; var Dir: DirStr; var Name: NameStr; var Ext: ExtStr);
begin
  Dir := ExtractFilePath(Path);
  Name := ChangeFileExt(ExtractFileName(Path), '');
  Ext := ExtractFileExt(Path);
end;

function GetEnv(const Name: string): string;
begin
  Result := GetEnvironmentVariable(Name);
end;

function EnvCount: LongInt;
begin
  Result := GetEnvironmentVariableCount;
end;

function EnvStr(Index: LongInt): string;
begin
  Result := GetEnvironmentString(Index);
end;

procedure Exec(const Path: PathStr; const CommandLine: ComStr);
begin
  DosError := 0;
  try
    LastExitCode := ExecuteProcess(Path, CommandLine);
  except
    on EOSError do
      DosError := FileNotFound;
  end;
end;

function DosExitCode: Word;
begin
  Result := LastExitCode;
end;

procedure SwapVectors;
begin
end;

procedure GetFAttr(var F: file; var Attr: Word);
begin
  DescribeFile(FileRec(F).Name, Attr);
end;

procedure GetFAttr(var F: Text; var Attr: Word);
begin
  DescribeFile(TextRec(F).Name, Attr);
end;

procedure GetFTime(var F: file; var Time: LongInt);
begin
  Time := DateTimeToDosDateTime(FileDateToDateTime(FileAge(FileRec(F).Name)));
end;

procedure SetFTime(var F: file; Time: LongInt);
begin
  DosError := FileSetDate(FileRec(F).Name, DateTimeToFileDate(DosDateTimeToDateTime(Time)));
end;

function DiskFree(Drive: Byte): Int64;
begin
  Result := SysUtils.DiskFree(Drive);
end;

function DiskSize(Drive: Byte): Int64;
begin
  Result := SysUtils.DiskSize(Drive);
end;

function GetMsCount: Int64;
begin
  Result := GetTickCount64;
end;

procedure UnixDateToDt(Seconds: LongInt; var Parts: DateTime);
begin
  UnpackTime(DateTimeToDosDateTime(FileDateToDateTime(Seconds)), Parts);
  Inc(Parts.Sec, Ord(Odd(Seconds)));
end;

function DTToUnixDate(Parts: DateTime): LongInt;
begin
  with Parts do
    Result := DateTimeToFileDate(EncodeDateTime(Year, Month, Day, Hour, Min, Sec, 0));
end;

function GetShortName(var Path: string): Boolean;
begin
  Result := True;
end;

function GetLongName(var Path: string): Boolean;
begin
  Result := True;
end;

procedure SetFAttr(var F: file; Attr: Word);
begin
  DosError := 5 * Ord(Attr and VolumeID <> 0);
  if not FileExists(FileRec(F).Name) and not DirectoryExists(FileRec(F).Name) then
    DosError := FileNotFound;
end;

procedure SetFAttr(var F: Text; Attr: Word);
begin
  DosError := 5 * Ord(Attr and VolumeID <> 0);
  if not FileExists(TextRec(F).Name) and not DirectoryExists(TextRec(F).Name) then
    DosError := FileNotFound;
end;

procedure GetCBreak(var IsOn: Boolean);
begin
  IsOn := ChecksBreak;
end;

procedure SetCBreak(IsOn: Boolean);
begin
  ChecksBreak := IsOn;
end;

procedure GetVerify(var IsOn: Boolean);
begin
  IsOn := Verifies;
end;

procedure SetVerify(IsOn: Boolean);
begin
  Verifies := IsOn;
end;

end.

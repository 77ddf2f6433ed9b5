{ Settings in files of [sections] and name=value lines. Names ignore case. }
unit IniFiles;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes;

type
  { Keeps the lines of the file, so comments and order survive a change. }
  TCustomIniFile = class
  private
    FFileName: AnsiString;
    FLines: TStringList;
    FCacheUpdates, FChanged, FStripQuotes: Boolean;
    { The line of a section's header, or -1. }
    function FindSection(const Section: AnsiString): LongInt;
    { The last line that belongs to a header. }
    function SectionEnd(Header: LongInt): LongInt;
    function FindKey(const Section, Name: AnsiString): LongInt;
    procedure Changed;
  public
    constructor Create(const AFileName: AnsiString); virtual;
    destructor Destroy; override;
    procedure UpdateFile; virtual;
    function SectionExists(const Section: AnsiString): Boolean; virtual;
    function ValueExists(const Section, Name: AnsiString): Boolean; virtual;
    function ReadString(const Section, Name, Default: AnsiString): AnsiString; virtual;
    procedure WriteString(const Section, Name, Value: AnsiString); virtual;
    function ReadInteger(const Section, Name: AnsiString; Default: LongInt): LongInt; virtual;
    procedure WriteInteger(const Section, Name: AnsiString; Value: LongInt); virtual;
    function ReadInt64(const Section, Name: AnsiString; Default: Int64): Int64; virtual;
    procedure WriteInt64(const Section, Name: AnsiString; Value: Int64); virtual;
    function ReadBool(const Section, Name: AnsiString; Default: Boolean): Boolean; virtual;
    procedure WriteBool(const Section, Name: AnsiString; Value: Boolean); virtual;
    function ReadFloat(const Section, Name: AnsiString; Default: Double): Double; virtual;
    procedure WriteFloat(const Section, Name: AnsiString; Value: Double); virtual;
    function ReadDateTime(const Section, Name: AnsiString; Default: TDateTime): TDateTime; virtual;
    procedure WriteDateTime(const Section, Name: AnsiString; Value: TDateTime); virtual;
    { Gives the names of the sections. }
    procedure ReadSections(Target: TStrings); virtual;
    { Gives the names in a section. }
    procedure ReadSection(const Section: AnsiString; Target: TStrings); virtual;
    { Gives the name=value pairs of a section. }
    procedure ReadSectionValues(const Section: AnsiString; Target: TStrings); virtual;
    procedure DeleteKey(const Section, Name: AnsiString); virtual;
    procedure EraseSection(const Section: AnsiString); virtual;
    property CacheUpdates: Boolean read FCacheUpdates write FCacheUpdates;
    property FileName: AnsiString read FFileName;
    property StripQuotes: Boolean read FStripQuotes write FStripQuotes;
  end;

  { Writes each change to the file. }
  TIniFile = class(TCustomIniFile)
  end;

  { Writes its changes on UpdateFile, or when it is destroyed. }
  TMemIniFile = class(TIniFile)
  public
    constructor Create(const AFileName: AnsiString); override;
    procedure Clear;
    { Adds the text of the file to Target. }
    procedure GetStrings(Target: TStrings);
    procedure SetStrings(Source: TStrings);
  end;

implementation

function IsHeader(const Line: AnsiString): Boolean;
begin
  Result := Trim(Line).StartsWith('[') and Trim(Line).EndsWith(']');
end;

function HeaderName(const Line: AnsiString): AnsiString;
begin
  Result := Copy(Trim(Line), 2, Length(Trim(Line)) - 2);
end;

{ Empty unless the line has a value. }
function KeyName(const Line: AnsiString): AnsiString;
begin
  Result := Trim(Copy(Line, 1, Pos('=', Line) - 1));
  if Result.StartsWith(';') then
    Result := '';
end;

function TCustomIniFile.FindSection(const Section: AnsiString): LongInt;
begin
  for Result := 0 to FLines.Count - 1 do
    if IsHeader(FLines[Result]) and AnsiSameText(HeaderName(FLines[Result]), Section) then
      Exit;
  Result := -1;
end;

function TCustomIniFile.SectionEnd(Header: LongInt): LongInt;
begin
  Result := Header;
  while (Header >= 0) and (Result + 1 < FLines.Count) and not IsHeader(FLines[Result + 1]) do
    Inc(Result);
end;

function TCustomIniFile.FindKey(const Section, Name: AnsiString): LongInt;
begin
  for Result := FindSection(Section) + 1 to SectionEnd(FindSection(Section)) do
    if (Name <> '') and AnsiSameText(KeyName(FLines[Result]), Name) then
      Exit;
  Result := -1;
end;

procedure TCustomIniFile.Changed;
begin
  FChanged := True;
  if not FCacheUpdates then
    UpdateFile;
end;

constructor TCustomIniFile.Create(const AFileName: AnsiString);
begin
  FFileName := AFileName;
  FStripQuotes := True;
  FLines := TStringList.Create;
  if FileExists(AFileName) then
    FLines.LoadFromFile(AFileName);
end;

destructor TCustomIniFile.Destroy;
begin
  if FChanged then
    UpdateFile;
  FLines.Free;
  inherited Destroy;
end;

procedure TCustomIniFile.UpdateFile;
begin
  FChanged := False;
  if FFileName <> '' then
    FLines.SaveToFile(FFileName);
end;

function TCustomIniFile.SectionExists(const Section: AnsiString): Boolean;
begin
  Result := FindSection(Section) >= 0;
end;

function TCustomIniFile.ValueExists(const Section, Name: AnsiString): Boolean;
begin
  Result := FindKey(Section, Name) >= 0;
end;

function TCustomIniFile.ReadString(const Section, Name, Default: AnsiString): AnsiString;
var
  Line: LongInt;
begin
  Line := FindKey(Section, Name);
  if Line < 0 then
    Exit(Default);
  Result := Trim(FLines.ValueFromIndex[Line]);
  if FStripQuotes and (Length(Result) > 1) and (Result[1] in ['''', '"']) and
    (Result[Length(Result)] = Result[1]) then
    Result := Copy(Result, 2, Length(Result) - 2);
end;

procedure TCustomIniFile.WriteString(const Section, Name, Value: AnsiString);
var
  Line: LongInt;
begin
  if not SectionExists(Section) then
  begin
    if (FLines.Count > 0) and (FLines[FLines.Count - 1] <> '') then
      FLines.Add('');
    FLines.Add('[' + Section + ']');
  end;
  Line := FindKey(Section, Name);
  if Line >= 0 then
    FLines[Line] := KeyName(FLines[Line]) + '=' + Value
  else
  begin
    Line := SectionEnd(FindSection(Section));
    while Trim(FLines[Line]) = '' do
      Dec(Line);
    FLines.Insert(Line + 1, Name + '=' + Value);
  end;
  Changed;
end;

function TCustomIniFile.ReadInteger(const Section, Name: AnsiString; Default: LongInt): LongInt;
begin
  Result := StrToIntDef(ReadString(Section, Name, ''), Default);
end;

procedure TCustomIniFile.WriteInteger(const Section, Name: AnsiString; Value: LongInt);
begin
  WriteString(Section, Name, IntToStr(Value));
end;

function TCustomIniFile.ReadInt64(const Section, Name: AnsiString; Default: Int64): Int64;
begin
  Result := StrToInt64Def(ReadString(Section, Name, ''), Default);
end;

procedure TCustomIniFile.WriteInt64(const Section, Name: AnsiString; Value: Int64);
begin
  WriteString(Section, Name, IntToStr(Value));
end;

function TCustomIniFile.ReadBool(const Section, Name: AnsiString; Default: Boolean): Boolean;
begin
  if ReadString(Section, Name, '') = '' then
    Exit(Default);
  Result := ReadString(Section, Name, '').StartsWith('1');
end;

procedure TCustomIniFile.WriteBool(const Section, Name: AnsiString; Value: Boolean);
begin
  WriteInteger(Section, Name, Ord(Value));
end;

function TCustomIniFile.ReadFloat(const Section, Name: AnsiString; Default: Double): Double;
begin
  Result := StrToFloatDef(ReadString(Section, Name, ''), Default);
end;

procedure TCustomIniFile.WriteFloat(const Section, Name: AnsiString; Value: Double);
begin
  WriteString(Section, Name, FloatToStr(Value));
end;

function TCustomIniFile.ReadDateTime(const Section, Name: AnsiString;
  Default: TDateTime): TDateTime;
begin
  Result := StrToDateTimeDef(ReadString(Section, Name, ''), Default);
end;

procedure TCustomIniFile.WriteDateTime(const Section, Name: AnsiString; Value: TDateTime);
begin
  WriteString(Section, Name, DateTimeToStr(Value));
end;

procedure TCustomIniFile.ReadSections(Target: TStrings);
var
  Line: AnsiString;
begin
  Target.Clear;
  for Line in FLines do
    if IsHeader(Line) then
      Target.Add(HeaderName(Line));
end;

procedure TCustomIniFile.ReadSection(const Section: AnsiString; Target: TStrings);
var
  Line: LongInt;
begin
  Target.Clear;
  for Line := FindSection(Section) + 1 to SectionEnd(FindSection(Section)) do
    if KeyName(FLines[Line]) <> '' then
      Target.Add(KeyName(FLines[Line]));
end;

procedure TCustomIniFile.ReadSectionValues(const Section: AnsiString; Target: TStrings);
var
  Names: TStringList;
  Name: AnsiString;
begin
  Names := TStringList.Create;
  ReadSection(Section, Names);
  Target.Clear;
  for Name in Names do
    Target.Add(Name + '=' + ReadString(Section, Name, ''));
  Names.Free;
end;

procedure TCustomIniFile.DeleteKey(const Section, Name: AnsiString);
begin
  if not ValueExists(Section, Name) then
    Exit;
  FLines.Delete(FindKey(Section, Name));
  Changed;
end;

procedure TCustomIniFile.EraseSection(const Section: AnsiString);
var
  Line: LongInt;
begin
  if not SectionExists(Section) then
    Exit;
  for Line := SectionEnd(FindSection(Section)) downto FindSection(Section) do
    FLines.Delete(Line);
  Changed;
end;

constructor TMemIniFile.Create(const AFileName: AnsiString);
begin
  inherited Create(AFileName);
  FCacheUpdates := True;
  FStripQuotes := False;
end;

procedure TMemIniFile.Clear;
begin
  FLines.Clear;
end;

procedure TMemIniFile.GetStrings(Target: TStrings);
begin
  Target.AddStrings(FLines);
end;

procedure TMemIniFile.SetStrings(Source: TStrings);
begin
  FLines.SetStrings(Source);
end;

end.

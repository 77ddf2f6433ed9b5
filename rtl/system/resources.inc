type
  JResourceOwner = class external 'java.lang' name 'Class' (JLObject)
    function getResourceAsStream(Name: JLString): JIInputStream;
  end;

const
  ResourceFolder = '/org/freepascal/rawresources';

var
  { A handle is a position in this, counted from 1. }
  Resources: array of TFpcResource;
  ResourcesAreListed: Boolean;

function JarEntry(const Path: AnsiString): RawByteString;
const
  ChunkSize = 8192;
var
  Owner: JLObject;
  Source: JIInputStream;
  Chunk: TJByteArray;
  Count: LongInt;
begin
  Result := '';
  Owner := JLObject(TObject.Create).getClass;
  Source := JResourceOwner(Owner).getResourceAsStream(JLString(UnicodeString(Path)));
  if Source = nil then
    Exit;
  SetLength(Chunk, ChunkSize);
  repeat
    Count := Source.read(Chunk, 0, ChunkSize);
    if Count > 0 then
    begin
      SetLength(Result, Length(Result) + Count);
      Move(Chunk[0], Result[Length(Result) - Count + 1], Count);
    end;
  until Count < 0;
  Source.close;
end;

procedure AddResource(const Kind, Name: AnsiString; Language: Word; const Content: RawByteString);
begin
  SetLength(Resources, Length(Resources) + 1);
  Resources[High(Resources)].Kind := UpCase(Kind);
  Resources[High(Resources)].Name := UpCase(Name);
  Resources[High(Resources)].Language := Language;
  Resources[High(Resources)].Content := Content;
end;

{ Each resource of a .res file has two sizes, its type, its name, further fields and its data. }
procedure AddCompiledResources(const Content: RawByteString);
const
  NumberMark = $FFFF;
  LanguageFromEnd = 10;
var
  Position: LongInt;

  function TakeWord: Word;
  begin
    Result := 0;
    if Position + 2 <= Length(Content) then
      Result := Ord(Content[Position + 1]) + Ord(Content[Position + 2]) shl 8;
    Inc(Position, 2);
  end;

  function TakeSize: Int64;
  begin
    Result := TakeWord;
    Inc(Result, Int64(TakeWord) shl 16);
  end;

  function TakeName: AnsiString;
  var
    Wide: UnicodeString = '';
    Code: Word;
  begin
    Code := TakeWord;
    if Code = NumberMark then
      Exit('#' + IntegerText(TakeWord));
    while Code <> 0 do
    begin
      Wide := Wide + WideChar(Code);
      Code := TakeWord;
    end;
    Result := AnsiString(Wide);
  end;

var
  Start, DataSize, HeaderSize: Int64;
  Kind, Name: AnsiString;
begin
  Start := 0;
  while Start < Length(Content) do
  begin
    Position := Start;
    DataSize := TakeSize;
    HeaderSize := TakeSize;
    Kind := TakeName;
    Name := TakeName;
    if (Start + HeaderSize < Position) or (Start + HeaderSize + DataSize > Length(Content)) then
      Exit;
    Position := Start + HeaderSize - LanguageFromEnd;
    if Kind <> '#0' then
      AddResource(Kind, Name, TakeWord, Copy(Content, Start + HeaderSize + 1, DataSize));
    Start := (Start + HeaderSize + DataSize + 3) and not 3;
  end;
end;

{ The class in a form's first line, as in "object Main: TMain", or after its binary signature. }
function ClassOfForm(const Content: RawByteString): AnsiString;
var
  Position: LongInt;
begin
  Position := Pos('TPF0', Copy(Content, 1, 300));
  if Position > 0 then
  begin
    Inc(Position, 4 + Ord(Copy(Content, Position + 4, 1) >= #$F0));
    Exit(Copy(Content, Position + 1, Ord((Copy(Content, Position, 1) + #0)[1])));
  end;
  Result := '';
  for Position := Pos(':', Content) + 1 to Length(Content) do
    if Content[Position] > ' ' then
      Result := Result + Content[Position]
    else if Result <> '' then
      Exit;
end;

procedure AddResourceFile(const FileName: AnsiString);
const
  RawData = '#10';
var
  Content: RawByteString;
  Extension: AnsiString;
begin
  Content := JarEntry(ResourceFolder + '/' + FileName);
  Extension := UpCase(Copy(FileName, Length(FileName) - 3, 4));
  if Extension = '.RES' then
    AddCompiledResources(Content)
  else if (Extension = '.LFM') or (Extension = '.DFM') or (Extension = '.XFM') then
  begin
    AddResource(RawData, ClassOfForm(Content), 0, Content);
    Resources[High(Resources)].IsForm := True;
  end
  else
    AddResource(RawData, FileName, 0, Content);
end;

procedure ListResources;
var
  Names: AnsiString;
begin
  if ResourcesAreListed then
    Exit;
  Names := JarEntry(ResourceFolder + '.txt');
  while Names <> '' do
  begin
    AddResourceFile(Copy(Names, 1, Pos(#10, Names) - 1));
    Delete(Names, 1, Pos(#10, Names));
  end;
  ResourcesAreListed := True;
end;

function HInstance: TFPResourceHMODULE;
begin
  Result := 0;
end;

function Is_IntResource(Name: PAnsiChar): Boolean;
begin
  Result := PtrUInt(Name) <= High(Word);
end;

function fpcResourceName(Name: PAnsiChar): AnsiString;
begin
  if Is_IntResource(Name) then
    Exit('#' + IntegerText(PtrUInt(Name)));
  Result := Name;
end;

{ Undoes fpcResourceName. }
function ResourceIdentifier(const Name: AnsiString): PAnsiChar;
var
  Number: Word;
  Code: LongInt;
begin
  Val(Copy(Name, 2, Length(Name)), Number, Code);
  if (Code = 0) and (Name[1] = '#') then
    Exit(PAnsiChar(PtrUInt(Number)));
  Result := PAnsiChar(Name);
end;

function MakeLangID(Primary, Sub: Word): Word;
begin
  Result := Primary and $3FF or Sub shl 10;
end;

function FindResourceEx(Module: TFPResourceHMODULE; const Kind, Name: AnsiString;
  Language: Word): TFPResourceHandle;
var
  I: LongInt;
begin
  ListResources;
  Result := 0;
  for I := High(Resources) downto 0 do
    if (Resources[I].Kind = UpCase(Kind)) and (Resources[I].Name = UpCase(Name)) then
    begin
      Result := I + 1;
      if Resources[I].Language = Language then
        Exit;
    end;
end;

function FindResourceEx(Module: TFPResourceHMODULE; Kind, Name: PAnsiChar;
  Language: Word): TFPResourceHandle;
begin
  Result := FindResourceEx(Module, fpcResourceName(Kind), fpcResourceName(Name), Language);
end;

function FindResourceEx(Module: TFPResourceHMODULE; Kind: PAnsiChar; const Name: AnsiString;
  Language: Word): TFPResourceHandle;
begin
  Result := FindResourceEx(Module, fpcResourceName(Kind), Name, Language);
end;

function FindResource(Module: TFPResourceHMODULE; const Name, Kind: AnsiString): TFPResourceHandle;
begin
  Result := FindResourceEx(Module, Kind, Name, 0);
end;

function FindResource(Module: TFPResourceHMODULE; Name, Kind: PAnsiChar): TFPResourceHandle;
begin
  Result := FindResourceEx(Module, Kind, Name, 0);
end;

function FindResource(Module: TFPResourceHMODULE; const Name: AnsiString;
  Kind: PAnsiChar): TFPResourceHandle;
begin
  Result := FindResourceEx(Module, Kind, Name, 0);
end;

function fpcResource(Handle: TFPResourceHandle): TFpcResource;
begin
  Result := Resources[Handle - 1];
end;

function SizeofResource(Module: TFPResourceHMODULE; Handle: TFPResourceHandle): LongWord;
begin
  if Handle = 0 then
    Exit(0);
  Result := Length(fpcResource(Handle).Content);
end;

function LoadResource(Module: TFPResourceHMODULE; Handle: TFPResourceHandle): TFPResourceHGLOBAL;
begin
  Result := Handle;
end;

function LockResource(Data: TFPResourceHGLOBAL): Pointer;
begin
  if Data = 0 then
    Exit(nil);
  Result := Pointer(Resources[Data - 1].Content);
end;

function UnlockResource(Data: TFPResourceHGLOBAL): LongBool;
begin
  Result := Data <> 0;
end;

function FreeResource(Data: TFPResourceHGLOBAL): LongBool;
begin
  Result := Data <> 0;
end;

function EnumResourceTypes(Module: TFPResourceHMODULE; Visit: EnumResTypeProc;
  Param: PtrInt): LongBool;
var
  Resource: TFpcResource;
  Seen: AnsiString = #0;
begin
  ListResources;
  for Resource in Resources do
    if Pos(#0 + Resource.Kind + #0, Seen) = 0 then
    begin
      Seen := Seen + Resource.Kind + #0;
      if not Visit(Module, ResourceIdentifier(Resource.Kind), Param) then
        Break;
    end;
  Result := Resources <> nil;
end;

function EnumResourceNames(Module: TFPResourceHMODULE; Kind: PAnsiChar; Visit: EnumResNameProc;
  Param: PtrInt): LongBool;
var
  I: LongInt;
begin
  ListResources;
  Result := False;
  for I := 0 to High(Resources) do
    if FindResource(Module, Resources[I].Name, Kind) = I + 1 then
    begin
      Result := True;
      if not Visit(Module, Kind, ResourceIdentifier(Resources[I].Name), Param) then
        Exit;
    end;
end;

function EnumResourceLanguages(Module: TFPResourceHMODULE; Kind, Name: PAnsiChar;
  Visit: EnumResLangProc; Param: PtrInt): LongBool;
var
  I: LongInt;
begin
  Result := FindResource(Module, Name, Kind) <> 0;
  for I := 0 to High(Resources) do
    if (FindResourceEx(Module, Kind, Name, Resources[I].Language) = I + 1) and
      not Visit(Module, Kind, Name, Resources[I].Language, Param) then
      Exit;
end;

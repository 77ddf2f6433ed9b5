{ A 16-bit Windows resource of raw data starts with this, a name, flags and a size. }
const
  ResourceMark = #$FF#10#0;
  ResourceFlags = $1030;

procedure TStream.WriteResourceHeader(const Name: AnsiString; var DataStart: LongInt);
begin
  WriteBytesOf(Self, ResourceMark + UpperCase(Name) + #0);
  WriteWord(ResourceFlags);
  WriteDWord(0);
  DataStart := Position;
end;

procedure TStream.FixupResourceHeader(DataStart: LongInt);
var
  Stop: Int64;
begin
  Stop := Position;
  Position := DataStart - SizeOf(LongWord);
  WriteDWord(Stop - DataStart);
  Position := Stop;
end;

procedure TStream.WriteDescendent(Instance, Ancestor: TComponent);
begin
  TWriter.Create(Self, 0).WriteDescendent(Instance, Ancestor);
end;

procedure TStream.WriteComponent(Instance: TComponent);
begin
  WriteDescendent(Instance, nil);
end;

function TStream.ReadComponent(Instance: TComponent): TComponent;
begin
  Result := TReader.Create(Self, 0).ReadRootComponent(Instance);
end;

procedure TStream.WriteDescendentRes(const Name: AnsiString; Instance, Ancestor: TComponent);
var
  DataStart: LongInt = 0;
begin
  WriteResourceHeader(Name, DataStart);
  WriteDescendent(Instance, Ancestor);
  FixupResourceHeader(DataStart);
end;

procedure TStream.WriteComponentRes(const Name: AnsiString; Instance: TComponent);
begin
  WriteDescendentRes(Name, Instance, nil);
end;

procedure TStream.ReadResHeader;
begin
  if ReadUpTo(Self, Length(ResourceMark)) <> ResourceMark then
    raise EInvalidImage.Create('Invalid stream format');
  repeat
  until ReadByte = 0;
  Discard(SizeOf(Word) + SizeOf(LongWord));
end;

function TStream.ReadComponentRes(Instance: TComponent): TComponent;
begin
  ReadResHeader;
  Result := ReadComponent(Instance);
end;

procedure WriteComponentResFile(const FileName: AnsiString; Instance: TComponent);
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  Content.WriteComponentRes(Instance.ClassName, Instance);
  Content.SaveToFile(FileName);
end;

function ReadComponentResFile(const FileName: AnsiString; Instance: TComponent): TComponent;
var
  Content: TMemoryStream;
begin
  Content := TMemoryStream.Create;
  Content.LoadFromFile(FileName);
  Result := Content.ReadComponentRes(Instance);
end;

procedure ObjectResourceToText(Source, Target: TStream);
begin
  Source.ReadResHeader;
  ObjectBinaryToText(Source, Target);
end;

procedure ObjectTextToResource(Source, Target: TStream);
var
  Content: TMemoryStream;
  Flags: TFilerFlags;
  TypeName, Name: AnsiString;
  Place, DataStart: LongInt;
begin
  Content := TMemoryStream.Create;
  ObjectTextToBinary(Source, Content);
  Content.Position := Length(FilerSignature);
  TBinaryObjectReader.Create(Content, 0).BeginComponent(Flags, Place, TypeName, Name);
  Target.WriteResourceHeader(TypeName, DataStart);
  Content.SaveToStream(Target);
  Target.FixupResourceHeader(DataStart);
end;

{ A form file is text, or binary with or without the header of a resource. }
function BinaryForm(const Saved: RawByteString): RawByteString;
var
  Source, Converted: TStream;
begin
  Source := TStringStream.CreateRaw(Saved);
  if Copy(Saved, 1, Length(ResourceMark)) = ResourceMark then
    Source.ReadResHeader
  else if Copy(Saved, 1, Length(FilerSignature)) <> FilerSignature then
  begin
    Converted := TMemoryStream.Create;
    ObjectTextToBinary(Source, Converted);
    Converted.Position := 0;
    Source := Converted;
  end;
  Result := ReadToEnd(Source);
end;

constructor TResourceStream.Create(Instance: TFPResourceHMODULE; const Name: AnsiString;
  Kind: PAnsiChar);
var
  Handle: TFPResourceHandle;
  Content: RawByteString;
begin
  Handle := FindResource(Instance, Name, Kind);
  if Handle = 0 then
    raise EResNotFound.CreateFmt('Resource "%s" not found', [Name.TrimLeft(['#'])]);
  Content := fpcResource(Handle).Content;
  if fpcResource(Handle).IsForm then
    Content := BinaryForm(Content);
  SetPointer(Pointer(Content), Length(Content));
end;

constructor TResourceStream.CreateFromID(Instance: TFPResourceHMODULE; ID: LongInt;
  Kind: PAnsiChar);
begin
  Create(Instance, '#' + IntToStr(ID), Kind);
end;

function ReadComponentRes(const Name: AnsiString; Instance: TComponent): TComponent;
begin
  Result := TResourceStream.Create(HInstance, Name, RT_RCDATA).ReadComponent(Instance);
end;

function ReadComponentResEx(Module: TFPResourceHMODULE; const Name: AnsiString): TComponent;
begin
  Result := ReadComponentRes(Name, nil);
end;

function InitComponentRes(const Name: AnsiString; Instance: TComponent): Boolean;
begin
  Result := FindResource(HInstance, Name, RT_RCDATA) <> 0;
  if Result then
    ReadComponentRes(Name, Instance);
end;

function IsComment(const Line: AnsiString): Boolean;
begin
  Result := Line.StartsWith(';');
end;

function TIniFileKey.Line: AnsiString;
begin
  if (FIdent = '') or IsComment(FIdent) then
    Exit(FIdent + FValue);
  Result := FIdent + '=' + FValue;
end;

constructor TIniFileKey.Create(const AIdent, AValue: AnsiString);
begin
  FIdent := AIdent;
  FValue := AValue;
end;

constructor TIniFileSection.Create(const AName: AnsiString);
begin
  FName := AName;
  FKeyList := TIniFileKeyList.Create;
end;

function TIniFileSection.Empty: Boolean;
var
  Key: TIniFileKey;
begin
  Result := True;
  for Key in FKeyList do
    Result := Result and IsComment(Key.Ident);
end;

procedure TIniFile.AddLine(const Line: AnsiString);
var
  Split: LongInt;
begin
  Split := Pos('=', Line);
  if (Line = '') or (IsComment(Line) and (ifoStripComments in Options)) then
    Exit;
  if Line.StartsWith('[') and Line.EndsWith(']') then
    FSections.Add(TIniFileSection.Create(Copy(Line, 2, Length(Line) - 2)))
  else if IsComment(Line) and (FSections.Count = 0) then
    FSections.Add(TIniFileSection.Create(Line))
  else if FSections.Count = 0 then
    Exit
  else if IsComment(Line) then
    FSections.Last.KeyList.Add(TIniFileKey.Create(Line, ''))
  else if (Split > 0) or not (ifoStripInvalid in Options) then
    FSections.Last.KeyList.Add(
      TIniFileKey.Create(Trim(Copy(Line, 1, Split - 1)), Trim(Copy(Line, Split + 1, MaxInt))));
end;

procedure TIniFile.Parse(Lines: TStrings);
var
  Line: AnsiString;
  Joined: AnsiString = '';
begin
  FSections := TIniFileSectionList.Create;
  for Line in Lines do
    if EscapeLineFeeds and Line.EndsWith('\') then
      Joined := Joined + Copy(Line, 1, Length(Line) - 1)
    else
    begin
      AddLine(Trim(Joined + Line));
      Joined := '';
    end;
  AddLine(Trim(Joined));
end;

procedure TIniFile.AddText(Target: TStrings);
var
  Section: TIniFileSection;
  Key: TIniFileKey;
begin
  for Section in FSections do
  begin
    Target.Add(BoolToStr(IsComment(Section.Name), Section.Name, '[' + Section.Name + ']'));
    for Key in Section.KeyList do
      Target.Add(Key.Line);
    if (Section <> FSections.Last) and not IsComment(Section.Name) then
      Target.Add('');
  end;
end;

function TIniFile.FindSection(const Name: AnsiString): TIniFileSection;
begin
  for Result in FSections do
    if SameName(Result.Name, Name) and not IsComment(Name) then
      Exit;
  Result := nil;
end;

function TIniFile.KeysOf(const Section: AnsiString): TIniFileKeyList;
begin
  if FindSection(Section) = nil then
    Exit(TIniFileKeyList.Create);
  Result := FindSection(Section).KeyList;
end;

function TIniFile.FindKey(const Section, Name: AnsiString): TIniFileKey;
begin
  if (Name <> '') and not IsComment(Name) then
    for Result in KeysOf(Section) do
      if SameName(Result.Ident, Name) then
        Exit;
  Result := nil;
end;

function TIniFile.Unquoted(const Value: AnsiString): AnsiString;
begin
  Result := Value;
  if StripQuotes and (Length(Value) > 1) and (Value[1] in ['''', '"']) and
    (Value[Length(Value)] = Value[1]) then
    Result := Copy(Value, 2, Length(Value) - 2);
end;

procedure TIniFile.SetCacheUpdates(Value: Boolean);
begin
  FCacheUpdates := Value;
  if FDirty and not Value then
    UpdateFile;
end;

procedure TIniFile.ReadIniValues;
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  if Encoding <> nil then
    Lines.DefaultEncoding := Encoding;
  if FStream <> nil then
    Lines.LoadFromStream(FStream, nil)
  else if FileExists(FileName) then
    Lines.LoadFromFile(FileName, nil);
  { A file is saved in the encoding that its byte order mark named. }
  if (Lines.Encoding <> nil) and (Lines.Encoding <> Lines.DefaultEncoding) then
  begin
    FWriteBOM := True;
    Encoding := TEncoding.GetEncoding(Lines.Encoding.CodePage);
  end;
  Parse(Lines);
end;

procedure TIniFile.MaybeUpdateFile;
begin
  FDirty := True;
  if not FCacheUpdates then
    UpdateFile;
end;

constructor TIniFile.Create(const AFileName: AnsiString; AOptions: TIniFileOptions);
begin
  if (FStream = nil) and not (Self is TMemIniFile) then
    Include(AOptions, ifoStripQuotes);
  inherited Create(AFileName, AOptions);
  ReadIniValues;
end;

constructor TIniFile.Create(AStream: TStream; AOptions: TIniFileOptions);
begin
  FStream := AStream;
  Create('', AOptions);
end;

constructor TIniFile.Create(AStream: TStream; AEscapeLineFeeds: Boolean);
begin
  Create(AStream, EscapeOptions[AEscapeLineFeeds]);
end;

constructor TIniFile.Create(AStream: TStream; AEncoding: TEncoding; AOptions: TIniFileOptions);
begin
  FStream := AStream;
  Create('', AEncoding, AOptions);
end;

constructor TIniFile.Create(AStream: TStream; AEncoding: TEncoding; AOwnsEncoding: Boolean;
  AOptions: TIniFileOptions);
begin
  FStream := AStream;
  Create('', AEncoding, AOwnsEncoding, AOptions);
end;

destructor TIniFile.Destroy;
begin
  if FDirty and FCacheUpdates then
    UpdateFile;
  inherited Destroy;
end;

function TIniFile.ReadString(const Section, Name, Default: AnsiString): AnsiString;
var
  Key: TIniFileKey;
begin
  Key := FindKey(Section, Name);
  if Key = nil then
    Exit(Default);
  Result := Unquoted(Key.Value);
end;

procedure TIniFile.WriteString(const Section, Name, Value: AnsiString);
begin
  if (Section = '') or (Name = '') then
    Exit;
  if FindSection(Section) = nil then
    FSections.Add(TIniFileSection.Create(Section));
  if FindKey(Section, Name) = nil then
    KeysOf(Section).Add(TIniFileKey.Create(Name, Value))
  else
    FindKey(Section, Name).Value := Value;
  MaybeUpdateFile;
end;

procedure TIniFile.ReadSections(Target: TStrings);
var
  Section: TIniFileSection;
begin
  Target.Clear;
  for Section in FSections do
    if not IsComment(Section.Name) then
      Target.Add(Section.Name);
end;

procedure TIniFile.ReadSection(const Section: AnsiString; Target: TStrings);
var
  Key: TIniFileKey;
begin
  Target.Clear;
  for Key in KeysOf(Section) do
    if not IsComment(Key.Ident) then
      Target.Add(Key.Ident);
end;

procedure TIniFile.ReadSectionRaw(const Section: AnsiString; Target: TStrings);
begin
  ReadSectionValues(Section, Target, [svoIncludeComments..svoIncludeQuotes]);
end;

procedure TIniFile.ReadSectionValues(const Section: AnsiString; Target: TStrings;
  AOptions: TSectionValuesOptions);
var
  Key: TIniFileKey;
begin
  Target.Clear;
  for Key in KeysOf(Section) do
    if IsComment(Key.Ident) then
    begin
      if svoIncludeComments in AOptions then
        Target.Add(Key.Line);
    end
    else if (Key.Ident <> '') and not (svoIncludeQuotes in AOptions) then
      Target.Add(Key.Ident + '=' + Unquoted(Key.Value))
    else if (Key.Ident <> '') or (svoIncludeInvalid in AOptions) then
      Target.Add(Key.Line);
end;

procedure TIniFile.DeleteKey(const Section, Name: AnsiString);
begin
  if KeysOf(Section).Remove(FindKey(Section, Name)) >= 0 then
    MaybeUpdateFile;
end;

procedure TIniFile.EraseSection(const Section: AnsiString);
begin
  if FSections.Remove(FindSection(Section)) >= 0 then
    MaybeUpdateFile;
end;

procedure TIniFile.UpdateFile;
var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  Lines.WriteBOM := FWriteBOM;
  AddText(Lines);
  if FStream <> nil then
  begin
    FStream.Size := 0;
    Lines.SaveToStream(FStream, Encoding);
  end
  else if FileName <> '' then
  begin
    ForceDirectories(ExtractFileDir(ExpandFileName(FileName)));
    Lines.SaveToFile(FileName, Encoding);
  end;
  Parse(Lines);
  FDirty := False;
end;

constructor TMemIniFile.Create(const AFileName: AnsiString; AOptions: TIniFileOptions);
begin
  inherited Create(AFileName, AOptions);
  FCacheUpdates := True;
end;

procedure TMemIniFile.Clear;
begin
  FSections.Clear;
end;

procedure TMemIniFile.GetStrings(Target: TStrings);
begin
  AddText(Target);
end;

procedure TMemIniFile.SetStrings(Source: TStrings);
begin
  Parse(Source);
end;

procedure TMemIniFile.Rename(const AFileName: AnsiString; Reload: Boolean);
begin
  FFileName := AFileName;
  FStream := nil;
  if Reload then
    ReadIniValues;
end;

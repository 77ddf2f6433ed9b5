const
  EscapeOptions: array[Boolean] of TIniFileOptions = ([], [ifoEscapeLineFeeds]);

function TCustomIniFile.HasOption(Option: TIniFileOption): Boolean;
begin
  Result := Option in FOptions;
end;

procedure TCustomIniFile.SetOption(Option: TIniFileOption; IsOn: Boolean);
begin
  if IsOn then
    Include(FOptions, Option)
  else
    Exclude(FOptions, Option);
end;

function TCustomIniFile.ActiveSettings: TFormatSettings;
begin
  if FormatSettingsActive then
    Exit(FormatSettings);
  Result := DefaultFormatSettings;
end;

function TCustomIniFile.SameName(const A, B: AnsiString): Boolean;
begin
  if CaseSensitive then
    Exit(A = B);
  Result := SameText(A, B);
end;

procedure TCustomIniFile.SetEncoding(const NewEncoding: TEncoding);
begin
  FEncoding := NewEncoding;
  FOwnsEncoding := (FEncoding <> nil) and not TEncoding.IsStandardEncoding(FEncoding);
end;

constructor TCustomIniFile.Create(const AFileName: AnsiString; AOptions: TIniFileOptions);
begin
  FFileName := AFileName;
  FOptions := AOptions;
  FormatSettings := DefaultFormatSettings;
  FormatSettings.DecimalSeparator := '.';
  FormatSettings.DateSeparator := '/';
  FormatSettings.TimeSeparator := ':';
  FormatSettings.ShortDateFormat := 'yyyy/mm/dd';
  FormatSettings.LongTimeFormat := 'hh:nn:ss';
end;

constructor TCustomIniFile.Create(const AFileName: AnsiString; AEscapeLineFeeds: Boolean);
begin
  Create(AFileName, EscapeOptions[AEscapeLineFeeds]);
end;

constructor TCustomIniFile.Create(const AFileName: AnsiString; AEncoding: TEncoding;
  AOptions: TIniFileOptions);
begin
  SetEncoding(AEncoding);
  Create(AFileName, AOptions);
end;

constructor TCustomIniFile.Create(const AFileName: AnsiString; AEncoding: TEncoding;
  AOwnsEncoding: Boolean; AOptions: TIniFileOptions);
begin
  Create(AFileName, AEncoding, AOptions);
  FOwnsEncoding := AOwnsEncoding;
end;

destructor TCustomIniFile.Destroy;
begin
  if FOwnsEncoding then
    FEncoding.Free;
  inherited Destroy;
end;

procedure TCustomIniFile.ReadSectionValues(const Section: AnsiString; Target: TStrings;
  AOptions: TSectionValuesOptions);
var
  I: LongInt;
begin
  ReadSection(Section, Target);
  for I := 0 to Target.Count - 1 do
    Target[I] := Target[I] + '=' + ReadString(Section, Target[I], '');
end;

procedure TCustomIniFile.ReadSectionValues(const Section: AnsiString; Target: TStrings);
begin
  ReadSectionValues(Section, Target, [svoIncludeInvalid]);
end;

function TCustomIniFile.SectionExists(const Section: AnsiString): Boolean;
var
  Names: TStringList;
begin
  Names := TStringList.Create;
  ReadSection(Section, Names);
  Result := Names.Count > 0;
end;

function TCustomIniFile.ValueExists(const Section, Name: AnsiString): Boolean;
begin
  Result := ReadString(Section, Name, '') = ReadString(Section, Name, 'absent');
end;

procedure TCustomIniFile.SetBoolStringValues(Truth: Boolean; Words: array of AnsiString);
var
  Word: AnsiString;
begin
  FBoolStrings[Truth] := nil;
  for Word in Words do
    Insert(Word, FBoolStrings[Truth], Length(FBoolStrings[Truth]));
end;

function TCustomIniFile.ReadBool(const Section, Name: AnsiString; Default: Boolean): Boolean;
var
  Value, Word: AnsiString;
begin
  Value := ReadString(Section, Name, '');
  for Result in Boolean do
    for Word in FBoolStrings[Result] do
      if SameText(Word, Value) then
        Exit;
  if (Value = '') or (FBoolStrings[False] <> nil) or (FBoolStrings[True] <> nil) then
    Exit(Default);
  Result := (Value[1] = '1') or ((ifoWriteStringBoolean in FOptions) and (Value = 'true'));
end;

procedure TCustomIniFile.WriteBool(const Section, Name: AnsiString; Value: Boolean);
begin
  if not (ifoWriteStringBoolean in FOptions) then
    WriteInteger(Section, Name, Ord(Value))
  else if FBoolStrings[Value] = nil then
    WriteString(Section, Name, BoolToStr(Value, 'true', 'false'))
  else
    WriteString(Section, Name, FBoolStrings[Value][0]);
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

function TCustomIniFile.ReadFloat(const Section, Name: AnsiString; Default: Double): Double;
begin
  Result := StrToFloatDef(ReadString(Section, Name, ''), Default, ActiveSettings);
end;

procedure TCustomIniFile.WriteFloat(const Section, Name: AnsiString; Value: Double);
begin
  WriteString(Section, Name, FloatToStr(Value, ActiveSettings));
end;

function TCustomIniFile.ReadDate(const Section, Name: AnsiString; Default: TDateTime): TDateTime;
begin
  if not TryStrToDate(ReadString(Section, Name, ''), Result, ActiveSettings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDate(const Section, Name: AnsiString; Value: TDateTime);
begin
  WriteString(Section, Name, DateToStr(Value, ActiveSettings));
end;

function TCustomIniFile.ReadTime(const Section, Name: AnsiString; Default: TDateTime): TDateTime;
begin
  if not TryStrToTime(ReadString(Section, Name, ''), Result, ActiveSettings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteTime(const Section, Name: AnsiString; Value: TDateTime);
begin
  WriteString(Section, Name, TimeToStr(Value, ActiveSettings));
end;

function TCustomIniFile.ReadDateTime(const Section, Name: AnsiString;
  Default: TDateTime): TDateTime;
begin
  if not TryStrToDateTime(ReadString(Section, Name, ''), Result, ActiveSettings) then
    Result := Default;
end;

procedure TCustomIniFile.WriteDateTime(const Section, Name: AnsiString; Value: TDateTime);
begin
  WriteString(Section, Name, DateTimeToStr(Value, ActiveSettings));
end;

function TCustomIniFile.ReadBinaryStream(const Section, Name: AnsiString; Value: TStream): LongInt;
var
  Digits: AnsiString;
  I: LongInt;
begin
  Digits := ReadString(Section, Name, '');
  Result := Length(Digits) div 2;
  for I := 0 to Result - 1 do
    Value.WriteByte(StrToIntDef('$' + Copy(Digits, 2 * I + 1, 2), 0));
end;

procedure TCustomIniFile.WriteBinaryStream(const Section, Name: AnsiString; Value: TStream);
var
  Digits: AnsiString = '';
begin
  Value.Position := 0;
  while Value.Position < Value.Size do
    Digits := Digits + HexStr(Value.ReadByte, 2);
  WriteString(Section, Name, Digits);
end;

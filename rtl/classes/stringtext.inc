{ The strings of a TStrings as one text: lines, fields and files. }

{ A custom line break, or else any of the usual three, ends a line. }
function SplitLines(const S, LineBreak: AnsiString): TStringArray;
begin
  if LineBreak = sLineBreak then
    Result := S.Split([#13#10, #10, #13], TStringSplitOptions.ExcludeLastEmpty)
  else
    Result := S.Split([LineBreak], TStringSplitOptions.ExcludeLastEmpty);
end;

function TStrings.GetTextStr: AnsiString;
var
  Ending: AnsiString;
  I: LongInt;
begin
  Ending := FLineBreak;
  if Ending = sLineBreak then
    Ending := AdjustLineBreaks(Ending, FLineBreakStyle);
  Result := '';
  for I := 0 to Count - 1 do
  begin
    Result := Result + Get(I);
    if TrailingLineBreak or (I < Count - 1) then
      Result := Result + Ending;
  end;
end;

procedure TStrings.SetTextStr(const Value: AnsiString);
begin
  AddStrings(SplitLines(Value, FLineBreak), True);
end;

procedure TStrings.AddText(const S: AnsiString);
begin
  AddStrings(SplitLines(S, FLineBreak));
end;

function TStrings.GetText: PAnsiChar;
begin
  Result := StrNew(PAnsiChar(Text));
end;

procedure TStrings.SetText(Value: PAnsiChar);
begin
  Text := Value;
end;

{ Outside quotes these end a field. }
function FieldEnders(Delimiter: AnsiChar; IsStrict: Boolean): TSysCharSet;
begin
  Result := [Delimiter];
  if not IsStrict then
    Result := Result + [#0..' '];
end;

function ScanPast(const S: AnsiString; Position: LongInt; const Chars: TSysCharSet): LongInt;
begin
  Result := Position;
  while (Result <= Length(S)) and (S[Result] in Chars) do
    Inc(Result);
end;

function ScanField(const S: AnsiString; var Position: LongInt; Quote: AnsiChar;
  const Plain: TSysCharSet): AnsiString;
var
  Start: LongInt;
begin
  Start := Position;
  if (Quote = #0) or not IsDelimiter(Quote, S, Start) then
  begin
    Position := ScanPast(S, Start, Plain);
    Exit(Copy(S, Start, Position - Start));
  end;
  repeat
    Position := ScanPast(S, Position + 1, [#0..#255] - [Quote]) + 1;
  until not IsDelimiter(Quote, S, Position);
  Result := Copy(S, Start + 1, Position - Start - 2).Replace(Quote + Quote, Quote);
end;

function SplitFields(const S: AnsiString; Delimiter, Quote: AnsiChar;
  IsStrict: Boolean): TStringArray;
var
  Blanks, Plain: TSysCharSet;
  Position: LongInt;
begin
  Result := nil;
  Blanks := FieldEnders(Delimiter, IsStrict) - [Delimiter];
  Plain := [#0..#255] - FieldEnders(Delimiter, IsStrict);
  Position := ScanPast(S, 1, Blanks);
  while Position <= Length(S) do
  begin
    if (Result <> nil) and (S[Position] = Delimiter) then
      Position := ScanPast(S, Position + 1, Blanks);
    SetLength(Result, Length(Result) + 1);
    Result[High(Result)] := ScanField(S, Position, Quote, Plain);
    Position := ScanPast(S, Position, Blanks);
  end;
end;

function TStrings.JoinFields(Separator, Quote: AnsiChar; IsStrict: Boolean): AnsiString;
var
  Plain: TSysCharSet;
  S: AnsiString;
  I: LongInt;
begin
  Result := '';
  Plain := [#0..#255] - FieldEnders(Separator, IsStrict) - [Quote];
  for I := 0 to Count - 1 do
  begin
    S := Get(I);
    if (Quote <> #0) and
      (FAlwaysQuote or (ScanPast(S, 1, Plain) <= Length(S)) or ((S = '') and (Count = 1))) then
      S := AnsiQuotedStr(S, Quote);
    if I > 0 then
      Result := Result + Separator;
    Result := Result + S;
  end;
end;

function TStrings.GetDelimitedText: AnsiString;
begin
  Result := JoinFields(FDelimiter, FQuoteChar, StrictDelimiter);
end;

procedure TStrings.SetDelimitedText(const Value: AnsiString);
begin
  AddStrings(SplitFields(Value, FDelimiter, FQuoteChar, StrictDelimiter), True);
end;

function TStrings.GetCommaText: AnsiString;
begin
  Result := JoinFields(',', '"', False);
end;

procedure TStrings.SetCommaText(const Value: AnsiString);
begin
  AddStrings(SplitFields(Value, ',', '"', StrictDelimiter), True);
end;

procedure TStrings.AddCommaText(const S: AnsiString);
begin
  AddStrings(SplitFields(S, ',', '"', StrictDelimiter));
end;

procedure TStrings.AddDelimitedText(const S: AnsiString; ADelimiter: AnsiChar; IsStrict: Boolean);
begin
  AddStrings(SplitFields(S, ADelimiter, FQuoteChar, IsStrict));
end;

procedure TStrings.AddDelimitedText(const S: AnsiString);
begin
  AddDelimitedText(S, FDelimiter, StrictDelimiter);
end;

procedure TStrings.LoadFromStream(Stream: TStream);
begin
  LoadFromStream(Stream, nil);
end;

procedure TStrings.LoadFromStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    Text := ReadToEnd(Stream)
  else
    LoadFromStream(Stream, nil);
end;

procedure TStrings.LoadFromStream(Stream: TStream; AEncoding: TEncoding);
var
  Content: TBytes;
  Preamble: LongInt;
begin
  Content := BytesOf(ReadToEnd(Stream));
  Preamble := TEncoding.GetBufferEncoding(Content, AEncoding, DefaultEncoding);
  FEncoding := AEncoding;
  if not TEncoding.IsStandardEncoding(AEncoding) then
    FEncoding := AEncoding.Clone;
  if soPreserveBOM in FOptions then
    WriteBOM := Preamble > 0;
  Text := AEncoding.GetAnsiString(Content, Preamble, Length(Content) - Preamble);
end;

procedure TStrings.LoadFromFile(const FileName: AnsiString);
begin
  LoadFromFile(FileName, nil);
end;

procedure TStrings.LoadFromFile(const FileName: AnsiString; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    LoadFromFile(FileName, TEncoding.Default)
  else
    LoadFromFile(FileName, nil);
end;

procedure TStrings.LoadFromFile(const FileName: AnsiString; AEncoding: TEncoding);
var
  Source: TStream;
begin
  Source := TFileStream.Create(FileName, fmOpenRead);
  try
    if AEncoding = nil then
      LoadFromStream(Source)
    else
      LoadFromStream(Source, AEncoding);
  finally
    Source.Free;
  end;
end;

procedure TStrings.SaveToStream(Stream: TStream);
begin
  SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    WriteBytesOf(Stream, Text)
  else
    SaveToStream(Stream, FEncoding);
end;

procedure TStrings.SaveToStream(Stream: TStream; AEncoding: TEncoding);
var
  Content: TBytes;
begin
  if AEncoding = nil then
    AEncoding := DefaultEncoding;
  Content := AEncoding.GetAnsiBytes(Text);
  if WriteBOM then
    Content := Concat(AEncoding.GetPreamble, Content);
  if Content <> nil then
    Stream.WriteBuffer(Content[0], Length(Content));
end;

procedure TStrings.SaveToFile(const FileName: AnsiString);
begin
  SaveToFile(FileName, nil);
end;

procedure TStrings.SaveToFile(const FileName: AnsiString; IgnoreEncoding: Boolean);
begin
  if IgnoreEncoding then
    SaveToFile(FileName, TEncoding.Default)
  else
    SaveToFile(FileName, nil);
end;

procedure TStrings.SaveToFile(const FileName: AnsiString; AEncoding: TEncoding);
var
  Target: TStream;
begin
  Target := TFileStream.Create(FileName, fmCreate);
  try
    if AEncoding = nil then
      SaveToStream(Target)
    else
      SaveToStream(Target, AEncoding);
  finally
    Target.Free;
  end;
end;

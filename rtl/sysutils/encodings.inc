var
  { Made when first asked for. That of CP_ACP is the default, which has no preamble. }
  StandardEncodings: array of TEncoding;

function StandardEncoding(CodePage: TSystemCodePage): TEncoding;
begin
  for Result in StandardEncodings do
    if Result.FCodePage = CodePage then
      Exit;
  Result := TEncoding.GetEncoding(CodePage);
  Insert(Result, StandardEncodings, Length(StandardEncodings));
end;

procedure CheckSlice(Start, Count, Size: LongInt; First: LongInt = 0);
begin
  if Start < First then
    raise EEncodingError.CreateFmt(SCharacterIndexOutOfBounds, [Start]);
  if (Count < 0) or (Count > Size - (Start - First)) then
    raise EEncodingError.CreateFmt(SInvalidCount, [Count]);
end;

function WideCharsToText(const Chars: TUnicodeCharArray): UnicodeString;
var
  I: LongInt;
begin
  SetLength(Result, Length(Chars));
  for I := 0 to High(Chars) do
    Result[I + 1] := Chars[I];
end;

function CodePageToCodePageName(CodePage: TSystemCodePage): AnsiString;
begin
  case CodePage of
    CP_UTF16: Result := 'utf-16';
    CP_UTF16BE: Result := 'unicodeFFFE';
    CP_UTF7: Result := 'utf-7';
    CP_UTF8: Result := 'utf-8';
    CP_ASCII: Result := 'us-ascii';
    437, 850, 852: Result := 'ibm' + IntToStr(CodePage);
    866: Result := 'cp866';
    1250..1258: Result := 'windows-' + IntToStr(CodePage);
    20866: Result := 'koi8-r';
    28591..28599, 28603, 28605: Result := 'iso-8859-' + IntToStr(CodePage - 28590);
  else
    Result := '';
  end;
end;

function CodePageNameToCodePage(const Name: AnsiString): TSystemCodePage;
begin
  if Name <> '' then
    for Result := 1 to CP_UTF8 do
      if SameText(CodePageToCodePageName(Result), Name) then
        Exit;
  Result := CP_NONE;
end;

class function TEncoding.GetASCII: TEncoding;
begin
  Result := StandardEncoding(CP_ASCII);
end;

class function TEncoding.GetBigEndianUnicode: TEncoding;
begin
  Result := StandardEncoding(CP_UTF16BE);
end;

class function TEncoding.GetDefault: TEncoding;
begin
  Result := StandardEncoding(CP_ACP);
end;

class function TEncoding.GetUnicode: TEncoding;
begin
  Result := StandardEncoding(CP_UTF16);
end;

class function TEncoding.GetUTF8: TEncoding;
begin
  Result := StandardEncoding(CP_UTF8);
end;

function TEncoding.Encode(const S: UnicodeString): RawByteString;
begin
  Result := UTF8Encode(S);
  SetCodePage(Result, FCodePage);
end;

function TEncoding.Decode(Bytes: RawByteString): UnicodeString;
begin
  SetCodePage(Bytes, FCodePage, False);
  Result := UnicodeString(Bytes);
end;

function TEncoding.GetCodePage: LongWord;
begin
  if FCodePage = CP_ACP then
    Exit(DefaultSystemCodePage);
  Result := FCodePage;
end;

function TEncoding.GetEncodingName: UnicodeString;
begin
  Result := UnicodeString(CodePageToCodePageName(CodePage));
end;

class function TEncoding.GetEncoding(ACodePage: LongInt): TEncoding;
begin
  case ACodePage of
    CP_UTF16: Result := TUnicodeEncoding.Create;
    CP_UTF16BE: Result := TBigEndianUnicodeEncoding.Create;
    CP_UTF7: Result := TUTF7Encoding.Create;
    CP_UTF8: Result := TUTF8Encoding.Create;
  else
    Result := TMBCSEncoding.Create(ACodePage);
  end;
end;

class function TEncoding.GetEncoding(const Name: UnicodeString): TEncoding;
begin
  if CodePageNameToCodePage(AnsiString(Name)) = CP_NONE then
    raise EEncodingError.CreateFmt(SNotValidCodePageName, [Name]);
  Result := GetEncoding(CodePageNameToCodePage(AnsiString(Name)));
end;

class function TEncoding.IsStandardEncoding(Encoding: TEncoding): Boolean;
var
  Standard: TEncoding;
begin
  for Standard in StandardEncodings do
    if Standard = Encoding then
      Exit(True);
  Result := False;
end;

function PreambleLength(const Buffer: TBytes; Encoding: TEncoding): LongInt;
var
  Preamble: TBytes;
  I: LongInt;
begin
  Preamble := Encoding.GetPreamble;
  for I := 0 to High(Preamble) do
    if (I >= Length(Buffer)) or (Buffer[I] <> Preamble[I]) then
      Exit(0);
  Result := Length(Preamble);
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding;
  Fallback: TEncoding): LongInt;
begin
  if Encoding = nil then
    if PreambleLength(Buffer, UTF8) > 0 then
      Encoding := UTF8
    else if PreambleLength(Buffer, Unicode) > 0 then
      Encoding := Unicode
    else if PreambleLength(Buffer, BigEndianUnicode) > 0 then
      Encoding := BigEndianUnicode
    else
      Encoding := Fallback;
  if Encoding = nil then
    Exit(0);
  Result := PreambleLength(Buffer, Encoding);
end;

class function TEncoding.GetBufferEncoding(const Buffer: TBytes; var Encoding: TEncoding): LongInt;
begin
  Result := GetBufferEncoding(Buffer, Encoding, GetDefault);
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes): TBytes;
begin
  Result := Destination.GetBytes(Source.GetString(Bytes));
end;

class function TEncoding.Convert(Source, Destination: TEncoding; const Bytes: TBytes;
  Start, Count: LongInt): TBytes;
begin
  Result := Destination.GetBytes(Source.GetString(Bytes, Start, Count));
end;

function TEncoding.Clone: TEncoding;
begin
  Result := GetEncoding(FCodePage);
end;

function TEncoding.GetPreamble: TBytes;
begin
  Result := nil;
end;

function TEncoding.GetMaxByteCount(CharCount: LongInt): LongInt;
begin
  Result := (CharCount + 1) * FMaxCharSize;
end;

function TEncoding.GetMaxCharCount(ByteCount: LongInt): LongInt;
begin
  Result := ByteCount;
end;

function TEncoding.GetBytes(const S: UnicodeString): TBytes;
begin
  Result := BytesOf(Encode(S));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray): TBytes;
begin
  Result := GetBytes(WideCharsToText(Chars));
end;

function TEncoding.GetBytes(const Chars: TUnicodeCharArray; Start, Count: LongInt): TBytes;
begin
  CheckSlice(Start, Count, Length(Chars));
  Result := GetBytes(Copy(Chars, Start, Count));
end;

function TEncoding.GetBytes(const S: UnicodeString; Start, Count: LongInt; const Bytes: TBytes;
  ByteIndex: LongInt): LongInt;
var
  Encoded, Target: TBytes;
  I: LongInt;
begin
  if (Bytes = nil) and (Count > 0) then
    raise EEncodingError.Create(SInvalidDestinationArray);
  if (ByteIndex < 0) or (ByteIndex > Length(Bytes)) then
    raise EEncodingError.CreateFmt(SInvalidDestinationIndex, [ByteIndex]);
  CheckSlice(Start, Count, Length(S), 1);
  Encoded := GetBytes(Copy(S, Start, Count));
  Result := Length(Encoded);
  CheckSlice(ByteIndex, Result, Length(Bytes));
  Target := Bytes;
  for I := 0 to Result - 1 do
    Target[ByteIndex + I] := Encoded[I];
end;

function TEncoding.GetByteCount(const S: UnicodeString): LongInt;
begin
  Result := Length(Encode(S));
end;

function TEncoding.GetByteCount(const S: UnicodeString; Start, Count: LongInt): LongInt;
begin
  CheckSlice(Start, Count, Length(S), 1);
  Result := GetByteCount(Copy(S, Start, Count));
end;

function TEncoding.GetByteCount(const Chars: TUnicodeCharArray): LongInt;
begin
  Result := Length(GetBytes(Chars));
end;

function TEncoding.GetString(const Bytes: TBytes): UnicodeString;
begin
  Result := GetString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetString(const Bytes: TBytes; Start, Count: LongInt): UnicodeString;
begin
  CheckSlice(Start, Count, Length(Bytes));
  Result := Decode(BytesToText(Bytes, Start, Count));
end;

function TEncoding.GetChars(const Bytes: TBytes): TUnicodeCharArray;
begin
  Result := GetChars(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetChars(const Bytes: TBytes; Start, Count: LongInt): TUnicodeCharArray;
var
  S: UnicodeString;
  I: LongInt;
begin
  S := GetString(Bytes, Start, Count);
  Result := nil;
  SetLength(Result, Length(S));
  for I := 1 to Length(S) do
    Result[I - 1] := S[I];
end;

function TEncoding.GetCharCount(const Bytes: TBytes): LongInt;
begin
  Result := Length(GetString(Bytes));
end;

function TEncoding.GetCharCount(const Bytes: TBytes; Start, Count: LongInt): LongInt;
begin
  Result := Length(GetString(Bytes, Start, Count));
end;

function TEncoding.GetAnsiBytes(const S: AnsiString): TBytes;
begin
  if CodePage = DefaultSystemCodePage then
    Exit(BytesOf(S));
  Result := GetBytes(UnicodeString(S));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes): AnsiString;
begin
  Result := GetAnsiString(Bytes, 0, Length(Bytes));
end;

function TEncoding.GetAnsiString(const Bytes: TBytes; Start, Count: LongInt): AnsiString;
begin
  CheckSlice(Start, Count, Length(Bytes));
  if CodePage = DefaultSystemCodePage then
    Exit(BytesToText(Bytes, Start, Count));
  Result := AnsiString(GetString(Bytes, Start, Count));
end;

constructor TMBCSEncoding.Create(ACodePage: LongInt);
begin
  FCodePage := ACodePage;
  FIsSingleByte := CodePage <> CP_UTF8;
  FMaxCharSize := 1 + 2 * Ord(not FIsSingleByte);
end;

constructor TUTF8Encoding.Create;
begin
  inherited Create(CP_UTF8);
end;

function TUTF8Encoding.GetPreamble: TBytes;
begin
  Result := [$EF, $BB, $BF];
end;

constructor TUnicodeEncoding.Create;
begin
  FCodePage := CP_UTF16;
  FMaxCharSize := SizeOf(WideChar);
end;

function TUnicodeEncoding.Encode(const S: UnicodeString): RawByteString;
var
  I, LowByte: LongInt;
begin
  LowByte := Ord(FCodePage = CP_UTF16BE);
  SetLength(Result, 2 * Length(S));
  for I := 1 to Length(S) do
  begin
    Result[2 * I - 1 + LowByte] := Chr(Ord(S[I]) and $FF);
    Result[2 * I - LowByte] := Chr(Ord(S[I]) shr 8);
  end;
end;

function TUnicodeEncoding.Decode(Bytes: RawByteString): UnicodeString;
var
  I, LowByte: LongInt;
begin
  LowByte := Ord(FCodePage = CP_UTF16BE);
  SetLength(Result, Length(Bytes) div 2);
  for I := 1 to Length(Result) do
    Result[I] := WideChar(Ord(Bytes[2 * I - 1 + LowByte]) or Ord(Bytes[2 * I - LowByte]) shl 8);
end;

function TUnicodeEncoding.GetPreamble: TBytes;
begin
  Result := GetBytes(UnicodeString(WideChar($FEFF)));
end;

constructor TBigEndianUnicodeEncoding.Create;
begin
  inherited Create;
  FCodePage := CP_UTF16BE;
end;

function TEncoding.GetAnsiBytes(const S: AnsiString; Start, Count: LongInt): TBytes;
begin
  CheckSlice(Start, Count, Length(S), 1);
  Result := GetAnsiBytes(Copy(S, Start, Count));
end;

function TEncoding.GetChars(const Bytes: TBytes; Start, Count: LongInt;
  const Chars: TUnicodeCharArray; CharIndex: LongInt): LongInt;
var
  S: UnicodeString;
  I: LongInt;
begin
  S := GetString(Bytes, Start, Count);
  Result := Length(S);
  CheckSlice(CharIndex, Result, Length(Chars));
  for I := 1 to Result do
    Chars[CharIndex + I - 1] := S[I];
end;

class function TEncoding.GetUTF7: TEncoding;
begin
  Result := StandardEncoding(CP_UTF7);
end;

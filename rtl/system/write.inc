{ Makes room for at least one byte. }
procedure DrainBuffer(Buffer: TFpcTextBuffer);
begin
  if Buffer.Device = nil then
    SetLength(Buffer.Bytes, 2 * Length(Buffer.Bytes))
  else
    FlushBuffer(Buffer);
end;

procedure PutChar(Buffer: TFpcTextBuffer; C: AnsiChar);
begin
  EnterOutput;
  if Buffer.Position = Length(Buffer.Bytes) then
    DrainBuffer(Buffer);
  Buffer.Bytes[Buffer.Position] := Ord(C);
  Inc(Buffer.Position);
  LeaveOutput;
end;

procedure PutBytes(Buffer: TFpcTextBuffer; Bytes: TJByteArray; Count: LongInt);
var
  Done, Part: LongInt;
begin
  EnterOutput;
  Done := 0;
  while Done < Count do
  begin
    if Buffer.Position = Length(Buffer.Bytes) then
      DrainBuffer(Buffer);
    Part := JLMath.min(Count - Done, Length(Buffer.Bytes) - Buffer.Position);
    JLSystem.arraycopy(JLObject(Bytes), Done, JLObject(Buffer.Bytes), Buffer.Position, Part);
    Inc(Buffer.Position, Part);
    Inc(Done, Part);
  end;
  LeaveOutput;
end;

{ Writes the spaces before Size characters, if the file can be written. }
function BeginField(var F: Text; Size, Width: LongInt): Boolean;
begin
  Result := IsOpenFor(TextRec(F).Mode, fmOutput);
  while Result and (Width > Size) do
  begin
    PutChar(TextRec(F).Buffer, ' ');
    Dec(Width);
  end;
end;

{ Writes bytes that need no conversion. }
procedure WriteField(var F: Text; const S: RawByteString; Width: LongInt);
begin
  if BeginField(F, Length(S), Width) then
    PutBytes(TextRec(F).Buffer, fpcStringBytes(S), Length(S));
end;

procedure fpcWriteString(var F: Text; const S: RawByteString; Width: LongInt);
begin
  if BeginField(F, Length(S), Width) then
    WriteField(F, RawByteString(fpcAnsiConvert(AnsistringClass(S), TextRec(F).CodePage)), 0);
end;

procedure fpcWriteUnicode(var F: Text; const S: UnicodeString; Width: LongInt);
var
  Bytes: TJByteArray;
begin
  Bytes := fpcEncode(S, RealCodePage(TextRec(F).CodePage));
  if BeginField(F, Length(S), Width) then
    PutBytes(TextRec(F).Buffer, Bytes, Length(Bytes));
end;

procedure fpcWriteChar(var F: Text; C: AnsiChar; Width: LongInt);
begin
  if BeginField(F, 1, Width) then
    PutChar(TextRec(F).Buffer, C);
end;

procedure fpcWriteWideChar(var F: Text; C: WideChar; Width: LongInt);
begin
  fpcWriteUnicode(F, C, Width);
end;

procedure fpcWriteInteger(var F: Text; V: Int64; Width: LongInt);
begin
  WriteField(F, IntegerText(V), Width);
end;

procedure fpcWriteUnsigned(var F: Text; V: QWord; Width: LongInt);
begin
  WriteField(F, UnsignedText(V), Width);
end;

procedure fpcWriteBoolean(var F: Text; V: Boolean; Width: LongInt);
begin
  WriteField(F, fpcStrBoolean(V, 0), Width);
end;

procedure fpcWriteEnum(var F: Text; const Name: AnsiString; Width: LongInt);
begin
  WriteField(F, fpcStrEnum(Name, Width), 0);
end;

procedure fpcWriteReal(var F: Text; V: Double; Width, Decimals: LongInt; IsSingle: Boolean);
begin
  WriteField(F, fpcStrReal(V, Width, Decimals, IsSingle), 0);
end;

procedure fpcWriteCurrency(var F: Text; V: Currency; Width, Decimals: LongInt);
begin
  WriteField(F, fpcStrCurrency(V, Width, Decimals), 0);
end;

procedure fpcWriteEnd(var F: Text);
begin
  if (TextRec(F).Mode = fmOutput) and TextRec(F).Buffer.Eager then
    FlushBuffer(TextRec(F).Buffer);
end;

procedure fpcWriteLine(var F: Text);
begin
  WriteField(F, TextRec(F).LineEnd, 0);
  fpcWriteEnd(F);
end;

function WidthOr(Width, Standard: LongInt): LongInt;
begin
  if Width = fpcAbsent then
    Exit(Standard);
  Result := Width;
end;

procedure fpcWriteIsoInteger(var F: Text; V: Int64; Width: LongInt);
begin
  fpcWriteInteger(F, V, WidthOr(Width, 11));
end;

procedure fpcWriteIsoUnsigned(var F: Text; V: QWord; Width: LongInt);
begin
  fpcWriteUnsigned(F, V, WidthOr(Width, 11));
end;

procedure fpcWriteIsoString(var F: Text; const S: RawByteString; Width: LongInt);
begin
  fpcWriteString(F, Copy(S, 1, WidthOr(Width, Length(S))), Width);
end;

procedure fpcWriteIsoBoolean(var F: Text; V: Boolean; Width: LongInt);
begin
  fpcWriteIsoString(F, LowerCase(fpcStrBoolean(V, 0)), WidthOr(Width, 5));
end;

procedure fpcWriteIsoReal(var F: Text; V: Double; Width, Decimals: LongInt; IsSingle: Boolean);
var
  S: AnsiString;
begin
  S := fpcStrReal(V, Width, Decimals, IsSingle);
  if fpcIsFinite(V) then
    S := LowerCase(S);
  WriteField(F, S, 0);
end;

const
  SInvalidPropertyValue = 'Invalid value for property';
  { Identifiers that are stored as a tag alone. }
  ReservedIdents: array[0..3] of TIdentMapEntry = ((Value: Ord(vaNull); Name: 'Null'),
    (Value: Ord(vaNil); Name: 'nil'), (Value: Ord(vaFalse); Name: 'False'),
    (Value: Ord(vaTrue); Name: 'True'));
  { A real is stored in the x87's 80 bits, with this bias in its exponent. }
  ExtendedBias = 16383;
  ExtendedSpecial = $7FFF;

constructor TBinaryObjectReader.Create(Stream: TStream; BufferSize: LongInt);
begin
  FStream := Stream;
end;

function TBinaryObjectReader.NextValue: TValueType;
begin
  if not FHasNext then
    FNext := TValueType(FStream.ReadByte);
  FHasNext := True;
  Result := FNext;
end;

function TBinaryObjectReader.ReadValue: TValueType;
begin
  Result := NextValue;
  FHasNext := False;
end;

procedure TBinaryObjectReader.Read(var Buffer; Count: LongInt);
begin
  FStream.ReadBuffer(Buffer, Count);
end;

function TBinaryObjectReader.ReadInt8: ShortInt;
begin
  Result := ShortInt(Ord(ReadValue));
end;

function TBinaryObjectReader.ReadInt16: SmallInt;
begin
  Result := SmallInt(FStream.ReadWord);
end;

function TBinaryObjectReader.ReadInt32: LongInt;
begin
  Result := LongInt(FStream.ReadDWord);
end;

function TBinaryObjectReader.ReadInt64: Int64;
begin
  Result := Int64(FStream.ReadQWord);
end;

function TBinaryObjectReader.ReadFloat: Double;
var
  Mantissa: QWord;
  Top: Word;
begin
  Mantissa := FStream.ReadQWord;
  Top := FStream.ReadWord;
  Result := Mantissa;
  Result := JLMath.scalb(Result, Top and ExtendedSpecial - ExtendedBias - 63);
  if (Top and ExtendedSpecial = ExtendedSpecial) and (Mantissa shl 1 <> 0) then
    Result := Double.NaN;
  if Top > ExtendedSpecial then
    Result := -Result;
end;

function TBinaryObjectReader.ReadStr: AnsiString;
begin
  Result := '';
  SetLength(Result, Byte(ReadInt8));
  if Result <> '' then
    Read(Result[1], Length(Result));
end;

function TBinaryObjectReader.ReadUnicodeString: UnicodeString;
var
  Chars: TUnicodeCharArray;
  I: LongInt;
begin
  SetLength(Chars, ReadInt32);
  for I := 0 to High(Chars) do
    Chars[I] := WideChar(FStream.ReadWord);
  SetString(Result, PWideChar(Chars), Length(Chars));
end;

procedure TBinaryObjectReader.ReadSignature;
begin
  { The first byte may have been looked at as a tag. }
  if Chr(Ord(ReadValue)) + ReadUpTo(FStream, Length(FilerSignature) - 1) <> FilerSignature then
    raise EReadError.Create('Invalid stream format');
end;

constructor TBinaryObjectWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  FStream := Stream;
end;

procedure TBinaryObjectWriter.WriteTagged(Tag: TValueType; Value: Int64; Size: LongInt);
begin
  WriteValue(Tag);
  FStream.WriteBuffer(Value, Size);
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  WriteBytesOf(FStream, FilerSignature);
end;

procedure TBinaryObjectWriter.WriteValue(Tag: TValueType);
begin
  FStream.WriteByte(Ord(Tag));
end;

procedure TBinaryObjectWriter.WriteStr(const S: ShortString);
begin
  FStream.WriteByte(Length(S));
  WriteBytesOf(FStream, S);
end;

procedure TBinaryObjectWriter.WriteBinary(const Content: RawByteString);
begin
  WriteTagged(vaBinary, Length(Content), 4);
  WriteBytesOf(FStream, Content);
end;

procedure TBinaryObjectWriter.WriteInteger(Value: Int64);
begin
  if Value = ShortInt(Value) then
    WriteTagged(vaInt8, Value, 1)
  else if Value = SmallInt(Value) then
    WriteTagged(vaInt16, Value, 2)
  else if Value = LongInt(Value) then
    WriteTagged(vaInt32, Value, 4)
  else
    WriteTagged(vaInt64, Value, 8);
end;

procedure TBinaryObjectWriter.WriteFloat(Value: Double);
const
  DoubleBias = 1023;
var
  Bits, Mantissa: Int64;
  Exponent, Shift: LongInt;
begin
  Bits := JLDouble.doubleToRawLongBits(Value);
  Exponent := LongInt(Bits shr 52) and $7FF;
  Mantissa := (Bits shl 12 shr 1) or (Int64(Ord(Exponent > 0)) shl 63);
  Shift := JLLong.numberOfLeadingZeros(Mantissa);
  if Mantissa = 0 then
    Exponent := 0
  else if Exponent = $7FF then
    Exponent := ExtendedSpecial
  else
    Exponent := JLMath.max(Exponent, 1) - Shift - DoubleBias + ExtendedBias;
  WriteTagged(vaExtended, Mantissa shl (Shift and 63), 8);
  FStream.WriteWord(Exponent or Ord(Bits < 0) shl 15);
end;

procedure TBinaryObjectWriter.WriteIdent(const Ident: AnsiString);
var
  Tag: LongInt;
begin
  if IdentToInt(Ident, Tag, ReservedIdents) then
    WriteValue(TValueType(Tag))
  else
  begin
    WriteValue(vaIdent);
    WriteStr(Ident);
  end;
end;

procedure TBinaryObjectWriter.WriteString(const S: AnsiString);
begin
  if Length(S) <= High(Byte) then
    WriteTagged(vaString, Length(S), 1)
  else
    WriteTagged(vaLString, Length(S), 4);
  WriteBytesOf(FStream, S);
end;

procedure TBinaryObjectWriter.WriteWide(Tag: TValueType; const S: UnicodeString);
var
  C: WideChar;
begin
  WriteTagged(Tag, Length(S), 4);
  for C in S do
    FStream.WriteWord(Ord(C));
end;

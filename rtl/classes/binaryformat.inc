const
  { A byte with these bits holds TFilerFlags in the others. No class name is that long. }
  PrefixMark = $F0;
  { Identifiers that are stored as a tag alone. }
  ReservedIdents: array[0..3] of TIdentMapEntry = ((Value: Ord(vaNull); Name: 'Null'),
    (Value: Ord(vaNil); Name: 'nil'), (Value: Ord(vaFalse); Name: 'False'),
    (Value: Ord(vaTrue); Name: 'True'));
  { A real is stored in the x87's 80 bits, with this bias in its exponent. }
  ExtendedBias = 16383;
  ExtendedSpecial = $7FFF;

procedure TBinaryObjectReader.SkipProperties;
begin
  while NextValue <> vaNull do
  begin
    ReadStr;
    SkipValue;
  end;
  ReadValue;
end;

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

procedure TBinaryObjectReader.ReadSignature;
var
  First: AnsiChar;
begin
  { It may have been looked at as a tag. }
  First := Chr(Ord(ReadValue));
  if First + ReadUpTo(FStream, Length(FilerSignature) - 1) <> FilerSignature then
    raise EReadError.Create('Invalid stream format');
end;

procedure TBinaryObjectReader.BeginRootComponent;
begin
  ReadSignature;
end;

procedure TBinaryObjectReader.BeginComponent(var Flags: TFilerFlags; var ChildPosition: LongInt;
  var TypeName, Name: AnsiString);
var
  Bits: LongInt = 0;
  Flag: TFilerFlag;
begin
  if Ord(NextValue) and PrefixMark = PrefixMark then
    Bits := Ord(ReadValue);
  Flags := [];
  for Flag in TFilerFlag do
    if Odd(Bits shr Ord(Flag)) then
      Include(Flags, Flag);
  if ffChildPos in Flags then
    ChildPosition := ReadTaggedInteger(Self);
  TypeName := ReadStr;
  Name := ReadStr;
end;

function TBinaryObjectReader.BeginProperty: AnsiString;
begin
  Result := ReadStr;
end;

procedure TBinaryObjectReader.Read(var Buffer; Count: LongInt);
begin
  FStream.ReadBuffer(Buffer, Count);
end;

procedure TBinaryObjectReader.ReadBinary(const Target: TMemoryStream);
var
  Content: RawByteString;
begin
  Content := FStream.ReadAnsiString;
  Target.Clear;
  WriteBytesOf(Target, Content);
  Target.Position := 0;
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

function TBinaryObjectReader.ReadSingle: Single;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadCurrency: Currency;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDate: TDateTime;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadIdent(Tag: TValueType): AnsiString;
begin
  if not IntToIdent(Ord(Tag), Result, ReservedIdents) then
    Result := ReadStr;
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

function TBinaryObjectReader.ReadSet(EnumType: Pointer): LongInt;
var
  Element: LongInt;
begin
  Result := 0;
  while NextValue <> vaNull do
  begin
    Element := GetEnumValue(EnumType, ReadStr);
    if Element < 0 then
      WrongValue;
    Result := Result or (1 shl Element);
  end;
  ReadValue;
end;

function TBinaryObjectReader.ReadStr: AnsiString;
begin
  Result := '';
  SetLength(Result, Byte(ReadInt8));
  if Result <> '' then
    Read(Result[1], Length(Result));
end;

function TBinaryObjectReader.ReadString(Tag: TValueType): AnsiString;
begin
  if Tag = vaString then
    Exit(ReadStr);
  Result := FStream.ReadAnsiString;
end;

function TBinaryObjectReader.ReadWideString: WideString;
begin
  Result := ReadUnicodeString;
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

procedure TBinaryObjectReader.SkipComponent(WithHeading: Boolean);
var
  Flags: TFilerFlags;
  Position: LongInt;
  TypeName, Name: AnsiString;
begin
  if WithHeading then
    BeginComponent(Flags, Position, TypeName, Name);
  SkipProperties;
  while NextValue <> vaNull do
    SkipComponent(True);
  ReadValue;
end;

procedure TBinaryObjectReader.SkipValue;
begin
  case ReadValue of
    vaInt8: ReadInt8;
    vaInt16: ReadInt16;
    vaInt32, vaSingle: ReadInt32;
    vaInt64, vaQWord, vaCurrency, vaDate: ReadInt64;
    vaExtended: ReadFloat;
    vaString, vaIdent: ReadStr;
    vaBinary, vaLString, vaUTF8String: FStream.ReadAnsiString;
    vaWString, vaUString: ReadUnicodeString;
    vaSet:
      repeat
      until ReadStr = '';
    vaList:
      begin
        while NextValue <> vaNull do
          SkipValue;
        ReadValue;
      end;
    vaCollection:
      begin
        while NextValue <> vaNull do
          if NextValue <> vaList then
            SkipValue
          else
          begin
            ReadValue;
            SkipProperties;
          end;
        ReadValue;
      end;
  end;
end;

procedure TBinaryObjectWriter.WriteTagged(Tag: TValueType; Value: Int64; Size: LongInt);
begin
  WriteValue(Tag);
  Write(Value, Size);
end;

procedure TBinaryObjectWriter.WriteWide(Tag: TValueType; const S: UnicodeString);
var
  C: WideChar;
begin
  WriteTagged(Tag, Length(S), 4);
  for C in S do
    FStream.WriteWord(Ord(C));
end;

procedure TBinaryObjectWriter.WriteHeading(Flags: TFilerFlags; ChildPosition: LongInt;
  const TypeName, Name: AnsiString);
begin
  if Flags <> [] then
    FStream.WriteByte(PrefixMark or LongInt(Flags));
  if ffChildPos in Flags then
    WriteInteger(ChildPosition);
  WriteStr(TypeName);
  WriteStr(Name);
end;

procedure TBinaryObjectWriter.WriteValue(Tag: TValueType);
begin
  FStream.WriteByte(Ord(Tag));
end;

constructor TBinaryObjectWriter.Create(Stream: TStream; BufferSize: LongInt);
begin
  FStream := Stream;
end;

procedure TBinaryObjectWriter.WriteStr(const S: ShortString);
begin
  FStream.WriteByte(Length(S));
  WriteBytesOf(FStream, S);
end;

procedure TBinaryObjectWriter.WriteSignature;
begin
  WriteBytesOf(FStream, FilerSignature);
end;

procedure TBinaryObjectWriter.BeginComponent(Component: TComponent; Flags: TFilerFlags;
  ChildPosition: LongInt);
begin
  WriteHeading(Flags, ChildPosition, Component.ClassName, Component.Name);
end;

procedure TBinaryObjectWriter.BeginCollection;
begin
  WriteValue(vaCollection);
end;

procedure TBinaryObjectWriter.BeginList;
begin
  WriteValue(vaList);
end;

procedure TBinaryObjectWriter.EndList;
begin
  WriteValue(vaNull);
end;

procedure TBinaryObjectWriter.BeginProperty(const Name: AnsiString);
begin
  WriteStr(Name);
end;

procedure TBinaryObjectWriter.EndProperty;
begin
end;

procedure TBinaryObjectWriter.Write(const Buffer; Count: LongInt);
begin
  FStream.WriteBuffer(Buffer, Count);
end;

procedure TBinaryObjectWriter.WriteBinary(const Buffer; Count: LongInt);
begin
  WriteTagged(vaBinary, Count, 4);
  Write(Buffer, Count);
end;

procedure TBinaryObjectWriter.WriteBoolean(Value: Boolean);
begin
  WriteIdent(BooleanIdents[Value]);
end;

procedure TBinaryObjectWriter.WriteFloat(const Value: Double);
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

procedure TBinaryObjectWriter.WriteSingle(const Value: Single);
begin
  WriteValue(vaSingle);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteCurrency(const Value: Currency);
begin
  WriteValue(vaCurrency);
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDate(const Value: TDateTime);
begin
  WriteValue(vaDate);
  Write(Value, SizeOf(Value));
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

procedure TBinaryObjectWriter.WriteUInt64(Value: QWord);
begin
  if Int64(Value) >= 0 then
    WriteInteger(Value)
  else
    WriteTagged(vaQWord, Int64(Value), 8);
end;

procedure TBinaryObjectWriter.WriteMethodName(const Name: AnsiString);
begin
  WriteIdent(BoolToStr(Name = '', 'nil', Name));
end;

procedure TBinaryObjectWriter.WriteSet(Value: LongInt; EnumType: Pointer);
var
  Element: LongInt;
begin
  WriteValue(vaSet);
  for Element := 0 to 31 do
    if Odd(Value shr Element) then
      WriteStr(GetEnumName(EnumType, Element));
  WriteStr('');
end;

procedure TBinaryObjectWriter.WriteString(const S: AnsiString);
begin
  if Length(S) <= High(Byte) then
    WriteTagged(vaString, Length(S), 1)
  else
    WriteTagged(vaLString, Length(S), 4);
  WriteBytesOf(FStream, S);
end;

procedure TBinaryObjectWriter.WriteWideString(const S: WideString);
begin
  WriteWide(vaWString, S);
end;

procedure TBinaryObjectWriter.WriteUnicodeString(const S: UnicodeString);
begin
  WriteWide(vaUString, S);
end;

procedure TBinaryObjectWriter.WriteVariant(const Value: Variant);
begin
  case TVarData(Value).VType of
    varEmpty: WriteValue(vaNil);
    varNull: WriteValue(vaNull);
    varSmallInt, varInteger, varShortInt..varInt64: WriteInteger(Value);
    varQWord: WriteUInt64(Value);
    varBoolean: WriteBoolean(Value);
    varSingle: WriteSingle(Value);
    varDouble: WriteFloat(Value);
    varCurrency: WriteCurrency(Value);
    varDate: WriteDate(Value);
    varString: WriteString(Value);
    varOleStr, varUString: WriteWideString(Value);
  else
    raise EWriteError.CreateFmt('Unsupported property variant type %d',
      [TVarData(Value).VType]);
  end;
end;

function TBinaryObjectReader.ReadWord: Word;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadDWord: LongWord;
begin
  Read(Result, SizeOf(Result));
end;

function TBinaryObjectReader.ReadQWord: QWord;
begin
  Read(Result, SizeOf(Result));
end;

procedure TBinaryObjectWriter.WriteWord(Value: Word);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteDWord(Value: LongWord);
begin
  Write(Value, SizeOf(Value));
end;

procedure TBinaryObjectWriter.WriteQWord(Value: QWord);
begin
  Write(Value, SizeOf(Value));
end;

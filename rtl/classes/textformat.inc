function Literal(const S: UnicodeString): AnsiString;
var
  C: WideChar;
  Quoting: Boolean;
begin
  Result := BoolToStr(S = '', '''''', '');
  Quoting := False;
  for C in S do
  begin
    if Quoting <> CharInSet(C, [' '..'~']) then
      Result := Result + '''';
    Quoting := CharInSet(C, [' '..'~']);
    if not Quoting then
      Result := Result + '#' + IntToStr(Ord(C))
    else
      Result := Result + StringOfChar(Chr(Ord(C)), 1 + Ord(C = ''''));
  end;
  if Quoting then
    Result := Result + '''';
end;

function BinaryText(const Content: RawByteString; const Indent: AnsiString): AnsiString;
const
  BytesPerLine = 32;
var
  I: LongInt;
begin
  Result := '{';
  for I := 1 to Length(Content) do
    Result := Result + BoolToStr(I mod BytesPerLine = 1, LineEnding + Indent + '  ', '') +
      HexStr(Ord(Content[I]), 2);
  Result := Result + LineEnding + Indent + '}';
end;

function ElementsText(Reader: TReader): AnsiString;
begin
  Reader.CheckValue(vaSet);
  Result := '';
  while not Reader.EndOfList do
    Result := Result + BoolToStr(Result = '', '', ', ') + Reader.Driver.ReadStr;
  Reader.ReadListEnd;
end;

function PropertiesText(Reader: TReader; const Indent: AnsiString): AnsiString; forward;

function ValueText(Reader: TReader; const Indent: AnsiString): AnsiString;
var
  IsList: Boolean;
begin
  case Reader.NextValue of
    vaInt8, vaInt16, vaInt32, vaInt64, vaQWord: Result := IntToStr(Reader.ReadInt64);
    vaExtended, vaSingle, vaCurrency, vaDate: Str(Reader.ReadFloat, Result);
    vaString, vaLString, vaUTF8String, vaWString, vaUString:
      Result := Literal(Reader.ReadUnicodeString);
    vaSet: Result := '[' + ElementsText(Reader) + ']';
    vaBinary: Result := BinaryText(ReadToEnd(Reader.ReadBinary), Indent);
    vaList, vaCollection:
      begin
        IsList := Reader.ReadValue = vaList;
        Result := BoolToStr(IsList, '(', '<');
        while not Reader.EndOfList do
          if IsList then
            Result := Result + LineEnding + Indent + '  ' + ValueText(Reader, Indent + '  ')
          else
          begin
            Reader.ReadListBegin;
            Result := Result + Indent + LineEnding + Indent + '  item' + LineEnding +
              PropertiesText(Reader, Indent + '    ') + Indent + '  end';
          end;
        Reader.ReadListEnd;
        Result := Result + BoolToStr(Length(Result) > 1, BoolToStr(IsList, LineEnding + Indent, ''),
          '') + BoolToStr(IsList, ')', '>');
      end;
  else
    Result := Reader.ReadIdent;
  end;
end;

function PropertiesText(Reader: TReader; const Indent: AnsiString): AnsiString;
begin
  Result := '';
  while not Reader.EndOfList do
  begin
    Result := Result + Indent + Reader.Driver.ReadStr + ' = ';
    Result := Result + ValueText(Reader, Indent) + LineEnding;
  end;
  Reader.ReadListEnd;
end;

function ObjectText(Reader: TReader; const Indent: AnsiString): AnsiString;
var
  TypeName, Name, Keyword: AnsiString;
  Flags: TFilerFlags;
  Place: LongInt;
begin
  Reader.Driver.BeginComponent(Flags, Place, TypeName, Name);
  Keyword := BoolToStr(ffInherited in Flags, 'inherited ',
    BoolToStr(ffInline in Flags, 'inline ', 'object '));
  Result := Indent + Keyword + BoolToStr(Name = '', '', Name + ': ') + TypeName +
    BoolToStr(ffChildPos in Flags, '[' + IntToStr(Place) + ']', '') + LineEnding +
    PropertiesText(Reader, Indent + '  ');
  while not Reader.EndOfList do
    Result := Result + ObjectText(Reader, Indent + '  ');
  Reader.ReadListEnd;
  Result := Result + Indent + 'end' + LineEnding;
end;

procedure ObjectBinaryToText(Source, Target: TStream);
var
  Reader: TReader;
begin
  Reader := TReader.Create(Source, 0);
  Reader.Driver.ReadSignature;
  WriteBytesOf(Target, ObjectText(Reader, ''));
end;

type
  TTextConverter = class
    Source: AnsiString;
    Position: LongInt;
    Writer: TBinaryObjectWriter;
    function Next: AnsiChar;
    function Accept(C: AnsiChar): Boolean;
    function Take(const Chars: TSysCharSet): AnsiString;
    function AcceptWord(const Wanted: AnsiString): Boolean;
    procedure ConvertString;
    procedure ConvertNumber;
    procedure ConvertBinary;
    procedure ConvertValue;
    procedure ConvertProperties;
    procedure ConvertObject;
  end;

const
  NameChars = ['A'..'Z', 'a'..'z', '0'..'9', '_', '.'];

{ Skips white space. }
function TTextConverter.Next: AnsiChar;
begin
  Position := ScanPast(Source, Position, [#0..' ']);
  if Position > Length(Source) then
    raise EParserError.Create('Unexpected end of the text of a component');
  Result := Source[Position];
end;

function TTextConverter.Accept(C: AnsiChar): Boolean;
begin
  Result := Next = C;
  Inc(Position, Ord(Result));
end;

function TTextConverter.Take(const Chars: TSysCharSet): AnsiString;
begin
  if not (Next in Chars) then
    raise EParserError.CreateFmt('Unexpected "%s" at position %d', [Next, Position]);
  Result := Copy(Source, Position, ScanPast(Source, Position, Chars) - Position);
  Inc(Position, Length(Result));
end;

function TTextConverter.AcceptWord(const Wanted: AnsiString): Boolean;
var
  Start: LongInt;
begin
  Start := Position;
  Result := SameText(Take(NameChars), Wanted);
  if not Result then
    Position := Start;
end;

procedure TTextConverter.ConvertString;
var
  Wide: UnicodeString;
  Narrow, Part: AnsiString;
  Code: LongInt;
  IsWide: Boolean;
begin
  IsWide := False;
  repeat
    if Accept('#') then
    begin
      Code := StrToInt(Take(['0'..'9']));
      IsWide := IsWide or (Code > High(Byte));
      Wide := Wide + WideChar(Code);
      Narrow := Narrow + Chr(Byte(Code));
    end
    else
    begin
      Part := ScanField(Source, Position, '''', []);
      Wide := Wide + UnicodeString(Part);
      Narrow := Narrow + Part;
    end;
  until not IsDelimiter('#''', Source, Position) and not Accept('+');
  if IsWide then
    Writer.WriteWide(vaWString, Wide)
  else
    Writer.WriteString(Narrow);
end;

procedure TTextConverter.ConvertNumber;
var
  Numeral: AnsiString;
  Whole: Int64;
  Real: Double;
  Code: LongInt;
begin
  Numeral := Take(NameChars + ['$', '+', '-']);
  { Delphi marks a Single, a Currency and a date with a letter. }
  Val(Numeral.TrimRight(['s', 'd', 'S', 'D']), Real, Code);
  if TryStrToInt64(Numeral, Whole) then
    Writer.WriteInteger(Whole)
  else if TryStrToInt64(Numeral.TrimRight(['c', 'C']), Whole) then
    Writer.WriteTagged(vaCurrency, Whole, SizeOf(Whole))
  else if Code = 0 then
    Writer.WriteFloat(Real)
  else
    raise EParserError.CreateFmt('Invalid number: %s', [Numeral]);
end;

procedure TTextConverter.ConvertBinary;
var
  Digits, Content: AnsiString;
begin
  while not Accept('}') do
    Digits := Digits + Take(HexDigits);
  SetLength(Content, Length(Digits) div 2);
  HexToBin(PAnsiChar(Digits), PAnsiChar(Content), Length(Content));
  Writer.WriteBinary(PAnsiChar(Content)^, Length(Content));
end;

procedure TTextConverter.ConvertValue;
var
  Opening: AnsiChar;
begin
  Opening := Next;
  Inc(Position, Ord(Opening in ['{', '[', '(', '<']));
  case Opening of
    '''', '#': ConvertString;
    '0'..'9', '$', '+', '-': ConvertNumber;
    '{': ConvertBinary;
    '[':
      begin
        Writer.WriteValue(vaSet);
        while not Accept(']') do
          if not Accept(',') then
            Writer.WriteStr(Take(NameChars));
      end;
    '(':
      begin
        Writer.WriteValue(vaList);
        while not Accept(')') do
          ConvertValue;
      end;
    '<':
      begin
        Writer.WriteValue(vaCollection);
        while not Accept('>') and AcceptWord('item') do
        begin
          Writer.WriteValue(vaList);
          ConvertProperties;
          AcceptWord('end');
        end;
      end;
  else
    Writer.WriteIdent(Take(NameChars));
  end;
  if Opening in ['[', '(', '<'] then
    Writer.WriteValue(vaNull);
end;

{ Stops before the first word that no = follows. }
procedure TTextConverter.ConvertProperties;
var
  Start: LongInt;
  Name: AnsiString;
begin
  repeat
    Start := Position;
    Name := Take(NameChars);
    if SameText(Name, 'end') or not Accept('=') then
      Break;
    Writer.WriteStr(Name);
    ConvertValue;
  until False;
  Position := Start;
  Writer.WriteValue(vaNull);
end;

procedure TTextConverter.ConvertObject;
var
  TypeName, Name: AnsiString;
  Flags: TFilerFlags;
  Place: LongInt;
begin
  Flags := [];
  if AcceptWord('inherited') then
    Flags := [ffInherited]
  else if AcceptWord('inline') then
    Flags := [ffInline]
  else if not AcceptWord('object') then
    raise EParserError.CreateFmt('"object" expected at position %d', [Position]);
  Name := '';
  TypeName := Take(NameChars);
  if Accept(':') then
  begin
    Name := TypeName;
    TypeName := Take(NameChars);
  end;
  Place := -1;
  if Accept('[') then
  begin
    Include(Flags, ffChildPos);
    Place := StrToInt(Take(DecimalDigits));
    Accept(']');
  end;
  Writer.WriteHeading(Flags, Place, TypeName, Name);
  ConvertProperties;
  while not AcceptWord('end') do
    ConvertObject;
  Writer.WriteValue(vaNull);
end;

procedure ObjectTextToBinary(Source, Target: TStream);
var
  Converter: TTextConverter;
begin
  Converter := TTextConverter.Create;
  Converter.Source := ReadToEnd(Source);
  Converter.Position := 1 + 3 * Ord(Converter.Source.StartsWith(#$EF#$BB#$BF));
  Converter.Writer := TBinaryObjectWriter.Create(Target, 0);
  Converter.Writer.WriteSignature;
  Converter.ConvertObject;
end;

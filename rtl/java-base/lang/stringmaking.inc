{ Making strings, and taking them apart. }

constructor JString.Create;
begin
  SetLength(value, 0);
end;

constructor JString.Create(Chars: TJCharArray; IsOwn: Boolean);
begin
  value := Chars;
end;

constructor JString.Create(Chars: TJCharArray);
begin
  value := TJCharArray(Resized(JLObject(Chars), System.Length(Chars)));
end;

constructor JString.Create(Chars: TJCharArray; Start, Count: Integer);
begin
  CheckCharSpan(JLObject(Chars), Start, Count, System.Length(Chars));
  SetLength(value, Count);
  CopyItems(JLObject(Chars), Start, JLObject(value), 0, Count);
end;

constructor JString.Create(Codes: TJIntArray; Start, Count: Integer);
var
  Text: JStringBuilder;
  I: Integer;
begin
  CheckCharSpan(JLObject(Codes), Start, Count, System.Length(Codes));
  Text := JStringBuilder.Create(Count);
  for I := Start to Start + Count - 1 do
    Text.appendCodePoint(Codes[I]);
  value := CharsOf(Text.toString);
end;

constructor JString.Create(Bytes: TJByteArray);
begin
  Create(Bytes, 0, System.Length(Bytes));
end;

constructor JString.Create(Bytes: TJByteArray; Start, Count: Integer);
begin
  Create(Bytes, Start, Count, JCharset.defaultCharset);
end;

constructor JString.Create(Bytes: TJByteArray; Encoding: JCharset);
begin
  Create(Bytes, 0, System.Length(Bytes), Encoding);
end;

constructor JString.Create(Bytes: TJByteArray; Encoding: JLString);
begin
  Create(Bytes, NamedEncoding(Encoding));
end;

constructor JString.Create(Bytes: TJByteArray; Start, Count: Integer; Encoding: JCharset);
begin
  CheckCharSpan(JLObject(Bytes), Start, Count, System.Length(Bytes));
  value := CharsOf(Encoding.TextFrom(Bytes, Start, Count));
end;

constructor JString.Create(Text: JLString);
begin
  value := CharsOf(Text);
end;

constructor JString.Create(Text: JStringBuilder);
begin
  value := CharsOf(Text.toString);
end;

class function JString.valueOf(Item: Boolean): JLString;
begin
  if Item then Result := 'true' else Result := 'false';
end;

class function JString.valueOf(Item: Char): JLString;
var
  Chars: TJCharArray;
begin
  SetLength(Chars, 1);
  Chars[0] := Item;
  Result := Wrapped(Chars);
end;

class function JString.valueOf(Item: Integer): JLString;
begin
  Result := Decimal(Item);
end;

class function JString.valueOf(Item: Int64): JLString;
begin
  Result := Decimal(Item);
end;

class function JString.valueOf(Item: Single): JLString;
begin
  Result := RealNumeral(Item, True);
end;

class function JString.valueOf(Item: Double): JLString;
begin
  Result := RealNumeral(Item, False);
end;

class function JString.valueOf(Item: JLObject): JLString;
begin
  Result := TextOf(Item);
end;

class function JString.valueOf(Chars: TJCharArray): JLString;
begin
  Result := Slice(Chars, 0, System.Length(Chars));
end;

class function JString.valueOf(Chars: TJCharArray; Start, Count: Integer): JLString;
begin
  Result := JString.Create(Chars, Start, Count).toString;
end;

class function JString.copyValueOf(Chars: TJCharArray): JLString;
begin
  Result := valueOf(Chars);
end;

class function JString.join(Separator: ICharSequence; Parts: TSequences): JLString;
var
  Joiner: JStringJoiner;
  I: Integer;
begin
  Joiner := JStringJoiner.Create(Separator);
  for I := 0 to High(Parts) do
    Joiner.add(Parts[I]);
  Result := Joiner.toString;
end;

class function JString.join(Separator: ICharSequence; Parts: TJavaIterable): JLString;
var
  Joiner: JStringJoiner;
  Part: IIterator;
begin
  Joiner := JStringJoiner.Create(Separator);
  Part := IteratorOf(Parts);
  while Part.hasNext do
    Joiner.add(ICharSequence(Part.next));
  Result := Joiner.toString;
end;

class function JString.format(Pattern: JLString; Arguments: TJObjectArray): JLString;
begin
  Result := FormattedText(Pattern, Arguments);
end;

class function JString.format(Locale: JLocale; Pattern: JLString;
  Arguments: TJObjectArray): JLString;
begin
  Result := FormattedText(Pattern, Arguments);
end;

function JString.formatted(Arguments: TJObjectArray): JLString;
begin
  Result := FormattedText(toString, Arguments);
end;

function JString.length: Integer;
begin
  Result := System.Length(value);
end;

function JString.isEmpty: Boolean;
begin
  Result := length = 0;
end;

function JString.charAt(Index: Integer): Char;
begin
  if (Index < 0) or (Index >= System.Length(value)) then
    raise JStringIndexOutOfBoundsException.Create(Index);
  Result := value[Index];
end;

function JString.codePointAt(Index: Integer): Integer;
begin
  charAt(Index);
  Result := CodeAt(value, Index, length);
end;

function JString.codePointCount(Start, Stop: Integer): Integer;
begin
  CheckCharRange(Start, Stop, length);
  Result := 0;
  while Start < Stop do
  begin
    Inc(Start, UnitCount(CodeAt(value, Start, Stop)));
    Inc(Result);
  end;
end;

function JString.toCharArray: TJCharArray;
begin
  SetLength(Result, length);
  CopyItems(JLObject(value), 0, JLObject(Result), 0, length);
end;

procedure JString.getChars(Start, Stop: Integer; Target: TJCharArray; Index: Integer);
begin
  CheckCharRange(Start, Stop, length);
  CheckCharSpan(JLObject(Target), Index, Stop - Start, System.Length(Target));
  CopyItems(JLObject(value), Start, JLObject(Target), Index, Stop - Start);
end;

function JString.getBytes: TJByteArray;
begin
  Result := Encoded(toString);
end;

function JString.getBytes(Encoding: JCharset): TJByteArray;
begin
  Result := Encoding.BytesFrom(toString);
end;

function JString.getBytes(Encoding: JLString): TJByteArray;
begin
  Result := getBytes(NamedEncoding(Encoding));
end;

function JString.substring(Start: Integer): JLString;
begin
  Result := substring(Start, length);
end;

function JString.substring(Start, Stop: Integer): JLString;
begin
  CheckCharRange(Start, Stop, length);
  if Stop - Start = length then
    Exit(toString);
  Result := Slice(value, Start, Stop - Start);
end;

function JString.subSequence(Start, Stop: Integer): ICharSequence;
begin
  Result := AsSequence(substring(Start, Stop));
end;

function JString.toString: JLString;
begin
  Result := JLString(JLObject(Self));
end;

function JString.hashCode: Integer;
var
  Chars: TJCharArray;
  I: Integer;
begin
  Result := KnownHash;
  if Result <> 0 then
    Exit;
  Chars := value;
  for I := 0 to High(Chars) do
    Result := 31 * Result + Ord(Chars[I]);
  KnownHash := Result;
end;

{ Strings that are made from others. }

function JString.concat(Other: JLString): JLString;
var
  Chars: TJCharArray;
begin
  if Other.isEmpty then
    Exit(toString);
  SetLength(Chars, length + Other.length);
  CopyItems(JLObject(value), 0, JLObject(Chars), 0, length);
  CopyItems(JLObject(CharsOf(Other)), 0, JLObject(Chars), length, Other.length);
  Result := Wrapped(Chars);
end;

function JString.&repeat(Times: Integer): JLString;
var
  Chars: TJCharArray;
  I: Integer;
begin
  if Times < 0 then
    raise JIllegalArgumentException.Create(Joined(['count is negative: ', Decimal(Times)]));
  if Int64(Times) * length > High(Integer) then
    raise JOutOfMemoryError.Create('Required length exceeds implementation limit');
  SetLength(Chars, Times * length);
  if not isEmpty then
    for I := 0 to Times - 1 do
      CopyItems(JLObject(value), 0, JLObject(Chars), I * length, length);
  Result := Wrapped(Chars);
end;

function JString.replace(Old, New: Char): JLString;
var
  Chars: TJCharArray;
  I: Integer;
begin
  if indexOf(Ord(Old)) < 0 then
    Exit(toString);
  Chars := toCharArray;
  for I := 0 to High(Chars) do
    if Chars[I] = Old then
      Chars[I] := New;
  Result := Wrapped(Chars);
end;

function JString.replace(Old, New: ICharSequence): JLString;
var
  Text: JStringBuilder;
  Part, Replacement: JLString;
  Done, Found: Integer;
begin
  Part := Old.toString;
  Replacement := New.toString;
  Text := JStringBuilder.Create(length);
  Done := 0;
  Found := indexOf(Part);
  while Found >= 0 do
  begin
    Text.AddChars(value, Done, Found - Done);
    Text.Add(Replacement);
    Done := Found + Part.length;
    if Done = length then
      Break;
    Found := indexOf(Part, Done + Ord(Part.isEmpty));
  end;
  Text.AddChars(value, Done, length - Done);
  Result := Text.toString;
end;

function JString.replaceAll(Expression, New: JLString): JLString;
begin
  Result := JPattern.compile(Expression).matcher(Self).replaceAll(New);
end;

function JString.replaceFirst(Expression, New: JLString): JLString;
begin
  Result := JPattern.compile(Expression).matcher(Self).replaceFirst(New);
end;

function JString.split(Expression: JLString): TStrings;
begin
  Result := split(Expression, 0);
end;

function JString.split(Expression: JLString; Limit: Integer): TStrings;
begin
  Result := JPattern.compile(Expression).split(Self, Limit);
end;

function JString.trim: JLString;
var
  Start, Stop: Integer;
begin
  Start := 0;
  Stop := length;
  while (Start < Stop) and (value[Start] <= ' ') do
    Inc(Start);
  while (Start < Stop) and (value[Stop - 1] <= ' ') do
    Dec(Stop);
  Result := substring(Start, Stop);
end;

function JString.strip: JLString;
begin
  Result := Methods(stripLeading).stripTrailing;
end;

function JString.stripLeading: JLString;
var
  Start: Integer;
begin
  Start := 0;
  while (Start < length) and IsBlankCode(Ord(value[Start])) do
    Inc(Start);
  Result := substring(Start);
end;

function JString.stripTrailing: JLString;
var
  Stop: Integer;
begin
  Stop := length;
  while (Stop > 0) and IsBlankCode(Ord(value[Stop - 1])) do
    Dec(Stop);
  Result := substring(0, Stop);
end;

function JString.toUpperCase: JLString;
var
  Text: JStringBuilder;
  Long: JLString;
  I, Code: Integer;
begin
  Text := JStringBuilder.Create(length);
  I := 0;
  while I < length do
  begin
    Code := CodeAt(value, I, length);
    Inc(I, UnitCount(Code));
    Long := LongUpperOf(Code);
    if Long = nil then Text.appendCodePoint(UpperOf(Code)) else Text.Add(Long);
  end;
  Result := Text.toString;
end;

function JString.toUpperCase(Locale: JLocale): JLString;
begin
  Result := toUpperCase();
end;

function IsCasedAt(Chars: TJCharArray; Index: Integer): Boolean;
begin
  Result := (Index >= 0) and (Index < Length(Chars)) and
    HasCategory(Ord(Chars[Index]), UppercaseLetter, TitlecaseLetter);
end;

function JString.toLowerCase: JLString;
const
  DottedI = $130;
  DotAbove = #$0307;
  Sigma = $3A3;
  FinalSigma = #$03C2;
var
  Text: JStringBuilder;
  I, Code: Integer;
begin
  Text := JStringBuilder.Create(length);
  I := 0;
  while I < length do
  begin
    Code := CodeAt(value, I, length);
    if (Code = Sigma) and IsCasedAt(value, I - 1) and not IsCasedAt(value, I + 1) then
      Text.AddChar(FinalSigma)
    else
      Text.appendCodePoint(LowerOf(Code));
    if Code = DottedI then
      Text.AddChar(DotAbove);
    Inc(I, UnitCount(Code));
  end;
  Result := Text.toString;
end;

function JString.toLowerCase(Locale: JLocale): JLString;
begin
  Result := toLowerCase();
end;

function JString.lines: AnyStream;
var
  Found: IList;
begin
  Found := ListOver(TJObjectArray(JLObject(split('\r\n|\r|\n', -1))));
  Result := Found.subList(0, Found.size - Ord(JLString(Found.get(Found.size - 1)).isEmpty)).stream;
end;

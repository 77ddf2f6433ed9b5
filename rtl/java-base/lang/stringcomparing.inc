{ Comparing and searching strings. }

{ How many characters agree, of at most Count. }
function Agreeing(One: TJCharArray; Start: Integer; Other: TJCharArray;
  OtherStart, Count: Integer): Integer;
begin
  Result := 0;
  while (Result < Count) and (One[Start + Result] = Other[OtherStart + Result]) do
    Inc(Result);
end;

function CaselessDifference(One: TJCharArray; Start: Integer; Other: TJCharArray;
  OtherStart, Count: Integer): Integer;
var
  I, Code: Integer;
begin
  Result := 0;
  I := 0;
  while (Result = 0) and (I < Count) do
  begin
    Code := CodeAt(One, Start + I, Start + Count);
    Result := LowerOf(UpperOf(Code)) -
      LowerOf(UpperOf(CodeAt(Other, OtherStart + I, OtherStart + Count)));
    Inc(I, UnitCount(Code));
  end;
end;

function FindChars(Chars: TJCharArray; Count: Integer; Part: TJCharArray; From: Integer): Integer;
var
  I, Size: Integer;
  First: Char;
begin
  Size := Length(Part);
  From := Larger(From, 0);
  if Size = 0 then
    Exit(Smaller(From, Count));
  First := Part[0];
  for I := From to Count - Size do
    if (Chars[I] = First) and (Agreeing(Chars, I, Part, 0, Size) = Size) then
      Exit(I);
  Result := -1;
end;

function JString.equals(Other: JLObject): Boolean;
begin
  Result := (Other = Self) or (Other is JString) and (JString(Other).length = length) and
    (Agreeing(value, 0, JString(Other).value, 0, length) = length);
end;

function JString.contentEquals(Other: ICharSequence): Boolean;
begin
  Result := equals(Other.toString);
end;

function JString.equalsIgnoreCase(Other: JLString): Boolean;
begin
  Result := (Other <> nil) and (Other.length = length) and (compareToIgnoreCase(Other) = 0);
end;

function JString.compareTo(Other: JLString): Integer;
var
  Others: TJCharArray;
  Shared, Same: Integer;
begin
  Others := CharsOf(Other);
  Shared := Smaller(length, System.Length(Others));
  Same := Agreeing(value, 0, Others, 0, Shared);
  if Same = Shared then
    Exit(length - System.Length(Others));
  Result := Ord(value[Same]) - Ord(Others[Same]);
end;

function JString.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(JLString(Other));
end;

function JString.compareToIgnoreCase(Other: JLString): Integer;
begin
  Result := CaselessDifference(value, 0, CharsOf(Other), 0, Smaller(length, Other.length));
  if Result = 0 then
    Result := length - Other.length;
end;

function JString.regionMatches(Start: Integer; Other: JLString;
  OtherStart, Count: Integer): Boolean;
begin
  Result := (Start >= 0) and (OtherStart >= 0) and (Count <= length - Start) and
    (Count <= Other.length - OtherStart) and
    (Agreeing(value, Start, CharsOf(Other), OtherStart, Count) >= Count);
end;

function JString.regionMatches(IgnoresCase: Boolean; Start: Integer; Other: JLString;
  OtherStart, Count: Integer): Boolean;
begin
  if not IgnoresCase then
    Exit(regionMatches(Start, Other, OtherStart, Count));
  Result := (Start >= 0) and (OtherStart >= 0) and (Count <= length - Start) and
    (Count <= Other.length - OtherStart) and
    (CaselessDifference(value, Start, CharsOf(Other), OtherStart, Count) = 0);
end;

function JString.startsWith(Part: JLString): Boolean;
begin
  Result := startsWith(Part, 0);
end;

function JString.startsWith(Part: JLString; Start: Integer): Boolean;
begin
  Result := regionMatches(Start, Part, 0, Part.length);
end;

function JString.endsWith(Part: JLString): Boolean;
begin
  Result := startsWith(Part, length - Part.length);
end;

function JString.contains(Part: ICharSequence): Boolean;
begin
  Result := indexOf(Part.toString) >= 0;
end;

function JString.indexOf(Code: Integer): Integer;
begin
  Result := indexOf(Code, 0);
end;

function JString.indexOf(Code, From: Integer): Integer;
var
  Chars: TJCharArray;
  I: Integer;
begin
  Chars := value;
  for I := Larger(From, 0) to High(Chars) do
    if (Ord(Chars[I]) = Code) or
      (Code >= FirstSupplementary) and (CodeAt(Chars, I, length) = Code) then
      Exit(I);
  Result := -1;
end;

function JString.indexOf(Part: JLString): Integer;
begin
  Result := indexOf(Part, 0);
end;

function JString.indexOf(Part: JLString; From: Integer): Integer;
begin
  Result := FindChars(value, length, CharsOf(Part), From);
end;

function JString.lastIndexOf(Code: Integer): Integer;
begin
  Result := lastIndexOf(Code, length);
end;

function JString.lastIndexOf(Code, From: Integer): Integer;
var
  I: Integer;
begin
  for I := Smaller(From, length - 1) downto 0 do
    if (Ord(value[I]) = Code) or (CodeAt(value, I, length) = Code) then
      Exit(I);
  Result := -1;
end;

function JString.lastIndexOf(Part: JLString): Integer;
begin
  Result := lastIndexOf(Part, length);
end;

function JString.lastIndexOf(Part: JLString; From: Integer): Integer;
var
  I: Integer;
begin
  for I := Smaller(From, length - Part.length) downto 0 do
    if startsWith(Part, I) then
      Exit(I);
  Result := -1;
end;

function JString.isBlank: Boolean;
begin
  Result := stripLeading.isEmpty;
end;

function JString.matches(Expression: JLString): Boolean;
begin
  Result := JPattern.matches(Expression, Self);
end;

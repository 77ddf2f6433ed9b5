{ UTF-8, the encoding of the console, of file names, of the arguments and of the environment. }
unit Utf8;

{$I settings.inc}{$namespace pasjvm}

interface

const
  FirstSupplementary = $10000;

function IsLeading(Code: Integer): Boolean;
function IsTrailing(Code: Integer): Boolean;
function Leading(Code: Integer): Char;
function Trailing(Code: Integer): Char;
function Paired(Lead, Trail: Char): Integer;
{ The code point that starts at Index, among the characters before Stop. }
function CodeAt(Chars: TJCharArray; Index, Stop: Integer): Integer;
function UnitCount(Code: Integer): Integer;

{ A lone surrogate becomes a question mark. }
function Encoded(Text: JLString): TJByteArray;
{ What is malformed becomes U+FFFD. }
function Decoded(Bytes: TJByteArray; Start, Count: Integer): JLString;
function Decoded(Bytes: TJByteArray): JLString;
{ How many of the first Count bytes are left without a sequence that is cut short at their end. }
function WholeSequences(Bytes: TJByteArray; Count: Integer): Integer;

implementation

uses Basics;

const
  Replacement = $FFFD;

function IsLeading(Code: Integer): Boolean;
begin
  Result := Code shr 10 = $D800 shr 10;
end;

function IsTrailing(Code: Integer): Boolean;
begin
  Result := Code shr 10 = $DC00 shr 10;
end;

function Leading(Code: Integer): Char;
begin
  Result := Char($D800 + (Code - FirstSupplementary) shr 10);
end;

function Trailing(Code: Integer): Char;
begin
  Result := Char($DC00 + Code and $3FF);
end;

function Paired(Lead, Trail: Char): Integer;
begin
  Result := FirstSupplementary + (Ord(Lead) - $D800) shl 10 + Ord(Trail) - $DC00;
end;

function CodeAt(Chars: TJCharArray; Index, Stop: Integer): Integer;
begin
  Result := Ord(Chars[Index]);
  if IsLeading(Result) and (Index + 1 < Stop) and IsTrailing(Ord(Chars[Index + 1])) then
    Result := Paired(Chars[Index], Chars[Index + 1]);
end;

function UnitCount(Code: Integer): Integer;
begin
  Result := 1 + Ord(Code >= FirstSupplementary);
end;

function Encoded(Text: JLString): TJByteArray;
var
  Chars: TJCharArray;
  I, Count, Code, Following: Integer;
begin
  Chars := CharsOf(Text);
  Count := Length(Chars);
  for I := 0 to High(Chars) do
    Inc(Count, 2 * Ord(Ord(Chars[I]) >= $80));
  SetLength(Result, Count);
  I := 0;
  Count := 0;
  while I < Length(Chars) do
  begin
    Code := CodeAt(Chars, I, Length(Chars));
    Inc(I, UnitCount(Code));
    if IsLeading(Code) or IsTrailing(Code) then
      Code := Ord('?');
    Following := Ord(Code >= $80) + Ord(Code >= $800) + Ord(Code >= FirstSupplementary);
    Result[Count] := Code shr (6 * Following);
    if Following > 0 then
      Inc(Result[Count], Byte($FF80 shr Following));
    Inc(Count);
    while Following > 0 do
    begin
      Dec(Following);
      Result[Count] := $80 or Code shr (6 * Following) and $3F;
      Inc(Count);
    end;
  end;
  if Count < Length(Result) then
    Result := TJByteArray(Resized(JLObject(Result), Count));
end;

function FollowerCount(Lead: Integer): Integer;
begin
  if Lead > $F4 then
    Exit(0);
  Result := Ord(Lead >= $C2) + Ord(Lead >= $E0) + Ord(Lead >= $F0);
end;

{ Long forms and what lies beyond Unicode show in the second byte. }
function MayBeSecond(Lead, Second: Integer): Boolean;
begin
  case Lead of
    $E0: Result := Second >= $A0;
    $F0: Result := Second >= $90;
    $F4: Result := Second < $90;
  else
    Result := True;
  end;
end;

function Decoded(Bytes: TJByteArray; Start, Count: Integer): JLString;
var
  Chars: TJCharArray;
  Stop, Lead, Code, Missing: Integer;
begin
  SetLength(Chars, Count);
  Stop := Start + Count;
  Count := 0;
  while Start < Stop do
  begin
    Lead := Bytes[Start];
    Inc(Start);
    Code := Lead;
    if Lead >= $80 then
    begin
      Missing := FollowerCount(Lead);
      Code := Lead and ($3F shr Missing);
      if (Start < Stop) and MayBeSecond(Lead, Bytes[Start]) then
        while (Missing > 0) and (Start < Stop) and (Bytes[Start] and $C0 = $80) do
        begin
          Code := Code shl 6 or Bytes[Start] and $3F;
          Inc(Start);
          Dec(Missing);
        end;
      if (Missing > 0) or (Code < $80) or IsLeading(Code) or IsTrailing(Code) then
        Code := Replacement;
      if Code >= FirstSupplementary then
      begin
        Chars[Count] := Leading(Code);
        Inc(Count);
        Code := Ord(Trailing(Code));
      end;
    end;
    Chars[Count] := Char(Code);
    Inc(Count);
  end;
  if Count = Length(Chars) then
    Exit(Wrapped(Chars));
  Result := Slice(Chars, 0, Count);
end;

function Decoded(Bytes: TJByteArray): JLString;
begin
  Result := Decoded(Bytes, 0, Length(Bytes));
end;

function WholeSequences(Bytes: TJByteArray; Count: Integer): Integer;
var
  I: Integer;
begin
  Result := Count;
  for I := Count - 1 downto Larger(0, Count - 3) do
    if Bytes[I] and $C0 <> $80 then
    begin
      if I + FollowerCount(Bytes[I]) >= Count then
        Result := I;
      Break;
    end;
end;

end.

{ Building a UnicodeString by characters takes linear time, and copies stay apart. }
{$mode objfpc}
function Built(count: LongInt): UnicodeString;
var
  i: LongInt; early, filled: UnicodeString;
begin
  Result := '';
  for i := 1 to count do
  begin
    Result := Result + WideChar(Ord('a') + Length(Result) mod 26);
    if i = 3 then
    begin
      early := Result; Result[1] := 'A'; Result := Result + '-' + Result;
    end;
  end;
  SetLength(filled, Length(Result));
  for i := 1 to Length(Result) do filled[i] := Result[Length(Result) + 1 - i];
  WriteLn(early, ' ', Copy(Result, 1, 9), ' ', filled[1], ' ', Ord(filled[Length(filled) + 1]));
end;

function Filled: UnicodeString;
var
  chars: PWideChar;
begin
  SetLength(Result, 2); chars := PWideChar(Result); chars[0] := 'o'; chars[1] := 'k';
end;

var
  shared, before: UnicodeString; n: LongInt;
begin
  for n := 1 to 1000000 do shared := shared + 'xy';
  before := shared;
  for n := 1 to Length(shared) do shared[n] := 'z';
  WriteLn(before[2], shared[2], ' ', Filled);
  WriteLn(Length(Built(2000000)));
end.

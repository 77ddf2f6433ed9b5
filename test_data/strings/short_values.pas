{ Short strings that are passed by value or as constants. }
program short_values;

var
  Line: string;
  Tiny: string[3];

{ What follows the last character means nothing, but may be read. }
function Doubles(const s: string): Integer;
var
  i, Count: Integer;
begin
  Count := Ord((s[1] = '!') and (Length(s) > 0));
  for i := 1 to Length(s) do
    if (s[i + 1] = s[i]) and (s[200] = s[200]) and (i < Length(s)) then
      Inc(Count);
  Doubles := Count
end;

procedure Spoil(s: string);
begin
  Line := 'spoilt';
  WriteLn(s, ' ', Ord(s[0]), ' ', s[Length(s) + 9] = s[Length(s) + 9], ' ', Doubles(s), ' ', s + s)
end;

procedure Cut(s: string; Position, Count: Integer);
begin
  Delete(s, Position, Count);
  Write('[', s, ']')
end;

var
  Position: Integer;
begin
  Tiny := 'aa';
  WriteLn(Doubles(''), Doubles('x'), Doubles('bookkeeper'), Doubles(Tiny));
  Line := 'all';
  Spoil(Line);
  Spoil('');
  for Position := 0 to 5 do
  begin
    Cut('abcd', Position, 2);
    Cut('abcd', Position, -1);
    Cut('abcd', Position, MaxInt)
  end;
  WriteLn;
  WriteLn(Tiny = 'aa', ' ', Tiny = 'aab', ' ', Tiny <> 'a', ' ', Line = 'spoilT')
end.

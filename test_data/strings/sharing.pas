{ A change to one string variable is never seen through another. }
{$mode objfpc}{$H+}
type
  TRec = record s: string; end;
var
  a, b: string; r, q: TRec; list, other: array of string; u, v: UnicodeString;
  short: string[5]; chars: array[0..5] of Char; i: LongInt;

function Held: string;
begin
  Result := a;
end;

begin
  a := 'one'; a := a + '1'; b := a; a[1] := 'O'; b := b + '2'; WriteLn(a, ' ', b);
  b := Held; a := a + '!'; WriteLn(a, ' ', b);
  a := a + '-' + a; WriteLn(a);
  r.s := Copy(a, 1, 3); q := r; r.s[2] := '*'; WriteLn(r.s, ' ', q.s);
  SetLength(list, 1); list[0] := Copy(a, 2, 2); other := Copy(list); list[0] := list[0] + '+';
  WriteLn(list[0], ' ', other[0]);
  b := a; Delete(a, 2, 3); Insert(a, a, 2); SetLength(b, 2); WriteLn(a, ' ', b, ' ', Pos('!', a));
  u := 'wide'; v := u; u[1] := 'W'; Insert('ly', u, 9); Delete(v, 1, 1); WriteLn(u, ' ', v, ' ', u < v);
  short := 'abc';
  for i := 1 to 4 do short := short + 'x';
  Insert('12', short, 2); WriteLn(short, ' ', Ord(short[0]), ' ', short > 'a1');
  chars := 'hi'; a := chars; WriteLn(Length(a), ' ', Pointer(Copy(a, 9, 1)) = nil);
end.

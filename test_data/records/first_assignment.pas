{ A record is a variable of its own, wherever it is first assigned. }
{$mode objfpc}
type
  TPair = record a, b: LongInt; end;
var
  source: TPair;

function Pair(a, b: LongInt): TPair;
begin
  Result.a := a; Result.b := b;
end;

function Copied: TPair;
begin
  Result := source; Inc(Result.a);
end;

function Unset(early: Boolean): TPair;
begin
  Result.b := 0;
  if early then Exit;
  Result := Pair(1, 2);
end;

procedure Loops;
var
  i: LongInt; fresh, carried, tested: TPair;
begin
  for i := 1 to 3 do
  begin
    fresh := source; Inc(fresh.a, i);
    if i > 1 then Write(carried.a, ' ');
    carried := fresh;
  end;
  i := 0;
  repeat
    Inc(i);
    if i = 2 then Continue;
    tested := Pair(i, 0);
  until tested.a = 3;
  WriteLn(i, ' ', carried.a);
end;

begin
  source := Pair(10, 20);
  WriteLn(Copied.a, ' ', source.a, ' ', Unset(True).b, ' ', Unset(False).b);
  Loops;
end.

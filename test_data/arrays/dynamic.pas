{$mode objfpc}{$H+}
type
  TNode = record value, next: LongInt; end;
  TInts = array of LongInt;
var
  a, b: TInts; grid: array of TInts; nodes, copied: array of TNode; i: LongInt;

function Grow: LongInt;
begin
  SetLength(nodes, Length(nodes) + 100);
  Result := High(nodes);
end;

procedure Show(const items: array of LongInt);
var
  item: LongInt;
begin
  for item in items do Write(item, ' ');
  WriteLn('(', Length(items), ')');
end;

begin
  a := [1, 2, 3]; b := a; b[0] := 9; Show(a);
  SetLength(b, 3); b[1] := 8; Show(a); Show(b);
  SetLength(b, 1); SetLength(b, 4); Show(b);
  Insert(7, a, 1); Delete(a, 0, 1); Show(a); Show(Copy(a, 1, 5)); Show(Concat(a, b));
  SetLength(a, 0); WriteLn(a = nil); Show(a); Show([]);
  SetLength(grid, 2, 3); grid[1, 2] := 5; Show(grid[0]); Show(grid[1]);
  SetLength(nodes, 1); nodes[0].next := Grow; copied := Copy(nodes); nodes[0].next := 0;
  WriteLn(copied[0].next);
  for i := 1 to 200000 do
  begin
    SetLength(a, Length(a) + 1); a[High(a)] := i;
  end;
  WriteLn(a[199999]);
end.

{ A var parameter is its argument, wherever that lies. }
{$mode objfpc}{$H+}
type
  TRow = array[1..3] of LongInt;
  TRec = record n: LongInt; row: TRow; name: string[7]; end;
  TBox = class n: LongInt; end;
var
  g: LongInt; r: TRec; box: TBox; grid: array[1..2] of TRow; s: string; items: array of LongInt;
  kept: PLongInt;

procedure Both(var a, b: LongInt);
begin
  a := 1; Inc(b, 10); Write(a, ' ');
end;

procedure Keep(var a: LongInt);
begin
  kept := @a;
end;

procedure Change(var rec: TRec; copied: TRec; var row: TRow; rowCopy: TRow);
begin
  rec.n := 5; rec.row[2] := 6; rec.name := 'much too long'; row[1] := 7;
  Both(rec.row[3], rec.row[3]);
  WriteLn(copied.n, ' ', copied.row[2], ' ', rowCopy[1]);
end;

procedure Snapshot(value: string);
begin
  s := s + '!'; s[1] := 'X';
  WriteLn(value, ' ', s);
end;

procedure Bump(var open: array of LongInt);
var
  i: LongInt;
begin
  for i := 0 to High(open) do Inc(open[i], 100);
end;

procedure Cleared(out text: string);
begin
  Write('[', text, '] ');
end;

function Next: LongInt;
begin
  Inc(g); Result := g;
end;

procedure Three(a, b, c: LongInt);
begin
  WriteLn(a, ' ', b, ' ', c);
end;

procedure Local;
var
  n: LongInt;
begin
  Both(n, n); Keep(n); kept^ := 42; WriteLn(n);
end;

begin
  box := TBox.Create; SetLength(items, 3);
  Both(g, g); Both(r.n, r.n); Both(box.n, box.n); Both(grid[2][3], grid[2, 3]); Both(items[1], items[1]);
  Local;
  Keep(box.n); WriteLn(kept = @box.n, ' ', kept = @g);
  Change(r, r, grid[1], grid[1]);
  WriteLn(r.n, ' ', r.row[2], ' ', r.name, ' ', grid[1][1]);
  s := 'ab'; s := s + 'c'; Snapshot(s);
  Bump(items); Bump(r.row[2..3]); Bump(g);
  WriteLn(items[1], ' ', r.row[1], ' ', r.row[2], ' ', g);
  Move('word', r.name[1], 4); WriteLn(r.name);
  Cleared(s); Three(g, Next, Next);
end.

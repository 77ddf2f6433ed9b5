{ Assigning arrays of arrays and of records, and large sets, copies all of them. }
program whole_copies;

{$mode objfpc}{$H+}

type
  TCell = record
    Name: string;
    Marks: set of Char;
  end;
  TBoard = array[1..2, 'a'..'b'] of TCell;

procedure Show(Board: TBoard);
begin
  WriteLn(Board[2, 'b'].Name, ' ', 'x' in Board[2, 'b'].Marks, ' ', #200 in Board[2, 'b'].Marks);
  Board[2, 'b'].Name := 'changed';
end;

procedure Restore(var Target: TBoard; const Source: TBoard);
begin
  Target := Source;
end;

var
  Boards: array[0..1] of TBoard;
  Saved: TBoard;
  c: Char;
begin
  c := #200;
  with Boards[1][2, 'b'] do
  begin
    Name := Copy('first', 1, 5);
    Marks := Marks + ['x', c];
    Saved := Boards[1];
    Name[1] := 'F';
    Marks := [#0..#255] - Marks + [c];
  end;
  Show(Saved);
  Show(Boards[1]);
  Restore(Boards[1], Saved);
  Restore(Saved, Saved);
  Show(Boards[1]);
end.

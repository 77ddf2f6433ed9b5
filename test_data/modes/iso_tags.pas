{$mode iso}
program iso_tags(output);
type
  shape = record
    case sides: integer of
      0: (radius: integer);
      4: (case square: boolean of true: (side: integer); false: (width, height: integer))
  end;
var
  p: ^shape;
begin
  new(p, 4, true);
  writeln(p^.sides, p^.square)
end.

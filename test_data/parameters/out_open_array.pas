{$mode objfpc}{$H+}
procedure Show(out Names: array of string);
begin
  WriteLn(Length(Names), '[', Names[1], ']');
  Names[0] := 'new';
end;

var
  Names: array[1..2] of string = ('one', 'two');
begin
  Show(Names);
  WriteLn(Names[1]);
end.

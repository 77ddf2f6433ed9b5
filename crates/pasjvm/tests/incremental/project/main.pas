program Main;
{$mode objfpc}{$H+}
uses Shapes, Texts;
var
  Shape: TShape;
begin
  Shape := TSquare.Create(3);
  WriteLn(Shape.Area);
  WriteLn(Shape.Name);
  WriteLn(SumTo(10));
  WriteLn(Shout('hi'));
  Shape.Free;
end.

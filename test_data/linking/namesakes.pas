// Unrelated units declare types of one name.
program namesakes;
{$mode objfpc}
uses first_shapes, second_shapes;
type
  TShape = class
    Name: ShortString;
  end;
var
  Shape: TShape;
begin
  ShowFirst;
  ShowSecond;
  Shape := TShape.Create;
  Shape.Name := 'own';
  WriteLn(Shape.ClassName, ' ', Shape.Name);
  Shape.Free;
end.

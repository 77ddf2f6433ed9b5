unit first_shapes;
{$mode objfpc}
interface
procedure ShowFirst;
implementation
type
  TShape = class
    function Sides: Integer; virtual;
  end;
  TPoint = record X, Y: Integer; end;

function TShape.Sides: Integer;
begin
  Result := 3;
end;

procedure ShowFirst;
var
  Shape: TShape;
  Points: array[0..1] of TPoint;
begin
  Shape := TShape.Create;
  Points[0].Y := Shape.Sides;
  Points[1] := Points[0];
  WriteLn(Shape.ClassName, ' ', Points[1].Y);
  Shape.Free;
end;
end.

unit second_shapes;
{$mode objfpc}
interface
procedure ShowSecond;
implementation
type
  TShape = class
    function Sides: Int64; virtual;
  end;
  TPoint = record X, Y: Int64; end;

function TShape.Sides: Int64;
begin
  Result := 4000000000;
end;

procedure ShowSecond;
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

{ Counted interfaces and records by value: the bounds of a scene that is rebuilt for each frame. }
program shapes;

{$mode delphi}

const
  Frames = 3000;
  Depth = 6;

type
  TPoint = record
    x, y: Double;
    constructor Create(ax, ay: Double);
  end;

  TBox = record
    Low, High: TPoint;
    procedure Include(p: TPoint);
    class operator Add(a, b: TBox): TBox;
  end;

  TTransform = record
    Cells: array[0..1, 0..2] of Double;
    function Apply(p: TPoint): TPoint;
    class operator Multiply(const a, b: TTransform): TTransform;
  end;

  IShape = interface
    ['{6B1F0C52-3A7D-4E19-9C44-0D2E8F5A7B10}']
    function Bounds(const Transform: TTransform): TBox;
  end;

  TPolygon = class(TInterfacedObject, IShape)
    Corners: array of TPoint;
    constructor Create(Count: Integer);
    function Bounds(const Transform: TTransform): TBox;
  end;

  TMoved = class(TInterfacedObject, IShape)
    Inner: IShape;
    Movement: TTransform;
    constructor Create(AInner: IShape; const AMovement: TTransform);
    function Bounds(const Transform: TTransform): TBox;
  end;

  TGroup = class(TInterfacedObject, IShape)
    Members: array of IShape;
    constructor Create(const AMembers: array of IShape);
    function Bounds(const Transform: TTransform): TBox;
  end;

const
  Nowhere: TBox = (Low: (x: 1e9; y: 1e9); High: (x: -1e9; y: -1e9));

constructor TPoint.Create(ax, ay: Double);
begin
  x := ax;
  y := ay;
end;

procedure TBox.Include(p: TPoint);
begin
  if p.x < Low.x then Low.x := p.x;
  if p.y < Low.y then Low.y := p.y;
  if p.x > High.x then High.x := p.x;
  if p.y > High.y then High.y := p.y;
end;

class operator TBox.Add(a, b: TBox): TBox;
begin
  Result := a;
  Result.Include(b.Low);
  Result.Include(b.High);
end;

function TTransform.Apply(p: TPoint): TPoint;
begin
  Result.x := Cells[0, 0] * p.x + Cells[0, 1] * p.y + Cells[0, 2];
  Result.y := Cells[1, 0] * p.x + Cells[1, 1] * p.y + Cells[1, 2];
end;

class operator TTransform.Multiply(const a, b: TTransform): TTransform;
var
  i, j: Integer;
begin
  for i := 0 to 1 do
  begin
    for j := 0 to 2 do
      Result.Cells[i, j] := a.Cells[i, 0] * b.Cells[0, j] + a.Cells[i, 1] * b.Cells[1, j];
    Result.Cells[i, 2] := Result.Cells[i, 2] + a.Cells[i, 2];
  end;
end;

function Shear(Slope, Shift: Double): TTransform;
begin
  Result := Default(TTransform);
  Result.Cells[0, 0] := 1;
  Result.Cells[0, 1] := Slope;
  Result.Cells[1, 1] := 1;
  Result.Cells[1, 2] := Shift;
end;

constructor TPolygon.Create(Count: Integer);
var
  i: Integer;
begin
  SetLength(Corners, Count);
  for i := 0 to Count - 1 do
    Corners[i] := TPoint.Create(i, i * i mod 7);
end;

function TPolygon.Bounds(const Transform: TTransform): TBox;
var
  Corner: TPoint;
begin
  Result := Nowhere;
  for Corner in Corners do
    Result.Include(Transform.Apply(Corner));
end;

constructor TMoved.Create(AInner: IShape; const AMovement: TTransform);
begin
  Inner := AInner;
  Movement := AMovement;
end;

function TMoved.Bounds(const Transform: TTransform): TBox;
begin
  Result := Inner.Bounds(Transform * Movement);
end;

constructor TGroup.Create(const AMembers: array of IShape);
var
  i: Integer;
begin
  SetLength(Members, Length(AMembers));
  for i := 0 to High(AMembers) do
    Members[i] := AMembers[i];
end;

function TGroup.Bounds(const Transform: TTransform): TBox;
var
  Member: IShape;
begin
  Result := Nowhere;
  for Member in Members do
    Result := Result + Member.Bounds(Transform);
end;

function Build(Level, Key: Integer): IShape;
var
  Left, Right: IShape;
begin
  if Level = 0 then
    Exit(TPolygon.Create(3 + Key mod 6));
  Left := Build(Level - 1, Key + 1);
  Right := TMoved.Create(Build(Level - 1, Key + 2), Shear(Key mod 4 * 0.25, Level));
  Result := TGroup.Create([Left, Right]);
end;

var
  Frame, View: Integer;
  Scene: IShape;
  Box: TBox;
  Sum: Int64;
begin
  Sum := 0;
  for Frame := 1 to Frames do
  begin
    Scene := Build(Depth, Frame);
    for View := 1 to 20 do
    begin
      Box := Scene.Bounds(Shear(View * 0.5, 0));
      Inc(Sum, Trunc((Box.High.x - Box.Low.x) * (Box.High.y - Box.Low.y)));
    end;
  end;
  WriteLn('area ', Sum);
end.

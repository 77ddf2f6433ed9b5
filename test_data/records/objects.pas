{$mode objfpc}
type
  PShape = ^TShape;
  TShape = object
    side: LongInt;
    constructor Init(aSide: LongInt);
    destructor Done; virtual;
    function Area: LongInt; virtual;
  end;
  PBox = ^TBox;
  TBox = object(TShape)
    depth: LongInt;
    function Area: LongInt; virtual;
  end;

constructor TShape.Init(aSide: LongInt);
begin
  if aSide < 0 then Fail;
  side := aSide;
end;

destructor TShape.Done;
begin
  WriteLn('done ', side);
end;

function TShape.Area: LongInt;
begin
  Result := side * side;
end;

function TBox.Area: LongInt;
begin
  Result := 6 * inherited Area;
end;

procedure Show(var shape: TShape);
begin
  WriteLn(shape.Area, ' ', SizeOf(shape), ' ', TypeOf(shape) = TypeOf(TBox));
end;

var
  box: TBox; shape: TShape; p: PShape;
begin
  box.Init(2); shape.Init(1); Show(box); Show(shape);
  p := New(PBox, Init(3)); Show(p^); Dispose(p, Done);
  New(p, Init(-1)); WriteLn(p = nil);
end.

unit Shapes;

{$mode objfpc}

interface

type
  TRectangle = class
  private
    FWidth, FHeight: Integer;
  public
    constructor Create(Width, Height: Integer);
    function Area: Integer;
  end;

function Describe(Shape: TRectangle): UnicodeString;

implementation

constructor TRectangle.Create(Width, Height: Integer);
begin
  FWidth := Width;
  FHeight := Height;
end;

function TRectangle.Area: Integer;
begin
  Result := FWidth * FHeight;
end;

function Describe(Shape: TRectangle): UnicodeString;
begin
  if Shape.FWidth = Shape.FHeight then
    Result := 'square'
  else
    Result := 'rectangle';
end;

end.

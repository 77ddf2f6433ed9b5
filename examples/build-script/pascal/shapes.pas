unit Shapes;

{$mode objfpc}

interface

function Area(Width, Height: Integer): Integer;
function Describe(Width, Height: Integer): UnicodeString;

implementation

function Area(Width, Height: Integer): Integer;
begin
  Result := Width * Height;
end;

function Describe(Width, Height: Integer): UnicodeString;
begin
  if Width = Height then
    Result := 'square'
  else
    Result := 'rectangle';
end;

end.

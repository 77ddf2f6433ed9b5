unit small_vectors;

{$mode objfpc}

interface

type
  TVector = record
    x, y: Double;
  end;

function Vector(x, y: Double): TVector;
function Scaled(const v: TVector; By: Double): TVector; inline;
function Scalings: LongInt;

implementation

var
  Count: LongInt;

function Vector(x, y: Double): TVector;
begin
  Result.x := x;
  Result.y := y;
end;

function Scaled(const v: TVector; By: Double): TVector;
begin
  Inc(Count);
  Result := Vector(v.x * By, v.y * By);
end;

function Scalings: LongInt;
begin
  Result := Count;
end;

end.

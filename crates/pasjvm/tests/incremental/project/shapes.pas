unit Shapes;
{$mode objfpc}{$H+}
interface
{$I limits.inc}
type
  TKind = (kFlat, kRound);
  TPoint = record
    X, Y: Integer;
  end;
  TShape = class
    Origin: TPoint;
    function Area: Integer; virtual;
    function Name: string; virtual;
  end;
  TSquare = class(TShape)
    Side: Integer;
    constructor Create(ASide: Integer);
    function Area: Integer; override;
  end;
function SumTo(Last: Integer): Integer;
implementation
var
  Created: Integer;
function TShape.Area: Integer;
begin
  Result := 0;
end;
function TShape.Name: string;
begin
  Result := 'shape';
end;
constructor TSquare.Create(ASide: Integer);
begin
  Inc(Created);
  Side := ASide;
end;
function TSquare.Area: Integer;
begin
  Result := Side * Side;
end;
function SumTo(Last: Integer): Integer;
var
  Total, N: Integer;
  procedure Add(Value: Integer);
  begin
    Total := Total + Value;
  end;
begin
  Total := 0;
  for N := 1 to Last do
    if N < Limit then Add(N);
  Result := Total;
end;
initialization
  Created := 0;
end.

program accessors;
{$mode objfpc}{$H+}
type
  TGrid = class
  private
    FCorner: record x, y: Integer end;
    FCells: array[0..1, 0..1] of Integer;
    function GetCell(Row, Column: Integer): Integer;
    procedure SetCell(Row, Column, Value: Integer);
    function GetEdge(Index: Integer): Integer;
  public
    property Cells[Row, Column: Integer]: Integer read GetCell write SetCell; default;
    property Left: Integer read FCorner.x write FCorner.x;
    property Last: Integer read FCells[1, 1];
    property Top: Integer index 10 read GetEdge;
  end;
  TTallGrid = class(TGrid)
    property Top: Integer index 20 read GetEdge;
  end;

function TGrid.GetCell(Row, Column: Integer): Integer; begin Result := FCells[Row, Column] end;
procedure TGrid.SetCell(Row, Column, Value: Integer); begin FCells[Row, Column] := Value end;
function TGrid.GetEdge(Index: Integer): Integer; begin Result := Index + Left end;

var
  Grid: TTallGrid;
begin
  Grid := TTallGrid.Create;
  Grid[1, 1] := 5;
  with Grid do Left := Cells[1, 1] + 1;
  WriteLn(Grid.Last, ' ', Grid.Top, ' ', TGrid(Grid).Top);
end.

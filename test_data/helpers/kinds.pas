program kinds;
{$mode objfpc}{$H+}{$modeswitch typehelpers}{$modeswitch advancedrecords}
type
  TPoint = record x, y: Integer end;
  TCounter = class
    Count: Integer;
    function Show: string;
  end;
  TPointHelper = record helper for TPoint
    function Sum: Integer;
  end;
  TCounterHelper = class helper for TCounter
    function Show: string;
  end;
  TIntegerHelper = type helper for Integer
    procedure Double;
    class function Answer: Integer; static;
  end;

function TCounter.Show: string; begin Str(Count, Result) end;
function TPointHelper.Sum: Integer; begin Result := x + y end;
function TCounterHelper.Show: string; begin Result := '[' + inherited Show + ']' end;
procedure TIntegerHelper.Double; begin Self := 2 * Self end;
class function TIntegerHelper.Answer: Integer; begin Result := 42 end;

var
  Point: TPoint = (x: 3; y: 4);
  Counter: TCounter;
begin
  Counter := TCounter.Create;
  Counter.Count := Point.Sum;
  Counter.Count.Double;
  WriteLn(Counter.Show, ' ', Integer.Answer);
end.

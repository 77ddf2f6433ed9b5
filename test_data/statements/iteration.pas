program iteration;
{$mode objfpc}{$H+}{$modeswitch advancedrecords}
type
  TDay = (Monday, Tuesday);
  TCountdown = record
    Current: Integer;
    function MoveNext: Boolean;
  end;
  TWalker = class
    FLeft: Integer;
    function MoveNext: Boolean;
    destructor Destroy; override;
    property Current: Integer read FLeft;
  end;

function TCountdown.MoveNext: Boolean; begin Dec(Current); Result := Current > 0 end;
function TWalker.MoveNext: Boolean; begin Dec(FLeft); Result := FLeft > 0 end;
destructor TWalker.Destroy; begin WriteLn('freed') end;

operator enumerator(const From: TCountdown): TWalker;
begin
  Result := TWalker.Create;
  Result.FLeft := From.Current;
end;

const
  Table: array[1..2, 1..2] of Integer = ((1, 2), (3, 4));
var
  Day: TDay;
  n: Integer;
  Name: string;
  Countdown: TCountdown = (Current: 4);
begin
  for Day in TDay do Write(Day, ' ');
  for n in Table do Write(n);
  for n in Countdown do Write(' ', n, ' ');
  for n := 0 to 2 do
  begin
    Name := Copy('applemelonzebra', 1 + 5 * n, 5);
    case Name of
      'apple': Write('fruit ');
      'b'..'p': Write('middle ');
    else
      WriteLn('other');
    end;
  end;
end.

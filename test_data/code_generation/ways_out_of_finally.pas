program ways_out_of_finally;
{$mode objfpc}
type
  TProblem = class end;

function Leave(Way: Integer): Integer;
var
  I: Integer;
begin
  Result := 0;
  for I := 1 to 2 do
  begin
    try
      try
        case Way of
          1: Break;
          2: Continue;
          3: Exit(30);
          4: raise TProblem.Create;
        end;
        Write('body ');
      finally
        Write('inner ');
        Inc(Result);
      end;
      Write('between ');
    finally
      Write('outer ');
    end;
    Write('after ');
  end;
end;

var
  Way: Integer;
begin
  for Way := 0 to 4 do
    try
      WriteLn(Leave(Way));
    except
      on TProblem do WriteLn('caught');
    end;
end.

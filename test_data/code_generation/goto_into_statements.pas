program goto_into_statements;
{$mode objfpc}
label Inside, Again, Done, Otherwise_;
var
  N: Integer;
begin
  N := 5;
  goto Inside;
  while N < 8 do
  begin
    Write('top ');
Inside:
    Write(N, ' ');
    Inc(N);
  end;
  goto Otherwise_;
Again:
  Write('again ');
  if N > 9 then
    goto Done
  else
  begin
Otherwise_:
    Inc(N);
    goto Again;
  end;
Done:
  WriteLn(N);
end.

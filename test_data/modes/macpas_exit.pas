{$mode macpas}
program macpas_exit;

procedure Outer;
  procedure Inner;
  begin
    WriteLn('leaving');
    Exit(Outer);
  end;
begin
  Inner;
  WriteLn('not reached');
end;

begin
  Outer;
  WriteLn('done');
end.

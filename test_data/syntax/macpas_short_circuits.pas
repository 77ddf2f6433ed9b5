{$mode macpas}{$B+}
program ShortCircuits;

function Says(Truth: Boolean): Boolean;
begin
  Write(Truth, ' ');
  Says := Truth;
end;

begin
  WriteLn(Says(True) | Says(False));
  WriteLn(Says(False) & Says(True));
  WriteLn(Says(True) or Says(False));
end.

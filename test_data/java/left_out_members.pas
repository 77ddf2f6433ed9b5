{ Members that System leaves out of a Java class come from its class file. }
{$mode objfpc}
type
  EQuiet = class(JLException)
    function Text: UnicodeString;
  end;

function EQuiet.Text: UnicodeString;
begin
  Result := getLocalizedMessage;
end;

begin
  WriteLn(EQuiet.Create('hush').Text);
end.

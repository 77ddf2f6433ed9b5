program object_hides_nothing;
{$mode objfpc}
type
  TClock = class
    procedure Tick;
  end;

function GetClass(Grade: Integer): Integer;
begin
  Result := Grade + 1;
end;

procedure TClock.Tick;
begin
  WriteLn(GetClass(1));
end;

begin
  with TClock.Create do
  begin
    Tick;
    WriteLn(GetClass(2));
  end;
end.

program warnings;
{$mode objfpc}

procedure Old; deprecated; begin end;

function Forgetful: Integer;
var
  Unused: Char; // note: unused-variable
  Early: Integer;
begin // warning: unset-result
  WriteLn(Early); // warning: uninitialized
  Exit;
  WriteLn; // warning: unreachable-code
end;

var
  Small: Byte;
begin
  Small := 300; // warning: constant-cut
  Old; // warning: deprecated
  {$warn symbol_deprecated off}
  Old;
  {$warnings off}
  Small := 301;
end.

{$mode objfpc}
{$unitpath units}
{$includepath units}
uses Measures;

procedure WithLocal;
var
  Hidden: Byte;
begin
end;

{$if declared(Hidden)} this is left out {$endif}

begin
  WriteLn(LocalSize(0), ' ', TRuler.Create.OwnWidth);
  {$if SizeOf(TMark) = 2} {$i greeting} {$endif}
end.

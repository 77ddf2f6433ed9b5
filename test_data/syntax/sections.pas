{$mode objfpc}{$macro on}
{$define Limit := Limit}
type
  TTable = class
  type
  private
    FRows: Byte;
  public
    const Least = 1;
    function Rows: Byte;
    Most = 9;
  end;
const
  Limit = 7;
label 1, 01;

function TTable.Rows: Byte;
begin
  Result := FRows + Least + Most;
end;

begin
  goto 01;
1:
  WriteLn('skipped');
01:
  with TTable.Create do
    WriteLn(Rows, ' ', Limit);
end.

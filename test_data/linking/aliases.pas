program aliases;
{$mode objfpc}
type
  TLamp = class
  public type
    TState = (Off, Lit);
  end;

function Twice(n: Integer): Integer; external name 'DOUBLE_IT';

function Doubled(n: Integer): Integer; [public, alias: 'DOUBLE_IT'];
begin
  Result := 2 * n;
end;

const
  Least: Currency = -922337203685477.5807;
begin
  WriteLn(Twice(21), ' ', Lit, ' ', Least:0:4);
end.

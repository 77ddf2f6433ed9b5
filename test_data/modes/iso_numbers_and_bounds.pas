{$mode iso}{$R+}
program IsoNumbersAndBounds(output);

type
  Small = 0..9;

var
  F: Text;
  A, B, C: Integer;
  X, Y: Real;
  Next: Char;

procedure Count(First, Last: Integer);
var
  I: Small;
begin
  for I := First to Last do
    Write(I:2);
  for I := Last downto First do
    Write(I:2);
  WriteLn('.');
end;

begin
  Count(1, -1);
  Count(12, 10);
  Count(7, 9);

  Rewrite(F);
  WriteLn(F, '12-34+$1Fg');
  WriteLn(F);
  WriteLn(F, ' %101&17 0x10');
  WriteLn(F, '1.5-.25e1,');
  Reset(F);
  Read(F, A, B, C, Next);
  WriteLn(A, B, C, Next);
  Read(F, A, B, C);
  WriteLn(A, B, C);
  Read(F, X, Y, Next);
  WriteLn(X:6:2, Y:6:2, Next);
end.

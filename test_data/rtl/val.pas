{$mode objfpc}{$H+}
type
  TColour = (Red, Green);
const
  Samples: array[1..24] of string = ('', ' 12', '12 ', '+', '$ff', '-$ff', '0x1F', '%101', '&17',
    '$FFFFFFFF', '2147483648', '-2147483648', '-9223372036854775808', '18446744073709551615', '1.',
    '.5', '1e', '1e5', '1.5x', '-Inf', '1.23456', '4.9e-324', '1.7976931348623157e308', 'GREEN');
var
  S: string;
  Code, Small: LongInt;
  Large: Int64;
  Unsigned: QWord;
  Real: Double;
  Colour: TColour;
begin
  for S in Samples do
  begin
    Val(S, Small, Code);
    Write('<', S, '> ', Small, ' ', Code);
    Val(S, Large, Code);
    Write(' | ', Large, ' ', Code);
    Val(S, Unsigned, Code);
    Write(' | ', Unsigned, ' ', Code);
    Val(S, Real, Code);
    Write(' | ', Real, ' ', Code);
    Val(S, Colour, Code);
    WriteLn(' | ', Code = 0);
  end;
end.

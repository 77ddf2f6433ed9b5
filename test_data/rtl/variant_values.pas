{$mode objfpc}{$H+}
uses
  SysUtils, Variants;
var
  A, B, List, Kept: Variant;
  N: LongInt;
  S: string;
begin
  WriteLn(VarIsEmpty(A), VarIsNull(Null + 1));
  A := 7;
  B := '35';
  N := A * B;
  S := B + '1';
  WriteLn(N, ' ', S, ' ', A / 2, ' ', A div 2, ' ', -A, ' ', A < B, ' ', A = 7.0);
  A := True;
  WriteLn(VarToStr(A), ' ', VarTypeAsText(VarType(A)), ' ', VarIsStr(B), ' ', VarAsType(B, varDouble) + 0.5);
  List := VarArrayOf([1, 'two', 3.5]);
  Kept := List;
  List[1] := 'changed';
  List[0] := 9;
  WriteLn(List[1], ' ', Kept[1], ' ', Kept[0], ' ', VarArrayHighBound(List, 1));
  try
    B := 'text';
    N := B;
  except
    on EVariantError do
      WriteLn('not a number');
  end;
end.

{$mode iso}
program IsoFiles(output);
var
  Numbers: file of Integer;
  Lines: Text;
  I: Integer;
begin
  Rewrite(Numbers);
  for I := 1 to 3 do
  begin
    Numbers^ := I * I;
    Put(Numbers);
  end;
  Reset(Numbers);
  while not Eof(Numbers) do
  begin
    Write(Numbers^);
    Get(Numbers);
  end;
  WriteLn;
  Rewrite(Lines);
  WriteLn(Lines, 'ab');
  Reset(Lines);
  Get(Lines);
  WriteLn(Lines^, True, 'abcdef':3, Round(2.5):2, 1.5:10);
end.

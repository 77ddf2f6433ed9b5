{$mode objfpc}{$R+}
uses SysUtils;
var
  Signed: Int64 = 1 shl 40 + 2;
  Unsigned: QWord = $FFFFFFFF;
begin
  WriteLn(Unsigned in [2, 255]);
  try
    WriteLn(Signed in [2, 255]);
  except
    on E: ERangeError do WriteLn(E.ClassName);
  end;
end.

{$mode objfpc}{$R+}
uses SysUtils;
var
  Items: array[-5..6] of Byte;
  Index: Cardinal;
begin
  Index := High(Cardinal);
  try
    WriteLn(Items[Index]);
  except
    on ERangeError do
      WriteLn('out of range');
  end;
end.

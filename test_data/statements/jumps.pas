{$mode objfpc}{$goto on}{$modeswitch nonlocalgoto}
function Changed: LongInt;
begin
  try
    Result := 1;
    Exit;
  finally
    Inc(Result);
  end;
end;

procedure Search;
label
  Found;

  procedure Descend(depth: LongInt);
  begin
    if depth = 3 then goto Found;
    Write(depth, ' ');
    Descend(depth + 1);
  end;

begin
  Descend(0);
  WriteLn('not reached');
Found:
  WriteLn('found');
end;

var
  b: Byte; i: LongInt; c: Cardinal; l: Int64; flag: Boolean;
begin
  for b := 254 to 255 do Write(b, ' ');
  for i := Low(LongInt) + 1 downto Low(LongInt) do Write(i, ' ');
  for c := $7FFFFFFF to $80000000 do Write(c, ' ');
  for flag := False to True do Write(flag, ' ');
  WriteLn(b);
  for i := 1 to 5 do
    try
      if i = 2 then Continue;
      if i = 4 then Break;
    finally
      Write(i);
    end;
  l := 5000000000;
  case l of
    0..9: WriteLn(' small');
    4000000000..6000000000: WriteLn(' large');
  end;
  case c of
    1, 2: WriteLn('few');
    1000..$F0000000: WriteLn('many');
  end;
  WriteLn(Changed);
  Search;
end.

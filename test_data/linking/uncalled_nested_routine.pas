// The launcher loads every type that the main class's methods name, called or not.
procedure Outer;
  procedure Unused(var A: SmallInt; var B: Int64; var C: Single);
  begin
  end;
begin
  WriteLn('outer');
end;

begin
  Outer;
end.

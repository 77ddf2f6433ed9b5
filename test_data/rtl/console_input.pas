var
  Count, Sum, N: LongInt;
  Name: string;
begin
  ReadLn(Name);
  ReadLn(Count);
  Sum := 0;
  while not SeekEof do
  begin
    Read(N);
    Inc(Sum, N);
  end;
  WriteLn(Name, ' ', Count, ' ', Sum);
  Write('unfinished line');
  Halt;
end.

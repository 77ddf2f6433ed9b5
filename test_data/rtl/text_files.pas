{$mode objfpc}{$H+}{$I-}
var
  F: Text;
  S: string;
  Short: string[3];
  N: LongInt;
  D: Double;

procedure Store(const Content: string);
begin
  Assign(F, 'sample.txt');
  Rewrite(F);
  Write(F, Content);
  Close(F);
  Reset(F);
end;

procedure Report(const Step: string);
var
  Code: Word;
begin
  Code := IOResult;
  WriteLn(Step, ': ', Code);
end;

begin
  Store(#$EF#$BB#$BF'one'#13#10'two'#13'three'#10#10'last');
  while not Eof(F) do
  begin
    ReadLn(F, S);
    WriteLn(Length(S), ' ', Eoln(F));
  end;
  Close(F);

  Store(' 12'#10#9'-3.5e1 abcdef  '#10' ');
  Read(F, N, D, Short, S);
  WriteLn(N, D:6:1, '[', Short, '][', S, ']', SeekEoln(F), SeekEof(F));
  Close(F);

  Store(StringOfChar('x', 40000) + #10'1,2');
  ReadLn(F, S);
  WriteLn(Length(S));
  Read(F, N);
  Report('bad number');
  Write(F, 1);
  Report('write to input');
  Erase(F);
  Report('erase while open');
  Append(F);
  WriteLn(F, '!');
  Read(F, N);
  Report('read from output');
  Reset(F);
  ReadLn(F);
  ReadLn(F, S);
  WriteLn(S);
  Close(F);
  Close(F);
  Report('close twice');
  Rename(F, 'renamed.txt');
  Erase(F);
  Report('erase');
  Reset(F);
  Report('missing');
  Append(F);
  Report('append to missing');

  MkDir('folder');
  MkDir('folder');
  Report('second MkDir');
  ChDir('folder');
  Store('inner');
  Close(F);
  ChDir('..');
  RmDir('folder');
  Report('RmDir of a full directory');
  Assign(F, 'folder/sample.txt');
  Erase(F);
  RmDir('folder');
  Report('RmDir');
  ChDir('folder');
  Report('ChDir');

  WriteStr(S, 'a', 1:3, True:6);
  ReadStr('7 rest', N, Short);
  WriteLn(S, N, Short);
end.

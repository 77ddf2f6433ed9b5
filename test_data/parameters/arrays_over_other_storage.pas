{$mode objfpc}{$modeswitch typehelpers}
{ An array parameter is the variable itself, whatever form its storage has. }
uses SysUtils;
type
  TBytes4 = array[1..4] of ShortInt;
  TWords = array[0..3] of Word;
  TPair = packed record Low, High: SmallInt; Tag: array[0..1] of Byte end;
  TPairs = array[0..1] of TPair;
  TGrid = array[0..1] of array[0..1] of Word;
  TName = string[5];
  TLetters = set of Char;
  TNameHelper = type helper for TName
    procedure Add(Letter: Char);
  end;
var
  Small: packed record case Byte of 0: (A: TBytes4); 1: (W: Word) end;
  Bytes: array[0..63] of Byte;
  Kept: PWord;
  Adder: procedure(Letter: Char) of object;

procedure TNameHelper.Add(Letter: Char);
begin
  Self := Self + Letter;
end;

procedure Variant(var X: TBytes4);
begin
  X[2] := 7;
  Write(Small.A[2], ' ');
  Small.W := $0102;
  WriteLn(X[1], ' ', X[2]);
end;

procedure Sum(const X: array of Word);
var
  Total, Each: Word;
begin
  Total := 0;
  for Each in X do
    Inc(Total, Each);
  WriteLn('sum ', Total);
end;

procedure Open(var X: array of Word);

  procedure Nested;
  begin
    Inc(X[High(X)], 3);
  end;

begin
  Nested;
  WriteLn(Length(X), ' ', Bytes[6]);
  if Length(X) > 1 then
    Open(X[1..High(X)]);
end;

procedure Words(var X: TWords);
var
  Saved: TWords;
begin
  FillChar(X, SizeOf(X), 1);
  X[0] := $0304;
  WriteLn(Bytes[0], ' ', Bytes[1], ' ', Bytes[7]);
  Saved := X;
  Open(X);
  Sum(X);
  X := Saved;
  WriteLn(Bytes[6]);
  Kept := @X[1];
  X[2] := 9;
  raise Exception.Create('stop');
end;

procedure Pairs(var X: TPairs);
var
  Pair: TPair;
  Last: ^TPair;
begin
  X[0].High := -2;
  X[0].Tag[1] := 8;
  Pair := X[0];
  X[1] := Pair;
  Last := @X[1];
  Inc(Last^.Low);
  with X[1] do
    Inc(Tag[1]);
  WriteLn(Bytes[2], ' ', Bytes[5], ' ', Bytes[6], ' ', Bytes[8], ' ', Bytes[11]);
end;

procedure Grid(var X: TGrid);
begin
  X[1][1] := 20;
  Open(X[1]);
end;

procedure Name(var S: TName);
begin
  S := 'ab';
  S := S + 'c';
  S[1] := 'X';
  WriteLn(Bytes[16], Chr(Bytes[17]), Chr(Bytes[19]));
  Bytes[16] := 2;
  Insert('12345', S, 2);
  WriteLn(S, ' ', Bytes[22]);
end;

procedure OpenName(var S: OpenString);
begin
  S := 'abcd';
  S := S + 'efgh';
  WriteLn(High(S), ' ', Bytes[16], ' ', S, ' ', Bytes[22]);
end;

procedure Letters(var S: TLetters);
begin
  S := [#1];
  Include(S, #8);
  Write(Bytes[32], ' ', Bytes[33], ' ');
  Bytes[34] := 1;
  WriteLn(#16 in S);
end;

type
  PWords = ^TWords;
  PPairs = ^TPairs;
  PGrid = ^TGrid;
  PName = ^TName;
  PLetters = ^TLetters;
begin
  Variant(Small.A);
  try
    Words(PWords(@Bytes)^);
  except
    Kept^ := 5;
    WriteLn(Bytes[2], ' ', Bytes[4]);
  end;
  Open(PWord(@Bytes[6])^);
  Pairs(PPairs(@Bytes)^);
  Grid(PGrid(@Bytes)^);
  Name(PName(@Bytes[16])^);
  OpenName(PName(@Bytes[16])^);
  Letters(PLetters(@Bytes[32])^);
  Bytes[16] := 1;
  Adder := @PName(@Bytes[16])^.Add;
  Adder('!');
  WriteLn(PName(@Bytes[16])^);
end.

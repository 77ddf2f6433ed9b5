{$mode objfpc}{$H+}
{ What an operand is, if a call on its right changes its variables. }
var
  Number, Index: LongInt;
  Small: Byte;
  Wide: Int64;
  Ratio: Double;
  Text: string;
  Table: array[0..2] of Int64;

procedure Start;
begin
  Number := 1;
  Index := 1;
  Small := 1;
  Wide := 1;
  Ratio := 1;
  Text := 'a';
  Table[1] := 1;
  Table[2] := 2;
end;

function Change: Byte;
begin
  Inc(Number, 10);
  Inc(Index);
  Inc(Small, 10);
  Inc(Wide, 10);
  Ratio := 11;
  Text := 'bb';
  Inc(Table[1], 100);
  Result := 1;
end;

function Letter: string;
begin
  Result := Chr(64 + Change);
end;

function Said(Turn: LongInt): LongInt;
begin
  Write(Turn);
  Result := Turn;
end;

function Spelled(Turn: LongInt): string;
begin
  Result := StringOfChar('x', Said(Turn));
end;

var
  Grid: array[1..3, 1..3] of LongInt;
begin
  Grid[Said(1), Said(2)] := Said(3);
  Text := Spelled(4) + Spelled(5);
  Text := Copy(Spelled(6), Said(7), Said(8));
  Ratio := Sqrt(Said(1)) + 2 * Sqrt(Said(2));
  WriteLn;
  Start; WriteLn(Number * 10 + Change);
  Start; WriteLn(6 - Number = 4 + Change);
  Start; WriteLn(Length(Text) + Change);
  Start; WriteLn(Small + Change);
  Start; WriteLn(Small = Change);
  Start; WriteLn(Wide + Change);
  Start; WriteLn(Table[Index] + Change);
  Start; WriteLn(Ratio * 2 + Change:0:1);
  Start; WriteLn(Text + Letter);
end.

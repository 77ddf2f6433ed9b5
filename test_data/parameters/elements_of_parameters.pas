{$mode objfpc}{$H+}
{ Elements of array parameters go on by reference, whether the arrays lie over other storage or not. }
type
  TWords = array[0..3] of Word;
  TGrid = array[0..1, 0..1] of Word;
var
  Plain, Other: TWords;
  Grid: TGrid;
  Bytes: array[0..7] of Byte;
  Calls, I: Integer;

procedure Swap(var A, B: Word);
var
  Kept: Word;
begin
  Kept := A;
  A := B;
  B := Kept;
end;

function Counted: Integer;
begin
  Inc(Calls);
  Result := Calls mod 4;
end;

procedure Mix(var A: TWords; var B: array of Word);

  procedure Nested;
  begin
    Swap(B[0], B[3]);
  end;

begin
  Swap(A[1], B[Counted]);
  Nested;
  Swap(A[0], A[2]);
  Swap(A[3], B[1]);
  WriteLn(A[0], ' ', A[1], ' ', A[2], ' ', A[3], ', ', B[0], ' ', B[1], ' ', B[2], ' ', B[3]);
end;

procedure Transpose(var G: TGrid);
begin
  Swap(G[0, 1], G[1, 0]);
  WriteLn(G[0, 1], ' ', G[1, 0]);
end;

begin
  for I := 0 to 3 do
  begin
    Plain[I] := I + 1;
    Other[I] := I + 10;
    Bytes[2 * I] := I + 100;
    Grid[I div 2, I mod 2] := I + 50;
  end;
  Mix(Plain, Other);
  Mix(Plain, TWords(Bytes));
  Mix(TWords(Bytes), Other);
  Mix(TWords(Bytes), TWords(Bytes));
  Transpose(Grid);
  Transpose(TGrid(Bytes));
  WriteLn(Calls, ' ', Bytes[0], ' ', Bytes[2]);
end.

{ Records, pointers and numbers side by side in one block, as an allocator lays them out. }
program Pooled;

{$mode objfpc}{$H+}

type
  PNode = ^TNode;
  TNode = record
    Next: PNode;
    Count: LongInt;
    Name: PChar;
    Items: array[0..9999999] of Word;
  end;

  PFour = ^TFour;
  TFour = array[0..3] of LongInt;

  TPadded = class
    Flag: Byte;
    Next: TObject;
  end;

const
  NodeSize = 64;

var
  Pool, Spare: PByte;

function NodeAt(Base: PByte; Index: Integer): PNode;
begin
  Result := PNode(Base + Index * NodeSize);
end;

procedure Show(Node: PNode);
begin
  while Node <> nil do
  begin
    Write(Node^.Name, Node^.Count, ':', Node^.Items[2], ' ');
    Node := Node^.Next;
  end;
  WriteLn;
end;

procedure Link;
const
  Names: array[0..2] of PChar = ('a', 'b', 'c');
var
  I: Integer;
begin
  for I := 0 to 2 do
    with NodeAt(Pool, I)^ do
    begin
      if I < 2 then
        Next := NodeAt(Pool, I + 1);
      Count := 10 + I;
      Name := Names[I];
      Items[2] := 1000 * I;
    end;
end;

{ The array lies over the bytes of the pool, and so is a copy. }
procedure WriteBothWays(var Numbers: array of LongInt);
begin
  Numbers[0] := 5;
  Pool[8] := 6;
end;

var
  Padded: TPadded;
  Wide: PLongInt;
  I, Sum: Integer;

begin
  Pool := AllocMem(3 * NodeSize);
  Spare := AllocMem(3 * NodeSize);
  Link;
  Show(NodeAt(Pool, 0));

  { None of these casts may make the array. }
  Sum := 0;
  for I := 1 to 100000 do
    Inc(Sum, NodeAt(Pool, I mod 3)^.Count);
  WriteLn(Sum);

  Move(Pool^, Spare^, 3 * NodeSize);
  WriteLn(CompareByte(Pool^, Spare^, 3 * NodeSize));
  NodeAt(Spare, 0)^.Next := NodeAt(Spare, 2);
  WriteLn(CompareByte(Pool^, Spare^, NodeSize) <> 0);
  Show(NodeAt(Spare, 0));
  NodeAt(Spare, 0)^.Next := nil;
  Show(NodeAt(Spare, 0));
  PPtrUInt(Spare)^ := PPtrUInt(Pool)^;
  Show(NodeAt(Spare, 0));

  FillChar(Spare^, NodeSize, 7);
  Spare[20] := 9;
  WriteLn(IndexByte(Spare[1], -1, 9), ' ', IndexByte(Spare^, 20, 9), ' ',
    CompareWord(Spare[0], Spare[2], 9), ' ', CompareWord(Spare[0], Spare[2], 10));

  FillChar(Pool^, NodeSize, 0);
  WriteBothWays(PFour(Pool)^);
  WriteLn(Pool[0], Pool[8]);

  Padded := TPadded.Create;
  Wide := @Padded.Flag;
  Wide^ := 511;
  Inc(Wide^, 2);
  WriteLn(Padded.Flag, ' ', Wide^);
end.

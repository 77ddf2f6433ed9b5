{ One routine follows its pointers into every kind of storage, expected or not. }
program AnyStorage;

{$mode objfpc}{$H+}

type
  TNode = record
    Key: Word;
    Weight: LongInt;
  end;
  PNode = ^TNode;
  TNodes = array[0..9] of TNode;
  PNodes = ^TNodes;
  TAnimal = class
  end;
  TDog = class(TAnimal)
  end;
  PAnimal = ^TAnimal;

procedure Scribble(const Name: string; Start: Pointer);
var
  I: Integer;
begin
  PInt64(Start)^ := $1122334455667788;
  PByte(Start)[1] := $F0;
  PWord(Start)[1] := PWord(Start)[0] + 1;
  PLongInt(PByte(Start) + 3)^ := PLongInt(PByte(Start) + 1)^ xor -2;
  PShortInt(Start)[7] := PShortInt(Start)[1] div 2;
  Write(Name, ':');
  for I := 0 to 7 do
    Write(' ', PByte(Start)[I]);
  PDouble(Start)^ := 1.5;
  PSingle(Start)^ := PSingle(Start)[1] * 2;
  WriteLn(' ', PInt64(Start)^, ' ', Ord(PWideChar(Start)[3]));
end;

procedure Replace(Where: PAnimal);
begin
  Where^ := TDog.Create;
  WriteLn(Where^.ClassName);
end;

procedure MoveAcross;
var
  Bytes: array[0..39] of Byte;
  Words: array[0..9] of Word;
  Reals: array[0..2] of Double;
  Number: LongInt;
  I: Integer;
begin
  for I := 0 to High(Bytes) do
    Bytes[I] := 6 * I;
  FillChar(Words, SizeOf(Words), 0);
  Move(Bytes[1], PByte(@Words)[1], 18);
  Move(Words, Reals, SizeOf(Words));
  Move(PByte(@Reals)[3], Bytes[20], 17);
  Move(Bytes[33], Number, SizeOf(Number));
  Move(Number, Bytes[0], SizeOf(Number));
  Move(Number, Bytes[4], 2);
  for I := 0 to High(Bytes) do
    Write(Bytes[I], ' ');
  WriteLn(Number, ' ', Words[9]);
end;

{ Strings that shift within an array must still part when one of them changes. }
procedure ShiftStrings;
var
  Names: array of string;
  I: Integer;
begin
  SetLength(Names, 4);
  for I := 0 to 3 do
    Names[I] := StringOfChar(Chr(Ord('a') + I), 2);
  Delete(Names, 0, 1);
  Insert(Copy(Names, 2, 1), Names, 1);
  for I := 0 to 3 do
    Names[I][1] := Chr(Ord('0') + I);
  WriteLn(Names[0], Names[1], Names[2], Names[3]);
end;

var
  Bytes: array[0..7] of Byte;
  Words: array[0..3] of Word;
  Longs: array[0..1] of LongInt;
  Reals: array[0..0] of Double;
  Wide: array[0..3] of WideChar;
  Rows: array[0..1, 0..3] of Byte;
  Number: Int64;
  Node: TNode;
  Nodes: TNodes;
  First, Other: PNode;
  Animals: array[0..0] of TAnimal;
  Dogs: array[0..0] of TDog;
  Animal: TAnimal;
begin
  Scribble('bytes', @Bytes);
  Scribble('words', @Words);
  Scribble('longs', @Longs);
  Scribble('reals', @Reals);
  Scribble('wide', @Wide);
  Scribble('rows', @Rows);
  Scribble('variable', @Number);
  Scribble('record', @Node);
  Scribble('heap', GetMem(8));
  Replace(@Animals[0]);
  Replace(@Dogs[0]);
  Replace(@Animal);
  Replace(GetMem(SizeOf(Pointer)));
  MoveAcross;
  ShiftStrings;
  First := @Nodes[2];
  Other := @PNodes(First)^[5];
  Other^.Weight := 75;
  Other[-6].Key := 3;
  WriteLn(Nodes[7].Weight, ' ', Nodes[1].Key, ' ', Other - First, ' ', @PNodes(First)^[8] > Other);
  First := @Node;
  WriteLn(@PNodes(First)^[0] = First, ' ', PByte(@Node.Weight) - PByte(@Node));
end.

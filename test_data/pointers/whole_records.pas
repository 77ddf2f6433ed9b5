{$mode objfpc}
{ Records as bytes, and pointers to their fields. }
type
  TInner = packed record Low, High: SmallInt end;
  TEntry = packed record
    Id: LongInt;
    Name: string[5];
    Inner: TInner;
    Weight: Double;
    Marks: array[0..2] of Word;
    case Byte of
      0: (Whole: LongInt);
      1: (Parts: array[0..4] of Byte);
  end;
  TWide = record case Boolean of True: (Bytes: array[0..31] of Byte); False: (Words: array[0..7] of LongWord) end;
  PNode = ^TNode;
  TNode = record Key: LongInt; Next: PNode end;
var
  Entries, Copies: array[0..1] of TEntry;
  Bytes: array[0..63] of Byte;
  Wide: TWide;
  Left, Right: array[0..3] of LongInt;
  Head: PNode;
  Link: ^PNode;
  Number: PWord;
  Ratio: Single;
  I: LongInt;

procedure Show(Count: LongInt);
var
  I: LongInt;
begin
  for I := 0 to Count - 1 do
    Write(Bytes[I], ' ');
  WriteLn;
end;

begin
  with Entries[1] do
  begin
    Id := -2;
    Name := 'hello';
    Name := 'hi';
    Inner.High := 300;
    Weight := 1.5;
    Marks[2] := 9;
    for I := 0 to 4 do
      Parts[I] := 10 + I;
  end;
  Entries[0] := Entries[1];
  Move(Entries[0], Bytes, SizeOf(TEntry));
  Show(SizeOf(TEntry));
  Move(Bytes, Copies[1], SizeOf(TEntry));
  WriteLn(Copies[1].Name[5], ' ', Copies[1].Inner.High, ' ', Copies[1].Whole);
  WriteLn(CompareByte(Copies[1], Entries[0], SizeOf(TEntry)));
  Inc(Copies[1].Marks[1]);
  WriteLn(CompareByte(Copies[1], Entries[0], SizeOf(TEntry)) > 0);
  FillChar(Entries[0], SizeOf(TEntry), 0);
  Move(Entries, Bytes, SizeOf(TEntry));
  Show(SizeOf(TEntry));

  for I := 0 to 7 do
    Wide.Words[I] := $01020304 * I;
  WriteLn(Wide.Bytes[5], ' ', Wide.Bytes[31]);

  for I := 0 to 3 do
    Left[I] := I;
  Move(Left, Right, SizeOf(Left));
  WriteLn(CompareByte(Left, Right, SizeOf(Left)));
  Right[2] := $100;
  WriteLn(CompareByte(Left, Right, SizeOf(Left)) > 0, ' ', CompareDWord(Left, Right, 4) < 0);

  Head := nil;
  for I := 1 to 3 do
  begin
    Link := @Head;
    while Link^ <> nil do
      Link := @Link^^.Next;
    New(Link^);
    Link^^.Key := I shl 16;
    Link^^.Next := nil;
  end;
  Number := @Head^.Next^.Key;
  Number[0] := 7;
  Inc(Number[1]);
  WriteLn(Head^.Next^.Key, ' ', Head^.Next^.Next^.Key);

  Ratio := 1;
  Inc(PLongInt(@Ratio)^, 1 shl 23);
  WriteLn(Ratio:0:1, ' ', PByte(@Ratio)[3]);
end.

{ Addresses outlast Free, are used again, and are not needed to test alignment. }
program Addresses;

{$mode objfpc}{$H+}

const
  BlockSize = 16 * 1024 * 1024;

var
  Instance: TObject;
  Block: PByte;
  Kept: PInteger;
  Key, KeptAddress: PtrUInt;
  Text: string;
  I, Sum: Integer;

begin
  Instance := TObject.Create;
  Key := PtrUInt(Instance);
  Instance.Free;
  WriteLn('instance ', PtrUInt(Instance) = Key);

  New(Kept);
  Kept^ := 42;
  KeptAddress := PtrUInt(Kept);
  Kept := nil;

  { More bytes in all than there are addresses. }
  Sum := 0;
  for I := 1 to 130 do
  begin
    GetMem(Block, BlockSize);
    Block[I] := I;
    Key := PtrUInt(Block);
    Inc(Sum, PByte(Key + I)^);
    FreeMem(Block);
  end;
  WriteLn('blocks ', Sum, ' ', PtrUInt(Block) = Key, ' ', PInteger(KeptAddress)^);

  GetMem(Block, 64);
  Key := PtrUInt(Block);
  for I := 1 to 5 do
    Write(PtrUInt(Block + I) and 3, PtrUInt(@Block[I]) mod 8, (Key + I) and 3, ' ');
  WriteLn(PByte(Align(Block + 3, 8)) - Block);
  Text := StringOfChar('x', 9);
  WriteLn(PtrUInt(@Text[3]) and 3, ' ', PtrUInt(Pointer(7)) and 3);
end.

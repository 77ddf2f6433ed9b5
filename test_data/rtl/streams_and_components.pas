{$mode objfpc}{$H+}
uses
  SysUtils, Classes;
type
  TLoud = class(TComponent)
    destructor Destroy; override;
  end;

destructor TLoud.Destroy;
begin
  WriteLn('freeing ', Name);
  inherited;
end;

function Descending(A, B: Pointer): LongInt;
begin
  Result := TComponent(B).Tag - TComponent(A).Tag;
end;

var
  Memory: TMemoryStream;
  Disk: TFileStream;
  Owner, Child: TComponent;
  List: TList;
  Bits: TBits;
  Items: TCollection;
  I: LongInt;
begin
  Memory := TMemoryStream.Create;
  Memory.WriteDWord($01020304);
  Memory.WriteAnsiString('text');
  Disk := TFileStream.Create('stream.bin', fmCreate);
  WriteLn(Disk.CopyFrom(Memory, 0), ' ', Disk.Size);
  Disk.Position := 1;
  WriteLn(Disk.ReadByte, ' ', Disk.ReadWord, ' ', Disk.ReadAnsiString, ' ', PByte(Memory.Memory)^);
  try
    Disk.ReadByte;
  except
    on E: EReadError do
      WriteLn(E.Message);
  end;
  Disk.Free;
  Memory.Free;
  DeleteFile('stream.bin');
  try
    TFileStream.Create('stream.bin', fmOpenRead);
  except
    on E: EFOpenError do
      WriteLn(E.Message);
  end;

  Owner := TComponent.Create(nil);
  List := TList.Create;
  for I := 1 to 3 do
  begin
    Child := TLoud.Create(Owner);
    Child.Name := 'Child' + IntToStr(I);
    Child.Tag := I;
    List.Add(Child);
  end;
  List.Sort(@Descending);
  WriteLn(TComponent(List.First).Name, List.IndexOf(Owner.FindComponent('child1')));
  TObject(List[1]).Free;
  WriteLn(Owner.ComponentCount);
  List.Free;
  Owner.Free;

  Bits := TBits.Create(10);
  Bits[0] := True;
  Bits[40] := True;
  WriteLn(Bits.Size, ' ', Bits.OpenBit, ' ', Bits.FindFirstBit(True), ' ', Bits.FindNextBit);
  Bits.Free;
  Items := TCollection.Create(TCollectionItem);
  Items.Add;
  Items.Insert(0);
  WriteLn(Items.Count, Items.Items[0].ID, Items.FindItemID(0).Index);
  Items.Free;
end.

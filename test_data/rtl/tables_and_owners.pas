{$mode objfpc}{$H+}
uses
  SysUtils, Classes, Contnrs;

type
  TNoisy = class(TFPHashObject)
    destructor Destroy; override;
  end;

  TPeekingQueue = class(TQueue)
    property List;
  end;

destructor TNoisy.Destroy;
begin
  Write('~');
end;

procedure ShowEntry(Item: string; const Key: string; var Continue: Boolean);
begin
  Write(Key, '=', Item, ' ');
  Continue := Key <> 'k7';
end;

procedure ShowName(Item: TObject; Argument: Pointer);
begin
  Write(TNoisy(Item).Name, ' ');
end;

var
  Words: TFPStringHashTable;
  Objects: TFPObjectHashTable;
  Named: TFPHashObjectList;
  Plain: TFPObjectList;
  Watched: TComponentList;
  Buckets: TObjectBucketList;
  Queue: TPeekingQueue;
  I: LongInt;
begin
  Words := TFPStringHashTable.CreateWith(20, @RSHash);
  for I := 1 to 30 do
    Words.Add('k' + IntToStr(I), IntToStr(I * I));
  Words.Delete('k2');
  Words['k3'] := 'three';
  WriteLn(Words.HashTableSize, ' ', Words.Count, ' ', Words.MaxChainLength, ' ', Words.VoidSlots);
  WriteLn(Words.Iterate(@ShowEntry), ' ', THTStringNode(Words.Find('k4')).Data, Words['k2']);
  try
    Words.Add('k1', '');
  except
    on E: EDuplicate do
      WriteLn(E.Message);
  end;
  Objects := TFPObjectHashTable.Create;
  Objects.Add('a', TNoisy.CreateNotOwned);
  Objects.Add('b', TNoisy.CreateNotOwned);
  Objects.Delete('a');
  Objects.Free;

  Named := TFPHashObjectList.Create;
  TNoisy.Create(Named, 'one');
  TNoisy.Create(Named, 'two').Rename('three');
  Named.ForEachCall(@ShowName, nil);
  WriteLn(Named.FindIndexOf('three'), ' ', Named.FindInstanceOf(TFPHashObject, False, 1));
  Plain := TFPObjectList.Create(False);
  Plain.Add(Named[1]);
  Plain.Add(nil);
  Plain.Insert(0, Named[0]);
  Plain.Pack;
  Plain.ForEachCall(@ShowName, nil);
  Buckets := TObjectBucketList.Create;
  Buckets.Add(Plain.First, Plain.Last);
  WriteLn(TNoisy(Buckets.Data[Named[0]]).Name, ' ', Buckets.Exists(Named[1]));

  Watched := TComponentList.Create;
  for I := 1 to 3 do
    Watched[Watched.Add(TComponent.Create(nil))].Tag := I;
  Watched[1].Free;
  WriteLn(Watched.Count, Watched.Last.Tag);
  Watched.Free;

  Queue := TPeekingQueue.Create;
  for I := 1 to 6 do
  begin
    Queue.Push(Pointer(I));
    if I mod 3 = 0 then
      Write(PtrInt(Queue.Pop));
  end;
  Queue.Push(Pointer(7));
  WriteLn(' ', Queue.Count, PtrInt(Queue.List[0]), PtrInt(Queue.Peek));
end.

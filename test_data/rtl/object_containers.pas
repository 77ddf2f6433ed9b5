{$mode objfpc}{$H+}
uses
  SysUtils, Types, Contnrs;
type
  TNamed = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
  end;

constructor TNamed.Create(const AName: string);
begin
  Name := AName;
end;

destructor TNamed.Destroy;
begin
  WriteLn('freeing ', Name);
end;

var
  List: TObjectList;
  Queue: TObjectQueue;
  Hashed: TFPHashObjectList;
  Table: TFPStringHashTable;
  Overlap: TRect;
  I: LongInt;
begin
  List := TObjectList.Create;
  Queue := TObjectQueue.Create;
  Hashed := TFPHashObjectList.Create(False);
  for I := 0 to 3 do
  begin
    List.Add(TNamed.Create('item' + IntToStr(I)));
    Queue.Push(List[I]);
    Hashed.Add(IntToStr(I * 10), List[I]);
  end;
  while Queue.Count > 1 do
    Write(TNamed(Queue.Pop).Name, ' ');
  Hashed.Delete(0);
  WriteLn(TNamed(Hashed.Find('20')).Name, Hashed.FindIndexOf('30'), Hashed.Find('0') = nil);
  List.Delete(1);
  List.Extract(List.First).Free;
  Hashed.Free;
  Queue.Free;
  List.Free;

  Table := TFPStringHashTable.Create;
  Table['key'] := 'value';
  WriteLn(Table['key'], '[', Table['other'], ']', Table.Count);
  Table.Free;
  WriteLn(IntersectRect(Overlap, Rect(0, 0, 5, 5), Bounds(3, 1, 9, 2)), Overlap.Width, Overlap.Height);
end.

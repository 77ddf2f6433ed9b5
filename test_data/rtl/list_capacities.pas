{$mode objfpc}{$H+}
program ListCapacities;

uses
  Fgl, Generics.Collections;

generic procedure ShowGrowth<T>(List: T);
var
  I, Known: Integer;
begin
  Known := 0;
  for I := 1 to 400 do
  begin
    List.Add(I);
    if List.Capacity <> Known then
      Write(List.Capacity, ' ');
    Known := List.Capacity;
  end;
  WriteLn;
  List.Free;
end;

type
  TOldList = specialize TFPGList<Integer>;
  TOldMap = specialize TFPGMap<Integer, Integer>;
  TNewList = specialize TList<Integer>;

begin
  specialize ShowGrowth<TOldList>(TOldList.Create);
  specialize ShowGrowth<TOldMap>(TOldMap.Create);
  specialize ShowGrowth<TNewList>(TNewList.Create);
end.

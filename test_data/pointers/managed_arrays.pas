{ InitializeArray, CopyArray and FinalizeArray run the hooks of each element. }
program ManagedArrays;

{$mode delphi}{$pointermath on}

type
  PItems = ^TItem;
  TItem = record
    Number: Integer;
    Name: string;
    class operator Initialize(var Item: TItem);
    class operator Finalize(var Item: TItem);
  end;

var
  Made: Integer;

class operator TItem.Initialize(var Item: TItem);
begin
  Inc(Made);
  Item.Number := Made;
end;

class operator TItem.Finalize(var Item: TItem);
begin
  Write('-', Item.Number, Item.Name);
end;

var
  Source, Target: PItems;

begin
  GetMem(Source, 3 * SizeOf(TItem));
  GetMem(Target, 3 * SizeOf(TItem));
  InitializeArray(Source, TypeInfo(TItem), 3);
  InitializeArray(Target, TypeInfo(TItem), 3);
  Source[1].Name := 'b';
  CopyArray(Target, Source, TypeInfo(TItem), 2);
  FinalizeArray(Target, TypeInfo(TItem), 3);
  WriteLn(' ', Target[1].Name = '', ' ', Source[1].Name);
end.

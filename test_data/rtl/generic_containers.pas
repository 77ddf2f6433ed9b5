{$mode delphi}
uses
  SysUtils, Generics.Defaults, Generics.Collections, Fgl;

function Descending(constref A, B: Integer): Integer;
begin
  Result := B - A;
end;

var
  Numbers: TList<Integer>;
  Ages: TDictionary<string, Integer>;
  Pair: TPair<string, Integer>;
  Waiting: TQueue<string>;
  Undo: TStack<string>;
  Map: TFPGMap<string, Double>;
  Words: TFPGList<string>;
  N, Sum: Integer;
begin
  Numbers := TList<Integer>.Create;
  Numbers.AddRange([5, -1, 300, 7]);
  Numbers.Insert(1, 9);
  Numbers.Remove(7);
  Numbers.Sort;
  for N in Numbers do
    Write(N, ' ');
  Numbers.Sort(TComparer<Integer>.Construct(Descending));
  WriteLn(Numbers[0], Numbers.Contains(9), Numbers.IndexOf(7));
  Numbers.Free;

  Ages := TDictionary<string, Integer>.Create;
  for N := 1 to 1000 do
    Ages.Add(IntToStr(N), N);
  for N := 1 to 500 do
    Ages.Remove(IntToStr(2 * N));
  Ages.AddOrSetValue('1', 1001);
  Sum := 0;
  for Pair in Ages do
    Inc(Sum, Pair.Value);
  WriteLn(Ages.Count, ' ', Sum, ' ', Ages['999'], Ages.TryGetValue('2', N));
  Ages.Free;

  Waiting := TQueue<string>.Create;
  Undo := TStack<string>.Create;
  for N := 1 to 9 do
  begin
    Waiting.Enqueue(IntToStr(N));
    if Odd(N) then
      Undo.Push(Waiting.Dequeue);
  end;
  WriteLn(Waiting.Peek, Waiting.Count, Undo.Pop, Undo.Peek);
  Waiting.Free;
  Undo.Free;

  Map := TFPGMap<string, Double>.Create;
  Map.Sorted := True;
  Map['b'] := 2;
  Map['a'] := 1;
  Map['b'] := 3;
  WriteLn(Map.Keys[0], Map.Data[1]:4:1, Map.IndexOf('c'));
  Map.Free;
  Words := TFPGList<string>.Create;
  Words.Add('x');
  Words.Insert(0, 'y');
  WriteLn(Words.First, Words.IndexOf('x'));
  Words.Free;
end.

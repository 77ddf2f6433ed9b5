{$mode delphi}{$H+}
uses
  SysUtils, Generics.Collections, Generics.Defaults, Fgl;

type
  TNoisy = class
    Name: string;
    constructor Create(const AName: string);
    destructor Destroy; override;
    procedure Heard(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
  end;

constructor TNoisy.Create(const AName: string);
begin
  Name := AName;
end;

destructor TNoisy.Destroy;
begin
  Write('~', Name, ' ');
end;

procedure TNoisy.Heard(Sender: TObject; constref Item: Integer; Action: TCollectionNotification);
begin
  Write(Item, ':', Action, ' ');
end;

function Total(Numbers: TEnumerable<Integer>): Integer;
var
  Walk: TEnumerator<Integer>;
begin
  Result := 0;
  Walk := Numbers.GetEnumerator;
  while Walk.MoveNext do
    Inc(Result, Walk.Current);
  Walk.Free;
end;

var
  Ages, Copied: TDictionary<string, Integer>;
  Values: TDictionary<string, Integer>.TValueCollection;
  Names: TList<string>;
  Queue: TQueue<Integer>;
  Owned: TObjectQueue<TNoisy>;
  Pile: TObjectStack<TNoisy>;
  Sorted: TSortedSet<Integer>;
  Shared: TThreadList<Integer>;
  Plain: TFPGList<Integer>;
  Found: TBinarySearchResult;
  Listener: TNoisy;
  I, Previous: Integer;
begin
  Listener := TNoisy.Create('');
  Ages := TDictionary<string, Integer>.Create;
  Ages.OnValueNotify := Listener.Heard;
  Values := Ages.Values;
  Ages.Add('Bo', 30);
  Ages.Add('Al', 40);
  Ages.Add('Cy', 50);
  Ages['Bo'] := 31;
  Ages.ExtractPair('Cy');
  WriteLn(Total(Values), ' ', Values.Count);
  Names := TList<string>.Create(Ages.Keys);
  Names.Sort;
  Copied := TDictionary<string, Integer>.Create(4);
  Copied.Add('Al', Ages['Al']);
  WriteLn(string.Join(',', Names.ToArray), ' ', Copied['Al'], ' ', Copied.ContainsKey('AL'));

  Queue := TQueue<Integer>.Create(Copied.Values);
  Queue.Clear;
  Queue.OnNotify := Listener.Heard;
  Queue.Enqueue(1);
  Queue.Enqueue(2);
  Queue.Extract;
  WriteLn(Total(Queue));
  Owned := TObjectQueue<TNoisy>.Create;
  Pile := TObjectStack<TNoisy>.Create;
  for I := 1 to 3 do
  begin
    Owned.Enqueue(TNoisy.Create('q' + IntToStr(I)));
    Pile.Push(TNoisy.Create('s' + IntToStr(I)));
  end;
  Owned.Dequeue;
  Pile.Pop;
  WriteLn(Owned.Extract.Name, Pile.Extract.Name);
  Owned.Free;
  Pile.Free;
  WriteLn;

  Sorted := TSortedSet<Integer>.Create;
  for I := 1 to 5000 do
    Sorted.Add(I * 7919 mod 3001);
  for I := 100 to 2000 do
    Sorted.Remove(I);
  Previous := -1;
  for I in Sorted do
  begin
    if I <> Previous + 1 then
      Write(Previous, '..', I, ' ');
    Previous := I;
  end;
  WriteLn(Sorted.Count, ' ', Sorted.Contains(99), ' ', Total(Sorted));

  Shared := TThreadList<Integer>.Create;
  Shared.Add(4);
  Shared.Add(4);
  WriteLn(Shared.LockList.Count);
  Shared.UnlockList;
  WriteLn(TArrayHelper<Integer>.BinarySearch([1, 3, 5], 3, Found), Found.FoundIndex);
  Plain := TFPGList<Integer>.Create;
  Plain.Add(0);
  Plain.Add(6);
  Plain.Pack;
  WriteLn(Plain.Count, Plain.List^[0]);
end.

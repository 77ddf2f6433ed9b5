{ Generic collections of records: shortest routes, with a heap written as a generic. }
program routes;

{$mode delphi}

uses
  Generics.Collections, Generics.Defaults;

const
  Towns = 20000;
  RoadsPerTown = 5;
  Searches = 40;

type
  TRoad = record
    Target, Length: Integer;
  end;

  THeap<T> = class
  private
    FItems: array of T;
    FCount: Integer;
    FComparer: IComparer<T>;
  public
    constructor Create(const Comparer: IComparer<T>);
    procedure Push(const Item: T);
    function Pop: T;
    property Count: Integer read FCount;
  end;

  TRoads = TList<TRoad>;

constructor THeap<T>.Create(const Comparer: IComparer<T>);
begin
  FComparer := Comparer;
end;

procedure THeap<T>.Push(const Item: T);
var
  At: Integer;
begin
  if FCount = Length(FItems) then
    SetLength(FItems, 2 * FCount + 16);
  At := FCount;
  Inc(FCount);
  while (At > 0) and (FComparer.Compare(Item, FItems[(At - 1) div 2]) < 0) do
  begin
    FItems[At] := FItems[(At - 1) div 2];
    At := (At - 1) div 2;
  end;
  FItems[At] := Item;
end;

function THeap<T>.Pop: T;
var
  At, Child: Integer;
  Last: T;
begin
  Result := FItems[0];
  Dec(FCount);
  Last := FItems[FCount];
  At := 0;
  while 2 * At + 1 < FCount do
  begin
    Child := 2 * At + 1;
    if (Child + 1 < FCount) and (FComparer.Compare(FItems[Child + 1], FItems[Child]) < 0) then
      Inc(Child);
    if FComparer.Compare(Last, FItems[Child]) <= 0 then
      Break;
    FItems[At] := FItems[Child];
    At := Child;
  end;
  FItems[At] := Last;
end;

var
  Seed: Int64 = 1;
  Map: TObjectList<TRoads>;
  ByLength: IComparer<TRoad>;

function NextRandom(Limit: Integer): Integer;
begin
  Seed := Seed * 48271 mod 2147483647;
  Result := Seed mod Limit;
end;

function Road(Target, Length: Integer): TRoad;
begin
  Result.Target := Target;
  Result.Length := Length;
end;

function CompareRoads(constref Left, Right: TRoad): Integer;
begin
  Result := Left.Length - Right.Length;
end;

function Distances(Start: Integer): TDictionary<Integer, Integer>;
var
  Open: THeap<TRoad>;
  Nearest, Next: TRoad;
begin
  Result := TDictionary<Integer, Integer>.Create;
  Open := THeap<TRoad>.Create(ByLength);
  try
    Open.Push(Road(Start, 0));
    while Open.Count > 0 do
    begin
      Nearest := Open.Pop;
      if Result.ContainsKey(Nearest.Target) then
        Continue;
      Result.Add(Nearest.Target, Nearest.Length);
      for Next in Map[Nearest.Target] do
        if not Result.ContainsKey(Next.Target) then
          Open.Push(Road(Next.Target, Nearest.Length + Next.Length));
    end;
  finally
    Open.Free;
  end;
end;

function MedianDistance(Start: Integer): Integer;
var
  Found: TDictionary<Integer, Integer>;
  Pair: TPair<Integer, Integer>;
  Sorted: TRoads;
begin
  Found := Distances(Start);
  Sorted := TRoads.Create;
  try
    for Pair in Found do
      Sorted.Add(Road(Pair.Key, Pair.Value));
    Sorted.Sort(ByLength);
    Result := Sorted[Sorted.Count div 2].Length;
  finally
    Sorted.Free;
    Found.Free;
  end;
end;

var
  i, j, Target, Sum: Integer;
begin
  ByLength := TComparer<TRoad>.Construct(CompareRoads);
  Map := TObjectList<TRoads>.Create;
  for i := 1 to Towns do
  begin
    Map.Add(TRoads.Create);
    for j := 1 to RoadsPerTown do
    begin
      Target := NextRandom(Towns);
      Map.Last.Add(Road(Target, 1 + NextRandom(1000)));
    end;
  end;
  Sum := 0;
  for i := 1 to Searches do
    Inc(Sum, MedianDistance(i));
  WriteLn('medians ', Sum);
  Map.Free;
end.

const
  VariantIsNotArray = 224;
  VariantArrayBounds = 225;

type
  { An array is a value, yet copying a Variant only copies this reference. So a change makes a new
    version, which takes the items over and leaves the old one a note of what it replaced. }
  TVariantArray = class
    { The lowest and the highest index of each dimension. }
    Bounds: array of LongInt;
    Items: array of Variant;
    Newer: TVariantArray;
    ChangedIndex: LongInt;
    OldItem: Variant;
  end;

procedure RestoreItems(Version: TVariantArray);
var
  Later: array of TVariantArray;
  I: LongInt;
begin
  Later := [Version];
  while Later[High(Later)].Newer <> nil do
  begin
    SetLength(Later, Length(Later) + 1);
    Later[High(Later)] := Later[High(Later) - 1].Newer;
  end;
  Version.Items := Copy(Later[High(Later)].Items);
  for I := High(Later) - 1 downto 0 do
    Version.Items[Later[I].ChangedIndex] := Later[I].OldItem;
  Version.Newer := nil;
end;

function ArrayIn(const V: Variant): TVariantArray;
begin
  if V.VType and varArray = 0 then
    fpcError(VariantIsNotArray);
  Result := TVariantArray(V.fpcArray);
  if Result.Newer <> nil then
    RestoreItems(Result);
end;

{ The first index runs fastest, so that the last dimension can be resized. }
function FlatIndex(Version: TVariantArray; const Indices: array of LongInt): LongInt;
var
  I: LongInt;
begin
  if 2 * Length(Indices) <> Length(Version.Bounds) then
    fpcError(VariantArrayBounds);
  Result := 0;
  for I := High(Indices) downto 0 do
  begin
    if (Indices[I] < Version.Bounds[2 * I]) or (Indices[I] > Version.Bounds[2 * I + 1]) then
      fpcError(VariantArrayBounds);
    Result := Result * (Version.Bounds[2 * I + 1] - Version.Bounds[2 * I] + 1) + Indices[I] -
      Version.Bounds[2 * I];
  end;
end;

function fpcMakeVariantArray(const Bounds: array of LongInt; ItemType: TVarType): Variant;
var
  Version: TVariantArray;
  Count, I: LongInt;
begin
  Version := TVariantArray.Create;
  SetLength(Version.Bounds, Length(Bounds));
  Count := 1;
  for I := 0 to High(Bounds) do
  begin
    Version.Bounds[I] := Bounds[I];
    if Odd(I) then
      Count := Count * JLMath.max(Bounds[I] - Bounds[I - 1] + 1, 0);
  end;
  SetLength(Version.Items, Count);
  Result := MakeVariant(varArray or ItemType, 0);
  Result.fpcArray := JLObject(Version);
end;

function fpcVariantBounds(const V: Variant): TBoundArray;
begin
  Result := ArrayIn(V).Bounds;
end;

function VarArrayGet(const V: Variant; const Indices: array of LongInt): Variant;
begin
  VarCast(Result, ArrayIn(V).Items[FlatIndex(ArrayIn(V), Indices)], V.VType and varTypeMask);
end;

procedure VarArrayPut(var V: Variant; const Value: Variant; const Indices: array of LongInt);
var
  Old, Changed: TVariantArray;
  Item: Variant;
begin
  Old := ArrayIn(V);
  VarCast(Item, Value, V.VType and varTypeMask);
  Old.ChangedIndex := FlatIndex(Old, Indices);
  Old.OldItem := Old.Items[Old.ChangedIndex];
  Changed := TVariantArray.Create;
  Changed.Bounds := Old.Bounds;
  Changed.Items := Old.Items;
  Changed.Items[Old.ChangedIndex] := Item;
  Old.Items := nil;
  Old.Newer := Changed;
  V.fpcArray := JLObject(Changed);
end;

procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
var
  Old: TVariantArray;
  Bounds: TBoundArray;
  I: LongInt;
begin
  Old := ArrayIn(V);
  Bounds := Copy(Old.Bounds);
  Bounds[High(Bounds)] := HighBound;
  V := fpcMakeVariantArray(Bounds, V.VType and varTypeMask);
  for I := 0 to JLMath.min(High(Old.Items), High(ArrayIn(V).Items)) do
    ArrayIn(V).Items[I] := Old.Items[I];
end;

{ Items of other types lie in plain bytes. }
function IsHeldInVariants(ArrayType: TVarType): Boolean;
begin
  Result := ArrayType and varTypeMask in [varOleStr, varDispatch, varVariant, varUnknown];
end;

function ItemCount(const Bounds: array of TVarArrayBound): LongInt;
var
  Bound: TVarArrayBound;
  Count: Int64;
begin
  Count := 1;
  for Bound in Bounds do
  begin
    Count := Count * Bound.ElementCount;
    if Count > High(LongInt) then
      fpcError(ErrorOutOfMemory);
  end;
  Result := Count;
end;

function ByteSize(Held: PVarArray): LongInt;
begin
  Result := ItemCount(Held^.Bounds);
  if Result > High(LongInt) div Held^.ElementSize then
    fpcError(ErrorOutOfMemory);
  Result := Result * Held^.ElementSize;
end;

function fpcMakeVariantArray(const Bounds: array of TVarArrayBound; ItemType: TVarType): Variant;
var
  Made: PVarArray;
  Items: PVariant;
  I: LongInt;
begin
  New(Made);
  Made^.DimCount := Length(Bounds);
  SetLength(Made^.Bounds, Length(Bounds));
  for I := 0 to High(Bounds) do
    Made^.Bounds[I] := Bounds[I];
  if IsHeldInVariants(ItemType) then
  begin
    Made^.ElementSize := SizeOf(Variant);
    Items := AllocMem(ByteSize(Made));
    Made^.Data := Items;
  end
  else
  begin
    Made^.ElementSize := PayloadSize(ItemType);
    Made^.Data := AllocMem(ByteSize(Made));
  end;
  Result.fpcData.VType := varArray or ItemType;
  Result.fpcData.VArray := Made;
end;

{ Both arrays have items of one type. }
procedure CopyItems(const Source: TVarData; From: LongInt; const Dest: TVarData;
  Into, Count: LongInt);
var
  Size, I: LongInt;
begin
  Size := Source.VArray^.ElementSize;
  if IsHeldInVariants(Source.VType) then
    for I := 0 to Count - 1 do
      PVariant(Dest.VArray^.Data)[Into + I] := PVariant(Source.VArray^.Data)[From + I]
  else if Count > 0 then
    Move(PByte(Source.VArray^.Data)[From * Size], PByte(Dest.VArray^.Data)[Into * Size],
      Count * Size);
end;

function CopyOfArray(const V: TVarData): PVarArray;
var
  Made: Variant;
begin
  Made := fpcMakeVariantArray(V.VArray^.Bounds, V.VType and varTypeMask);
  CopyItems(V, 0, Made.fpcData, 0, ItemCount(V.VArray^.Bounds));
  Result := Made.fpcData.VArray;
  Made.fpcData.VType := varEmpty;
end;

procedure ReleaseArray(const V: TVarData);
var
  I: LongInt;
begin
  if IsHeldInVariants(V.VType) then
    for I := 0 to ItemCount(V.VArray^.Bounds) - 1 do
      ClearVarData(PVariant(V.VArray^.Data)[I].fpcData);
end;

function ArrayData(const V: Variant): TVarData;
begin
  Result := fpcVarTarget(V.fpcData);
  if not IsArrayType(Result.VType) then
    fpcRefuseVariant(fpcWrongArgument, ': ' + fpcVarTypeText(Result.VType));
end;

function fpcVariantArray(const V: Variant): PVarArray;
begin
  Result := ArrayData(V).VArray;
end;

function FlatIndex(Held: PVarArray; const Indices: array of LongInt): LongInt;
var
  I: LongInt;
  Place: Int64;
begin
  if Length(Indices) <> Held^.DimCount then
    fpcRefuseVariant(fpcWrongArgument);
  Result := 0;
  for I := 0 to High(Indices) do
  begin
    Place := Int64(Indices[I]) - Held^.Bounds[I].LowBound;
    if (Place < 0) or (Place >= Held^.Bounds[I].ElementCount) then
      fpcRefuseVariant(fpcWrongIndex);
    Result := Result * Held^.Bounds[I].ElementCount + LongInt(Place);
  end;
end;

function ItemAt(const Data: TVarData; Index: LongInt): Variant;
var
  Size: LongInt;
begin
  Size := Data.VArray^.ElementSize;
  if IsHeldInVariants(Data.VType) then
    Result := PVariant(Data.VArray^.Data)[Index]
  else
    Move(PByte(Data.VArray^.Data)[Index * Size], Result.fpcData.VInt64, Size);
  if Data.VType <> varArray or varVariant then
    Result.fpcData.VType := Data.VType and varTypeMask;
end;

function VarArrayGet(const V: Variant; const Indices: array of LongInt): Variant;
var
  Data: TVarData;
begin
  Data := ArrayData(V);
  Result := ItemAt(Data, FlatIndex(Data.VArray, Indices));
end;

procedure VarArrayPut(var V: Variant; const Value: Variant; const Indices: array of LongInt);
var
  Data: TVarData;
  Item: Variant;
  Index, Size: LongInt;
begin
  Data := ArrayData(V);
  Index := FlatIndex(Data.VArray, Indices);
  Size := Data.VArray^.ElementSize;
  if Data.VType = varArray or varVariant then
    Item := Value
  else
    VarCast(Item, Value, Data.VType and varTypeMask);
  if IsHeldInVariants(Data.VType) then
    PVariant(Data.VArray^.Data)[Index] := Item
  else
    Move(Item.fpcData.VInt64, PByte(Data.VArray^.Data)[Index * Size], Size);
end;

procedure VarArrayRedim(var V: Variant; HighBound: SizeInt);
var
  Old: TVarData;
  Resized: Variant;
  Bounds: array of TVarArrayBound;
  OldLength, NewLength, Row: LongInt;
  Swapped: TVarArray;
begin
  Old := ArrayData(V);
  Bounds := Copy(Old.VArray^.Bounds);
  OldLength := Bounds[High(Bounds)].ElementCount;
  NewLength := JLMath.max(HighBound - Bounds[High(Bounds)].LowBound + 1, 0);
  Bounds[High(Bounds)].ElementCount := NewLength;
  Resized := fpcMakeVariantArray(Bounds, Old.VType and varTypeMask);
  for Row := 0 to ItemCount(Copy(Bounds, 0, High(Bounds))) - 1 do
    CopyItems(Old, Row * OldLength, Resized.fpcData, Row * NewLength,
      JLMath.min(OldLength, NewLength));
  { References to the array see the change, and the old items go with Resized. }
  Swapped := Old.VArray^;
  Old.VArray^ := Resized.fpcData.VArray^;
  Resized.fpcData.VArray^ := Swapped;
end;

function fpcVariantArrayFor(const Sample: Variant; First, Last: LongInt): Variant;
var
  Bound: TVarArrayBound;
begin
  Bound.LowBound := First;
  Bound.ElementCount := Last - First + 1;
  if Sample.fpcData.VType in [varSmallInt..varQWord] then
    Exit(fpcMakeVariantArray([Bound], Sample.fpcData.VType));
  Result := fpcMakeVariantArray([Bound], varVariant);
end;

function fpcJoinRows(const Rows: Variant): Variant;
var
  Items: PVariant;
  Inner: array of TVarArrayBound;
  Row, RowSize: LongInt;
begin
  if fpcRowCount(Rows) = 0 then
    Exit(Rows);
  Items := Rows.fpcData.VArray^.Data;
  Inner := fpcVariantArray(Items^)^.Bounds;
  RowSize := ItemCount(Inner);
  for Row := 1 to fpcRowCount(Rows) - 1 do
    if ItemCount(fpcVariantArray(Items[Row])^.Bounds) <> RowSize then
      fpcRefuseVariant(fpcWrongIndex);
  Insert(Rows.fpcData.VArray^.Bounds[0], Inner, 0);
  Result := fpcMakeVariantArray(Inner, Items^.fpcData.VType and varTypeMask);
  for Row := 0 to fpcRowCount(Rows) - 1 do
    CopyItems(Items[Row].fpcData, 0, Result.fpcData, Row * RowSize, RowSize);
end;

function fpcRowCount(const V: Variant): LongInt;
begin
  Result := fpcVariantArray(V)^.Bounds[0].ElementCount;
end;

function fpcVariantRow(const V: Variant; Row: LongInt): Variant;
var
  Data: TVarData;
  Inner: array of TVarArrayBound;
begin
  Data := ArrayData(V);
  if Data.VArray^.DimCount = 1 then
    Exit(ItemAt(Data, Row));
  Inner := Copy(Data.VArray^.Bounds, 1, MaxLongint);
  Result := fpcMakeVariantArray(Inner, Data.VType and varTypeMask);
  CopyItems(Data, Row * ItemCount(Inner), Result.fpcData, 0, ItemCount(Inner));
end;

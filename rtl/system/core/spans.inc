{ Java arrays for the arrays that lie in storage of any form. }

function HoldsSpan(Cursor: FpcCursor; Count, Size: LongInt; Model: JLObject): Boolean;
begin
  Result := (Cursor.Data.getClass = Model.getClass) and (ElementSize(Cursor.Data) = Size) and
    (Cursor.Offset mod Size = 0) and (Cursor.Offset div Size + Count <= ArrayLength(Cursor.Data));
end;

{ How many of Count elements of a size fit before the end of the storage. }
function FittingCount(Cursor: FpcCursor; Count, Size: LongInt): LongInt;
begin
  Result := fpcClampedCount(0, Count, (StorageSize(Cursor.Data) - Cursor.Offset) div Size);
end;

{ The array like Model that holds up to Count elements at a position, or else the position. A short
  string or a set must be the whole of its array. }
function fpcLentSpan(P: FpcPtr; Count: LongInt; Model: JLObject; IsWhole: Boolean): FpcSpan;
var
  Cursor: FpcCursor;
  Size, Fitting: LongInt;
begin
  Result := FpcSpan.Create;
  Result.Origin := P;
  if (P = nil) or (IsInBytesAlone(P) and not (Model is JBytes)) then
    Exit;
  Size := JLMath.max(ElementSize(Model), 1);
  Cursor := Outermost(P, 0);
  Fitting := FittingCount(Cursor, Count, Size);
  if (Fitting = 0) or (Cursor.Offset < 0) then
    Exit;
  while not HoldsSpan(Cursor, Fitting, Size, Model) do
    if not (IsInside(Cursor) and Descend(Cursor)) then
      Exit;
  if IsWhole and ((Cursor.Offset <> 0) or (ArrayLength(Cursor.Data) <> Count)) then
    Exit;
  Result.Data := Cursor.Data;
  Result.Start := Cursor.Offset div Size;
  Result.Origin := nil;
end;

{ As fpcLentSpan, with a copy where no such array lies. }
function fpcSpanAt(P: FpcPtr; Count: LongInt; Model: JLObject; IsWhole: Boolean): FpcSpan;
var
  Size, Fitting: LongInt;
begin
  if (P = nil) and IsWhole then
    fpcError(ErrorAccessViolation);
  Result := fpcLentSpan(P, Count, Model, IsWhole);
  if Result.Origin = nil then
    Exit;
  Size := JLMath.max(ElementSize(Model), 1);
  Fitting := FittingCount(Outermost(P, 0), Count, Size);
  if not IsWhole then
    Count := Fitting;
  Result.Data := fpcNewArray(Model, Count);
  fpcMove(P, fpcPointerTo(Result.Data, 0, nil), Fitting * Size);
end;

{ Java arrays for array parameters, over storage of any form. }

procedure FillSpan(Span: FpcSpan);
begin
  fpcMove(Span.Origin, fpcPointerTo(Span.Data, 0, nil), Span.Size);
  if not HoldsInPlace(Span.Data) then
    Span.Before := fpcCloneElements(Span.Data, 0, ArrayLength(Span.Data));
end;

{ An array of up to Count elements like Model's, for the storage at a position: the array that lies
  there, or else a copy. }
function fpcSpanAt(P: FpcPtr; Count: LongInt; Model: JLObject): FpcSpan;
var
  Cursor: FpcCursor;
  Size: LongInt;
begin
  Result := FpcSpan.Create;
  if P = nil then
    Exit;
  Size := JLMath.max(ElementSize(Model), 1);
  Cursor := Outermost(P, 0);
  Count := fpcClampedCount(0, Count, (StorageSize(Cursor.Data) - Cursor.Offset) div Size);
  if Count > 0 then
    repeat
      if (Cursor.Data.getClass = Model.getClass) and (ElementSize(Cursor.Data) = Size) and
        (Cursor.Offset mod Size = 0) and
          (Cursor.Offset div Size + Count <= ArrayLength(Cursor.Data))
      then
      begin
        Result.Data := Cursor.Data;
        Result.Start := Cursor.Offset div Size;
        Exit;
      end;
    until not (IsInside(Cursor) and Descend(Cursor));
  Result.Data := fpcNewArray(Model, Count);
  Result.Origin := P;
  Result.Size := Count * Size;
  FillSpan(Result);
end;

function IsUnchanged(Span: FpcSpan; Index: LongInt): Boolean;
begin
  if Span.Before is JObjects then
    Result := TJObjectArray(Span.Before)[Index] = TJObjectArray(Span.Data)[Index]
  else
    Result := (Span.Before <> nil) and
      (ElementBits(Span.Before, Index) = ElementBits(Span.Data, Index));
end;

{ Only what has changed, since the callee may have written to the storage by another way too. }
procedure fpcWriteBack(Span: FpcSpan);
var
  Size, Start, Stop: LongInt;
begin
  if (Span = nil) or (Span.Origin = nil) then
    Exit;
  Size := JLMath.max(ElementSize(Span.Data), 1);
  Start := 0;
  while Start * Size < Span.Size do
  begin
    Stop := Start;
    while (Stop * Size < Span.Size) and not IsUnchanged(Span, Stop) do
      Inc(Stop);
    if Stop > Start then
      fpcMove(fpcPointerTo(Span.Data, Start * Size, nil), fpcAdvance(Span.Origin, Start * Size),
        (Stop - Start) * Size);
    Start := Stop + 1;
  end;
  Span.Origin := nil;
end;

{ As fpcSpanAt, for a short string or a set, which must start its array. }
function fpcWholeSpanAt(P: FpcPtr; Count: LongInt; Model: JLObject): FpcSpan;
begin
  Result := fpcSpanAt(P, Count, Model);
  if Result.Data = nil then
    fpcError(ErrorAccessViolation);
  if (Result.Start = 0) and (ArrayLength(Result.Data) = Count) then
    Exit;
  Result.Size := fpcClampedCount(Result.Start, Count,
    ArrayLength(Result.Data)) * ElementSize(Model);
  Result.Origin := P;
  Result.Start := 0;
  Result.Data := fpcNewArray(Model, Count);
  FillSpan(Result);
end;

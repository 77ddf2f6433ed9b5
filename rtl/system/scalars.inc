{ Whether Count bytes at a position are the whole of a variable that holds one number. }
function IsWholeNumber(P: FpcPtr; Count: LongInt): Boolean;
var
  Slots: TJIntArray;
begin
  if not (P.Data is FpcRef) or (P.Offset <> 0) then
    Exit(False);
  Slots := FpcRef(P.Data).fpcSlots;
  Result := (Length(Slots) = 3) and (Slots[1] = SlotBits) and (Slots[2] = Count);
end;

procedure fpcMoveToBlock(const Source; Block: Pointer; Offset, Count: LongInt);
var
  From, Into: FpcPtr;
begin
  From := PtrOf(@Source);
  Into := PtrOf(Block);
  if IsWholeNumber(From, Count) and InPlainBytes(Into, Offset, Count) then
    BitsToBytes(TJByteArray(Into.Data), Into.Offset + Offset, Count,
      FpcRef(From.Data).fpcGetBits(0))
  else
    fpcMove(From, fpcAdvance(Into, Offset), Count);
end;

procedure fpcMoveFromBlock(Block: Pointer; Offset: LongInt; var Dest; Count: LongInt);
var
  From, Into: FpcPtr;
begin
  From := PtrOf(Block);
  Into := PtrOf(@Dest);
  if IsWholeNumber(Into, Count) and InPlainBytes(From, Offset, Count) then
    FpcRef(Into.Data).fpcSetBits(0, fpcLoadBits(From, Offset, Count))
  else
    fpcMove(fpcAdvance(From, Offset), Into, Count);
end;

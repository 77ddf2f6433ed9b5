{ Whether Count bytes at a position are one element of an array of 32-bit integers. }
function IsWholeInteger(P: FpcPtr; Count: LongInt): Boolean;
begin
  Result := (Count = 4) and (P.Data is JInts) and (P.Offset and 3 = 0) and
    (P.Offset shr 2 < Length(TJIntArray(P.Data)));
end;

procedure PutInteger(Bytes: TJByteArray; Index, Value: LongInt);
begin
  Bytes[Index] := Byte(Value);
  Bytes[Index + 1] := Byte(Value shr 8);
  Bytes[Index + 2] := Byte(Value shr 16);
  Bytes[Index + 3] := Byte(Value shr 24);
end;

procedure fpcMoveToBlock(const Source; Block: Pointer; Offset, Count: LongInt);
var
  From, Into: FpcPtr;
begin
  From := PtrOf(@Source);
  Into := PtrOf(Block);
  if IsWholeInteger(From, Count) and InPlainBytes(Into, Offset, Count) then
    PutInteger(TJByteArray(Into.Data), Into.Offset + Offset,
      TJIntArray(From.Data)[From.Offset shr 2])
  else
    fpcMove(From, fpcAdvance(Into, Offset), Count);
end;

procedure fpcMoveFromBlock(Block: Pointer; Offset: LongInt; var Dest; Count: LongInt);
var
  From, Into: FpcPtr;
begin
  From := PtrOf(Block);
  Into := PtrOf(@Dest);
  if IsWholeInteger(Into, Count) and InPlainBytes(From, Offset, Count) then
    TJIntArray(Into.Data)[Into.Offset shr 2] := LongInt(fpcLoadBits(From, Offset, Count))
  else
    fpcMove(fpcAdvance(From, Offset), Into, Count);
end;

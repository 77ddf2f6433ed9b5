{ Reading and writing through a pointer, where compiled code has not found what it expects. }

function LowBits(Bits: Int64; Size: LongInt): Int64;
begin
  Result := Bits and (Int64(-1) shr (64 - 8 * Size));
end;

{ Whether Size bytes at a position lie in a byte array. }
function fpcInBytes(P: FpcPtr; Delta, Size: LongInt): Boolean;
begin
  Result := (P.Offset + Delta >= 0) and (P.Offset + Delta <= Length(P.Bytes) - Size);
end;

{ As fpcInBytes, and none of them stands for a reference. }
function fpcInPlainBytes(P: FpcPtr; Delta, Size: LongInt): Boolean;
var
  Block: FpcBlock;
begin
  Block := BlockWithReferences(P.Context);
  Result := fpcInBytes(P, Delta, Size) and
    ((Block = nil) or (PlainCount(Block, P.Offset + Delta, Size) = Size));
end;

{ Whether Size bytes lie in one of Count elements of 1 shl Shift bytes. }
function InElement(Offset, Size, Shift, Count: LongInt): Boolean;
begin
  Result := (Offset >= 0) and (Offset shr Shift < Count) and
    (Offset and (1 shl Shift - 1) + Size <= 1 shl Shift);
end;

{ The logarithm of an element's size, if Size bytes lie in one of a primitive array; or else -1. }
function ShiftOfElement(Data: JLObject; Offset, Size: LongInt): LongInt;
begin
  Result := JLInteger.numberOfTrailingZeros(PrimitiveSize(Data));
  if (Result > 3) or not InElement(Offset, Size, Result, ArrayLength(Data)) then
    Result := -1;
end;

{ Whole, with Size bytes from byte Start on replaced by the low ones of Bits. }
function WithPart(Whole: Int64; Start, Size: LongInt; Bits: Int64): Int64;
begin
  Result := Whole xor (LowBits((Whole shr (8 * Start)) xor Bits, Size) shl (8 * Start));
end;

{ Where the number starts that holds Size bytes at a position, if that is directly in a record or
  a variable; or else -1. }
function StartOfNumber(P: FpcPtr; Delta, Size: LongInt): LongInt;
var
  Slots: TJIntArray;
  At, I: LongInt;
begin
  if (Delta >= 0) and (Delta <= P.SlotSize - Size) then
    Exit(P.Offset);
  Result := -1;
  At := P.Offset + Delta;
  if not (P.Data is FpcBaseRecordType) or (At < 0) then
    Exit;
  Slots := FpcContainer(P.Data).fpcSlots;
  I := 0;
  while (I + 4 < Length(Slots)) and (Slots[I + 2] <= At) do
    Inc(I, 2);
  if (Slots[I + 1] = SlotBits) and (I + 2 < Length(Slots)) and (At <= Slots[I + 2] - Size) then
    Result := Slots[I];
end;

function LoadBySlots(P: FpcPtr; Delta, Size: LongInt): Int64;
var
  Cursor: FpcCursor;
  Block: FpcBlock;
  Done, Start, Stop: LongInt;
  Whole: Int64;
begin
  Result := 0;
  Done := 0;
  while Done < Size do
  begin
    Cursor := SlotAt(P, Delta + Done);
    Block := BlockWithReferences(Cursor.Context);
    Start := StartOfReference(Block, Cursor.Offset);
    if Start >= 0 then
    begin
      Stop := Start + PointerSize;
      Whole := fpcAddress(BlockReference(Block, Start));
    end
    else
    begin
      Start := Cursor.Start;
      Stop := Start + Cursor.Size;
      Whole := SlotValue(Cursor);
    end;
    Whole := LowBits(Whole, Stop - Start) shr (8 * (Cursor.Offset - Start));
    Result := Result or (Whole shl (8 * Done));
    Inc(Done, Stop - Cursor.Offset);
  end;
  Result := LowBits(Result, Size);
end;

function fpcLoadBits(P: FpcPtr; Delta, Size: LongInt): Int64;
var
  At, Start, Shift: LongInt;
begin
  At := P.Offset + Delta;
  if fpcInPlainBytes(P, Delta, Size) then
    Exit(fpcBytesToBits(P.Bytes, At, Size));
  if (Size = 2) and IsText(P.Data) and InElement(At, 2, 1, fpcBufferedLength(HeldText(P.Data))) then
    Exit(Ord(fpcBufferedChar(HeldText(P.Data), At shr 1)));
  Start := StartOfNumber(P, Delta, Size);
  if Start >= 0 then
    Exit(LowBits(FpcContainer(P.Data).fpcGetBits(Start) shr (8 * (At - Start)), Size));
  Shift := ShiftOfElement(P.Data, At, Size);
  if (Shift < 0) or (P.Data is JBytes) then
    Result := LoadBySlots(P, Delta, Size)
  else
    Result := LowBits(ElementBits(P.Data, At shr Shift) shr (8 * (At and (1 shl Shift - 1))), Size);
end;

procedure StoreBySlots(P: FpcPtr; Delta, Size: LongInt; Bits: Int64);
var
  Cursor: FpcCursor;
  Done, Within, Part: LongInt;
  Old: Int64;
begin
  Done := 0;
  while Done < Size do
  begin
    Cursor := SlotAt(P, Delta + Done);
    Within := Cursor.Offset - Cursor.Start;
    Part := JLMath.min(Size - Done, Cursor.Size - Within);
    Old := 0;
    if Part < Cursor.Size then
      Old := SlotValue(Cursor);
    SetSlotValue(Cursor, WithPart(Old, Within, Part, Bits shr (8 * Done)));
    Inc(Done, Part);
  end;
end;

procedure StoreInNumber(Whole: FpcContainer; Start, At, Size: LongInt; Bits: Int64);
begin
  Whole.fpcSetBits(Start, WithPart(Whole.fpcGetBits(Start), At - Start, Size, Bits));
end;

procedure fpcStoreBits(P: FpcPtr; Delta, Size: LongInt; Bits: Int64);
var
  At, Start, Shift: LongInt;
begin
  At := P.Offset + Delta;
  if fpcInBytes(P, Delta, Size) then
  begin
    BitsToBytes(P.Bytes, At, Size, Bits);
    Exit;
  end;
  Start := StartOfNumber(P, Delta, Size);
  if Start >= 0 then
  begin
    StoreInNumber(FpcContainer(P.Data), Start, At, Size, Bits);
    Exit;
  end;
  Shift := ShiftOfElement(P.Data, At, Size);
  if Shift < 0 then
    StoreBySlots(P, Delta, Size, Bits)
  else
    SetElementBits(P.Data, At shr Shift,
      WithPart(ElementBits(P.Data, At shr Shift), At and (1 shl Shift - 1), Size, Bits));
end;

{ The byte at an offset of P's container. Bytes are often read and written in the arrays of words
  that GetMem has made. }
function fpcLoadByte(P: FpcPtr; At: LongInt): ShortInt;
begin
  if (P.Data is JShorts) and (At shr 1 < Length(TJShortArray(P.Data))) then
    Result := ShortInt(TJShortArray(P.Data)[At shr 1] shr (8 * (At and 1)))
  else if (P.Data is JInts) and (At shr 2 < Length(TJIntArray(P.Data))) then
    Result := ShortInt(TJIntArray(P.Data)[At shr 2] shr (8 * (At and 3)))
  else
    Result := ShortInt(fpcLoadBits(P, At - P.Offset, 1));
end;

function WithByte(Whole, Index, Value: LongInt): LongInt;
begin
  Result := Whole and not ($FF shl (8 * Index)) or (Value and $FF) shl (8 * Index);
end;

procedure fpcStoreByte(P: FpcPtr; At, Value: LongInt);
var
  Data: JLObject;
begin
  Data := P.Data;
  if (Data is JShorts) and (At shr 1 < Length(TJShortArray(Data))) then
    TJShortArray(Data)[At shr 1] := SmallInt(WithByte(TJShortArray(Data)[At shr 1], At and 1, Value))
  else if (Data is JInts) and (At shr 2 < Length(TJIntArray(Data))) then
    TJIntArray(Data)[At shr 2] := WithByte(TJIntArray(Data)[At shr 2], At and 3, Value)
  else
    fpcStoreBits(P, At - P.Offset, 1, Value);
end;

{ Width bits, which start Bit bits after a position, in a bit-packed record or array. }
function fpcLoadField(P: FpcPtr; Bit, Width: LongInt): Int64;
var
  Size: LongInt;
begin
  Size := (Bit and 7 + Width + 7) shr 3;
  Result := fpcLoadBits(P, Bit shr 3, JLMath.min(Size, 8)) shr (Bit and 7);
  if Size > 8 then
    Result := Result or (fpcLoadBits(P, Bit shr 3 + 8, 1) shl (64 - Bit and 7));
  Result := Result and (Int64(-1) shr (64 - Width));
end;

procedure fpcStoreField(P: FpcPtr; Bit, Width: LongInt; Value: Int64);
var
  Part: LongInt;
  Mask: Int64;
begin
  while Width > 0 do
  begin
    Part := JLMath.min(Width, 8 - Bit and 7);
    Mask := ((1 shl Part) - 1) shl (Bit and 7);
    fpcStoreBits(P, Bit shr 3, 1,
      (fpcLoadBits(P, Bit shr 3, 1) and not Mask) or ((Value shl (Bit and 7)) and Mask));
    Value := Value shr Part;
    Inc(Bit, Part);
    Dec(Width, Part);
  end;
end;

function LoadAnyObject(P: FpcPtr; Delta: LongInt): JLObject;
begin
  if (P.Data is JObjects) and
    InElement(P.Offset + Delta, PointerSize, 2, Length(TJObjectArray(P.Data))) and
    not HoldsInPlace(P.Data) then
    Exit(TJObjectArray(P.Data)[(P.Offset + Delta) shr 2]);
  { An instance starts with its class. }
  if (P.Data is JInstance) and (P.Offset + Delta = 0) then
    Exit(FpcClass(TObject(P.Data).ClassType));
  Result := ReferenceAt(SlotAt(P, Delta));
  if Result = nil then
    Result := fpcPointerFromAddress(LongInt(fpcLoadBits(P, Delta, PointerSize)));
end;

function fpcLoadObject(P: FpcPtr; Delta: LongInt): JLObject;
begin
  if (Delta = 0) and (P.SlotSize = ReferenceSlot) then
    Exit(FpcContainer(P.Data).fpcGetObject(P.Offset));
  Result := nil;
  if fpcInBytes(P, Delta, PointerSize) then
    Result := BlockReference(BlockWithReferences(P.Context), P.Offset + Delta);
  if Result = nil then
    Result := LoadAnyObject(P, Delta);
end;

procedure StoreAnyObject(P: FpcPtr; Delta: LongInt; Value: JLObject);
var
  Cursor: FpcCursor;
begin
  Cursor := SlotAt(P, Delta);
  if (Cursor.Kind <> SlotBits) and (Cursor.Offset = Cursor.Start) then
    SetSlotObject(Cursor, Value)
  else if Cursor.Context is FpcBlock then
    SetBlockReference(FpcBlock(Cursor.Context), Cursor.Offset, Value)
  else
    fpcStoreBits(P, Delta, PointerSize, fpcAddress(Value));
end;

procedure fpcStoreObject(P: FpcPtr; Delta: LongInt; Value: JLObject);
begin
  if (Delta = 0) and (P.SlotSize = ReferenceSlot) then
    FpcContainer(P.Data).fpcSetObject(P.Offset, Value)
  else if (P.Context is FpcBlock) and fpcInBytes(P, Delta, PointerSize) then
    SetBlockReference(FpcBlock(P.Context), P.Offset + Delta, Value)
  else
    StoreAnyObject(P, Delta, Value);
end;

{ A word of a variant part holds a reference if that is not null, and else its bits. }
function fpcWordBits(Bits: LongInt; Reference: JLObject): LongInt;
begin
  if Reference = nil then
    Result := Bits
  else
    Result := fpcAddress(Reference);
end;

function fpcWordObject(Bits: LongInt; Reference: JLObject): JLObject;
begin
  if (Reference <> nil) or (Bits = 0) then
    Result := Reference
  else
    Result := fpcPointerFromAddress(Bits);
end;

procedure fpcStoreShort(P: FpcPtr; S: TJByteArray; Capacity: LongInt);
begin
  S := fpcShortCut(S, Capacity);
  fpcMove(fpcPointerTo(JLObject(S), 0, nil), P, S[0] + 1);
end;

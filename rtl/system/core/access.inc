{ Reading and writing through a pointer, where compiled code has not found what it expects. }

function LowBits(Bits: Int64; Size: LongInt): Int64;
begin
  Result := Bits and (Int64(-1) shr (64 - 8 * Size));
end;

{ Whether Size bytes at a position lie in a byte array. }
function InBytes(P: FpcPtr; Delta, Size: LongInt): Boolean;
begin
  Result := (P.Data is JBytes) and (P.Offset + Delta >= 0) and
    (P.Offset + Delta <= Length(TJByteArray(P.Data)) - Size);
end;

{ As InBytes, and none of them can stand for a reference. }
function fpcInPlainBytes(P: FpcPtr; Delta, Size: LongInt): Boolean;
begin
  Result := InBytes(P, Delta, Size) and (BlockWithReferences(P.Data, P.Context) = nil);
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

function LoadBySlots(P: FpcPtr; Delta, Size: LongInt): Int64;
var
  Cursor: FpcCursor;
  Done, Within: LongInt;
begin
  Result := 0;
  Done := 0;
  while Done < Size do
  begin
    Cursor := SlotAt(P, Delta + Done);
    if (Cursor.Kind = SlotBits) and (ReferenceAt(Cursor) <> nil) then
    begin
      Result := Result or (LowBits(fpcAddress(ReferenceAt(Cursor)), PointerSize) shl (8 * Done));
      Inc(Done, PointerSize);
    end
    else
    begin
      Within := Cursor.Offset - Cursor.Start;
      Result := Result or (LowBits(SlotValue(Cursor), Cursor.Size) shr (8 * Within) shl (8 * Done));
      Inc(Done, Cursor.Size - Within);
    end;
  end;
  Result := LowBits(Result, Size);
end;

function fpcLoadBits(P: FpcPtr; Delta, Size: LongInt): Int64;
var
  At, Shift: LongInt;
begin
  At := P.Offset + Delta;
  if fpcInPlainBytes(P, Delta, Size) then
    Exit(fpcBytesToBits(TJByteArray(P.Data), At, Size));
  if (Size = 2) and IsText(P.Data) and InElement(At, 2, 1, TextOf(P.Data).length) then
    Exit(Ord(TextOf(P.Data).charAt(At shr 1)));
  Shift := ShiftOfElement(P.Data, At, Size);
  if Shift < 0 then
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

procedure fpcStoreBits(P: FpcPtr; Delta, Size: LongInt; Bits: Int64);
var
  At, Shift: LongInt;
begin
  At := P.Offset + Delta;
  if InBytes(P, Delta, Size) then
  begin
    BitsToBytes(TJByteArray(P.Data), At, Size, Bits);
    Exit;
  end;
  Shift := ShiftOfElement(P.Data, At, Size);
  if Shift < 0 then
    StoreBySlots(P, Delta, Size, Bits)
  else
    SetElementBits(P.Data, At shr Shift,
      WithPart(ElementBits(P.Data, At shr Shift), At and (1 shl Shift - 1), Size, Bits));
end;

{ Bytes are often read and written in the arrays of words that GetMem has made. }
function fpcLoadByte(P: FpcPtr; Delta: LongInt): LongInt;
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JShorts) and (At shr 1 < Length(TJShortArray(P.Data))) then
    Result := TJShortArray(P.Data)[At shr 1] shr (8 * (At and 1))
  else if (P.Data is JInts) and (At shr 2 < Length(TJIntArray(P.Data))) then
    Result := TJIntArray(P.Data)[At shr 2] shr (8 * (At and 3))
  else
    Result := LongInt(fpcLoadBits(P, Delta, 1));
end;

function WithByte(Whole, Index, Value: LongInt): LongInt;
begin
  Result := Whole and not ($FF shl (8 * Index)) or (Value and $FF) shl (8 * Index);
end;

procedure fpcStoreByte(P: FpcPtr; Delta, Value: LongInt);
var
  Data: JLObject;
  At: LongInt;
begin
  Data := P.Data;
  At := P.Offset + Delta;
  if (Data is JShorts) and (At shr 1 < Length(TJShortArray(Data))) then
    TJShortArray(Data)[At shr 1] := SmallInt(WithByte(TJShortArray(Data)[At shr 1], At and 1, Value))
  else if (Data is JInts) and (At shr 2 < Length(TJIntArray(Data))) then
    TJIntArray(Data)[At shr 2] := WithByte(TJIntArray(Data)[At shr 2], At and 3, Value)
  else
    fpcStoreBits(P, Delta, 1, Value);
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

function fpcLoadObject(P: FpcPtr; Delta: LongInt): JLObject;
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

procedure fpcStoreObject(P: FpcPtr; Delta: LongInt; Value: JLObject);
var
  Cursor: FpcCursor;
  Block: FpcBlock;
begin
  Cursor := SlotAt(P, Delta);
  if (Cursor.Kind <> SlotBits) and (Cursor.Offset = Cursor.Start) then
    SetSlotObject(Cursor, Value)
  else if (Cursor.Context is FpcBlock) and (Value <> nil) then
  begin
    Block := FpcBlock(Cursor.Context);
    if Block.References = nil then
      SetLength(Block.References, Length(Block.Bytes) div PointerSize + 1);
    BitsToBytes(Block.Bytes, Cursor.Offset, PointerSize, ReferenceMark or (Cursor.Offset and 3));
    Block.References[Cursor.Offset shr 2] := Value;
  end
  else
    fpcStoreBits(P, Delta, PointerSize, fpcAddress(Value));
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
  fpcMove(P, fpcPointerTo(Result.Data, 0, nil), Result.Size);
end;

procedure fpcWriteBack(Span: FpcSpan);
begin
  if (Span = nil) or (Span.Origin = nil) then
    Exit;
  fpcMove(fpcPointerTo(Span.Data, 0, nil), Span.Origin, Span.Size);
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
  fpcMove(P, fpcPointerTo(Result.Data, 0, nil), Result.Size);
end;

procedure fpcStoreShort(P: FpcPtr; S: TJByteArray; Capacity: LongInt);
begin
  S := fpcShortCut(S, Capacity);
  fpcMove(fpcPointerTo(JLObject(S), 0, nil), P, S[0] + 1);
end;

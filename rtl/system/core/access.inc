{ Reading and writing through a pointer. Each function first tries the array that it expects. }

function LowBits(Bits: Int64; Size: LongInt): Int64;
begin
  Result := Bits and (Int64(-1) shr (64 - 8 * Size));
end;

{ Whether Size bytes at a position lie in a byte array and are plain bytes. }
function InPlainBytes(P: FpcPtr; Delta, Size: LongInt): Boolean;
begin
  Result := (P.Data is JBytes) and (P.Offset + Delta >= 0) and
    (P.Offset + Delta <= Length(TJByteArray(P.Data)) - Size) and
    (BlockWithReferences(P.Data, P.Context) = nil);
end;

function fpcLoadBits(P: FpcPtr; Delta, Size: LongInt): Int64;
var
  Cursor: FpcCursor;
  Done, Within: LongInt;
begin
  if InPlainBytes(P, Delta, Size) then
    Exit(fpcBytesToBits(TJByteArray(P.Data), P.Offset + Delta, Size));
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

procedure fpcStoreBits(P: FpcPtr; Delta, Size: LongInt; Bits: Int64);
var
  Cursor: FpcCursor;
  Done, Within, Part: LongInt;
  Mask, Old: Int64;
begin
  if InPlainBytes(P, Delta, Size) then
  begin
    BitsToBytes(TJByteArray(P.Data), P.Offset + Delta, Size, Bits);
    Exit;
  end;
  Done := 0;
  while Done < Size do
  begin
    Cursor := SlotAt(P, Delta + Done);
    Within := Cursor.Offset - Cursor.Start;
    Part := JLMath.min(Size - Done, Cursor.Size - Within);
    Mask := LowBits(-1, Part) shl (8 * Within);
    Old := 0;
    if Part < Cursor.Size then
      Old := SlotValue(Cursor) and not Mask;
    SetSlotValue(Cursor, Old or ((Bits shr (8 * Done) shl (8 * Within)) and Mask));
    Inc(Done, Part);
  end;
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

{ Whether an offset is that of an element, in an array of Count elements of 1 shl Shift bytes. }
function IsElement(Offset, Shift, Count: LongInt): Boolean;
begin
  Result := (Offset and ((1 shl Shift) - 1) = 0) and (Offset >= 0) and (Offset shr Shift < Count);
end;

function fpcLoad8(P: FpcPtr; Delta: LongInt): LongInt;
var
  Data: JLObject;
  At: LongInt;
begin
  Data := P.Data;
  At := P.Offset + Delta;
  if (Data is JBytes) and (At >= 0) and (At < Length(TJByteArray(Data))) then
    Result := TJByteArray(Data)[At]
  else
    Result := LongInt(fpcLoadBits(P, Delta, 1));
end;

procedure fpcStore8(P: FpcPtr; Delta, Value: LongInt);
var
  Data: JLObject;
  At: LongInt;
begin
  Data := P.Data;
  At := P.Offset + Delta;
  if (Data is JBytes) and (At >= 0) and (At < Length(TJByteArray(Data))) then
    TJByteArray(Data)[At] := Byte(Value)
  else
    fpcStoreBits(P, Delta, 1, Value);
end;

function WordAt(Bytes: TJByteArray; At: LongInt): LongInt;
begin
  Result := Bytes[At] or (Bytes[At + 1] shl 8);
end;

function fpcLoad16(P: FpcPtr; Delta: LongInt): LongInt;
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JShorts) and IsElement(At, 1, Length(TJShortArray(P.Data))) then
    Result := Word(TJShortArray(P.Data)[At shr 1])
  else if (P.Data is JChars) and IsElement(At, 1, Length(TJCharArray(P.Data))) then
    Result := Ord(TJCharArray(P.Data)[At shr 1])
  else if InPlainBytes(P, Delta, 2) then
    Result := WordAt(TJByteArray(P.Data), At)
  else if IsText(P.Data) and IsElement(At, 1, TextOf(P.Data).length) then
    Result := Ord(TextOf(P.Data).charAt(At shr 1))
  else
    Result := LongInt(fpcLoadBits(P, Delta, 2));
end;

procedure fpcStore16(P: FpcPtr; Delta, Value: LongInt);
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JShorts) and IsElement(At, 1, Length(TJShortArray(P.Data))) then
    TJShortArray(P.Data)[At shr 1] := SmallInt(Value)
  else if (P.Data is JChars) and IsElement(At, 1, Length(TJCharArray(P.Data))) then
    TJCharArray(P.Data)[At shr 1] := WideChar(Word(Value))
  else
    fpcStoreBits(P, Delta, 2, Value);
end;

function fpcLoad32(P: FpcPtr; Delta: LongInt): LongInt;
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JInts) and IsElement(At, 2, Length(TJIntArray(P.Data))) then
    Result := TJIntArray(P.Data)[At shr 2]
  else if InPlainBytes(P, Delta, 4) then
    Result := WordAt(TJByteArray(P.Data), At) or (WordAt(TJByteArray(P.Data), At + 2) shl 16)
  else if (P.Data is JFloats) and IsElement(At, 2, Length(TJFloatArray(P.Data))) then
    Result := JLFloat.floatToRawIntBits(TJFloatArray(P.Data)[At shr 2])
  else
    Result := LongInt(fpcLoadBits(P, Delta, 4));
end;

procedure fpcStore32(P: FpcPtr; Delta, Value: LongInt);
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JInts) and IsElement(At, 2, Length(TJIntArray(P.Data))) then
    TJIntArray(P.Data)[At shr 2] := Value
  else if (P.Data is JFloats) and IsElement(At, 2, Length(TJFloatArray(P.Data))) then
    TJFloatArray(P.Data)[At shr 2] := JLFloat.intBitsToFloat(Value)
  else
    fpcStoreBits(P, Delta, 4, Value);
end;

function fpcLoad64(P: FpcPtr; Delta: LongInt): Int64;
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JLongs) and IsElement(At, 3, Length(TJLongArray(P.Data))) then
    Result := TJLongArray(P.Data)[At shr 3]
  else if (P.Data is JDoubles) and IsElement(At, 3, Length(TJDoubleArray(P.Data))) then
    Result := JLDouble.doubleToRawLongBits(TJDoubleArray(P.Data)[At shr 3])
  else
    Result := fpcLoadBits(P, Delta, 8);
end;

procedure fpcStore64(P: FpcPtr; Delta: LongInt; Value: Int64);
var
  At: LongInt;
begin
  At := P.Offset + Delta;
  if (P.Data is JLongs) and IsElement(At, 3, Length(TJLongArray(P.Data))) then
    TJLongArray(P.Data)[At shr 3] := Value
  else if (P.Data is JDoubles) and IsElement(At, 3, Length(TJDoubleArray(P.Data))) then
    TJDoubleArray(P.Data)[At shr 3] := JLDouble.longBitsToDouble(Value)
  else
    fpcStoreBits(P, Delta, 8, Value);
end;

function IsReferenceElement(P: FpcPtr; Delta: LongInt): Boolean;
begin
  Result := (P.Data is JObjects) and IsElement(P.Offset + Delta, 2,
    Length(TJObjectArray(P.Data))) and
    not HoldsInPlace(P.Data);
end;

function fpcLoadObject(P: FpcPtr; Delta: LongInt): JLObject;
begin
  if IsReferenceElement(P, Delta) then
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

{ Move, between storage of any forms. }

function PtrOf(P: Pointer): FpcPtr;
begin
  Result := fpcPtrAt(JLObject(P));
end;

{ Whether Count bytes at a position are whole elements of its array. }
function CoversElements(P: FpcPtr; Count, Size: LongInt): Boolean;
begin
  Result := (Size > 0) and (P.Offset >= 0) and (P.Offset mod Size = 0) and (Count mod Size = 0) and
    (P.Offset div Size + Count div Size <= ArrayLength(P.Data));
end;

{ The commonest moves: between arrays, or records, of one class. }
function MovedAtOnce(Source, Target: FpcPtr; Count: LongInt): Boolean;
var
  Size: LongInt;
begin
  Result := False;
  if (Source.Data = nil) or (Target.Data = nil) or
    (Source.Data.getClass <> Target.Data.getClass) then
    Exit;
  if Source.Data is FpcBaseRecordType then
  begin
    Result := (Source.Offset = 0) and (Target.Offset = 0) and (Count = StorageSize(Source.Data));
    if Result then
      CopyInto(Source.Data, Target.Data);
    Exit;
  end;
  Size := ElementSize(Source.Data);
  Result := CoversElements(Source, Count, Size) and CoversElements(Target, Count, Size) and
    (Size = ElementSize(Target.Data)) and (BlockWithReferences(Source.Context) = nil);
  if Result then
    fpcCopyElements(Source.Data, Source.Offset div Size, Target.Data, Target.Offset div Size,
      Count div Size);
end;

{ Writes the characters of a UnicodeString variable with one new string, not one each. A builder
  takes a few in place. }
function MovedToText(Source, Target: FpcPtr; Count: LongInt): Boolean;
var
  Chars: TJCharArray;
begin
  Result := (Target.Data is FpcWideText) and (Target.Offset >= 0) and
    (Target.Offset + Count <= 2 * fpcBufferedLength(HeldText(Target.Data))) and
    not (FpcWideText(Target.Data).IsBuffered and (Count < StorageSize(Target.Data) div 64));
  if not Result then
    Exit;
  Chars := TextOf(Target.Data).toCharArray;
  fpcMove(Source, fpcPointerTo(JLObject(Chars), Target.Offset, nil), Count);
  FpcWideText(Target.Data).Variable.fpcSetObject(0, JLString.Create(Chars));
end;

{ Whether a position starts an element of an array of numbers. }
function StartsNumber(Cursor: FpcCursor): Boolean;
begin
  Result := (PrimitiveSize(Cursor.Data) > 0) and (Cursor.Offset = Cursor.Start);
end;

{ How many of Count bytes are numbers in arrays at both positions. }
function NumberRoom(From, Into: FpcCursor; Count: LongInt): LongInt;
begin
  if not (StartsNumber(From) and StartsNumber(Into)) then
    Exit(0);
  Result := JLMath.min(Count,
    JLMath.min(StorageSize(From.Data) - From.Offset, StorageSize(Into.Data) - Into.Offset));
  if BlockWithReferences(From.Context) <> nil then
    Result := PlainCount(FpcBlock(From.Context), From.Offset, Result);
end;

{ Moves whole elements of a primitive array to bytes, or from bytes. Gives how many bytes. }
function MovedAsBytes(From, Into: FpcCursor; Count: LongInt): LongInt;
var
  I, Size, First: LongInt;
begin
  Size := JLMath.max(From.Size, Into.Size);
  Result := Count - Count mod Size;
  if Into.Data is JBytes then
  begin
    First := From.Offset div Size;
    for I := 0 to Result div Size - 1 do
      BitsToBytes(TJByteArray(Into.Data), Into.Offset + I * Size, Size,
        ElementBits(From.Data, First + I));
  end
  else
  begin
    First := Into.Offset div Size;
    for I := 0 to Result div Size - 1 do
      SetElementBits(Into.Data, First + I,
        fpcBytesToBits(TJByteArray(From.Data), From.Offset + I * Size, Size));
  end;
end;

{ The ranges do not overlap. }
procedure MoveBySlots(Source, Target: FpcPtr; Count: LongInt);
var
  From, Into: FpcCursor;
  Done, Part, Room: LongInt;
  Reference: JLObject;
begin
  Done := 0;
  while Done < Count do
  begin
    From := SlotAt(Source, Done);
    Into := SlotAt(Target, Done);
    Reference := ReferenceAt(From);
    Room := NumberRoom(From, Into, Count - Done);
    if (Reference <> nil) and (Count - Done >= PointerSize) then
    begin
      if Reference is FpcShared then
        fpcShare(FpcShared(Reference));
      fpcStoreObject(Target, Done, Reference);
      Part := PointerSize;
    end
    else if (Room >= From.Size) and (From.Data.getClass = Into.Data.getClass) then
    begin
      Part := Room - Room mod From.Size;
      JLSystem.arraycopy(From.Data, From.Offset div From.Size, Into.Data, Into.Offset div From.Size,
        Part div From.Size);
    end
    else if (Room >= 8) and ((From.Data is JBytes) or (Into.Data is JBytes)) then
      Part := MovedAsBytes(From, Into, Room)
    else
    begin
      { A slot is written whole where it can be, since a reference cannot be built by halves. }
      Part := JLMath.min(Count - Done, JLMath.max(Into.Start + Into.Size - Into.Offset,
        From.Start + From.Size - From.Offset));
      fpcStoreBits(Target, Done, Part, fpcLoadBits(Source, Done, Part));
    end;
    Inc(Done, Part);
  end;
end;

{ Moves all of a record to the bytes at a position, or from them. }
procedure MoveRecord(Whole: FpcContainer; Bytes: FpcPtr; Delta: LongInt; ToBytes: Boolean);
var
  Slots: TJIntArray;
  I, Start, Size: LongInt;
  Part: FpcPtr;
begin
  Slots := Whole.fpcSlots;
  for I := 0 to Length(Slots) div 2 - 2 do
  begin
    Start := Slots[2 * I];
    Size := Slots[2 * I + 2] - Start;
    if (Slots[2 * I + 1] = SlotBits) and ToBytes then
      BitsToBytes(Bytes.Bytes, Bytes.Offset + Delta + Start, Size, Whole.fpcGetBits(Start))
    else if Slots[2 * I + 1] = SlotBits then
      Whole.fpcSetBits(Start, fpcBytesToBits(Bytes.Bytes, Bytes.Offset + Delta + Start, Size))
    else if (Slots[2 * I + 1] = SlotNested) and (Whole.fpcGetObject(Start) is FpcContainer) then
      MoveRecord(FpcContainer(Whole.fpcGetObject(Start)), Bytes, Delta + Start, ToBytes)
    else
    begin
      Part := fpcPointerTo(Whole, Start, nil);
      if ToBytes then
        MoveBySlots(Part, fpcAdvance(Bytes, Delta + Start), Size)
      else
        MoveBySlots(fpcAdvance(Bytes, Delta + Start), Part, Size);
    end;
  end;
end;

{ Moves between plain bytes and whole records, as files and streams do, if that is what lies here. }
function MovedRecords(Records, Bytes: FpcPtr; Count: LongInt; ToBytes: Boolean): Boolean;
var
  I, Size: LongInt;
begin
  Result := False;
  if not (fpcInPlainBytes(Bytes, 0, Count) and IsInBytesAlone(Bytes)) then
    Exit;
  if Records.Data is FpcBaseRecordType then
  begin
    Result := (Records.Offset = 0) and (Count = StorageSize(Records.Data));
    if Result then
      MoveRecord(FpcContainer(Records.Data), Bytes, 0, ToBytes);
  end
  else if Records.Data is JRecords then
  begin
    Size := ElementSize(Records.Data);
    Result := CoversElements(Records, Count, Size);
    if Result then
      for I := 0 to Count div Size - 1 do
        MoveRecord(TJRecordArray(Records.Data)[Records.Offset div Size + I], Bytes, I * Size,
          ToBytes);
  end;
end;

{ Moves a number between an array of numbers and bytes, as routines with untyped parameters do. }
function MovedElement(Source, Target: FpcPtr; Count: LongInt): Boolean;
begin
  if Count > 8 then
    Result := False
  else if fpcInPlainBytes(Source, 0, Count) then
    Result := ShiftOfElement(Target.Data, Target.Offset, Count) > 0
  else
    Result := fpcInBytes(Target, 0, Count) and
      (ShiftOfElement(Source.Data, Source.Offset, Count) > 0);
  if Result then
    fpcStoreBits(Target, 0, Count, fpcLoadBits(Source, 0, Count));
end;

procedure MoveAnything(Source, Target: FpcPtr; Count: LongInt);
var
  From, Into: FpcCursor;
  Between: FpcPtr;
begin
  if MovedAtOnce(Source, Target, Count) or MovedToText(Source, Target, Count) or
    MovedRecords(Source, Target, Count, True) or MovedRecords(Target, Source, Count, False) or
    MovedElement(Source, Target, Count) then
    Exit;
  From := Outermost(Source, 0);
  Into := Outermost(Target, 0);
  if MovedAtOnce(PointerOf(From), PointerOf(Into), Count) then
    Exit;
  if SameContainer(From.Data, Into.Data) and (Abs(From.Offset - Into.Offset) < Count) then
  begin
    Between := fpcBlockStart(fpcNewBlock(Count));
    MoveBySlots(Source, Between, Count);
    Source := Between;
  end;
  MoveBySlots(Source, Target, Count);
end;

{ Whether Count bytes at a position are the whole of a variable or field that holds a number. }
function IsWholeNumber(P: FpcPtr; Delta, Count: LongInt): Boolean;
begin
  Result := (Delta = 0) and (P.SlotSize = Count);
end;

{ Moves between the positions so many bytes after two pointers. Small moves are mostly between bytes
  and bytes or a number, which needs no new object. }
procedure MoveAfter(Source: FpcPtr; From: LongInt; Target: FpcPtr; Into, Count: LongInt);
begin
  if Count <= 0 then
    Exit;
  if IsWholeNumber(Source, From, Count) and fpcInBytes(Target, Into, Count) then
    BitsToBytes(Target.Bytes, Target.Offset + Into, Count,
      FpcContainer(Source.Data).fpcGetBits(Source.Offset))
  else if not fpcInPlainBytes(Source, From, Count) then
    MoveAnything(fpcJoin(Source, From), fpcJoin(Target, Into), Count)
  else if fpcInBytes(Target, Into, Count) then
    JLSystem.arraycopy(JLObject(Source.Bytes), Source.Offset + From, JLObject(Target.Bytes),
      Target.Offset + Into, Count)
  else if IsWholeNumber(Target, Into, Count) then
    FpcContainer(Target.Data).fpcSetBits(Target.Offset,
      fpcBytesToBits(Source.Bytes, Source.Offset + From, Count))
  else
    MoveAnything(fpcJoin(Source, From), fpcJoin(Target, Into), Count);
end;

procedure fpcMove(Source, Target: FpcPtr; Count: LongInt);
begin
  MoveAfter(Source, 0, Target, 0, Count);
end;

procedure Move(const Source; var Dest; Count: SizeInt);
begin
  MoveAfter(PtrOf(@Source), 0, PtrOf(@Dest), 0, Count);
end;

procedure fpcReadMemory(const Source; Offset: LongInt; Bytes: TJByteArray; Start, Count: LongInt);
begin
  MoveAfter(PtrOf(@Source), Offset, fpcPointerTo(JLObject(Bytes), 0, nil), Start, Count);
end;

procedure fpcWriteMemory(var Dest; Offset: LongInt; Bytes: TJByteArray; Start, Count: LongInt);
begin
  MoveAfter(fpcPointerTo(JLObject(Bytes), 0, nil), Start, PtrOf(@Dest), Offset, Count);
end;

procedure fpcMoveToBlock(const Source; Block: Pointer; Offset, Count: LongInt);
begin
  MoveAfter(PtrOf(@Source), 0, PtrOf(Block), Offset, Count);
end;

procedure fpcMoveFromBlock(Block: Pointer; Offset: LongInt; var Dest; Count: LongInt);
begin
  MoveAfter(PtrOf(Block), Offset, PtrOf(@Dest), 0, Count);
end;

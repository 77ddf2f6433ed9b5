{ Move, FillChar and their kin, over any storage. }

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

{ Fills Count bytes with a pattern that repeats every 8. }
procedure FillBytes(Target: FpcPtr; Count: LongInt; Pattern: Int64);
var
  Into: FpcCursor;
  Done, Part, Phase, Run, Filled: LongInt;
begin
  Done := 0;
  while Done < Count do
  begin
    Into := SlotAt(Target, Done);
    Phase := 8 * (Done and 7);
    Part := JLMath.min(Count - Done, Into.Start + Into.Size - Into.Offset);
    Run := 0;
    if (PrimitiveSize(Into.Data) > 0) and (Into.Offset = Into.Start) then
      Run := JLMath.min(Count - Done, StorageSize(Into.Data) - Into.Offset) and -8;
    if Run > 0 then
      Part := 8;
    fpcStoreBits(Target, Done, Part, (Pattern shr Phase) or (Pattern shl (63 - Phase) shl 1));
    { The rest of an array doubles what is filled. }
    while Part < Run do
    begin
      Filled := JLMath.min(Part, Run - Part);
      JLSystem.arraycopy(Into.Data, Into.Offset div Into.Size, Into.Data,
        (Into.Offset + Part) div Into.Size, Filled div Into.Size);
      Inc(Part, Filled);
    end;
    Inc(Done, Part);
  end;
end;

procedure FillChar(var X; Count: SizeInt; Value: Byte);
var
  Target: FpcPtr;
  Size: LongInt;
begin
  if Count <= 0 then
    Exit;
  Target := PtrOf(@X);
  Size := ElementSize(Target.Data);
  if (Target.Data is JBytes) and CoversElements(Target, Count, 1) then
    JUArrays.fill(Target.Bytes, Target.Offset, Target.Offset + Count, Value)
  else if (Value = 0) and CoversElements(Target, Count, Size) then
    ZeroElements(Target.Data, Target.Offset div Size, (Target.Offset + Count) div Size)
  else if (Value = 0) and (Target.Data is FpcBaseRecordType) and (Target.Offset = 0) and
    (Count = StorageSize(Target.Data)) then
    CopyInto(EmptyLike(Target.Data), Target.Data)
  else
    FillBytes(Target, Count, Int64(Value) * $0101010101010101);
end;

procedure FillChar(var X; Count: SizeInt; Value: Char);
begin
  FillChar(X, Count, Byte(Ord(Value)));
end;

procedure FillChar(var X; Count: SizeInt; Value: Boolean);
begin
  FillChar(X, Count, Byte(Ord(Value)));
end;

procedure FillByte(var X; Count: SizeInt; Value: Byte);
begin
  FillChar(X, Count, Value);
end;

procedure FillWord(var X; Count: SizeInt; Value: Word);
begin
  FillBytes(PtrOf(@X), 2 * Count, Int64(Value) * $0001000100010001);
end;

procedure FillDWord(var X; Count: SizeInt; Value: DWord);
begin
  FillBytes(PtrOf(@X), 4 * Count, Int64(Value) * $0000000100000001);
end;

procedure FillQWord(var X; Count: SizeInt; Value: QWord);
begin
  FillBytes(PtrOf(@X), 8 * Count, Int64(Value));
end;

{ How many leading bytes of a byte array differ from Value, up to Count unless that is negative. }
function BytesBefore(Buffer: FpcPtr; Count, Value: LongInt): LongInt;
var
  Bytes: TJByteArray;
  I, Stop: LongInt;
begin
  Bytes := Buffer.Bytes;
  Stop := Length(Bytes);
  if (Count >= 0) and (Count < Stop - Buffer.Offset) then
    Stop := Buffer.Offset + Count;
  for I := Buffer.Offset to Stop - 1 do
    if Bytes[I] = Value then
      Exit(I - Buffer.Offset);
  Result := Stop - Buffer.Offset;
end;

function IndexOfItem(Buffer: FpcPtr; Count, Size: LongInt; Value: Int64): LongInt;
begin
  Result := 0;
  if (Count <> 0) and (Size = 1) and fpcInBytes(Buffer, 0, 1) then
    Result := BytesBefore(Buffer, Count, LongInt(Value));
  while Result <> Count do
  begin
    if fpcLoadBits(Buffer, Result * Size, Size) = Value then
      Exit;
    Inc(Result);
  end;
  Result := -1;
end;

function IndexByte(const Buffer; Count: SizeInt; Value: Byte): SizeInt;
begin
  Result := IndexOfItem(PtrOf(@Buffer), Count, 1, Value);
end;

function IndexChar(const Buffer; Count: SizeInt; Value: Char): SizeInt;
begin
  Result := IndexByte(Buffer, Count, Ord(Value));
end;

function IndexWord(const Buffer; Count: SizeInt; Value: Word): SizeInt;
begin
  Result := IndexOfItem(PtrOf(@Buffer), Count, 2, Value);
end;

function IndexDWord(const Buffer; Count: SizeInt; Value: DWord): SizeInt;
begin
  Result := IndexOfItem(PtrOf(@Buffer), Count, 4, Value);
end;

function IndexQWord(const Buffer; Count: SizeInt; Value: QWord): SizeInt;
begin
  Result := IndexOfItem(PtrOf(@Buffer), Count, 8, Int64(Value));
end;

{ How many of Count leading bytes are equal, in fours. What lies past a container is not read. }
function EqualWords(Left, Right: FpcPtr; Count: LongInt): LongInt;
begin
  Count := JLMath.min(Count, JLMath.min(StorageSize(Left.Data) - Left.Offset,
    StorageSize(Right.Data) - Right.Offset));
  Result := 0;
  while (Result <= Count - 4) and (fpcLoadBits(Left, Result, 4) = fpcLoadBits(Right, Result, 4)) do
    Inc(Result, 4);
end;

{ At least so many of Count leading bytes are equal. }
function EqualBytes(Left, Right: FpcPtr; Count: LongInt): LongInt;
var
  Size, I: LongInt;
begin
  if Count <= 0 then
    Exit(0);
  if fpcInPlainBytes(Left, 0, Count) and fpcInPlainBytes(Right, 0, Count) then
  begin
    for Result := 0 to Count - 1 do
      if Left.Bytes[Left.Offset + Result] <> Right.Bytes[Right.Offset + Result] then
        Exit;
    Exit(Count);
  end;
  Size := PrimitiveSize(Left.Data);
  if (Size < 2) or (Size <> PrimitiveSize(Right.Data)) or
    not (CoversElements(Left, Count, Size) and CoversElements(Right, Count, Size)) then
    Exit(EqualWords(Left, Right, Count));
  for I := 0 to Count div Size - 1 do
    if ElementBits(Left.Data, Left.Offset div Size + I) <>
      ElementBits(Right.Data, Right.Offset div Size + I) then
      Exit(I * Size);
  Result := Count;
end;

function CompareItems(Left, Right: FpcPtr; Count, Size: LongInt): LongInt;
var
  I: LongInt;
  Difference: Int64;
begin
  for I := EqualBytes(Left, Right, Count * Size) div Size to Count - 1 do
  begin
    Difference := fpcLoadBits(Left, I * Size, Size) - fpcLoadBits(Right, I * Size, Size);
    if Difference <> 0 then
      Exit(Ord(Difference > 0) - Ord(Difference < 0));
  end;
  Result := 0;
end;

function CompareByte(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(PtrOf(@Left), PtrOf(@Right), Count, 1);
end;

function CompareChar(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareByte(Left, Right, Count);
end;

function CompareWord(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(PtrOf(@Left), PtrOf(@Right), Count, 2);
end;

function CompareDWord(const Left, Right; Count: SizeInt): SizeInt;
begin
  Result := CompareItems(PtrOf(@Left), PtrOf(@Right), Count, 4);
end;

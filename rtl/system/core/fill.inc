{ FillChar and its kin, over any storage. }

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

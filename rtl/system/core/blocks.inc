{ Blocks: bytes that can hold references too. }

const
  { These bytes stand for a reference. The lowest two bits repeat its offset's. }
  ReferenceMark = $7FF5A9C4;

function fpcNewBlock(Size: LongInt): FpcBlock;
begin
  Result := FpcBlock.Create;
  SetLength(Result.Bytes, Size);
end;

function fpcBlockStart(Block: FpcBlock): FpcPtr;
begin
  if Block.Start = nil then
    Block.Start := fpcPointerTo(JLObject(Block.Bytes), 0, Block);
  Result := Block.Start;
end;

procedure fpcCopyBlock(Source, Target: FpcBlock);
begin
  JLSystem.arraycopy(JLObject(Source.Bytes), 0, JLObject(Target.Bytes), 0, Length(Source.Bytes));
  Target.Overhang := Source.Overhang;
  if Source.References = nil then
    Target.References := nil
  else
    Target.References := JUArrays.copyOf(Source.References, Length(Source.References));
end;

{ The block that a position's context is, if it has ever held a reference. }
function BlockWithReferences(Context: FpcPtr): FpcBlock;
begin
  if (Context is FpcBlock) and (FpcBlock(Context).References <> nil) then
    Result := FpcBlock(Context)
  else
    Result := nil;
end;

{ The reference that starts at an offset of a block, or nil. }
function BlockReference(Block: FpcBlock; Offset: LongInt): JLObject;
begin
  Result := nil;
  if (Block <> nil) and (Offset + PointerSize <= Length(Block.Bytes)) and
    (fpcGet32(Block.Bytes, Offset) = ReferenceMark or (Offset and 3)) then
    Result := Block.References[Offset shr 2];
end;

{ Where the reference starts that a byte of a block is part of, or -1. }
function StartOfReference(Block: FpcBlock; Offset: LongInt): LongInt;
begin
  if Block <> nil then
    for Result := Offset downto JLMath.max(Offset - PointerSize + 1, 0) do
      if BlockReference(Block, Result) <> nil then
        Exit;
  Result := -1;
end;

procedure SetBlockReference(Block: FpcBlock; Offset: LongInt; Value: JLObject);
begin
  if Value <> nil then
  begin
    if Block.References = nil then
      SetLength(Block.References, Length(Block.Bytes) div PointerSize + 1);
    fpcPut32(Block.Bytes, Offset, ReferenceMark or (Offset and 3));
    Block.References[Offset shr 2] := Value;
    if Offset and 3 <> 0 then
      Block.Overhang := 3;
    Exit;
  end;
  if BlockReference(BlockWithReferences(Block), Offset) <> nil then
    Block.References[Offset shr 2] := nil;
  fpcPut32(Block.Bytes, Offset, 0);
end;

{ How many of Count bytes come before the first that may be part of a reference. }
function PlainCount(Block: FpcBlock; Offset, Count: LongInt): LongInt;
var
  Index: LongInt;
begin
  Index := JLMath.max(Offset - Block.Overhang, 0) shr 2;
  while Block.References[Index] = nil do
  begin
    Inc(Index);
    if Index shl 2 - Offset >= Count then
      Exit(Count);
  end;
  Result := JLMath.max(Index shl 2 - Offset, 0);
end;

{ IndexByte, CompareByte and their kin, over any storage. }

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

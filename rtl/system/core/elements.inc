{ The elements of Java's primitive arrays as bits, and little-endian numbers in arrays of bytes. }

function fpcGet16(Bytes: TJByteArray; At: LongInt): LongInt;
begin
  Result := Bytes[At] or (Bytes[At + 1] shl 8);
end;

function fpcGet32(Bytes: TJByteArray; At: LongInt): LongInt;
begin
  Result := fpcGet16(Bytes, At) or (fpcGet16(Bytes, At + 2) shl 16);
end;

function fpcGet64(Bytes: TJByteArray; At: LongInt): Int64;
begin
  Result := LongWord(fpcGet32(Bytes, At)) or (Int64(fpcGet32(Bytes, At + 4)) shl 32);
end;

procedure fpcPut16(Bytes: TJByteArray; At, Bits: LongInt);
begin
  Bytes[At] := Byte(Bits);
  Bytes[At + 1] := Byte(Bits shr 8);
end;

procedure fpcPut32(Bytes: TJByteArray; At, Bits: LongInt);
begin
  fpcPut16(Bytes, At, Bits);
  fpcPut16(Bytes, At + 2, Bits shr 16);
end;

procedure fpcPut64(Bytes: TJByteArray; At: LongInt; Bits: Int64);
begin
  fpcPut32(Bytes, At, LongInt(Bits));
  fpcPut32(Bytes, At + 4, LongInt(Bits shr 32));
end;

function fpcBytesToBits(Bytes: TJByteArray; Index, Size: LongInt): Int64;
var
  I: LongInt;
begin
  if Size = 4 then
    Exit(LongWord(fpcGet32(Bytes, Index)));
  if Size = 8 then
    Exit(fpcGet64(Bytes, Index));
  Result := 0;
  for I := Size - 1 downto 0 do
    Result := (Result shl 8) or Bytes[Index + I];
end;

procedure BitsToBytes(Bytes: TJByteArray; Index, Size: LongInt; Bits: Int64);
var
  I: LongInt;
begin
  if Size = 4 then
    fpcPut32(Bytes, Index, LongInt(Bits))
  else if Size = 8 then
    fpcPut64(Bytes, Index, Bits)
  else
    for I := 0 to Size - 1 do
      Bytes[Index + I] := Byte(Bits shr (8 * I));
end;

{ The bits above the element's size are arbitrary. }
function ElementBits(Data: JLObject; Index: LongInt): Int64;
begin
  if Data is JBytes then
    Result := TJByteArray(Data)[Index]
  else if Data is JShorts then
    Result := TJShortArray(Data)[Index]
  else if Data is JInts then
    Result := TJIntArray(Data)[Index]
  else if Data is JLongs then
    Result := TJLongArray(Data)[Index]
  else if Data is JChars then
    Result := Ord(TJCharArray(Data)[Index])
  else if Data is JBooleans then
    Result := Ord(TJBooleanArray(Data)[Index])
  else if Data is JFloats then
    Result := JLFloat.floatToRawIntBits(TJFloatArray(Data)[Index])
  else
    Result := JLDouble.doubleToRawLongBits(TJDoubleArray(Data)[Index]);
end;

procedure SetElementBits(Data: JLObject; Index: LongInt; Bits: Int64);
begin
  if Data is JBytes then
    TJByteArray(Data)[Index] := Byte(Bits)
  else if Data is JShorts then
    TJShortArray(Data)[Index] := SmallInt(Bits)
  else if Data is JInts then
    TJIntArray(Data)[Index] := LongInt(Bits)
  else if Data is JLongs then
    TJLongArray(Data)[Index] := Bits
  else if Data is JChars then
    TJCharArray(Data)[Index] := WideChar(Word(Bits))
  else if Data is JBooleans then
    TJBooleanArray(Data)[Index] := Byte(Bits) <> 0
  else if Data is JFloats then
    TJFloatArray(Data)[Index] := JLFloat.intBitsToFloat(LongInt(Bits))
  else
    TJDoubleArray(Data)[Index] := JLDouble.longBitsToDouble(Bits);
end;

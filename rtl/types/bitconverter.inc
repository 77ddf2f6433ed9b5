procedure CheckRoom(Offset, Size, Available: LongInt);
begin
  if (Offset < 0) or (Offset > Available - Size) then
    Error(reRangeError);
end;

generic class procedure TBitConverter.From<T>(const Value: T; var Bytes: array of Byte;
  Offset: LongInt);
begin
  CheckRoom(Offset, SizeOf(T), Length(Bytes));
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class procedure TBitConverter.UnsafeFrom<T>(const Value: T; var Bytes: array of Byte;
  Offset: LongInt);
begin
  Move(Value, Bytes[Offset], SizeOf(T));
end;

generic class function TBitConverter.InTo<T>(const Bytes: array of Byte; Offset: LongInt): T;
begin
  CheckRoom(Offset, SizeOf(T), Length(Bytes));
  Move(Bytes[Offset], Result, SizeOf(T));
end;

generic class function TBitConverter.UnsafeInTo<T>(const Bytes: array of Byte; Offset: LongInt): T;
begin
  Move(Bytes[Offset], Result, SizeOf(T));
end;

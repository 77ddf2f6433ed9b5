{ Making and copying records and fixed arrays of any type.

  An array of records or of arrays holds its elements in place: they are made with it, and are
  never replaced. Any other array of objects holds references. }

{ The size in bytes of an element of an array of a primitive type, or else 0. }
function PrimitiveSize(Data: JLObject): LongInt;
begin
  if (Data is JBytes) or (Data is JBooleans) then
    Result := 1
  else if (Data is JInts) or (Data is JFloats) then
    Result := 4
  else if (Data is JLongs) or (Data is JDoubles) then
    Result := 8
  else if (Data is JShorts) or (Data is JChars) then
    Result := 2
  else
    Result := 0;
end;

{ The length of any Java array, or -1 for anything else. }
function ArrayLength(Data: JLObject): LongInt;
begin
  if Data is JBytes then
    Result := Length(TJByteArray(Data))
  else if Data is JInts then
    Result := Length(TJIntArray(Data))
  else if Data is JObjects then
    Result := Length(TJObjectArray(Data))
  else if Data is JDoubles then
    Result := Length(TJDoubleArray(Data))
  else if Data is JLongs then
    Result := Length(TJLongArray(Data))
  else if Data is JBooleans then
    Result := Length(TJBooleanArray(Data))
  else if Data is JShorts then
    Result := Length(TJShortArray(Data))
  else if Data is JChars then
    Result := Length(TJCharArray(Data))
  else if Data is JFloats then
    Result := Length(TJFloatArray(Data))
  else
    Result := -1;
end;

{ Whether the elements of an array are records or arrays. }
function HoldsInPlace(Data: JLObject): Boolean;
begin
  Result := (Data is JRecords) or ((Data is JObjects) and (Length(TJObjectArray(Data)) > 0) and
    (TJObjectArray(Data)[0] <> nil) and (ArrayLength(TJObjectArray(Data)[0]) >= 0));
end;

{ A Java array of Model's class, whose elements are zero or null. }
function BlankArray(Model: JLObject; Count: LongInt): JLObject;
var
  Booleans: TJBooleanArray;
  Bytes: TJByteArray;
  Shorts: TJShortArray;
  Chars: TJCharArray;
  Ints: TJIntArray;
  Longs: TJLongArray;
  Floats: TJFloatArray;
  Doubles: TJDoubleArray;
  Last: LongInt;
begin
  if Model is JObjects then
  begin
    Last := Length(TJObjectArray(Model));
    Result := JLObject(JUArrays.copyOfRange(TJObjectArray(Model), Last, Last + Count));
  end
  else if Model is JInts then
  begin
    SetLength(Ints, Count);
    Result := JLObject(Ints);
  end
  else if Model is JBytes then
  begin
    SetLength(Bytes, Count);
    Result := JLObject(Bytes);
  end
  else if Model is JDoubles then
  begin
    SetLength(Doubles, Count);
    Result := JLObject(Doubles);
  end
  else if Model is JLongs then
  begin
    SetLength(Longs, Count);
    Result := JLObject(Longs);
  end
  else if Model is JBooleans then
  begin
    SetLength(Booleans, Count);
    Result := JLObject(Booleans);
  end
  else if Model is JShorts then
  begin
    SetLength(Shorts, Count);
    Result := JLObject(Shorts);
  end
  else if Model is JChars then
  begin
    SetLength(Chars, Count);
    Result := JLObject(Chars);
  end
  else
  begin
    SetLength(Floats, Count);
    Result := JLObject(Floats);
  end;
end;

function fpcNewArray(Model: JLObject; Count: LongInt): JLObject; forward;

{ A zeroed record or array of the same type as Model. }
function EmptyLike(Model: JLObject): JLObject;
begin
  if Model is FpcBaseRecordType then
    Result := FpcBaseRecordType(Model).newEmpty
  else
    Result := fpcNewArray(Model, ArrayLength(Model));
end;

procedure TellHomes(Records: TJRecordArray; Start, Stop: LongInt);
var
  I, Size: LongInt;
begin
  if Start >= Stop then
    Exit;
  Size := Records[Start].fpcSize;
  for I := Start to Stop - 1 do
  begin
    Records[I].fpcHome := JLObject(Records);
    Records[I].fpcHomeOffset := I * Size;
  end;
end;

{ Makes the elements Start..Stop - 1 of an array, each like Element. }
function fpcPopulate(Items: TJObjectArray; Start, Stop: LongInt; Element: JLObject): JLObject;
var
  I: LongInt;
begin
  for I := Start to Stop - 1 do
    Items[I] := EmptyLike(Element);
  Result := JLObject(Items);
  if Result is JRecords then
    TellHomes(TJRecordArray(Result), Start, Stop);
end;

{ An array of Count zeroed elements, of the type that Model's first has. }
function fpcNewArray(Model: JLObject; Count: LongInt): JLObject;
begin
  Result := BlankArray(Model, Count);
  if (Count > 0) and HoldsInPlace(Model) then
    fpcPopulate(TJObjectArray(Result), 0, Count, TJObjectArray(Model)[0]);
end;

procedure fpcCopyElements(Source: JLObject; SourceStart: LongInt; Target: JLObject;
  TargetStart, Count: LongInt); forward;

{ Copies a record or an array into one of the same type. }
procedure CopyInto(Source, Target: JLObject);
begin
  if Source is FpcBaseRecordType then
    FpcBaseRecordType(Source).fpcDeepCopy(FpcBaseRecordType(Target))
  else
    fpcCopyElements(Source, 0, Target, 0, ArrayLength(Target));
end;

procedure ShareElements(Items: TJObjectArray; Start, Count: LongInt);
var
  I: LongInt;
begin
  for I := Start to Start + Count - 1 do
    if Items[I] is FpcShared then
      FpcShared(Items[I]).Shared := True;
end;

{ The two ranges may overlap. }
procedure fpcCopyElements(Source: JLObject; SourceStart: LongInt; Target: JLObject;
  TargetStart, Count: LongInt);
var
  I, Twice: LongInt;
begin
  if Count <= 0 then
    Exit;
  if not HoldsInPlace(Target) then
  begin
    JLSystem.arraycopy(Source, SourceStart, Target, TargetStart, Count);
    if not (Target is JObjects) then
      Exit;
    { Within one array, only those that are not overwritten are now held twice. }
    Twice := Count;
    if Source = Target then
      Twice := JLMath.min(Count, Abs(SourceStart - TargetStart));
    if SourceStart > TargetStart then
      Inc(TargetStart, Count - Twice);
    ShareElements(TJObjectArray(Target), TargetStart, Twice);
  end
  else if SourceStart >= TargetStart then
    for I := 0 to Count - 1 do
      CopyInto(TJObjectArray(Source)[SourceStart + I], TJObjectArray(Target)[TargetStart + I])
  else
    for I := Count - 1 downto 0 do
      CopyInto(TJObjectArray(Source)[SourceStart + I], TJObjectArray(Target)[TargetStart + I]);
end;

function fpcCloneElements(Source: JLObject; Start, Count: LongInt): JLObject;
begin
  if Source = nil then
    Exit(nil);
  Result := fpcNewArray(Source, Count);
  fpcCopyElements(Source, Start, Result, 0, Count);
end;

{ An array that starts with these elements, and is Source itself if that does. }
function fpcElementsFrom(Source: JLObject; Start, Count: LongInt): JLObject;
begin
  if Start = 0 then
    Result := Source
  else
    Result := fpcCloneElements(Source, Start, fpcClampedCount(Start, Count, ArrayLength(Source)));
end;

{ An array of just these elements, for a Java method. Model gives its class. }
function fpcExactArray(Source: JLObject; Start, Count: LongInt; Model: JLObject): JLObject;
begin
  if Count = 0 then
    Result := BlankArray(Model, 0)
  else if Count = ArrayLength(Source) then
    Result := Source
  else
    Result := fpcCloneElements(Source, Start, Count);
end;

procedure ZeroElements(Data: JLObject; Start, Stop: LongInt);
var
  I, Done: LongInt;
  Zero: JLObject;
begin
  if Start >= Stop then
    Exit;
  if HoldsInPlace(Data) then
  begin
    Zero := EmptyLike(TJObjectArray(Data)[Start]);
    for I := Start to Stop - 1 do
      CopyInto(Zero, TJObjectArray(Data)[I]);
    Exit;
  end;
  { Doubling a zeroed stretch works for every class of array. }
  Done := JLMath.min(Stop - Start, 16);
  JLSystem.arraycopy(BlankArray(Data, Done), 0, Data, Start, Done);
  while Done < Stop - Start do
  begin
    I := JLMath.min(Done, Stop - Start - Done);
    JLSystem.arraycopy(Data, Start, Data, Start + Done, I);
    Inc(Done, I);
  end;
end;

{ The record itself, or a copy if it is a view. }
function fpcRealRecord(Value: FpcBaseRecordType): FpcBaseRecordType;
begin
  if Value.fpcHomeOffset >= 0 then
    Result := Value
  else
    Result := Value.fpcSnapshot;
end;

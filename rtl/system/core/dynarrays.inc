{ Dynamic arrays. A Model is a Java array of one zeroed element, which tells the element type.

  Spare room holds zero, or null where the elements are records or arrays. }

function fpcDynFromArray(Data: JLObject; Count: LongInt): FpcDynArray;
begin
  if Count = 0 then
    Exit(nil);
  Result := FpcDynArray.Create;
  Result.Data := Data;
  Result.Count := Count;
end;

function fpcDynData(Items: FpcDynArray): JLObject;
begin
  if Items = nil then
    Result := nil
  else
    Result := Items.Data;
end;

{ Whether a change of length would be seen through another variable. }
function IsShared(Items: FpcDynArray): Boolean;
begin
  Result := (Items.References > 1) or (Items.Shared and (Items.References = 0));
end;

procedure ResizeInPlace(Items: FpcDynArray; Count: LongInt; Model: JLObject);
var
  Larger: JLObject;
begin
  if Count < Items.Count then
  begin
    if Items.Data is JObjects then
      JUArrays.fill(TJObjectArray(Items.Data), Count, Items.Count, nil)
    else
      ZeroElements(Items.Data, Count, Items.Count);
  end
  else
  begin
    if Count > ArrayLength(Items.Data) then
    begin
      Larger := BlankArray(Model, JLMath.max(Count, GrownCapacity(Items.Count)));
      JLSystem.arraycopy(Items.Data, 0, Larger, 0, Items.Count);
      if Larger is JRecords then
        TellHomes(TJRecordArray(Larger), 0, Items.Count);
      Items.Data := Larger;
    end;
    if HoldsInPlace(Model) then
      fpcPopulate(TJObjectArray(Items.Data), Items.Count, Count, TJObjectArray(Model)[0]);
  end;
  Items.Count := Count;
end;

function fpcDynSetLength(Items: FpcDynArray; Count: LongInt; Model: JLObject): FpcDynArray;
begin
  if Count < 0 then
    fpcError(ErrorRange);
  if Count = 0 then
    Exit(nil);
  if (Items <> nil) and not IsShared(Items) then
  begin
    ResizeInPlace(Items, Count, Model);
    Exit(Items);
  end;
  Result := fpcDynFromArray(fpcNewArray(Model, Count), Count);
  fpcCopyElements(fpcDynData(Items), 0, Result.Data, 0, JLMath.min(Count, fpcLength(Items)));
end;

{ For counted elements. It gives up the variable's reference, and returns a new one. }
function fpcDynSetLengthCounted(Items: FpcDynArray; Count: LongInt; Model: JLObject): FpcDynArray;
var
  Kept: LongInt;
begin
  Kept := JLMath.min(Count, fpcLength(Items));
  if (Count > 0) and (Items <> nil) and not IsShared(Items) then
  begin
    fpcReleaseElements(Items.Data, Count, Items.Count);
    Result := fpcDynSetLength(Items, Count, Model);
  end
  else
  begin
    Result := fpcDynSetLength(Items, Count, Model);
    if Result <> nil then
    begin
      Result.References := 1;
      fpcRetainElements(Result.Data, 0, Kept);
    end;
    fpcRelease(Items);
  end;
  InitializeElements(fpcDynData(Result), Kept, Count);
end;

{ Copy of the Total elements of Data that start at index First. }
function fpcDynCopy(Data: JLObject; First, Total, Start, Count: LongInt): FpcDynArray;
begin
  if Start < 0 then
  begin
    Count := JLMath.max(Count, 0) + Start;
    Start := 0;
  end;
  Count := fpcClampedCount(Start, Count, Total);
  if Count = 0 then
    Result := nil
  else
    Result := fpcDynFromArray(fpcCloneElements(Data, First + Start, Count), Count);
end;

{ Counted elements are left as they are, in an array that the caller goes on to release. }
function ForChange(Items: FpcDynArray): FpcDynArray;
begin
  if (Items <> nil) and (Items.Shared or (Items.References > 0)) then
    Result := fpcDynCopy(Items.Data, 0, Items.Count, 0, Items.Count)
  else
    Result := Items;
end;

function fpcDynInsert(Part, Items: FpcDynArray; Index: LongInt; Model: JLObject): FpcDynArray;
var
  Tail: LongInt;
begin
  if Part = nil then
    Exit(Items);
  if Part = Items then
    Items.Shared := True;
  Index := JLMath.min(JLMath.max(Index, 0), fpcLength(Items));
  Tail := fpcLength(Items) - Index;
  Result := fpcDynSetLength(ForChange(Items), fpcLength(Items) + Part.Count, Model);
  fpcCopyElements(Result.Data, Index, Result.Data, Index + Part.Count, Tail);
  fpcCopyElements(Part.Data, 0, Result.Data, Index, Part.Count);
end;

function fpcDynDelete(Items: FpcDynArray; Index, Count: LongInt; Model: JLObject): FpcDynArray;
begin
  if Index < 0 then
    Exit(Items);
  Count := fpcClampedCount(Index, Count, fpcLength(Items));
  if Count = 0 then
    Exit(Items);
  Items := ForChange(Items);
  fpcCopyElements(Items.Data, Index + Count, Items.Data, Index, Items.Count - Index - Count);
  Result := fpcDynSetLength(Items, Items.Count - Count, Model);
end;

function fpcDynConcat(Left, Right: FpcDynArray; Model: JLObject): FpcDynArray;
begin
  Result := fpcDynSetLength(nil, fpcLength(Left) + fpcLength(Right), Model);
  fpcCopyElements(fpcDynData(Left), 0, fpcDynData(Result), 0, fpcLength(Left));
  fpcCopyElements(fpcDynData(Right), 0, fpcDynData(Result), fpcLength(Left), fpcLength(Right));
end;

{ The elements as a Java method needs them: with no room to spare, and still shared. }
function fpcDynToJava(Items: FpcDynArray; Model: JLObject): JLObject;
begin
  Result := fpcExactArray(fpcDynData(Items), 0, fpcLength(Items), Model);
  if Items <> nil then
    Items.Data := Result;
end;

function fpcDynFromJava(Data: JLObject): FpcDynArray;
begin
  Result := fpcDynFromArray(Data, JLMath.max(ArrayLength(Data), 0));
  fpcShare(Result);
end;

{ SetLength of a bare Java array. }
function fpcJavaSetLength(Data: JLObject; Count: LongInt; Model: JLObject): JLObject;
begin
  Result := fpcNewArray(Model, Count);
  fpcCopyElements(Data, 0, Result, 0, JLMath.min(Count, ArrayLength(Data)));
end;

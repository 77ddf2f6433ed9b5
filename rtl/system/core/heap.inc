{ The heap. The compiler passes a Model, an array of one element, where it knows the
  target's type. }

function fpcAllocate(Size: LongInt; Model: JLObject): JLObject;
var
  Element: LongInt;
begin
  if Size < 0 then
    fpcError(ErrorOutOfMemory);
  Element := 0;
  if Model <> nil then
    Element := ElementSize(Model);
  if (Element <= 1) or (Size = 0) or (Size mod Element <> 0) then
    Result := fpcBlockStart(fpcNewBlock(Size))
  else if (Size = Element) and (Model is JRecords) then
    Result := TJRecordArray(Model)[0].newEmpty
  else
    Result := fpcPointerTo(fpcNewArray(Model, Size div Element), 0, nil);
end;

function MemSize(P: Pointer): PtrUInt;
begin
  if P = nil then
    Result := 0
  else
    Result := StorageSize(Outermost(PtrOf(P), 0).Data);
end;

{ A large block grows by a quarter at least, so that growing by steps takes linear time. }
function fpcReallocate(Old: JLObject; Size: LongInt; Model: JLObject): JLObject;
const
  LargeBlock = 1024;
var
  Start: FpcPtr;
  Room, Element: LongInt;
begin
  Result := nil;
  if Old <> nil then
  begin
    Start := PointerOf(Outermost(fpcPtrAt(Old), 0));
    if (Model = nil) and (ArrayLength(Start.Data) > 0) then
      Model := Start.Data;
    Room := StorageSize(Start.Data);
    if (Room >= LargeBlock) and (Room < High(LongInt) div 2) and
      (Abs(Size - Room) < Room div 4) then
    begin
      if Size <= Room then
        Exit(Old);
      Element := JLMath.max(ElementSize(Model), 1);
      Inc(Size, (Room + Room div 4 - Size) div Element * Element);
    end;
  end;
  if Size <> 0 then
    Result := fpcAllocate(Size, Model);
  if Old <> nil then
    fpcMove(Start, fpcPtrAt(Result), JLMath.min(Size, Room));
  fpcDispose(Old);
end;

function GetMem(Size: PtrUInt): Pointer;
begin
  Result := Pointer(fpcAllocate(LongInt(Size), nil));
end;

procedure GetMem(out P: Pointer; Size: PtrUInt);
begin
  P := GetMem(Size);
end;

function AllocMem(Size: PtrUInt): Pointer;
begin
  Result := GetMem(Size);
end;

function ReallocMem(var P: Pointer; Size: PtrUInt): Pointer;
begin
  P := Pointer(fpcReallocate(JLObject(P), LongInt(Size), nil));
  Result := P;
end;

function FreeMem(P: Pointer): PtrUInt;
begin
  Result := MemSize(P);
  fpcDispose(JLObject(P));
end;

procedure FreeMem(P: Pointer; Size: PtrUInt);
begin
  fpcDispose(JLObject(P));
end;

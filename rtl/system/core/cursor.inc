{ Finding what lies at a byte offset: climbing out of containers, and descending into them. }

type
  FpcCursor = class(JLObject)
  public
    { The position, as in FpcPtr. }
    Data: JLObject;
    Offset: LongInt;
    Context: FpcPtr;
    { The slot of Data that holds the position. }
    Start, Size, Kind: LongInt;
  end;

var
  EmptyBytes: TJByteArray;

function fpcPointerTo(Data: JLObject; Offset: LongInt; Context: FpcPtr): FpcPtr;
begin
  Result := FpcPtr.Create;
  Result.Data := Data;
  Result.Offset := Offset;
  Result.Context := Context;
  if Data is JBytes then
    Result.Bytes := TJByteArray(Data)
  else
  begin
    if EmptyBytes = nil then
      SetLength(EmptyBytes, 0);
    Result.Bytes := EmptyBytes;
  end;
end;

{ The string or the builder that has some characters now. }
function HeldText(Data: JLObject): JLObject;
begin
  Result := Data;
  if Data is FpcWideText then
    Result := FpcWideText(Data).Variable.fpcGetObject(0);
  if Result = nil then
    Result := fpcText(nil);
end;

function TextOf(Data: JLObject): JLString;
begin
  Result := HeldText(Data).toString;
end;

function IsText(Data: JLObject): Boolean;
begin
  Result := (Data is JLString) or (Data is FpcWideText);
end;

function StorageSize(Data: JLObject): LongInt; forward;

function ElementSize(Data: JLObject): LongInt;
begin
  Result := PrimitiveSize(Data);
  if Result > 0 then
    Exit;
  if HoldsInPlace(Data) and (Length(TJObjectArray(Data)) > 0) then
    Result := StorageSize(TJObjectArray(Data)[0])
  else
    Result := PointerSize;
end;

{ 0 for what has no bytes to see, such as an instance. }
function StorageSize(Data: JLObject): LongInt;
begin
  if Data is FpcContainer then
    Result := FpcContainer(Data).fpcSize
  else if IsText(Data) then
    Result := 2 * fpcBufferedLength(HeldText(Data)) + 2
  else
    Result := JLMath.max(ArrayLength(Data), 0) * ElementSize(Data);
end;

function CursorAt(P: FpcPtr; Delta: LongInt): FpcCursor;
begin
  Result := FpcCursor.Create;
  Result.Data := P.Data;
  Result.Offset := P.Offset + Delta;
  Result.Context := P.Context;
end;

function PointerOf(Cursor: FpcCursor): FpcPtr;
begin
  Result := fpcPointerTo(Cursor.Data, Cursor.Offset, Cursor.Context);
end;

{ Moves to the enclosing container, if there is one. }
function Climb(Cursor: FpcCursor): Boolean;
var
  Inner: FpcBaseRecordType;
begin
  Result := True;
  if (Cursor.Context <> nil) and (Cursor.Context.Data <> nil) then
  begin
    Cursor.Data := Cursor.Context.Data;
    Inc(Cursor.Offset, Cursor.Context.Offset);
    Cursor.Context := Cursor.Context.Context;
  end
  else if (Cursor.Data is FpcBaseRecordType) and
    (FpcBaseRecordType(Cursor.Data).fpcHome <> nil) then
  begin
    Inner := FpcBaseRecordType(Cursor.Data);
    Cursor.Data := Inner.fpcHome;
    Inc(Cursor.Offset, Inner.fpcHomeOffset);
  end
  else
    Result := False;
end;

function Outermost(P: FpcPtr; Delta: LongInt): FpcCursor;
begin
  Result := CursorAt(P, Delta);
  while Climb(Result) do
    ;
end;

function IsInside(Cursor: FpcCursor): Boolean;
begin
  Result := (Cursor.Offset >= 0) and (Cursor.Offset < StorageSize(Cursor.Data));
end;

procedure FindSlot(Cursor: FpcCursor);
var
  Slots: TJIntArray;
  I: LongInt;
begin
  if Cursor.Data is FpcContainer then
  begin
    Slots := FpcContainer(Cursor.Data).fpcSlots;
    I := 0;
    while Slots[I + 2] <= Cursor.Offset do
      Inc(I, 2);
    Cursor.Start := Slots[I];
    Cursor.Kind := Slots[I + 1];
    Cursor.Size := Slots[I + 2] - Slots[I];
    Exit;
  end;
  Cursor.Kind := SlotBits;
  if IsText(Cursor.Data) then
    Cursor.Size := 2
  else
    Cursor.Size := ElementSize(Cursor.Data);
  if HoldsInPlace(Cursor.Data) then
    Cursor.Kind := SlotNested
  else if Cursor.Data is JObjects then
    Cursor.Kind := SlotReference;
  Cursor.Start := Cursor.Offset - Cursor.Offset mod Cursor.Size;
end;

{ What a slot that is not of bits holds. }
function SlotObject(Cursor: FpcCursor): JLObject;
begin
  if Cursor.Data is FpcContainer then
    Result := FpcContainer(Cursor.Data).fpcGetObject(Cursor.Start)
  else
    Result := TJObjectArray(Cursor.Data)[Cursor.Start div Cursor.Size];
end;

{ Finds the slot, and moves into it if it is a container. The position must be inside Data. }
function Descend(Cursor: FpcCursor): Boolean;
var
  Inner: JLObject;
begin
  FindSlot(Cursor);
  Result := Cursor.Kind = SlotNested;
  if not Result then
    Exit;
  Inner := SlotObject(Cursor);
  if Inner = nil then
    fpcError(ErrorAccessViolation);
  if Inner is FpcBaseRecordType then
  begin
    FpcBaseRecordType(Inner).fpcHome := Cursor.Data;
    FpcBaseRecordType(Inner).fpcHomeOffset := Cursor.Start;
    Cursor.Context := nil;
  end
  else if Inner is FpcBlock then
  begin
    FpcBlock(Inner).Data := Cursor.Data;
    FpcBlock(Inner).Offset := Cursor.Start;
    Cursor.Context := FpcBlock(Inner);
    Inner := JLObject(FpcBlock(Inner).Bytes);
  end
  else
    Cursor.Context := fpcPointerTo(Cursor.Data, Cursor.Start, Cursor.Context);
  Cursor.Data := Inner;
  Dec(Cursor.Offset, Cursor.Start);
end;

{ The innermost slot at a position. }
function SlotAt(P: FpcPtr; Delta: LongInt): FpcCursor;
begin
  Result := CursorAt(P, Delta);
  while not IsInside(Result) do
    if not Climb(Result) then
      fpcError(ErrorAccessViolation);
  while Descend(Result) do
    ;
end;

{ The reference that starts at the position, or nil. }
function ReferenceAt(Cursor: FpcCursor): JLObject;
begin
  if Cursor.Kind = SlotBits then
    Result := BlockReference(BlockWithReferences(Cursor.Context), Cursor.Offset)
  else if Cursor.Offset = Cursor.Start then
    Result := SlotObject(Cursor)
  else
    Result := nil;
end;

{ The whole slot as bits; those above its size are arbitrary. }
function SlotValue(Cursor: FpcCursor): Int64;
var
  Index: LongInt;
begin
  Index := Cursor.Start div Cursor.Size;
  if Cursor.Kind = SlotReference then
    Result := fpcAddress(SlotObject(Cursor))
  else if Cursor.Data is FpcContainer then
    Result := FpcContainer(Cursor.Data).fpcGetBits(Cursor.Start)
  else if not IsText(Cursor.Data) then
    Result := ElementBits(Cursor.Data, Index)
  else
    Result := Ord(fpcBufferedChar(HeldText(Cursor.Data), Index));
end;

function fpcPointerFromAddress(Address: LongInt): JLObject; forward;
function ForArray(Items, Value: JLObject): JLObject; forward;

procedure SetSlotObject(Cursor: FpcCursor; Value: JLObject);
begin
  if Cursor.Data is FpcContainer then
    FpcContainer(Cursor.Data).fpcSetObject(Cursor.Start, Value)
  else
    TJObjectArray(Cursor.Data)[Cursor.Start div Cursor.Size] := ForArray(Cursor.Data, Value);
end;

procedure SetSlotValue(Cursor: FpcCursor; Bits: Int64);
var
  Data: JLObject;
  Index: LongInt;
begin
  Data := Cursor.Data;
  Index := Cursor.Start div Cursor.Size;
  if Cursor.Kind = SlotReference then
    SetSlotObject(Cursor, fpcPointerFromAddress(LongInt(Bits)))
  else if Data is FpcContainer then
    FpcContainer(Data).fpcSetBits(Cursor.Start, Bits)
  else if not IsText(Data) then
    SetElementBits(Data, Index, Bits)
  else if Word(Bits) = Word(SlotValue(Cursor)) then
    { A string's closing #0 may be written again. }
  else if not (Data is FpcWideText) then
    fpcError(ErrorAccessViolation)
  else if FpcWideText(Data).IsBuffered then
    FpcWideText(Data).Variable.fpcSetObject(0,
      fpcBufferedWithChar(HeldText(Data), Index, WideChar(Word(Bits))))
  else
    FpcWideText(Data).Variable.fpcSetObject(0,
      fpcUnicodeWithChar(TextOf(Data), Index, WideChar(Word(Bits))));
end;

{ Pointers: converting, moving and comparing them.

  A Pointer holds a record, an instance, a string or a dynamic array as itself, and all else as an
  FpcPtr. }

const
  AnyObjects: UnicodeString = '[Ljava.lang.Object;';

var
  BoxedIntegers: JHashMap;

function IdentityOf(Data: JLObject): JLObject;
begin
  if Data is FpcWideText then
    Result := HeldText(Data)
  else if Data is FpcRef then
    Result := FpcRef(Data).fpcOwner
  else
    Result := Data;
end;

function SameContainer(A, B: JLObject): Boolean;
begin
  Result := (A = B) or ((A <> nil) and (B <> nil) and (IdentityOf(A) = IdentityOf(B)) and
    (IsText(A) or (A.getClass = B.getClass)));
end;

function Unboxed(P: JLObject): JLObject;
begin
  if (P is JInstance) and (TObject(P) is FpcBoxedPointer) then
    Result := FpcBoxedPointer(P).Value
  else
    Result := P;
end;

function PtrOfOther(P: JLObject): FpcPtr;
begin
  P := Unboxed(P);
  if (P = nil) or (P is FpcPtr) then
    Result := FpcPtr(P)
  else if P is AnsistringClass then
    Result := fpcPointerTo(JLObject(AnsistringClass(P).Data), 0, nil)
  else if P is FpcDynArray then
    Result := fpcPointerTo(FpcDynArray(P).Data, 0, nil)
  else if (P is FpcBaseRecordType) and (FpcBaseRecordType(P).fpcHomeOffset < 0) then
    Result := FpcPtr(FpcBaseRecordType(P).fpcHome)
  else
    Result := fpcPointerTo(P, 0, nil);
end;

function fpcPtrAt(P: JLObject): FpcPtr;
begin
  if P is FpcPtr then
    Result := FpcPtr(P)
  else
    Result := PtrOfOther(P);
end;

{ Containers have aligned addresses, so this has the low bits of a position's. }
function fpcOutermostOffset(P: FpcPtr; Delta: LongInt): LongInt;
begin
  if P = nil then
    Result := Delta
  else
    Result := Outermost(P, Delta).Offset;
end;

{ An empty dynamic array has no Data, and its first element's address is nil. }
function fpcPointerInto(Data: JLObject; Offset: LongInt): FpcPtr;
begin
  if (Data = nil) and (Offset = 0) then
    Result := nil
  else
    Result := fpcPointerTo(Data, Offset, nil);
end;

function AdvancedAddress(P: FpcPtr; Delta: LongInt): FpcPtr;
begin
  if P <> nil then
    Inc(Delta, P.Offset);
  Result := fpcPtrAt(fpcPointerFromAddress(Delta));
end;

function fpcAdvance(P: FpcPtr; Delta: LongInt): FpcPtr;
begin
  if (P = nil) or (P.Data = nil) then
    Exit(AdvancedAddress(P, Delta));
  Result := FpcPtr.Create;
  Result.Data := P.Data;
  Result.Offset := P.Offset + Delta;
  Result.Context := P.Context;
  Result.Bytes := P.Bytes;
end;

{ A position given by its innermost container, where reading and writing are fastest. }
function fpcInnermost(P: FpcPtr; Delta: LongInt): FpcPtr;
var
  Cursor: FpcCursor;
begin
  if (P = nil) or (P.Data = nil) or (P.Data is JBytes) then
    Exit(fpcAdvance(P, Delta));
  Cursor := CursorAt(P, Delta);
  while IsInside(Cursor) and Descend(Cursor) do
    ;
  Result := PointerOf(Cursor);
end;

{ A pointer to a field that holds a number or a reference. }
function fpcFieldPointer(Whole: FpcBaseRecordType; Offset, SlotSize: LongInt): FpcPtr;
begin
  if (Whole = nil) or (Whole.fpcHomeOffset < 0) then
    Exit(fpcInnermost(fpcPtrAt(Whole), Offset));
  Result := fpcPointerTo(Whole, Offset, nil);
  Result.SlotSize := SlotSize;
end;

{ Tells a record what it is a field of, since its address is being taken. }
function fpcPlaced(Inner, Home: FpcBaseRecordType; Offset: LongInt): FpcBaseRecordType;
begin
  if Home.fpcHomeOffset >= 0 then
  begin
    Inner.fpcHome := Home;
    Inner.fpcHomeOffset := Offset;
  end;
  Result := Inner;
end;

function fpcJoin(P: FpcPtr; Delta: LongInt): FpcPtr;
begin
  if Delta = 0 then
    Result := P
  else
    Result := fpcAdvance(P, Delta);
end;

function fpcIsNil(P: FpcPtr; Delta: LongInt): Boolean;
begin
  if P = nil then
    Result := Delta = 0
  else
    Result := (P.Data = nil) and (P.Offset + Delta = 0);
end;

{ How many bytes the first position lies after the second. }
function fpcDistance(A: FpcPtr; AfterA: LongInt; B: FpcPtr; AfterB: LongInt): Int64;
var
  Left, Right: FpcCursor;
begin
  A := fpcJoin(A, AfterA);
  B := fpcJoin(B, AfterB);
  if (A <> nil) and (B <> nil) and (A.Data <> nil) then
  begin
    Left := Outermost(A, 0);
    Right := Outermost(B, 0);
    if SameContainer(Left.Data, Right.Data) then
      Exit(Left.Offset - Right.Offset);
  end;
  Result := Int64(Cardinal(fpcAddress(A))) - Int64(Cardinal(fpcAddress(B)));
end;

function SamePosition(A, B: FpcPtr): Boolean;
var
  Left, Right: FpcCursor;
begin
  if A.Data = B.Data then
    Exit(A.Offset = B.Offset);
  Left := Outermost(A, 0);
  Right := Outermost(B, 0);
  Result := (Left.Offset = Right.Offset) and SameContainer(Left.Data, Right.Data);
end;

{ Whether other objects can point to the same place. }
function HasAliases(P: JLObject): Boolean;
begin
  Result := (P is FpcPtr) or (P is FpcBaseRecordType) or (Unboxed(P) <> P);
end;

function fpcSamePointer(A, B: JLObject): Boolean;
begin
  Result := (A = B) or ((A <> nil) and (B <> nil) and (HasAliases(A) or HasAliases(B)) and
    SamePosition(fpcPtrAt(A), fpcPtrAt(B)));
end;

function fpcSamePosition(A: FpcPtr; AfterA: LongInt; B: FpcPtr; AfterB: LongInt): Boolean;
begin
  Result := fpcSamePointer(fpcJoin(A, AfterA), fpcJoin(B, AfterB));
end;

function fpcSameRecord(A, B: FpcBaseRecordType): Boolean;
begin
  Result := (A = B) or ((A <> nil) and (B <> nil) and (A.fpcHomeOffset or B.fpcHomeOffset < 0) and
    fpcSamePointer(A, B));
end;

{ Whether a position is in a byte array that is no part of anything. }
function IsInBytesAlone(P: FpcPtr): Boolean;
begin
  Result := (P.Data is JBytes) and ((P.Context = nil) or (P.Context.Data = nil));
end;

{ The record of a class that starts at a position, or else the position. }
function fpcFindRecord(P: JLObject; Wanted: JLClass): JLObject;
var
  Cursor: FpcCursor;
begin
  Result := fpcPtrAt(P);
  if IsInBytesAlone(FpcPtr(Result)) then
    Exit;
  Cursor := Outermost(FpcPtr(Result), 0);
  repeat
    if (Cursor.Offset = 0) and Wanted.isInstance(Cursor.Data) then
      Exit(Cursor.Data);
  until not (IsInside(Cursor) and Descend(Cursor));
end;

{ The record that starts at an offset, if Data is an array of records of that size; or else nil. }
function RecordIn(Data: JLObject; Offset, Size: LongInt): FpcBaseRecordType;
var
  Items: TJRecordArray;
  Index: LongInt;
begin
  if (Data is JRecords) and (Size > 0) and (Offset >= 0) then
  begin
    Items := TJRecordArray(Data);
    Index := Offset div Size;
    if Index < Length(Items) then
    begin
      Result := Items[Index];
      if (Result <> nil) and (Result.fpcHomeOffset = Offset) then
        Exit;
    end;
  end;
  Result := nil;
end;

{ The record that starts Delta bytes after another in their array, or else the position. }
function fpcElementAfter(P: FpcBaseRecordType; Delta, Size: LongInt): JLObject;
begin
  Result := nil;
  if P <> nil then
    Result := RecordIn(P.fpcHome, P.fpcHomeOffset + Delta, Size);
  if Result = nil then
    Result := fpcAdvance(fpcPtrAt(P), Delta);
end;

{ The record that starts at a position in an array of records, or else the position. }
function fpcElementAt(P: FpcPtr; Delta, Size: LongInt): JLObject;
begin
  Result := nil;
  if P <> nil then
  begin
    if P.Data is FpcBaseRecordType then
      Exit(fpcElementAfter(FpcBaseRecordType(P.Data), P.Offset + Delta, Size));
    Result := RecordIn(P.Data, P.Offset + Delta, Size);
  end;
  if Result = nil then
    Result := fpcAdvance(P, Delta);
end;

{ What a Pointer held before it became an FpcPtr or was boxed. }
function fpcObjectAt(P: JLObject): JLObject;
var
  Position: FpcPtr;
begin
  Result := Unboxed(P);
  if not (Result is FpcPtr) then
    Exit;
  Position := FpcPtr(Result);
  if Position.Data is FpcWideText then
    Result := TextOf(Position.Data)
  else if (Position.Offset = 0) and (Position.Data <> nil) and (ArrayLength(Position.Data) < 0) and
    not (Position.Data is FpcContainer) then
    Result := Position.Data;
end;

{ Equal integers get one box, so that instances still compare by identity. }
function Boxed(P: JLObject): FpcBoxedPointer;
var
  Key: JLObject;
begin
  Key := nil;
  if (P is FpcPtr) and (FpcPtr(P).Data = nil) then
  begin
    if BoxedIntegers = nil then
      BoxedIntegers := JHashMap.Create;
    Key := JLInteger.valueOf(FpcPtr(P).Offset);
    Result := FpcBoxedPointer(BoxedIntegers.get(Key));
    if Result <> nil then
      Exit;
  end;
  Result := FpcBoxedPointer.Create;
  Result.Value := P;
  if Key <> nil then
    BoxedIntegers.put(Key, JLObject(Result));
end;

function fpcInstanceAt(P: JLObject): TObject;
begin
  if (P = nil) or (P is JInstance) then
    Exit(TObject(P));
  P := fpcObjectAt(P);
  if P is JInstance then
    Result := TObject(P)
  else
    Result := Boxed(P);
end;

{ A pointer in the form that the elements of an array of references need. }
function ForArray(Items, Value: JLObject): JLObject;
begin
  if Items is JPtrs then
    Result := fpcPtrAt(Value)
  else if Items is JInstances then
    Result := JLObject(fpcInstanceAt(Value))
  else if Items.getClass.getName.equals(JLString(AnyObjects)) then
    Result := Value
  else
    Result := fpcObjectAt(Value);
end;

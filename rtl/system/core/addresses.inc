{ Pointers as integers. A container gets a range of addresses when a pointer into it first becomes
  one. The integer may then be all that refers to it, so it is held until it is freed. }

const
  FirstAddress = $10000000;
  RangeAlignment = 16;
  { Keeps a pointer just past the end apart from the next container. }
  RangeGap = 2 * RangeAlignment;
  FewRanges = 64;

type
  JWeakReference = class external 'java.lang.ref' name 'WeakReference' (JLObject)
  public
    constructor Create(Target: JLObject);
    function get: JLObject;
  end;

  FpcAddressRange = class(JLObject)
  public
    Data: JLObject;
    Context: FpcPtr;
    { What a Pointer to its start held, such as the string around these bytes. }
    Whole: JLObject;
    { Stands for Data once that is freed. A dangling pointer may still be the key to something. }
    Freed: JWeakReference;
    Base, Size, Hash: LongInt;
    function Container: JLObject;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: LongInt; override;
  end;

  { A program that takes no address has no descendant of this, and so none of the code below. }
  FpcAddressKeeper = class(JLObject)
  public
    procedure Release(P: JLObject); virtual; abstract;
  end;

  FpcAddressTable = class(FpcAddressKeeper)
  public
    RangeOfData: JHashMap;
    { In the order of their addresses. }
    Ranges: array of FpcAddressRange;
    { Before which range the search for room goes on. }
    Rover: LongInt;
    CountAfterSweep: LongInt;
    { Until it does, freeing an instance needs no search. }
    HoldsInstances: Boolean;
    procedure Release(P: JLObject); override;
    procedure Sweep(NeedsRoom: Boolean);
    function FoundRoom(Range: FpcAddressRange): Boolean;
    function RangeOf(Cursor: FpcCursor): FpcAddressRange;
    function RangeAt(Address: LongInt): FpcAddressRange;
  end;

var
  Addresses: FpcAddressKeeper;

function FpcAddressRange.Container: JLObject;
begin
  if Freed = nil then
    Result := Data
  else
    Result := Freed.get;
end;

function FpcAddressRange.equals(Other: JLObject): Boolean;
begin
  Result := (Other = Self) or
    (Container <> nil) and SameContainer(Container, FpcAddressRange(Other).Container);
end;

function FpcAddressRange.hashCode: LongInt;
begin
  Result := Hash;
end;

function RangeKey(Cursor: FpcCursor): FpcAddressRange;
begin
  Result := FpcAddressRange.Create;
  Result.Data := Cursor.Data;
  Result.Context := Cursor.Context;
  Result.Hash := JLSystem.identityHashCode(IdentityOf(Cursor.Data));
end;

procedure FpcAddressTable.Release(P: JLObject);
var
  Range: FpcAddressRange;
begin
  if (P is JInstance) and not HoldsInstances then
    Exit;
  Range := FpcAddressRange(RangeOfData.get(RangeKey(Outermost(fpcPtrAt(P), 0))));
  if (Range = nil) or (Range.Freed <> nil) then
    Exit;
  Range.Freed := JWeakReference.Create(Range.Data);
  Range.Data := nil;
  Range.Context := nil;
  Range.Whole := nil;
end;

{ Drops the ranges of collected storage; if room is needed, those of all that is freed. }
procedure FpcAddressTable.Sweep(NeedsRoom: Boolean);
var
  Range: FpcAddressRange;
  I, Kept, Next: LongInt;
begin
  Kept := 0;
  Next := 0;
  for I := 0 to High(Ranges) do
  begin
    Range := Ranges[I];
    if (Range.Container = nil) or NeedsRoom and (Range.Freed <> nil) then
      RangeOfData.remove(Range)
    else
    begin
      Ranges[Kept] := Range;
      Inc(Kept);
      if (I < Rover) and not NeedsRoom then
        Next := Kept;
    end;
  end;
  SetLength(Ranges, Kept);
  CountAfterSweep := Kept;
  Rover := Next;
end;

{ Moves the rover to the next gap that a range fits in, and gives the range its base there. }
function FpcAddressTable.FoundRoom(Range: FpcAddressRange): Boolean;
var
  Start, Stop: Int64;
begin
  while Rover <= Length(Ranges) do
  begin
    Start := FirstAddress;
    if Rover > 0 then
      Start := (Int64(Ranges[Rover - 1].Base) + Ranges[Rover - 1].Size + RangeGap) and -RangeAlignment;
    Stop := High(LongInt);
    if Rover < Length(Ranges) then
      Stop := Ranges[Rover].Base;
    Range.Base := LongInt(Start);
    if Start + Range.Size + RangeGap <= Stop then
      Exit(True);
    Inc(Rover);
  end;
  Result := False;
end;

function FpcAddressTable.RangeOf(Cursor: FpcCursor): FpcAddressRange;
var
  Key: FpcAddressRange;
begin
  Key := RangeKey(Cursor);
  Result := FpcAddressRange(RangeOfData.get(Key));
  if Result <> nil then
    Exit;
  Result := Key;
  Result.Size := StorageSize(Cursor.Data);
  HoldsInstances := HoldsInstances or (Cursor.Data is JInstance);
  if Length(Ranges) > 2 * CountAfterSweep + FewRanges then
    Sweep(False);
  if not FoundRoom(Result) then
  begin
    Sweep(True);
    if not FoundRoom(Result) then
      fpcError(ErrorOutOfMemory);
  end;
  Insert(Result, Ranges, Rover);
  Inc(Rover);
  RangeOfData.put(Result, Result);
end;

{ The range that holds an address or ends just before it, or nil. }
function FpcAddressTable.RangeAt(Address: LongInt): FpcAddressRange;
var
  First, Stop, Middle: LongInt;
begin
  First := 0;
  Stop := Length(Ranges);
  while First < Stop do
  begin
    Middle := (First + Stop) div 2;
    if Ranges[Middle].Base <= Address then
      First := Middle + 1
    else
      Stop := Middle;
  end;
  Result := nil;
  if (First > 0) and (Address - Ranges[First - 1].Base <= Ranges[First - 1].Size) then
    Result := Ranges[First - 1];
end;

function AddressTable: FpcAddressTable;
begin
  if Addresses = nil then
  begin
    Addresses := FpcAddressTable.Create;
    FpcAddressTable(Addresses).RangeOfData := JHashMap.Create;
  end;
  Result := FpcAddressTable(Addresses);
end;

{ Lets freed storage be collected, although it has an address. }
procedure fpcDispose(P: JLObject);
begin
  if (Addresses <> nil) and (P <> nil) then
    Addresses.Release(P);
end;

function AddressOfAny(P: JLObject): LongInt;
var
  Cursor: FpcCursor;
  Range: FpcAddressRange;
begin
  P := Unboxed(P);
  if P = nil then
    Exit(0);
  Cursor := Outermost(fpcPtrAt(P), 0);
  if Cursor.Data = nil then
    Exit(Cursor.Offset);
  Range := AddressTable.RangeOf(Cursor);
  if (Cursor.Offset = 0) and (Range.Freed = nil) and not (P is FpcPtr) then
    Range.Whole := P;
  Result := Range.Base + Cursor.Offset;
end;

function fpcAddress(P: JLObject): LongInt;
begin
  if (P is FpcPtr) and (FpcPtr(P).Data = nil) then
    Result := FpcPtr(P).Offset
  else
    Result := AddressOfAny(P);
end;

function fpcPointerFromAddress(Address: LongInt): JLObject;
var
  Range: FpcAddressRange;
begin
  if Address = 0 then
    Exit(nil);
  Range := nil;
  if (Address >= FirstAddress) and (Addresses <> nil) then
    Range := FpcAddressTable(Addresses).RangeAt(Address);
  if (Range = nil) or (Range.Container = nil) then
    Result := fpcPointerTo(nil, Address, nil)
  else if (Address = Range.Base) and (Range.Whole <> nil) then
    Result := Range.Whole
  else
    Result := fpcPointerTo(Range.Container, Address - Range.Base, Range.Context);
end;

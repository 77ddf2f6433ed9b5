type
  JUAtomicInteger = class external 'java.util.concurrent.atomic' name 'AtomicInteger' (JLObject)
    constructor Create;
    function compareAndSet(expected, value: LongInt): Boolean;
    procedure release(value: LongInt); external name 'set';
  end;

var
  Interlock: JUAtomicInteger;

{ The JVM has no atomic operation on a variable of unknown kind, so all of them share one lock. }
procedure BeginInterlocked;
begin
  repeat
  until Interlock.compareAndSet(0, 1);
end;

procedure EndInterlocked;
begin
  Interlock.release(0);
end;

function InterlockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt;
begin
  BeginInterlocked;
  Result := Target;
  Target := Result + Amount;
  EndInterlocked;
end;

function InterlockedIncrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongInt): LongInt;
begin
  Result := InterlockedExchangeAdd(Target, LongInt(-1)) - 1;
end;

function InterlockedExchangeAdd(var Target: LongWord; Amount: LongWord): LongWord;
begin
  BeginInterlocked;
  Result := Target;
  Target := Result + Amount;
  EndInterlocked;
end;

function InterlockedIncrement(var Target: LongWord): LongWord;
begin
  Result := InterlockedExchangeAdd(Target, 1) + 1;
end;

function InterlockedDecrement(var Target: LongWord): LongWord;
begin
  Result := InterlockedExchangeAdd(Target, LongWord(-1)) - 1;
end;

function InterlockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64;
begin
  BeginInterlocked;
  Result := Target;
  Target := Result + Amount;
  EndInterlocked;
end;

function InterlockedIncrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: Int64): Int64;
begin
  Result := InterlockedExchangeAdd64(Target, Int64(-1)) - 1;
end;

function InterlockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord;
begin
  BeginInterlocked;
  Result := Target;
  Target := Result + Amount;
  EndInterlocked;
end;

function InterlockedIncrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, 1) + 1;
end;

function InterlockedDecrement64(var Target: QWord): QWord;
begin
  Result := InterlockedExchangeAdd64(Target, QWord(-1)) - 1;
end;

function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt;
begin
  BeginInterlocked;
  Result := Target;
  Target := Value;
  EndInterlocked;
end;

function InterlockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
begin
  BeginInterlocked;
  Result := Target;
  if Result = Expected then
    Target := Value;
  EndInterlocked;
end;

function InterlockedExchange(var Target: LongWord; Value: LongWord): LongWord;
begin
  BeginInterlocked;
  Result := Target;
  Target := Value;
  EndInterlocked;
end;

function InterlockedCompareExchange(var Target: LongWord; Value, Expected: LongWord): LongWord;
begin
  BeginInterlocked;
  Result := Target;
  if Result = Expected then
    Target := Value;
  EndInterlocked;
end;

function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer;
begin
  BeginInterlocked;
  Result := Target;
  Target := Value;
  EndInterlocked;
end;

function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  BeginInterlocked;
  Result := Target;
  if Result = Expected then
    Target := Value;
  EndInterlocked;
end;

function InterlockedExchange64(var Target: Int64; Value: Int64): Int64;
begin
  BeginInterlocked;
  Result := Target;
  Target := Value;
  EndInterlocked;
end;

function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64;
begin
  BeginInterlocked;
  Result := Target;
  if Result = Expected then
    Target := Value;
  EndInterlocked;
end;

function InterlockedExchange64(var Target: QWord; Value: QWord): QWord;
begin
  BeginInterlocked;
  Result := Target;
  Target := Value;
  EndInterlocked;
end;

function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord;
begin
  BeginInterlocked;
  Result := Target;
  if Result = Expected then
    Target := Value;
  EndInterlocked;
end;

procedure ReadWriteBarrier;
begin
  BeginInterlocked;
  EndInterlocked;
end;

procedure ReadBarrier;
begin
  ReadWriteBarrier;
end;

procedure WriteBarrier;
begin
  ReadWriteBarrier;
end;

procedure ReadDependencyBarrier;
begin
  ReadWriteBarrier;
end;

function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;
begin
  Result := InterlockedCompareExchange(Target, Value, Expected);
end;

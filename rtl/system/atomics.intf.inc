{ Changing a variable that other threads also change. }

{ Adds to a variable and returns its old value. }
function InterlockedExchangeAdd(var Target: LongInt; Amount: LongInt): LongInt; overload;
{ Adds or subtracts 1 and returns the new value. }
function InterlockedIncrement(var Target: LongInt): LongInt; overload;
function InterlockedDecrement(var Target: LongInt): LongInt; overload;
function InterlockedExchangeAdd(var Target: LongWord; Amount: LongWord): LongWord; overload;
function InterlockedIncrement(var Target: LongWord): LongWord; overload;
function InterlockedDecrement(var Target: LongWord): LongWord; overload;
function InterlockedExchangeAdd64(var Target: Int64; Amount: Int64): Int64; overload;
function InterlockedIncrement64(var Target: Int64): Int64; overload;
function InterlockedDecrement64(var Target: Int64): Int64; overload;
function InterlockedExchangeAdd64(var Target: QWord; Amount: QWord): QWord; overload;
function InterlockedIncrement64(var Target: QWord): QWord; overload;
function InterlockedDecrement64(var Target: QWord): QWord; overload;
{ Sets a variable and returns its old value. }
function InterlockedExchange(var Target: LongInt; Value: LongInt): LongInt; overload;
{ Sets a variable that equals Expected, and returns its old value. }
function InterlockedCompareExchange(var Target: LongInt; Value, Expected: LongInt): LongInt;
  overload;
function InterlockedExchange(var Target: LongWord; Value: LongWord): LongWord; overload;
function InterlockedCompareExchange(var Target: LongWord; Value, Expected: LongWord): LongWord;
  overload;
function InterlockedExchange(var Target: Pointer; Value: Pointer): Pointer; overload;
function InterlockedCompareExchange(var Target: Pointer; Value, Expected: Pointer): Pointer;
  overload;
function InterlockedExchange64(var Target: Int64; Value: Int64): Int64; overload;
function InterlockedCompareExchange64(var Target: Int64; Value, Expected: Int64): Int64; overload;
function InterlockedExchange64(var Target: QWord; Value: QWord): QWord; overload;
function InterlockedCompareExchange64(var Target: QWord; Value, Expected: QWord): QWord; overload;
{ Orders the reads and writes before it against those after it. }
procedure ReadWriteBarrier;
procedure ReadBarrier;
procedure WriteBarrier;
procedure ReadDependencyBarrier;
{ InterlockedCompareExchange for pointers. }
function InterlockedCompareExchangePointer(var Target: Pointer; Value, Expected: Pointer): Pointer;

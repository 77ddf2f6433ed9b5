{ Names that native programs use to reach the machine, as far as a JVM has an answer. }

type
  CExtended = Extended;
  FarPointer = Pointer;
  TDynArrayIndex = SizeInt;

  TFPCHeapStatus = record
    MaxHeapSize, MaxHeapUsed, CurrHeapSize, CurrHeapUsed, CurrHeapFree: PtrUInt;
  end;

  THeapStatus = record
    TotalAddrSpace, TotalUncommitted, TotalCommitted, TotalAllocated, TotalFree: LongWord;
    FreeSmall, FreeBig, Unused, Overhead, HeapErrorCode: LongWord;
  end;

  IDispatch = interface(IUnknown)
    ['{00020400-0000-0000-C000-000000000046}']
    function GetTypeInfoCount(out Count: LongInt): HResult;
    function GetTypeInfo(Index, LocaleID: LongInt; out Info): HResult;
    function GetIDsOfNames(const IID: TGUID; Names: Pointer; NameCount, LocaleID: LongInt;
      DispIDs: Pointer): HResult;
    function Invoke(DispID: LongInt; const IID: TGUID; LocaleID: LongInt; Flags: Word; var Params;
      VarResult, ExcepInfo, ArgErr: Pointer): HResult;
  end;

var
  ReturnNilIfGrowHeapFails: Boolean;

{ All zeros, as natively with a memory manager that keeps no statistics. }
function GetFPCHeapStatus: TFPCHeapStatus;
function GetHeapStatus: THeapStatus;
{ Memory is flat, so every segment is 0. }
function CSeg: Word;
function DSeg: Word;
function SSeg: Word;
function Ptr(Segment, Offset: LongInt): Pointer;
{ The next multiple of a power of two. }
function Align(Address, Alignment: PtrUInt): PtrUInt; overload;
function Align(Address: Pointer; Alignment: PtrUInt): Pointer; overload;
{ A hint, which the JVM has no use for. }
procedure Prefetch(const Memory);
{ As Move, IndexChar and CompareChar, but stopping at a #0. }
procedure MoveChar0(const Source; var Dest; Count: SizeInt);
function IndexChar0(const Buffer; Count: SizeInt; C: AnsiChar): SizeInt;
function CompareChar0(const Left, Right; Count: SizeInt): SizeInt;
{ The same as GetMem, FreeMem and ReallocMem. }
function GetMemory(Size: PtrUInt): Pointer;
function FreeMemory(P: Pointer): PtrUInt;
function ReallocMemory(P: Pointer; Size: PtrUInt): Pointer;
{ The program's name and arguments, as C has them. }
function argc: LongInt;
function argv: PPAnsiChar;
{ The program's name and arguments, with spaces between. }
function CmdLine: PAnsiChar;

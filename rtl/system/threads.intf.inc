{ Threads and critical sections. }

const
  DefaultStackSize = 4 * 1024 * 1024;

type
  TThreadID = LongWord;
  TThreadFunc = function(Parameter: Pointer): PtrInt;

  TRTLCriticalSection = record
    Lock: JLObject;
  end;

  PRTLCriticalSection = ^TRTLCriticalSection;

var
  { Whether a thread has been started. }
  IsMultiThread: Boolean;

{ Runs a function in a new thread. }
function BeginThread(Body: TThreadFunc; Parameter: Pointer; var ThreadId: TThreadID;
  StackSize: SizeUInt = DefaultStackSize): TThreadID; overload;
function BeginThread(Body: TThreadFunc; Parameter: Pointer = nil): TThreadID; overload;
{ Waits for a thread and returns what its function did. As on Unix, Timeout is ignored. }
function WaitForThreadTerminate(Id: TThreadID; Timeout: LongInt): LongWord;
{ Forgets a thread that will not be waited for. }
function CloseThread(Id: TThreadID): LongWord;
{ The number of the current thread. }
function GetCurrentThreadId: TThreadID;
function ThreadID: TThreadID;
{ Lets other threads run. }
procedure ThreadSwitch;
{ The number of processors. }
function GetCPUCount: LongWord;
function CPUCount: LongWord;
{ Makes a lock that a thread may enter more than once. }
procedure InitCriticalSection(var Section: TRTLCriticalSection);
procedure DoneCriticalSection(var Section: TRTLCriticalSection);
{ Waits until no other thread is inside. }
procedure EnterCriticalSection(var Section: TRTLCriticalSection);
{ Enters without waiting, or returns 0. }
function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
{ Leaves the thread's function at once, passing through its handlers. }
procedure EndThread(Outcome: LongWord = 0);
{ The same as GetCurrentThreadId. }
function GetThreadID: SizeUInt;
{ Sets a priority from -15 to 15, rounded to the JVM's coarser steps. }
function ThreadSetPriority(Id: TThreadID; Priority: LongInt): Boolean;
function ThreadGetPriority(Id: TThreadID): LongInt;
{ Names a thread for debuggers and thread dumps. }
procedure SetThreadDebugName(Id: TThreadID; const Name: UnicodeString);

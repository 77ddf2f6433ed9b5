type
  JUCondition = interface external 'java.util.concurrent.locks' name 'Condition'
    function awaitNanos(timeout: Int64): Int64;
    procedure signalAll;
  end;

  JUReentrantLock = class external 'java.util.concurrent.locks' name 'ReentrantLock' (JLObject)
    constructor Create;
    procedure lock;
    function tryLock: Boolean;
    procedure unlock;
    function newCondition: JUCondition;
  end;

  JLRunningThread = class external 'java.lang' name 'Thread' (JLObject)
    class function currentThread: JLRunningThread; static;
    class procedure yield; static;
    function getId: Int64;
    procedure join(timeout: Int64);
    function getPriority: LongInt;
    procedure setPriority(priority: LongInt);
    procedure setName(name: JLString);
  end;

  JLRuntime = class external 'java.lang' name 'Runtime' (JLObject)
    class function getRuntime: JLRuntime; static;
    function availableProcessors: LongInt;
  end;

  TLockingGuard = class(TOutputGuard)
    Lock: JUReentrantLock;
    procedure Enter; override;
    procedure Leave; override;
  end;

  { What EndThread raises. }
  TThreadEnd = class
    Outcome: PtrInt;
  end;

  TThreadTask = class(JLObject, JRunnable)
    Body: TThreadFunc;
    Parameter: Pointer;
    Outcome: PtrInt;
    Thread: JLRunningThread;
    Next: TThreadTask;
    procedure run;
  end;

var
  { The threads that nobody has waited for or closed. OutputGuard protects the list. }
  ThreadTasks: TThreadTask;

procedure TLockingGuard.Enter;
begin
  Lock.lock;
end;

procedure TLockingGuard.Leave;
begin
  Lock.unlock;
end;

procedure TThreadTask.run;
begin
  try
    Outcome := Body(Parameter);
  except
    on Ended: TThreadEnd do
      Outcome := Ended.Outcome;
    else
      NoteUnhandled(fpcPassOn(Handling));
      EndProgram;
  end;
end;

function BeginThread(Body: TThreadFunc; Parameter: Pointer; var ThreadId: TThreadID;
  StackSize: SizeUInt): TThreadID;
var
  Task: TThreadTask;
begin
  if OutputGuard = nil then
  begin
    OutputGuard := TLockingGuard.Create;
    TLockingGuard(OutputGuard).Lock := JUReentrantLock.Create;
  end;
  IsMultiThread := True;
  Task := TThreadTask.Create;
  Task.Body := Body;
  Task.Parameter := Parameter;
  Task.Thread := JLRunningThread(JLObject(JThread.Create(nil, Task, 'Pascal', StackSize)));
  Result := TThreadID(Task.Thread.getId);
  ThreadId := Result;
  OutputGuard.Enter;
  Task.Next := ThreadTasks;
  ThreadTasks := Task;
  OutputGuard.Leave;
  JThread(JLObject(Task.Thread)).start;
end;

function BeginThread(Body: TThreadFunc; Parameter: Pointer): TThreadID;
begin
  Result := BeginThread(Body, Parameter, Result);
end;

function FindTask(Id: TThreadID; Forget: Boolean): TThreadTask;
var
  Previous: TThreadTask;
begin
  if OutputGuard = nil then
    Exit(nil);
  OutputGuard.Enter;
  Previous := nil;
  Result := ThreadTasks;
  while (Result <> nil) and (Result.Thread.getId <> Id) do
  begin
    Previous := Result;
    Result := Result.Next;
  end;
  if Forget and (Result <> nil) then
    if Previous = nil then
      ThreadTasks := Result.Next
    else
      Previous.Next := Result.Next;
  OutputGuard.Leave;
end;

function WaitForThreadTerminate(Id: TThreadID; Timeout: LongInt): LongWord;
var
  Task: TThreadTask;
begin
  Task := FindTask(Id, True);
  if Task = nil then
    Exit(0);
  Task.Thread.join(0);
  Result := Task.Outcome;
end;

function CloseThread(Id: TThreadID): LongWord;
begin
  FindTask(Id, True);
  Result := 0;
end;

function GetCurrentThreadId: TThreadID;
begin
  Result := TThreadID(JLRunningThread.currentThread.getId);
end;

function ThreadID: TThreadID;
begin
  Result := GetCurrentThreadId;
end;

procedure ThreadSwitch;
begin
  JLRunningThread.yield;
end;

function GetCPUCount: LongWord;
begin
  Result := JLRuntime.getRuntime.availableProcessors;
end;

function CPUCount: LongWord;
begin
  Result := GetCPUCount;
end;

procedure InitCriticalSection(var Section: TRTLCriticalSection);
begin
  Section.Lock := JUReentrantLock.Create;
end;

procedure DoneCriticalSection(var Section: TRTLCriticalSection);
begin
  Section.Lock := nil;
end;

procedure EnterCriticalSection(var Section: TRTLCriticalSection);
begin
  JUReentrantLock(Section.Lock).lock;
end;

function TryEnterCriticalSection(var Section: TRTLCriticalSection): LongInt;
begin
  Result := Ord(JUReentrantLock(Section.Lock).tryLock);
end;

procedure LeaveCriticalSection(var Section: TRTLCriticalSection);
begin
  JUReentrantLock(Section.Lock).unlock;
end;

procedure EndThread(Outcome: LongWord);
var
  Ended: TThreadEnd;
begin
  Ended := TThreadEnd.Create;
  Ended.Outcome := Outcome;
  raise Ended;
end;

function GetThreadID: SizeUInt;
begin
  Result := GetCurrentThreadId;
end;

{ The JVM's thread for a number, or nil. The highest number stands for the current one. }
function JavaThread(Id: TThreadID): JLRunningThread;
var
  Task: TThreadTask;
begin
  if (Id = GetCurrentThreadId) or (Id = High(TThreadID)) then
    Exit(JLRunningThread.currentThread);
  Task := FindTask(Id, False);
  if Task = nil then
    Exit(nil);
  Result := Task.Thread;
end;

const
  { The JVM's priorities run from 1 to 10. }
  NormalJavaPriority = 5;
  PrioritiesPerJavaStep = 3;

function ThreadSetPriority(Id: TThreadID; Priority: LongInt): Boolean;
begin
  Result := JavaThread(Id) <> nil;
  if Result then
    JavaThread(Id).setPriority(JLMath.max(1, JLMath.min(10, NormalJavaPriority +
      Priority div PrioritiesPerJavaStep)));
end;

function ThreadGetPriority(Id: TThreadID): LongInt;
begin
  Result := 0;
  if JavaThread(Id) <> nil then
    Result := (JavaThread(Id).getPriority - NormalJavaPriority) * PrioritiesPerJavaStep;
end;

procedure SetThreadDebugName(Id: TThreadID; const Name: UnicodeString);
begin
  if JavaThread(Id) <> nil then
    JavaThread(Id).setName(JLString(Name));
end;

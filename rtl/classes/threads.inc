type
  TPendingCall = class
    Caller: TThread;
    Method: TThreadMethod;
    { Nil unless the caller waits. }
    Done: PRTLEvent;
    Failure: TObject;
  end;

  TProcedureThread = class(TThread)
    { One of the two is set. }
    Body: TProcedure;
    Method: TThreadMethod;
    procedure Execute; override;
  end;

var
  { Made with the first thread. }
  PendingCalls: TThreadList;
  MainThreadWakeUp: PRTLEvent;

threadvar
  RunningThread: TThread;

procedure PrepareForThreads;
begin
  if PendingCalls <> nil then
    Exit;
  PendingCalls := TThreadList.Create;
  PendingCalls.Duplicates := dupAccept;
  MainThreadWakeUp := RTLEventCreate;
end;

function PostCall(Thread: TThread; Method: TThreadMethod; Done: PRTLEvent): TPendingCall;
begin
  PrepareForThreads;
  Result := TPendingCall.Create;
  Result.Caller := Thread;
  Result.Method := Method;
  Result.Done := Done;
  PendingCalls.Add(Result);
  RTLEventSetEvent(MainThreadWakeUp);
  if Assigned(WakeMainThread) then
    WakeMainThread(Thread);
end;

function TakeCall: TPendingCall;
begin
  with PendingCalls.LockList do
    Result := TPendingCall(Extract(First));
  PendingCalls.UnlockList;
end;

procedure RunCall(Call: TPendingCall);
begin
  try
    Call.Method();
  except
    if Call.Done = nil then
      raise;
    Call.Failure := TObject(AcquireExceptionObject);
  end;
  if Call.Done <> nil then
    RTLEventSetEvent(Call.Done);
end;

function CheckSynchronize(Timeout: LongInt): Boolean;
var
  Call: TPendingCall;
begin
  PrepareForThreads;
  RTLEventWaitFor(MainThreadWakeUp, Timeout);
  Call := TakeCall;
  Result := Call <> nil;
  while Call <> nil do
  begin
    RunCall(Call);
    Call := TakeCall;
  end;
end;

procedure TProcedureThread.Execute;
begin
  if Assigned(Body) then
    Body()
  else
    Method();
end;

function RunThread(Parameter: Pointer): PtrInt;
var
  Thread: TThread;
begin
  Thread := TThread(Parameter);
  RunningThread := Thread;
  Thread.FThreadID := GetCurrentThreadId;
  try
    if not Thread.Terminated then
      Thread.Execute;
  except
    Thread.FFatalException := TObject(AcquireExceptionObject);
  end;
  Result := Thread.FReturnValue;
  Thread.DoTerminate;
  Thread.Finish;
end;

function TThread.GetTerminated: Boolean;
begin
  Result := InterlockedExchangeAdd(FTerminated, 0) <> 0;
end;

function TThread.GetFinished: Boolean;
begin
  Result := InterlockedExchangeAdd(FFinished, 0) <> 0;
end;

procedure TThread.CallOnTerminate;
begin
  FOnTerminate(Self);
end;

procedure TThread.Finish;
var
  FreesItself: Boolean;
begin
  FreesItself := FFreeOnTerminate;
  InterlockedExchange(FFinished, 1);
  RTLEventSetEvent(MainThreadWakeUp);
  if FreesItself then
    Free;
end;

procedure TThread.DoTerminate;
begin
  if Assigned(FOnTerminate) then
    Synchronize(@CallOnTerminate);
end;

procedure TThread.TerminatedSet;
begin
end;

constructor TThread.Create(CreateSuspended: Boolean; StackSize: SizeUInt);
begin
  PrepareForThreads;
  FSuspended := CreateSuspended;
  FStackSize := StackSize;
  FPriority := tpNormal;
end;

procedure TThread.AfterConstruction;
begin
  inherited AfterConstruction;
  if not FSuspended then
    Start;
end;

destructor TThread.Destroy;
begin
  if (FThreadID <> 0) and not Finished then
  begin
    Terminate;
    WaitFor;
  end;
  RemoveQueuedEvents(Self);
  CloseThread(FThreadID);
  FFatalException.Free;
  inherited Destroy;
end;

class function TThread.CreateAnonymousThread(Body: TProcedure): TThread;
begin
  Result := TProcedureThread.Create(True);
  TProcedureThread(Result).Body := Body;
  Result.FreeOnTerminate := True;
end;

procedure TThread.Start;
begin
  FSuspended := False;
  if FThreadID = 0 then
    BeginThread(@RunThread, Self, FThreadID, FStackSize);
end;

procedure TThread.Resume;
begin
  Start;
end;

procedure TThread.Terminate;
begin
  InterlockedExchange(FTerminated, 1);
  TerminatedSet;
end;

function TThread.WaitFor: LongInt;
begin
  if GetCurrentThreadId = MainThreadID then
    while not Finished do
      CheckSynchronize(100);
  WaitForThreadTerminate(FThreadID, 0);
  Result := FReturnValue;
end;

class procedure TThread.Synchronize(Thread: TThread; Method: TThreadMethod);
var
  Call: TPendingCall;
begin
  if GetCurrentThreadId = MainThreadID then
  begin
    Method();
    Exit;
  end;
  Call := PostCall(Thread, Method, RTLEventCreate);
  RTLEventWaitFor(Call.Done);
  if Call.Failure <> nil then
    raise Call.Failure;
end;

procedure TThread.Synchronize(Method: TThreadMethod);
begin
  Synchronize(Self, Method);
end;

class procedure TThread.Queue(Thread: TThread; Method: TThreadMethod);
begin
  if GetCurrentThreadId = MainThreadID then
    Method()
  else
    ForceQueue(Thread, Method);
end;

procedure TThread.Queue(Method: TThreadMethod);
begin
  Queue(Self, Method);
end;

class procedure TThread.ForceQueue(Thread: TThread; Method: TThreadMethod);
begin
  PostCall(Thread, Method, nil);
end;

class procedure TThread.Sleep(Milliseconds: LongWord);
begin
  SysUtils.Sleep(Milliseconds);
end;

class procedure TThread.Yield;
begin
  ThreadSwitch;
end;

class function TThread.GetTickCount64: QWord;
begin
  Result := SysUtils.GetTickCount64;
end;

class function TThread.ProcessorCount: LongWord;
begin
  Result := GetCPUCount;
end;

procedure TThread.SetSuspended(Value: Boolean);
begin
  if not Value then
    Start
  else if not FSuspended then
    raise EThread.Create('A running thread cannot be suspended on the JVM');
end;

class function TThread.CurrentThread: TThread;
begin
  Result := RunningThread;
end;

class procedure TThread.RemoveQueuedEvents(Thread: TThread);
var
  I: LongInt;
begin
  PrepareForThreads;
  with PendingCalls.LockList do
    for I := Count - 1 downto 0 do
      if (TPendingCall(Items[I]).Caller = Thread) and (TPendingCall(Items[I]).Done = nil) then
        Delete(I);
  PendingCalls.UnlockList;
end;

class function TThread.ExecuteInThread(Method: TThreadMethod; WhenDone: TNotifyEvent): TThread;
begin
  Result := CreateAnonymousThread(nil);
  TProcedureThread(Result).Method := Method;
  Result.OnTerminate := WhenDone;
  Result.Start;
end;

class function TThread.CheckTerminated: Boolean;
begin
  Result := (RunningThread <> nil) and RunningThread.Terminated;
end;

procedure TThread.ForceQueue(Method: TThreadMethod);
begin
  ForceQueue(Self, Method);
end;

class procedure TThread.SetReturnValue(Value: LongInt);
begin
  if CurrentThread = nil then
    raise EThreadExternalException.Create('Thread was created from extern');
  CurrentThread.ReturnValue := Value;
end;

class function TThread.GetTickCount: LongWord;
begin
  Result := LongWord(GetTickCount64);
end;

class function TThread.IsSingleProcessor: Boolean;
begin
  Result := ProcessorCount = 1;
end;

class procedure TThread.SpinWait(Iterations: LongWord);
begin
  Yield;
end;

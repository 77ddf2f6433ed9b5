type
  TEventState = class
    Lock: JUReentrantLock;
    Changed: JUCondition;
    ManualReset, Signalled: Boolean;
  end;

const
  EventSignalled = 0;
  EventTimedOut = 1;
  Forever = High(LongWord);

procedure Signal(Event: TEventState; State: Boolean);
begin
  Event.Lock.lock;
  Event.Signalled := State;
  Event.Changed.signalAll;
  Event.Lock.unlock;
end;

function BasicEventCreate(Attributes: Pointer; ManualReset, InitialState: Boolean;
  const Name: AnsiString): PEventState;
var
  Event: TEventState;
begin
  Event := TEventState.Create;
  Event.Lock := JUReentrantLock.Create;
  Event.Changed := Event.Lock.newCondition;
  Event.ManualReset := ManualReset;
  Event.Signalled := InitialState;
  Result := Event;
end;

procedure BasicEventDestroy(Event: PEventState);
begin
  TEventState(Event).Free;
end;

procedure BasicEventSetEvent(Event: PEventState);
begin
  Signal(TEventState(Event), True);
end;

procedure BasicEventResetEvent(Event: PEventState);
begin
  Signal(TEventState(Event), False);
end;

function BasicEventWaitFor(Timeout: LongWord; Event: PEventState): LongInt;
var
  Remaining: Int64;
begin
  Remaining := Int64(Timeout) * 1000000;
  if Timeout = Forever then
    Remaining := High(Int64);
  with TEventState(Event) do
  begin
    Lock.lock;
    while not Signalled and (Remaining > 0) do
      Remaining := Changed.awaitNanos(Remaining);
    Result := EventTimedOut;
    if Signalled then
      Result := EventSignalled;
    Signalled := Signalled and ManualReset;
    Lock.unlock;
  end;
end;

function RTLEventCreate: PRTLEvent;
begin
  Result := BasicEventCreate(nil, False, False, '');
end;

procedure RTLEventDestroy(Event: PRTLEvent);
begin
  BasicEventDestroy(Event);
end;

procedure RTLEventSetEvent(Event: PRTLEvent);
begin
  BasicEventSetEvent(Event);
end;

procedure RTLEventResetEvent(Event: PRTLEvent);
begin
  BasicEventResetEvent(Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent);
begin
  BasicEventWaitFor(Forever, Event);
end;

procedure RTLEventWaitFor(Event: PRTLEvent; Timeout: LongInt);
begin
  BasicEventWaitFor(Timeout, Event);
end;

{ Locks and events for threads. }
unit SyncObjs;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

const
  INFINITE = LongWord(-1);

type
  ESyncObjectException = class(Exception);
  TWaitResult = (wrSignaled, wrTimeout, wrAbandoned, wrError);

  TSynchroObject = class
    procedure Acquire; virtual; abstract;
    procedure Release; virtual; abstract;
  end;

  { A lock that a thread may enter more than once. }
  TCriticalSection = class(TSynchroObject)
  private
    FSection: TRTLCriticalSection;
  public
    constructor Create;
    procedure Acquire; override;
    procedure Release; override;
    procedure Enter;
    function TryEnter: Boolean;
    procedure Leave;
  end;

  { A signal that threads wait for. Unless it is ManualReset, it wakes one and resets itself. }
  TEventObject = class
  private
    FLock, FCondition: JLObject;
    FManualReset, FSignalled: Boolean;
    procedure Signal(State: Boolean);
  public
    constructor Create(Attributes: Pointer; AManualReset, InitialState: Boolean;
      const Name: AnsiString);
    procedure SetEvent;
    procedure ResetEvent;
    { Waits up to Timeout milliseconds. }
    function WaitFor(Timeout: LongWord): TWaitResult;
    property ManualReset: Boolean read FManualReset;
  end;

  TEvent = TEventObject;

  TSimpleEvent = class(TEventObject)
    constructor Create;
  end;

implementation

type
  JUCondition = interface external 'java.util.concurrent.locks' name 'Condition'
    function awaitNanos(timeout: Int64): Int64;
    procedure signalAll;
  end;

  JULock = class external 'java.util.concurrent.locks' name 'ReentrantLock' (JLObject)
    constructor Create;
    procedure lock;
    procedure unlock;
    function newCondition: JUCondition;
  end;

constructor TCriticalSection.Create;
begin
  InitCriticalSection(FSection);
end;

procedure TCriticalSection.Acquire;
begin
  EnterCriticalSection(FSection);
end;

procedure TCriticalSection.Release;
begin
  LeaveCriticalSection(FSection);
end;

procedure TCriticalSection.Enter;
begin
  Acquire;
end;

function TCriticalSection.TryEnter: Boolean;
begin
  Result := TryEnterCriticalSection(FSection) <> 0;
end;

procedure TCriticalSection.Leave;
begin
  Release;
end;

procedure TEventObject.Signal(State: Boolean);
begin
  JULock(FLock).lock;
  FSignalled := State;
  JUCondition(FCondition).signalAll;
  JULock(FLock).unlock;
end;

constructor TEventObject.Create(Attributes: Pointer; AManualReset, InitialState: Boolean;
  const Name: AnsiString);
begin
  FLock := JULock.Create;
  FCondition := JLObject(JULock(FLock).newCondition);
  FManualReset := AManualReset;
  FSignalled := InitialState;
end;

procedure TEventObject.SetEvent;
begin
  Signal(True);
end;

procedure TEventObject.ResetEvent;
begin
  Signal(False);
end;

function TEventObject.WaitFor(Timeout: LongWord): TWaitResult;
var
  Remaining: Int64;
begin
  Remaining := Int64(Timeout) * 1000000;
  if Timeout = INFINITE then
    Remaining := High(Int64);
  JULock(FLock).lock;
  while not FSignalled and (Remaining > 0) do
    Remaining := JUCondition(FCondition).awaitNanos(Remaining);
  Result := wrTimeout;
  if FSignalled then
    Result := wrSignaled;
  FSignalled := FSignalled and FManualReset;
  JULock(FLock).unlock;
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.

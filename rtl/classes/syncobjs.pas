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
  ELockException = class(ESyncObjectException);
  ELockRecursionException = class(ESyncObjectException);
  PSecurityAttributes = Pointer;
  TEventHandle = PEventState;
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
    FHandle: PEventState;
    FManualReset: Boolean;
  public
    constructor Create(Attributes: Pointer; AManualReset, InitialState: Boolean;
      const Name: AnsiString);
    procedure SetEvent;
    procedure ResetEvent;
    { Waits up to Timeout milliseconds. }
    function WaitFor(Timeout: LongWord): TWaitResult;
    property Handle: TEventHandle read FHandle;
    property ManualReset: Boolean read FManualReset;
  end;

  TEvent = TEventObject;

  TSimpleEvent = class(TEventObject)
    constructor Create;
  end;

implementation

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

constructor TEventObject.Create(Attributes: Pointer; AManualReset, InitialState: Boolean;
  const Name: AnsiString);
begin
  FHandle := BasicEventCreate(Attributes, AManualReset, InitialState, Name);
  FManualReset := AManualReset;
end;

procedure TEventObject.SetEvent;
begin
  BasicEventSetEvent(FHandle);
end;

procedure TEventObject.ResetEvent;
begin
  BasicEventResetEvent(FHandle);
end;

function TEventObject.WaitFor(Timeout: LongWord): TWaitResult;
begin
  Result := TWaitResult(BasicEventWaitFor(Timeout, FHandle));
end;

constructor TSimpleEvent.Create;
begin
  inherited Create(nil, True, False, '');
end;

end.

{ Locks for the one thread, which never has to wait for them. }
unit ConcurrentLocks;

{$I settings.inc}{$namespace java.util.concurrent.locks}

interface

type
  ICondition = class(JLObject)
    function awaitNanos(Time: Int64): Int64; virtual; abstract;
    procedure signal; virtual; abstract;
    procedure signalAll; virtual; abstract;
  end;

  ILock = class(JLObject)
    procedure lock; virtual; abstract;
    function tryLock: Boolean; virtual; abstract;
    procedure unlock; virtual; abstract;
    function newCondition: ICondition; virtual; abstract;
  end;

  JReentrantLock = class(ILock)
    Holds: Integer;
    constructor Create;
    constructor Create(IsFair: Boolean);
    procedure CheckHeld;
    procedure lock; override;
    function tryLock: Boolean; override;
    procedure unlock; override;
    function newCondition: ICondition; override;
    function isLocked: Boolean; virtual;
    function isHeldByCurrentThread: Boolean; virtual;
    function getHoldCount: Integer; virtual;
  end;

implementation

uses Natives, LangThrowables;

type
  { Nobody else can signal it, so a wait takes all of its time. }
  TCondition = class(ICondition)
    Lock: JReentrantLock;
    constructor Create(Owner: JReentrantLock);
    function awaitNanos(Time: Int64): Int64; override;
    procedure signal; override;
    procedure signalAll; override;
  end;

constructor JReentrantLock.Create;
begin
end;

constructor JReentrantLock.Create(IsFair: Boolean);
begin
end;

procedure JReentrantLock.CheckHeld;
begin
  if Holds = 0 then
    raise JIllegalMonitorStateException.Create;
end;

procedure JReentrantLock.lock;
begin
  Inc(Holds);
end;

function JReentrantLock.tryLock: Boolean;
begin
  lock;
  Result := True;
end;

procedure JReentrantLock.unlock;
begin
  CheckHeld;
  Dec(Holds);
end;

function JReentrantLock.newCondition: ICondition;
begin
  Result := TCondition.Create(Self);
end;

function JReentrantLock.isLocked: Boolean;
begin
  Result := Holds > 0;
end;

function JReentrantLock.isHeldByCurrentThread: Boolean;
begin
  Result := Holds > 0;
end;

function JReentrantLock.getHoldCount: Integer;
begin
  Result := Holds;
end;

constructor TCondition.Create(Owner: JReentrantLock);
begin
  Lock := Owner;
end;

function TCondition.awaitNanos(Time: Int64): Int64;
begin
  Lock.CheckHeld;
  if Time > 0 then
    Native.sleep((Time - 1) div 1000000 + 1);
  Result := 0;
end;

procedure TCondition.signal;
begin
  Lock.CheckHeld;
end;

procedure TCondition.signalAll;
begin
  Lock.CheckHeld;
end;

end.

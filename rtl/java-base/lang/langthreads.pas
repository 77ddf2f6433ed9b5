{ The one thread. Thread has no start, so a program that calls it does not build. }
unit LangThreads;

{$I settings.inc}{$namespace java.lang}

interface

uses LangInterfaces, UtilFunctions;

type
  JThreadGroup = class(JLObject) end;

  JThread = class(IRunnable)
    Task: IRunnable;
    Title: JLString;
    Priority: Integer;
    IsFlagged: Boolean;
    constructor Create;
    constructor Create(Body: IRunnable);
    constructor Create(Body: IRunnable; Name: JLString);
    constructor Create(Group: JThreadGroup; Body: IRunnable; Name: JLString; StackSize: Int64);
    class function currentThread: JThread; static;
    class procedure sleep(Milliseconds: Int64); static;
    class function interrupted: Boolean; static;
    class procedure yield; static;
    class procedure onSpinWait; static;
    procedure run; override;
    procedure interrupt; virtual;
    function isInterrupted: Boolean; virtual;
    function getId: Int64; virtual;
    function getName: JLString; virtual;
    procedure setName(Name: JLString); virtual;
    function getPriority: Integer; virtual;
    procedure setPriority(Level: Integer); virtual;
  end;

  JThreadLocal = class(JLObject)
    Held: JLObject;
    IsSet: Boolean;
    class function withInitial(Source: ISupplier): JThreadLocal; static;
    function initialValue: JLObject; virtual;
    function get: JLObject; virtual;
    procedure &set(Value: JLObject); virtual;
    procedure remove; virtual;
  end;

implementation

uses Natives, Basics, LangThrowables;

const
  NormalPriority = 5;

type
  TSuppliedLocal = class(JThreadLocal)
    Source: ISupplier;
    function initialValue: JLObject; override;
  end;

var
  MainThread: JThread;

constructor JThread.Create;
begin
  Create(nil, 'Thread-0');
end;

constructor JThread.Create(Body: IRunnable);
begin
  Create(Body, 'Thread-0');
end;

constructor JThread.Create(Body: IRunnable; Name: JLString);
begin
  Task := Body;
  Title := Name;
  Priority := NormalPriority;
end;

constructor JThread.Create(Group: JThreadGroup; Body: IRunnable; Name: JLString; StackSize: Int64);
begin
  Create(Body, Name);
end;

class function JThread.currentThread: JThread;
begin
  if MainThread = nil then
    MainThread := JThread.Create(nil, 'main');
  Result := MainThread;
end;

class procedure JThread.sleep(Milliseconds: Int64);
begin
  if Milliseconds < 0 then
    raise JIllegalArgumentException.Create('timeout value is negative');
  if interrupted then
    raise JInterruptedException.Create('sleep interrupted');
  Native.sleep(Milliseconds);
end;

class function JThread.interrupted: Boolean;
begin
  Result := currentThread.IsFlagged;
  currentThread.IsFlagged := False;
end;

class procedure JThread.yield;
begin
end;

class procedure JThread.onSpinWait;
begin
end;

procedure JThread.run;
begin
  if Task <> nil then
    Task.run;
end;

procedure JThread.interrupt;
begin
  IsFlagged := True;
end;

function JThread.isInterrupted: Boolean;
begin
  Result := IsFlagged;
end;

function JThread.getId: Int64;
begin
  Result := 1;
end;

function JThread.getName: JLString;
begin
  Result := Title;
end;

procedure JThread.setName(Name: JLString);
begin
  Title := Name;
end;

function JThread.getPriority: Integer;
begin
  Result := Priority;
end;

procedure JThread.setPriority(Level: Integer);
begin
  Priority := Level;
end;

class function JThreadLocal.withInitial(Source: ISupplier): JThreadLocal;
begin
  Require(Source);
  Result := TSuppliedLocal.Create;
  TSuppliedLocal(Result).Source := Source;
end;

function JThreadLocal.initialValue: JLObject;
begin
  Result := nil;
end;

function JThreadLocal.get: JLObject;
begin
  if not IsSet then
  begin
    Held := initialValue;
    IsSet := True;
  end;
  Result := Held;
end;

procedure JThreadLocal.&set(Value: JLObject);
begin
  Held := Value;
  IsSet := True;
end;

procedure JThreadLocal.remove;
begin
  Held := nil;
  IsSet := False;
end;

function TSuppliedLocal.initialValue: JLObject;
begin
  Result := Source.get;
end;

end.

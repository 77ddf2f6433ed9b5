{ Threads, and running their calls on the main thread. }

type
  TThreadMethod = procedure of object;
  TThreadExecuteHandler = TThreadMethod;
  TThread = class;
  TSynchronizeProcVar = procedure;
  TThreadReportStatus = procedure(const Status: AnsiString) of object;
  TThreadStatusNotifyEvent = procedure(Sender: TThread; const Status: AnsiString) of object;
  TThreadExecuteStatusHandler = procedure(ReportStatus: TThreadReportStatus) of object;
  TNotifyCallBack = procedure(Sender: TObject; Data: Pointer);
  TThreadStatusNotifyCallBack = procedure(Sender: TThread; Data: Pointer; const Status: AnsiString);
  TThreadExecuteCallBack = procedure(Data: Pointer);
  TThreadExecuteStatusCallBack = procedure(Data: Pointer; ReportStatus: TThreadReportStatus);
  TThreadPriority = (tpIdle, tpLowest, tpLower, tpNormal, tpHigher, tpHighest, tpTimeCritical);

  { A thread that runs Execute. }
  TThread = class
  private
    FThreadID: TThreadID;
    FStackSize: SizeUInt;
    FSuspended, FFreeOnTerminate: Boolean;
    { Read and written with the interlocked routines, so that other threads see them. }
    FTerminated, FFinished: LongInt;
    FReturnValue: LongInt;
    FPriority: TThreadPriority;
    FOnTerminate: TNotifyEvent;
    FFatalException: TObject;
    function GetTerminated: Boolean;
    function GetFinished: Boolean;
    procedure CallOnTerminate;
    procedure SetSuspended(Value: Boolean);
    procedure Finish;
  protected
    procedure Execute; virtual; abstract;
    procedure DoTerminate; virtual;
    { For descendants to wake themselves in. }
    procedure TerminatedSet; virtual;
    property ReturnValue: LongInt read FReturnValue write FReturnValue;
    property Terminated: Boolean read GetTerminated;
  public
    constructor Create(CreateSuspended: Boolean; StackSize: SizeUInt = DefaultStackSize);
    procedure AfterConstruction; override;
    destructor Destroy; override;
    { A suspended thread that runs a procedure and then frees itself. }
    class function CreateAnonymousThread(Body: TProcedure): TThread; static;
    procedure Start;
    procedure Resume;
    { Asks Execute to end. }
    procedure Terminate;
    { Waits for the thread to end, and returns its ReturnValue. }
    function WaitFor: LongInt;
    { Runs a method on the main thread, and waits for it. }
    class procedure Synchronize(Thread: TThread; Method: TThreadMethod); overload; static;
    procedure Synchronize(Method: TThreadMethod); overload;
    { Runs a method on the main thread without waiting. }
    class procedure Queue(Thread: TThread; Method: TThreadMethod); overload; static;
    procedure Queue(Method: TThreadMethod); overload;
    { Leaves the call for later even on the main thread. }
    class procedure ForceQueue(Thread: TThread; Method: TThreadMethod); overload; static;
    procedure ForceQueue(Method: TThreadMethod); overload;
    class procedure Sleep(Milliseconds: LongWord); static;
    class procedure Yield; static;
    class function GetTickCount64: QWord; static;
    class function ProcessorCount: LongWord; static;
    { The thread that is running, which is nil unless a TThread started it. }
    class function CurrentThread: TThread; static;
    { Drops the calls that a thread has left and does not wait for. }
    class procedure RemoveQueuedEvents(Thread: TThread); static;
    { Runs a method in a thread that then frees itself. }
    class function ExecuteInThread(Method: TThreadMethod; WhenDone: TNotifyEvent = nil): TThread;
      overload; static;
    class function ExecuteInThread(Body: TThreadExecuteCallBack; Data: Pointer = nil;
      WhenDone: TNotifyCallBack = nil): TThread; overload; static;
    { OnStatus gets each new status that the thread reports, on the main thread. }
    class function ExecuteInThread(Method: TThreadExecuteStatusHandler;
      OnStatus: TThreadStatusNotifyEvent; WhenDone: TNotifyEvent = nil): TThread; overload; static;
    class function ExecuteInThread(Body: TThreadExecuteStatusCallBack;
      OnStatus: TThreadStatusNotifyCallBack; Data: Pointer = nil;
      WhenDone: TNotifyCallBack = nil): TThread; overload; static;
    { Whether the running thread has been asked to end. }
    class function CheckTerminated: Boolean; static;
    { Sets the ReturnValue of the running thread. }
    class procedure SetReturnValue(Value: LongInt); static;
    class function GetTickCount: LongWord; static;
    class function IsSingleProcessor: Boolean; static;
    { Gives way to other threads for a moment. }
    class procedure SpinWait(Iterations: LongWord); static;
    property FatalException: TObject read FFatalException;
    property Finished: Boolean read GetFinished;
    property FreeOnTerminate: Boolean read FFreeOnTerminate write FFreeOnTerminate;
    property Handle: TThreadID read FThreadID;
    { Kept, but not applied. }
    property Priority: TThreadPriority read FPriority write FPriority;
    property Suspended: Boolean read FSuspended write SetSuspended;
    property ThreadID: TThreadID read FThreadID;
    property OnTerminate: TNotifyEvent read FOnTerminate write FOnTerminate;
  end;

var
  MainThreadID: TThreadID;
  { Called when a thread has left a call for the main thread. }
  WakeMainThread: TNotifyEvent;

{ Runs the calls that threads have left, after waiting up to Timeout milliseconds for one. }
function CheckSynchronize(Timeout: LongInt = 0): Boolean;

type
  { Runs a method or a callback that can report its progress to the main thread. }
  TReportingThread = class(TThread)
    Method: TThreadExecuteStatusHandler;
    OnStatus: TThreadStatusNotifyEvent;
    Plain: TThreadExecuteCallBack;
    Reporting: TThreadExecuteStatusCallBack;
    StatusCallback: TThreadStatusNotifyCallBack;
    DoneCallback: TNotifyCallBack;
    Data: Pointer;
    Status: AnsiString;
    constructor Create;
    procedure ShowStatus;
    procedure Report(const NewStatus: AnsiString);
    procedure CallWhenDone(Sender: TObject);
    procedure StartWith(AData: Pointer; WhenDone: TNotifyCallBack);
    procedure Execute; override;
  end;

constructor TReportingThread.Create;
begin
  inherited Create(True);
  FreeOnTerminate := True;
end;

procedure TReportingThread.ShowStatus;
begin
  if Assigned(OnStatus) then
    OnStatus(Self, Status);
  if Assigned(StatusCallback) then
    StatusCallback(Self, Data, Status);
end;

procedure TReportingThread.Report(const NewStatus: AnsiString);
begin
  if NewStatus = Status then
    Exit;
  Status := NewStatus;
  if Assigned(OnStatus) or Assigned(StatusCallback) then
    Synchronize(@ShowStatus);
end;

procedure TReportingThread.CallWhenDone(Sender: TObject);
begin
  DoneCallback(Sender, Data);
end;

procedure TReportingThread.StartWith(AData: Pointer; WhenDone: TNotifyCallBack);
begin
  Data := AData;
  DoneCallback := WhenDone;
  if Assigned(WhenDone) then
    OnTerminate := @CallWhenDone;
  Start;
end;

procedure TReportingThread.Execute;
begin
  if Assigned(Method) then
    Method(@Report)
  else if Assigned(Reporting) then
    Reporting(Data, @Report)
  else
    Plain(Data);
end;

class function TThread.ExecuteInThread(Method: TThreadExecuteStatusHandler;
  OnStatus: TThreadStatusNotifyEvent; WhenDone: TNotifyEvent): TThread;
begin
  Result := TReportingThread.Create;
  TReportingThread(Result).Method := Method;
  TReportingThread(Result).OnStatus := OnStatus;
  Result.OnTerminate := WhenDone;
  Result.Start;
end;

class function TThread.ExecuteInThread(Body: TThreadExecuteCallBack; Data: Pointer;
  WhenDone: TNotifyCallBack): TThread;
begin
  Result := TReportingThread.Create;
  TReportingThread(Result).Plain := Body;
  TReportingThread(Result).StartWith(Data, WhenDone);
end;

class function TThread.ExecuteInThread(Body: TThreadExecuteStatusCallBack;
  OnStatus: TThreadStatusNotifyCallBack; Data: Pointer; WhenDone: TNotifyCallBack): TThread;
begin
  Result := TReportingThread.Create;
  TReportingThread(Result).Reporting := Body;
  TReportingThread(Result).StatusCallback := OnStatus;
  TReportingThread(Result).StartWith(Data, WhenDone);
end;

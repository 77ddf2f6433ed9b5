{$mode objfpc}{$H+}
uses
  CThreads, Classes, SyncObjs;
type
  TWorker = class(TThread)
    procedure Execute; override;
    procedure Report;
  end;
var
  Lock: TCriticalSection;
  Go: TEventObject;
  Guarded, Atomic, Reports: LongInt;

procedure TWorker.Execute;
var
  I: LongInt;
begin
  Go.WaitFor(INFINITE);
  for I := 1 to 1000 do
  begin
    Lock.Enter;
    Inc(Guarded);
    Lock.Leave;
    InterlockedIncrement(Atomic);
  end;
  Synchronize(@Report);
  ReturnValue := 7;
end;

procedure TWorker.Report;
begin
  Inc(Reports, Ord(GetCurrentThreadId = MainThreadID));
end;

var
  Workers: array[1..3] of TWorker;
  I: LongInt;
begin
  Lock := TCriticalSection.Create;
  Go := TSimpleEvent.Create;
  for I := 1 to 3 do
    Workers[I] := TWorker.Create(False);
  Go.SetEvent;
  for I := 1 to 3 do
  begin
    Write(Workers[I].WaitFor, ' ');
    Workers[I].Free;
  end;
  WriteLn(Guarded, ' ', Atomic, ' ', Reports);
end.
// jvm only

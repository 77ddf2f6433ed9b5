{ Running a program, and every way of ending it. }

const
  StackSize = 256 * 1024 * 1024;
  ShownFrames = 12;

type
  JRunnable = interface external 'java.lang' name 'Runnable'
    procedure run;
  end;

  JThreadGroup = class external 'java.lang' name 'ThreadGroup' (JLObject) end;

  JThread = class external 'java.lang' name 'Thread' (JLObject)
  public
    constructor Create(Group: JThreadGroup; Task: JRunnable; Name: JLString; Stack: Int64);
    procedure start;
    procedure join;
  end;

  JErrorStream = class external 'java.io' name 'PrintStream' (JLObject)
  public
    procedure print(Line: JLString);
  end;

  JStandardStreams = class external 'java.lang' name 'System' (JLObject)
  public
    class var err: JErrorStream;
  end;

  { The compiler derives a class that knows the units. The last of them is the program. }
  FpcProgram = class(JLObject, JRunnable)
  public
    Units, Initialized: LongInt;
    procedure fpcInitializeUnit(Index: LongInt); virtual; abstract;
    procedure fpcFinalizeUnit(Index: LongInt); virtual; abstract;
    procedure fpcMainBlock; virtual; abstract;
    procedure run;
  end;

var
  Running: FpcProgram;
  AddedExitProcs: array of TProcedure;
  { Shown after the units have flushed their output. }
  LastWords: JLString;

procedure AddExitProc(Proc: TProcedure);
begin
  SetLength(AddedExitProcs, Length(AddedExitProcs) + 1);
  AddedExitProcs[High(AddedExitProcs)] := Proc;
end;

{ Notes a heading, and the lines of the program that led to an error. }
procedure NoteLines(Heading: JLString; Thrown: JLThrowable);
var
  Report: JLStringBuilder;
  Frames: TJStackTrace;
  I, Shown: LongInt;
begin
  ErrorAddr := Pointer(Thrown);
  Report := JLStringBuilder.Create(Heading);
  Frames := Thrown.getStackTrace;
  Shown := 0;
  for I := 0 to High(Frames) do
    if (Shown < ShownFrames) and (Frames[I].getLineNumber > 0) and
      not Frames[I].getClassName.startsWith('java.') and
      not Frames[I].getClassName.startsWith('org.freepascal.rtl.') then
    begin
      Report.append(JLString('  at ')).append(Frames[I].toString).append(WideChar(10));
      Inc(Shown);
    end;
  LastWords := Report.toString;
end;

procedure NoteError(Code: LongInt; Thrown: JLThrowable);
var
  Heading: JLStringBuilder;
begin
  ExitCode := Code;
  ErrorCode := Code;
  Heading := JLStringBuilder.Create(JLString('Runtime error ')).append(Code);
  if not (Thrown is FpcRunTimeError) then
    Heading.append(JLString(': ')).append(Thrown.toString);
  NoteLines(Heading.append(WideChar(10)).toString, Thrown);
end;

procedure NoteUnhandled(Thrown: JLThrowable);
var
  Raised: TObject;
begin
  Raised := nil;
  if not (Thrown is FpcJump) then
    Raised := fpcBeginHandling(Thrown).Raised;
  if (Raised <> nil) and Assigned(ExceptProc) then
  begin
    ExitCode := ErrorUnhandled;
    ExceptProc(Raised, nil, 0, nil);
    NoteLines('', Thrown);
  end
  else
    NoteError(ErrorNumber(Thrown), Thrown);
end;

{ Each step is struck off before it runs, so one that halts or fails does not run again. }
function RanExitStep: Boolean;
var
  Step: TProcedure;
begin
  Result := True;
  if ExitProc <> nil then
  begin
    Step := TProcedure(ExitProc);
    ExitProc := nil;
    Step();
  end
  else if Length(AddedExitProcs) > 0 then
  begin
    Step := AddedExitProcs[High(AddedExitProcs)];
    SetLength(AddedExitProcs, High(AddedExitProcs));
    Step();
  end
  else if (Running <> nil) and (Running.Initialized > 0) then
  begin
    Dec(Running.Initialized);
    Running.fpcFinalizeUnit(Running.Initialized);
  end
  else
    Result := False;
end;

procedure EndProgram;
var
  More: Boolean;
begin
  More := True;
  while More do
    try
      More := RanExitStep;
    except
      NoteUnhandled(fpcPassOn(Handling));
    end;
  if (LastWords <> nil) and (ErrorAddr <> nil) then
    JStandardStreams.err.print(LastWords);
  if Cardinal(ExitCode) > 255 then
    ExitCode := 255;
  JLSystem.exit(ExitCode);
end;

procedure Halt(Status: LongInt);
begin
  ExitCode := Status;
  EndProgram;
end;

procedure RunError(Code: Word);
begin
  NoteError(Code, FpcRunTimeError.Create(Code));
  EndProgram;
end;

procedure FpcProgram.run;
begin
  try
    while Initialized < Units do
    begin
      fpcInitializeUnit(Initialized);
      Inc(Initialized);
    end;
    fpcMainBlock;
  except
    NoteUnhandled(fpcPassOn(Handling));
  end;
  EndProgram;
end;

{ The only routine that starts a thread: recursion needs a deeper stack than Java's main has. }
procedure RunOnDeepStack(Task: JRunnable);
var
  Thread: JThread;
begin
  Thread := JThread.Create(nil, Task, 'main', StackSize);
  Thread.start;
  Thread.join;
end;

procedure fpcRunProgram(Task: FpcProgram; UnitCount: LongInt; Name: JLString;
  Arguments: TJStringArray);
begin
  fpcProgramName := UnicodeString(Name);
  fpcArguments := Arguments;
  Task.Units := UnitCount;
  Running := Task;
  RunOnDeepStack(Task);
end;

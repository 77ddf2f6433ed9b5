{ Starting and ending a program, run-time errors and exceptions. }

type
  TExceptProc = procedure(Obj: TObject; Address: CodePointer; FrameCount: LongInt;
    Frames: PCodePointer);
  { Makes the exception for a run-time error. Code is 217 for a Java exception with no number. }
  TErrorObjectProc = function(Code: LongInt; Cause: JLThrowable): TObject;
  TAssertErrorProc = procedure(const Text, FileName: ShortString; Line: LongInt; Address: Pointer);
  TAbstractErrorProc = procedure;

  { A failed check. }
  FpcRunTimeError = class(JLException)
  public
    errornr: LongInt;
    constructor Create(Number: LongInt);
  end;

var
  ExitCode: LongInt;
  ErrorCode: Word;
  ErrorAddr: CodePointer;
  { Runs when the program ends, and may chain to its earlier value. }
  ExitProc: CodePointer;
  { Reports an exception that nothing handled. The program then ends with status 217. }
  ExceptProc: TExceptProc;
  AssertErrorProc: TAssertErrorProc;
  AbstractErrorProc: TAbstractErrorProc;
  { With it, handlers see run-time errors as Pascal exceptions. }
  fpcErrorObjectProc: TErrorObjectProc;
  { The program's arguments, without its name. }
  fpcArguments: TJStringArray;
  fpcProgramName: UnicodeString;

{ Finalises the units and ends the program. }
procedure Halt(Status: LongInt = 0);
{ Ends the program with a run-time error that no handler sees. }
procedure RunError(Code: Word = 0);
procedure AddExitProc(Proc: TProcedure);
{ Raises a run-time error, as a failed check does. }
procedure fpcError(Code: LongInt);
{ What a failed Assert calls. }
procedure fpcAssertFailed(const Text, FileName: ShortString; Line: LongInt);

{ The exception being handled, or nil. }
function ExceptObject: TObject;
{ Keeps the exception being handled from being freed. }
function AcquireExceptionObject: Pointer;
procedure ReleaseExceptionObject;

{ Throwable and its kinds. None has a stack trace. }
unit LangThrowables;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers;

type
  JThrowable = class;
  TThrowables = array of JThrowable;
  TJavaPrintStream = class external 'java.io' name 'PrintStream' (JLObject)
    procedure print(Text: JLString);
  end;
  TJavaPrintWriter = class external 'java.io' name 'PrintWriter' (JLObject)
    procedure print(Text: JLString);
  end;

  JThrowable = class(JLObject, AlsoSerializable)
    Text: JLString;
    { The throwable itself, until a cause is given. }
    Reason: JThrowable;
    Suppressed: TThrowables;
    IsSuppressionOff, IsBeingReported: Boolean;
    constructor Create;
    constructor Create(Message: JLString);
    constructor Create(Message: JLString; Cause: JThrowable);
    constructor Create(Message: JLString; Cause: JThrowable; MaySuppress, HasTrace: Boolean);
    constructor Create(Cause: JThrowable);
    function getMessage: JLString; virtual;
    function getLocalizedMessage: JLString; virtual;
    function getCause: JThrowable; virtual;
    function initCause(Cause: JThrowable): JThrowable; virtual;
    procedure addSuppressed(Other: JThrowable); virtual;
    function getSuppressed: TThrowables; virtual;
    function fillInStackTrace: JThrowable; virtual;
    function getStackTrace: TJStackTrace; virtual;
    procedure setStackTrace(Trace: TJStackTrace); virtual;
    procedure printStackTrace; virtual;
    procedure printStackTrace(Target: TJavaPrintStream); virtual;
    procedure printStackTrace(Target: TJavaPrintWriter); virtual;
    function toString: JLString; override;
    { A line for it, and for each of its causes. }
    function Report: JLString;
  end;

  JStackTraceElement = class(JLObject)
    function getClassName: JLString; virtual; abstract;
    function getMethodName: JLString; virtual; abstract;
    function getFileName: JLString; virtual; abstract;
    function getLineNumber: Integer; virtual; abstract;
  end;

  JException = class(JThrowable) end;
  JCloneNotSupportedException = class(JException) end;
  JInterruptedException = class(JException) end;

  JRuntimeException = class(JException) end;
  JArithmeticException = class(JRuntimeException) end;
  JArrayStoreException = class(JRuntimeException) end;
  JClassCastException = class(JRuntimeException) end;
  JIllegalArgumentException = class(JRuntimeException) end;
  JNumberFormatException = class(JIllegalArgumentException) end;
  JIllegalMonitorStateException = class(JRuntimeException) end;
  JIllegalStateException = class(JRuntimeException) end;
  JNegativeArraySizeException = class(JRuntimeException) end;
  JNullPointerException = class(JRuntimeException) end;
  JSecurityException = class(JRuntimeException) end;
  JUnsupportedOperationException = class(JRuntimeException) end;

  JIndexOutOfBoundsException = class(JRuntimeException)
    constructor Create(Index: Integer); overload;
  end;

  JArrayIndexOutOfBoundsException = class(JIndexOutOfBoundsException)
    constructor Create(Index: Integer); overload;
  end;

  JStringIndexOutOfBoundsException = class(JIndexOutOfBoundsException)
    constructor Create(Index: Integer); overload;
  end;

  JError = class(JThrowable) end;
  JVirtualMachineError = class(JError) end;
  JInternalError = class(JVirtualMachineError) end;
  JOutOfMemoryError = class(JVirtualMachineError) end;
  JStackOverflowError = class(JVirtualMachineError) end;
  JLinkageError = class(JError) end;
  JExceptionInInitializerError = class(JLinkageError) end;
  JNoClassDefFoundError = class(JLinkageError) end;
  JIncompatibleClassChangeError = class(JLinkageError) end;
  JAbstractMethodError = class(JIncompatibleClassChangeError) end;
  JNoSuchFieldError = class(JIncompatibleClassChangeError) end;

  JAssertionError = class(JError)
    constructor Create(Detail: JLObject); overload;
    constructor Create(Detail: Integer); overload;
    constructor Create(Detail: Int64); overload;
  end;

function OutOfBounds(Index, Size: Integer): JLString;

implementation

uses Basics, Numerals, LangSystem;

function OutOfBounds(Index, Size: Integer): JLString;
begin
  Result := Joined(['Index ', Decimal(Index), ' out of bounds for length ', Decimal(Size)]);
end;

constructor JThrowable.Create;
begin
  Reason := Self;
end;

constructor JThrowable.Create(Message: JLString);
begin
  Text := Message;
  Reason := Self;
end;

constructor JThrowable.Create(Message: JLString; Cause: JThrowable);
begin
  Text := Message;
  Reason := Cause;
end;

constructor JThrowable.Create(Message: JLString; Cause: JThrowable; MaySuppress, HasTrace: Boolean);
begin
  Create(Message, Cause);
  IsSuppressionOff := not MaySuppress;
end;

constructor JThrowable.Create(Cause: JThrowable);
begin
  Reason := Cause;
  if Cause <> nil then
    Text := Cause.toString;
end;

function JThrowable.getMessage: JLString;
begin
  Result := Text;
end;

function JThrowable.getLocalizedMessage: JLString;
begin
  Result := getMessage;
end;

function JThrowable.getCause: JThrowable;
begin
  if Reason = Self then
    Exit(nil);
  Result := Reason;
end;

function JThrowable.initCause(Cause: JThrowable): JThrowable;
begin
  if Reason <> Self then
    raise JIllegalStateException.Create(
      Joined(['Can''t overwrite cause with ', TextOf(Cause)]), Self);
  if Cause = Self then
    raise JIllegalArgumentException.Create('Self-causation not permitted', Self);
  Reason := Cause;
  Result := Self;
end;

procedure JThrowable.addSuppressed(Other: JThrowable);
begin
  if Other = Self then
    raise JIllegalArgumentException.Create('Self-suppression not permitted', Self);
  Require(Other);
  if IsSuppressionOff then
    Exit;
  Suppressed := TThrowables(Resized(JLObject(getSuppressed), Length(Suppressed) + 1));
  Suppressed[High(Suppressed)] := Other;
end;

function JThrowable.getSuppressed: TThrowables;
var
  I: Integer;
begin
  SetLength(Result, Length(Suppressed));
  for I := 0 to High(Suppressed) do
    Result[I] := Suppressed[I];
end;

function JThrowable.fillInStackTrace: JThrowable;
begin
  Result := Self;
end;

function JThrowable.getStackTrace: TJStackTrace;
begin
  SetLength(Result, 0);
end;

procedure JThrowable.setStackTrace(Trace: TJStackTrace);
begin
  Require(JLObject(Trace));
end;

procedure JThrowable.printStackTrace;
begin
  JSystem.err.Emit(Report);
end;

procedure JThrowable.printStackTrace(Target: TJavaPrintStream);
begin
  Target.print(Report);
end;

procedure JThrowable.printStackTrace(Target: TJavaPrintWriter);
begin
  Target.print(Report);
end;

function JThrowable.toString: JLString;
begin
  Result := getLocalizedMessage;
  if Result = nil then
    Exit(getClass.getName);
  Result := Joined([getClass.getName, ': ', Result]);
end;

function JThrowable.Report: JLString;
begin
  if IsBeingReported then
    Exit(Joined(['[CIRCULAR REFERENCE: ', TextOf(Self), ']'#10]));
  Result := Joined([TextOf(Self), #10]);
  IsBeingReported := True;
  if getCause <> nil then
    Result := Joined([Result, 'Caused by: ', getCause.Report]);
  IsBeingReported := False;
end;

constructor JIndexOutOfBoundsException.Create(Index: Integer);
begin
  inherited Create(Joined(['Index out of range: ', Decimal(Index)]));
end;

constructor JArrayIndexOutOfBoundsException.Create(Index: Integer);
begin
  inherited Create(Joined(['Array index out of range: ', Decimal(Index)]));
end;

constructor JStringIndexOutOfBoundsException.Create(Index: Integer);
begin
  inherited Create(Joined(['String index out of range: ', Decimal(Index)]));
end;

constructor JAssertionError.Create(Detail: JLObject);
begin
  inherited Create(TextOf(Detail));
  if Detail is JThrowable then
    Reason := JThrowable(Detail);
end;

constructor JAssertionError.Create(Detail: Integer);
begin
  inherited Create(Decimal(Detail));
end;

constructor JAssertionError.Create(Detail: Int64);
begin
  inherited Create(Decimal(Detail));
end;

end.

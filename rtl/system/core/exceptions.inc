{ Raising and handling exceptions. }

type
  JArithmeticException = class external 'java.lang' name 'ArithmeticException' (JLThrowable) end;
  JNullPointerException = class external 'java.lang' name 'NullPointerException' (JLThrowable) end;
  JIndexException = class external 'java.lang' name 'IndexOutOfBoundsException' (JLThrowable) end;
  JClassCastException = class external 'java.lang' name 'ClassCastException' (JLThrowable) end;
  JArrayStoreException = class external 'java.lang' name 'ArrayStoreException' (JLThrowable) end;
  JStackOverflowError = class external 'java.lang' name 'StackOverflowError' (JLThrowable) end;
  JOutOfMemoryError = class external 'java.lang' name 'OutOfMemoryError' (JLThrowable) end;

  { A stack trace would take most of the time that raising takes. }
  FpcTraceless = class(JLRuntimeException)
  public
    function fillInStackTrace: JLThrowable; override;
  end;

  { Carries an exception that is no Java Throwable. }
  FpcException = class(FpcTraceless)
  public
    Raised: TObject;
    function getMessage: JLString; override;
  end;

  { A goto out of a routine, or Fail. No handler sees it. }
  FpcJump = class(FpcTraceless)
  public
    Frame: JLObject;
    Target: JLString;
  end;

  { An exception while a handler runs. }
  FpcHandling = class(JLObject)
  public
    Thrown: JLThrowable;
    Raised: TObject;
    { Raised again, so not to be freed. }
    Kept: Boolean;
    Acquisitions: LongInt;
    Outer: FpcHandling;
  end;

threadvar
  Handling: FpcHandling;

function FpcTraceless.fillInStackTrace: JLThrowable;
begin
  Result := Self;
end;

function FpcException.getMessage: JLString;
begin
  Result := JLString(UnicodeString(Raised.ToString));
end;

constructor FpcRunTimeError.Create(Number: LongInt);
begin
  inherited Create(JLString('Runtime error ').concat(JLString.valueOf(Number)));
  errornr := Number;
end;

procedure fpcError(Code: LongInt);
begin
  raise FpcRunTimeError.Create(Code);
end;

procedure fpcAssertFailed(const Text, FileName: ShortString; Line: LongInt);
begin
  if Assigned(AssertErrorProc) then
    AssertErrorProc(Text, FileName, Line, nil)
  else
    fpcError(ErrorAssertion);
end;

function fpcThrowable(Raised: JLObject): JLThrowable;
begin
  if Raised is JLThrowable then
    Exit(JLThrowable(Raised));
  Result := FpcException.Create;
  FpcException(Result).Raised := TObject(Raised);
  { The handler that caught it must not free it. }
  if (Handling <> nil) and (JLObject(Handling.Raised) = Raised) then
    Handling.Kept := True;
end;

function fpcJumpTo(Frame: JLObject; Target: JLString): FpcJump;
begin
  Result := FpcJump.Create;
  Result.Frame := Frame;
  Result.Target := Target;
end;

function fpcIsFail(Thrown: JLThrowable): Boolean;
begin
  Result := (Thrown is FpcJump) and (FpcJump(Thrown).Target = nil);
end;

function ErrorNumber(Thrown: JLThrowable): LongInt;
begin
  if Thrown is FpcRunTimeError then
    Result := FpcRunTimeError(Thrown).errornr
  else if Thrown is JArithmeticException then
    Result := ErrorDivisionByZero
  else if Thrown is JNullPointerException then
    Result := ErrorAccessViolation
  else if Thrown is JIndexException then
    Result := ErrorRange
  else if (Thrown is JClassCastException) or (Thrown is JArrayStoreException) then
    Result := ErrorInvalidCast
  else if Thrown is JStackOverflowError then
    Result := ErrorStackOverflow
  else if Thrown is JOutOfMemoryError then
    Result := ErrorOutOfMemory
  else
    Result := ErrorUnhandled;
end;

function fpcBeginHandling(Thrown: JLThrowable): FpcHandling;
begin
  if Thrown is FpcJump then
    raise Thrown;
  Result := FpcHandling.Create;
  Result.Thrown := Thrown;
  if Thrown is FpcException then
    Result.Raised := FpcException(Thrown).Raised
  else if Assigned(fpcErrorObjectProc) then
    Result.Raised := fpcErrorObjectProc(ErrorNumber(Thrown), Thrown);
  Result.Outer := Handling;
  Handling := Result;
end;

procedure fpcEndHandling(Ended: FpcHandling);
begin
  Handling := Ended.Outer;
  if not Ended.Kept and (Ended.Acquisitions <= 0) then
    Ended.Raised.Free;
end;

{ What passes on an exception that no handler took. A Java exception goes on as itself. }
function fpcPassOn(Current: FpcHandling): JLThrowable;
begin
  Current.Kept := True;
  Result := Current.Thrown;
end;

{ What "raise" throws, so that changes to the Pascal exception are kept. }
function fpcRaiseAgain(Current: FpcHandling): JLThrowable;
begin
  Result := fpcPassOn(Current);
  if (Current.Raised <> nil) and (ErrorNumber(Result) <> ErrorUnhandled) then
    Result := fpcThrowable(JLObject(Current.Raised));
end;

function ExceptObject: TObject;
begin
  if Handling = nil then
    Result := nil
  else
    Result := Handling.Raised;
end;

function AcquireExceptionObject: Pointer;
begin
  Result := Pointer(ExceptObject);
  if Handling <> nil then
    Inc(Handling.Acquisitions);
end;

procedure ReleaseExceptionObject;
begin
  if Handling = nil then
    RunError(ErrorNoException);
  Dec(Handling.Acquisitions);
end;

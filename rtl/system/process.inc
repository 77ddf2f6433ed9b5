function ParamCount: LongInt;
begin
  Result := Length(fpcArguments);
end;

function ParamStr(Index: LongInt): AnsiString;
begin
  if Index = 0 then
    Result := AnsiString(fpcProgramName)
  else if (Index > 0) and (Index <= ParamCount) then
    Result := AnsiString(fpcArguments[Index - 1])
  else
    Result := '';
end;

procedure Error(Kind: TRuntimeError);
begin
  RunError(RuntimeErrorExitCodes[Kind]);
end;

procedure AbstractError;
begin
  if Assigned(AbstractErrorProc) then
    AbstractErrorProc();
  fpcError(211);
end;

procedure fpcAssert(const Message, FileName: AnsiString; Line: LongInt);
begin
  fpcAssertFailed(Message, FileName, Line);
end;

{ Output that could not be written must not pass for success. }
procedure FlushAtExit;
begin
  InOutRes := 0;
  FlushTextFiles;
  if (InOutRes <> 0) and (ExitCode = 0) then
    RunError(IOResult);
end;

type
  JLProcessHandle = interface external 'java.lang' name 'ProcessHandle'
    class function current: JLProcessHandle; static;
    function pid: Int64;
  end;

function GetProcessID: SizeUInt;
begin
  Result := SizeUInt(JLProcessHandle.current.pid);
end;

procedure EmptyMethod;
begin
end;

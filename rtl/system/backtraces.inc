function get_frame: Pointer;
begin
  Result := nil;
end;

function get_pc_addr: CodePointer;
begin
  Result := nil;
end;

function get_caller_frame(Frame: Pointer; Address: CodePointer): Pointer;
begin
  Result := nil;
end;

function get_caller_addr(Frame: Pointer; Address: CodePointer): CodePointer;
begin
  Result := nil;
end;

procedure get_caller_stackinfo(var Frame: Pointer; var Address: CodePointer);
begin
  Frame := nil;
  Address := nil;
end;

function CaptureBacktrace(Skipped, Count: SizeInt; Frames: PCodePointer): SizeInt;
begin
  Result := 0;
end;

function SysBacktraceStr(Address: CodePointer): ShortString;
begin
  Result := '  $' + HexStr(Address);
end;

procedure WriteStack(var F: Text; Thrown: JLThrowable);
var
  Frames: TJStackTrace;
  I: LongInt;
begin
  Frames := Thrown.getStackTrace;
  for I := 0 to JLMath.min(High(Frames), Max_Frame_Dump) do
    WriteLn(F, '  at ', UnicodeString(Frames[I].toString));
end;

procedure Dump_Stack(var F: Text; Frame: Pointer; Address: CodePointer);
begin
  WriteStack(F, JLThrowable.Create);
end;

procedure DumpExceptionBacktrace(var F: Text);
begin
  if Handling <> nil then
    WriteStack(F, Handling.Thrown);
end;

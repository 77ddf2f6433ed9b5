const
  TextBufferSize = 16384;

type
  { Keeps threads apart. Only the descendant that BeginThread makes needs Java's locks. }
  TOutputGuard = class
    procedure Enter; virtual; abstract;
    procedure Leave; virtual; abstract;
  end;

var
  OutputGuard: TOutputGuard;
  OutputBuffers: TFpcTextBuffer;
  { Every text file on the console shares these, which keeps what they read and write in order. }
  ConsoleBuffers: array[StdInputHandle..StdErrorHandle] of TFpcTextBuffer;

procedure EnterOutput;
begin
  if OutputGuard <> nil then
    OutputGuard.Enter;
end;

procedure LeaveOutput;
begin
  if OutputGuard <> nil then
    OutputGuard.Leave;
end;

function NewBuffer(Device: TFpcDevice; Size: LongInt): TFpcTextBuffer;
begin
  Result := TFpcTextBuffer.Create;
  Result.Device := Device;
  SetLength(Result.Bytes, Size);
end;

procedure LinkOutputBuffer(Buffer: TFpcTextBuffer);
begin
  EnterOutput;
  Buffer.Next := OutputBuffers;
  if OutputBuffers <> nil then
    OutputBuffers.Previous := Buffer;
  OutputBuffers := Buffer;
  LeaveOutput;
end;

procedure UnlinkOutputBuffer(Buffer: TFpcTextBuffer);
begin
  EnterOutput;
  if Buffer.Next <> nil then
    Buffer.Next.Previous := Buffer.Previous;
  if Buffer.Previous <> nil then
    Buffer.Previous.Next := Buffer.Next
  else if OutputBuffers = Buffer then
    OutputBuffers := Buffer.Next;
  Buffer.Previous := nil;
  Buffer.Next := nil;
  LeaveOutput;
end;

procedure FlushBuffer(Buffer: TFpcTextBuffer);
var
  Count: LongInt;
begin
  EnterOutput;
  Count := Buffer.Position;
  Buffer.Position := 0;
  if (Count > 0) and not Buffer.Device.Write(Buffer.Bytes, 0, Count) then
    ReportOSError;
  LeaveOutput;
end;

procedure FlushConsole;
begin
  FlushBuffer(ConsoleBuffers[StdOutputHandle]);
end;

procedure FlushTextFiles;
var
  Buffer: TFpcTextBuffer;
begin
  Buffer := OutputBuffers;
  while Buffer <> nil do
  begin
    FlushBuffer(Buffer);
    Buffer := Buffer.Next;
  end;
end;

procedure SysFlushStdIO;
begin
  FlushConsole;
  FlushBuffer(ConsoleBuffers[StdErrorHandle]);
end;

{ Whether I/O may go on: no error is pending, and the file is open in this direction. }
function IsOpenFor(Mode, Wanted: LongInt): Boolean;
begin
  if InOutRes <> 0 then
    Exit(False);
  Result := (Mode = Wanted) or (Mode = fmInOut);
  if Result then
    Exit;
  case Mode of
    fmInput: InOutRes := FileNotOpenForOutput;
    fmOutput: InOutRes := FileNotOpenForInput;
  else
    InOutRes := FileNotOpen;
  end;
end;

{ Whether a file has a name and is closed, as erasing and renaming require. }
function IsAssignedAndClosed(Mode: LongInt): Boolean;
begin
  if (InOutRes = 0) and (Mode <> fmClosed) then
    InOutRes := FileNotAssigned;
  Result := InOutRes = 0;
end;

procedure EraseByName(Mode: LongInt; const Name: RawByteString);
begin
  if not IsAssignedAndClosed(Mode) or fpcDeleteFile(Name) then
    Exit;
  ReportOSError;
  if fpcLastOSError = fpcIsADirectory then
    InOutRes := FileNotFound;
end;

function RenameByName(Mode: LongInt; const OldName, NewName: RawByteString): RawByteString;
begin
  Result := OldName;
  if not IsAssignedAndClosed(Mode) then
    Exit;
  if fpcRenameFile(OldName, NewName) then
    Result := NewName
  else
    ReportOSError;
end;

procedure Assign(out F: Text; const Name: RawByteString);
begin
  TextRec(F).Handle := UnusedHandle;
  TextRec(F).Mode := fmClosed;
  TextRec(F).Name := Name;
  TextRec(F).CodePage := CP_ACP;
  TextRec(F).Buffer := nil;
  case DefaultTextLineBreakStyle of
    tlbsLF: TextRec(F).LineEnd := #10;
    tlbsCRLF: TextRec(F).LineEnd := #13#10;
    tlbsCR: TextRec(F).LineEnd := #13;
  end;
end;

procedure Close(var F: Text);
begin
  if InOutRes <> 0 then
    Exit;
  if TextRec(F).Mode = fmOutput then
  begin
    FlushBuffer(TextRec(F).Buffer);
    if TextRec(F).Handle > StdErrorHandle then
      UnlinkOutputBuffer(TextRec(F).Buffer);
  end
  else if not IsOpenFor(TextRec(F).Mode, fmInput) then
    Exit;
  TextRec(F).Mode := fmClosed;
  if not fpcCloseHandle(TextRec(F).Handle) then
    ReportOSError;
end;

procedure fpcAttachText(var F: Text; Handle: THandle; Mode: LongInt; Eager: Boolean);
begin
  TextRec(F).Handle := Handle;
  TextRec(F).Mode := Mode;
  if Handle <= StdErrorHandle then
  begin
    TextRec(F).Buffer := ConsoleBuffers[Handle];
    Exit;
  end;
  TextRec(F).Buffer := NewBuffer(fpcDevice(Handle), TextBufferSize);
  TextRec(F).Buffer.Eager := Eager or IsLibrary;
  if Mode = fmOutput then
    LinkOutputBuffer(TextRec(F).Buffer);
end;

procedure OpenText(var F: Text; Mode: LongInt);
var
  Handle: THandle;
begin
  if (TextRec(F).Mode = fmInput) or (TextRec(F).Mode = fmOutput) then
    Close(F);
  if not IsAssignedAndClosed(TextRec(F).Mode) then
    Exit;
  if TextRec(F).Name <> '' then
    Handle := OpenSequential(TextRec(F).Name, Mode)
  else if Mode = fmInput then
    Handle := StdInputHandle
  else
    Handle := StdOutputHandle;
  if Handle = UnusedHandle then
    ReportOSError
  else if Mode = fmInput then
    fpcAttachText(F, Handle, fmInput)
  else
    fpcAttachText(F, Handle, fmOutput);
end;

procedure Reset(var F: Text);
begin
  OpenText(F, fmInput);
end;

procedure Rewrite(var F: Text);
begin
  OpenText(F, fmOutput);
end;

procedure Append(var F: Text);
begin
  OpenText(F, fmAppend);
end;

procedure Flush(var F: Text);
begin
  if IsOpenFor(TextRec(F).Mode, fmOutput) then
    FlushBuffer(TextRec(F).Buffer);
end;

procedure Erase(var F: Text);
begin
  EraseByName(TextRec(F).Mode, TextRec(F).Name);
end;

procedure Rename(var F: Text; const Name: RawByteString);
begin
  TextRec(F).Name := RenameByName(TextRec(F).Mode, TextRec(F).Name, Name);
end;

procedure SetTextBuf(var F: Text; var Buffer; Size: SizeInt);
begin
end;

procedure SetTextLineEnding(var F: Text; const Ending: AnsiString);
begin
  TextRec(F).LineEnd := Ending;
end;

function GetTextCodePage(var F: Text): TSystemCodePage;
begin
  Result := TextRec(F).CodePage;
end;

procedure SetTextCodePage(var F: Text; CodePage: TSystemCodePage);
begin
  TextRec(F).CodePage := CodePage;
end;

procedure fpcOpenStringOutput(var F: Text);
begin
  Assign(F, '');
  TextRec(F).Mode := fmOutput;
  TextRec(F).Buffer := NewBuffer(nil, 64);
end;

function fpcTakeString(var F: Text): AnsiString;
begin
  Result := fpcMakeString(TextRec(F).Buffer.Bytes, 0, TextRec(F).Buffer.Position);
end;

procedure fpcOpenStringInput(var F: Text; const S: AnsiString);
var
  Buffer: TFpcTextBuffer;
begin
  Buffer := TFpcTextBuffer.Create;
  Buffer.Bytes := JUArrays.copyOf(fpcStringBytes(S), Length(S));
  Buffer.Limit := Length(S);
  Assign(F, '');
  TextRec(F).Mode := fmInput;
  TextRec(F).Buffer := Buffer;
end;

function OutputIsTerminal: Boolean;
var
  Link: JIFile;
  Target: AnsiString;
begin
  { Java's console needs both input and output to be a terminal, so the link is asked first. }
  Link := JIFile.Create('/proc/self/fd/1');
  if not Link.exists then
    Exit(JLStandardStreams.console <> nil);
  try
    Target := AnsiString(Link.getCanonicalPath);
  except
    on JIIOException do
      Exit(True);
  end;
  Result := (Copy(Target, 1, 5) = '/dev/') and (Target <> '/dev/null');
end;

procedure OpenStandardFile(var F: Text; Handle: THandle; Mode: LongInt);
begin
  Assign(F, '');
  fpcAttachText(F, Handle, Mode);
end;

procedure OpenStandardFiles;
var
  Handle: THandle;
begin
  OpenConsoleDevices;
  for Handle := StdErrorHandle downto StdInputHandle do
  begin
    ConsoleBuffers[Handle] := NewBuffer(fpcDevice(Handle), TextBufferSize);
    if Handle <> StdInputHandle then
      LinkOutputBuffer(ConsoleBuffers[Handle]);
  end;
  { Nothing flushes a library when the JVM ends. }
  ConsoleBuffers[StdOutputHandle].Eager := IsLibrary or OutputIsTerminal;
  ConsoleBuffers[StdErrorHandle].Eager := True;
  OpenStandardFile(Input, StdInputHandle, fmInput);
  OpenStandardFile(Output, StdOutputHandle, fmOutput);
  OpenStandardFile(StdOut, StdOutputHandle, fmOutput);
  OpenStandardFile(ErrOutput, StdErrorHandle, fmOutput);
  OpenStandardFile(StdErr, StdErrorHandle, fmOutput);
end;

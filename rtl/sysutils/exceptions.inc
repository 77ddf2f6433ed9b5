constructor Exception.Create(const Msg: AnsiString);
begin
  FMessage := Msg;
end;

constructor Exception.CreateFmt(const Msg: AnsiString; const Args: array of const);
begin
  FMessage := Format(Msg, Args);
end;

constructor Exception.CreateRes(ResString: PAnsiString);
begin
  FMessage := ResString^;
end;

constructor Exception.CreateResFmt(ResString: PAnsiString; const Args: array of const);
begin
  FMessage := Format(ResString^, Args);
end;

constructor Exception.CreateHelp(const Msg: AnsiString; AHelpContext: LongInt);
begin
  FMessage := Msg;
  FHelpContext := AHelpContext;
end;

constructor Exception.CreateFmtHelp(const Msg: AnsiString; const Args: array of const;
  AHelpContext: LongInt);
begin
  CreateHelp(Format(Msg, Args), AHelpContext);
end;

constructor Exception.CreateResHelp(ResString: PAnsiString; AHelpContext: LongInt);
begin
  CreateHelp(ResString^, AHelpContext);
end;

constructor Exception.CreateResFmtHelp(ResString: PAnsiString; const Args: array of const;
  AHelpContext: LongInt);
begin
  CreateFmtHelp(ResString^, Args, AHelpContext);
end;

function Exception.ToString: AnsiString;
begin
  Result := ClassName + ': ' + FMessage;
end;

procedure Abort;
begin
  raise EAbort.Create(SAbortError);
end;

procedure OutOfMemoryError;
begin
  raise EOutOfMemory.Create(SOutOfMemory);
end;

procedure ConvertError(const Message: AnsiString; const Args: array of const);
begin
  raise EConvertError.CreateFmt(Message, Args);
end;

function InOutMessage(Code: LongInt): AnsiString;
begin
  case Code of
    2: Result := SFileNotFound;
    3: Result := SInvalidFileName;
    4: Result := STooManyOpenFiles;
    5: Result := SAccessDenied;
    6: Result := SInvalidFileHandle;
    15: Result := SInvalidDrive;
    100: Result := SEndOfFile;
    101: Result := SDiskFull;
    102: Result := SFileNotAssigned;
    103: Result := SFileNotOpen;
    104: Result := SFileNotOpenForInput;
    105: Result := SFileNotOpenForOutput;
    106: Result := SInvalidInput;
  else
    { Format would be linked into every program that uses this unit. }
    Result := 'Unknown Run-Time error : ' + ZeroPadded(IntToStr(Code), 3);
  end;
end;

{ Only for the errors that can occur here, since every program that uses this unit links these. }
function ExceptionForError(Code: LongInt): Exception;
begin
  case Code of
    1, 203: Result := EOutOfMemory.Create(SOutOfMemory);
    200: Result := EDivByZero.Create(SDivByZero);
    201: Result := ERangeError.Create(SRangeError);
    202: Result := EStackOverflow.Create(SStackOverflow);
    204: Result := EInvalidPointer.Create(SInvalidPointer);
    211: Result := EAbstractError.Create(SAbstractError);
    215: Result := EIntOverflow.Create(SIntOverflow);
    216: Result := EAccessViolation.Create(SAccessViolation);
    219: Result := EInvalidCast.Create(SInvalidCast);
    227: Result := EAssertionFailed.Create(SAssertionFailed);
  else
    Result := EInOutError.Create(InOutMessage(Code));
    EInOutError(Result).ErrorCode := Code;
  end;
end;

{ A Java exception that matches no run-time error keeps its own description. }
function ErrorObject(Code: LongInt; Cause: JLThrowable): TObject;
const
  NoNumber = 217;
begin
  if (Code = NoNumber) and not (Cause is FpcRunTimeError) then
    Exit(EExternalException.Create(JavaText(Cause.toString)));
  Result := ExceptionForError(Code);
end;

procedure RaiseAssertion(const Message, FileName: ShortString; Line: LongInt; Address: Pointer);
begin
  raise EAssertionFailed.Create(BoolToStr(Message = '', SAssertionFailed, Message) + ' (' +
    FileName + ', line ' + IntToStr(Line) + ')');
end;

procedure ShowException(Raised: TObject; Address: Pointer);
begin
  InOutRes := 0;
  if Raised is Exception then
    WriteLn(StdErr, Raised.ClassName, ': ', Exception(Raised).Message)
  else
    WriteLn(StdErr, 'Exception object ', Raised.ClassName, ' is not of class Exception.');
end;

procedure ReportUnhandled(Raised: TObject; Address: CodePointer; FrameCount: LongInt;
  Frames: PCodePointer);
begin
  InOutRes := 0;
  WriteLn(StdErr, 'An unhandled exception occurred:');
  ShowException(Raised, Address);
end;

function ExceptAddr: Pointer;
begin
  Result := nil;
end;

function ExceptObject: TObject;
begin
  Result := System.ExceptObject;
end;

function ExceptFrameCount: LongInt;
begin
  Result := 0;
end;

function ExceptFrames: PCodePointer;
begin
  Result := nil;
end;

function ExceptionErrorMessage(Raised: TObject; Address: Pointer; Buffer: PAnsiChar;
  Size: LongInt): LongInt;
begin
  Result := StrLen(StrPLCopy(Buffer, Raised.ToString, Size - 1));
end;

const
  FileNotFound = 2;
  PathNotFound = 3;
  AccessDenied = 5;
  InvalidFileHandle = 6;
  InvalidAccessCode = 12;
  CannotRemoveCurrentDirectory = 16;
  DiskReadError = 100;
  DiskWriteError = 101;
  FileNotAssigned = 102;
  FileNotOpen = 103;
  FileNotOpenForInput = 104;
  FileNotOpenForOutput = 105;
  InvalidNumericFormat = 106;
  InvalidEnumeration = 107;
  InvalidValue = 218;

procedure ReportOSError;
begin
  case fpcLastOSError of
    fpcNoSuchFile: InOutRes := FileNotFound;
    fpcBadHandle: InOutRes := InvalidFileHandle;
    fpcNoSpaceLeft: InOutRes := DiskWriteError;
    fpcInvalidArgument: InOutRes := InvalidValue;
  else
    InOutRes := AccessDenied;
  end;
end;

function IOResult: Word;
begin
  Result := InOutRes;
  InOutRes := 0;
end;

procedure fpcCheckIO;
begin
  if InOutRes <> 0 then
    fpcError(IOResult);
end;

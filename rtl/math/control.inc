var
  UnmaskedErrors: TFPUExceptionMask = [exInvalidOp, exZeroDivide, exOverflow];

function GetExceptionMask: TFPUExceptionMask;
begin
  Result := [Low(TFPUException)..High(TFPUException)] - UnmaskedErrors;
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
begin
  Result := GetExceptionMask;
  UnmaskedErrors := [Low(TFPUException)..High(TFPUException)] - Mask;
end;

procedure ClearExceptions(RaisePending: Boolean);
begin
end;

function GetRoundMode: TFPURoundingMode;
begin
  Result := rmNearest;
end;

function SetRoundMode(Mode: TFPURoundingMode): TFPURoundingMode;
begin
  if Mode <> rmNearest then
    raise ENotSupportedException.Create('SetRoundMode: the JVM only rounds to the nearest');
  Result := rmNearest;
end;

function GetPrecisionMode: TFPUPrecisionMode;
begin
  Result := pmDouble;
end;

function SetPrecisionMode(Mode: TFPUPrecisionMode): TFPUPrecisionMode;
begin
  Result := pmDouble;
end;

function GetExceptionMask: TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := [exDenormalized, exOverflow, exUnderflow, exPrecision];
  for Kind in TFPUException do
    if Odd(fpcMaskedFloatErrors shr Ord(Kind)) then
      Include(Result, Kind);
end;

function SetExceptionMask(const Mask: TFPUExceptionMask): TFPUExceptionMask;
var
  Kind: TFPUException;
begin
  Result := GetExceptionMask;
  fpcMaskedFloatErrors := 0;
  for Kind in Mask do
    Inc(fpcMaskedFloatErrors, 1 shl Ord(Kind));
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

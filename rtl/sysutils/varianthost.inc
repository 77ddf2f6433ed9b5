procedure TFpcSysUtilsHost.Refuse(Fault: TFpcVariantFault; const Message: AnsiString);
begin
  raise EVariantError.Create(Message);
end;

function TFpcSysUtilsHost.DecimalSeparator: AnsiChar;
begin
  Result := FormatSettings.DecimalSeparator;
end;

function TFpcSysUtilsHost.DateText(Value: TDateTime): AnsiString;
begin
  if Trunc(Value) = 0 then
    Exit(TimeToStr(Value));
  Result := DateTimeToStr(Value);
end;

function TFpcSysUtilsHost.TryDate(const S: AnsiString; out Value: TDateTime): Boolean;
begin
  Result := TryStrToDateTime(S, Value);
end;

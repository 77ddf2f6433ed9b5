{ What the result of a function starts with, on its way from the caller. }

threadvar
  { The name guards against a call that failed before its function began. }
  ResultOwner: JLString;
  LeftResult: JLObject;

procedure fpcLeaveResult(FunctionName: JLString; Value: JLObject);
begin
  ResultOwner := FunctionName;
  LeftResult := Value;
end;

function fpcTakeResult(FunctionName: JLString): JLObject;
begin
  Result := nil;
  if FunctionName.equals(ResultOwner) then
    Result := LeftResult;
  LeftResult := nil;
end;

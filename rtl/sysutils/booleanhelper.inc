class function THelper.Size: LongInt;
begin
  Result := SizeOf(TSubject);
end;

class function THelper.Parse(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S);
end;

class function THelper.TryToParse(const S: AnsiString; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function THelper.ToString(Value: Boolean; UseBoolStrs: TUseBoolStrs): AnsiString;
begin
  Result := Value.ToString(UseBoolStrs);
end;

function THelper.ToString(UseBoolStrs: TUseBoolStrs): AnsiString;
begin
  Result := BoolToStr(Self, UseBoolStrs = TUseBoolStrs.True);
end;

function THelper.ToInteger: LongInt;
begin
  Result := LongInt(Self);
end;

class function TBooleanHelper.Size: LongInt;
begin
  Result := SizeOf(Boolean);
end;

class function TBooleanHelper.Parse(const S: AnsiString): Boolean;
begin
  Result := StrToBool(S);
end;

class function TBooleanHelper.TryToParse(const S: AnsiString; out Value: Boolean): Boolean;
begin
  Result := TryStrToBool(S, Value);
end;

class function TBooleanHelper.ToString(Value: Boolean; UseBoolStrs: TUseBoolStrs): AnsiString;
begin
  Result := Value.ToString(UseBoolStrs);
end;

function TBooleanHelper.ToString(UseBoolStrs: TUseBoolStrs): AnsiString;
begin
  Result := BoolToStr(Self, UseBoolStrs = TUseBoolStrs.True);
end;

function TBooleanHelper.ToInteger: LongInt;
begin
  Result := Ord(Self);
end;

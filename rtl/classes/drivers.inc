const
  SInvalidPropertyValue = 'Invalid value for property';

procedure WrongValue;
begin
  raise EReadError.Create(SInvalidPropertyValue);
end;

function ReadTaggedInteger(Driver: TAbstractObjectReader): Int64;
begin
  case Driver.ReadValue of
    vaInt8: Result := Driver.ReadInt8;
    vaInt16: Result := Driver.ReadInt16;
    vaInt32: Result := Driver.ReadInt32;
    vaInt64, vaQWord: Result := Driver.ReadInt64;
  else
    WrongValue;
  end;
end;

procedure TAbstractObjectReader.FlushBuffer;
begin
end;

procedure TAbstractObjectWriter.FlushBuffer;
begin
end;

{$mode objfpc}{$H+}
uses SysUtils;
type
  ELoud = class(Exception)
    destructor Destroy; override;
  end;

destructor ELoud.Destroy;
begin
  WriteLn('free ', Message);
  inherited;
end;

begin
  try
    try
      raise ELoud.Create('first');
    except
      on E: EAbort do WriteLn('wrong handler');
      on E: ELoud do
      begin
        E.Message := 'changed';
        raise;
      end;
    end;
  except
    WriteLn(ExceptObject.ClassName);
  end;
  try
    try
      raise ELoud.Create('inner');
    except
      raise ELoud.Create('outer');
    end;
  except
    on E: Exception do WriteLn('caught ', E.Message);
  end;
  try
    WriteLn(TObject.Create as Exception <> nil);
  except
    on E: EInvalidCast do WriteLn(E.ClassName);
  end;
  try
// exit: 3
    Halt(3);
  finally
    WriteLn('not reached');
  end;
end.

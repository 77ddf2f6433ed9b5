{$mode objfpc}{$H+}
uses
  SysUtils;

type
  ENoisy = class(Exception)
    destructor Destroy; override;
  end;

destructor ENoisy.Destroy;
begin
  WriteLn('freed');
end;

var
  Kept: TObject;
begin
  try
    raise ENoisy.Create('');
  except
    Kept := TObject(AcquireExceptionObject);
    AcquireExceptionObject;
    ReleaseExceptionObject;
  end;
  WriteLn('handled');
  Kept.Free;
end.

{ What the JVM would refuse below a Java class. }
program ParentConstructor;
{$mode objfpc}
type
  EFailure = class(JLException)
    Code: LongInt;
    constructor Create;
  end;

constructor EFailure.Create;
begin
  Code := 1; // error: untranslatable
  inherited Create('failed');
end;

begin
  EFailure.Create;
end.

{ What the JVM would refuse below a Java class. }
program ParentConstructor;
{$mode objfpc}
uses jdk15;

type
  EFailure = class(JLException)
    Code: LongInt;
    constructor Create;
  end;

  TReader = class(JIBufferedReader)
    constructor Open;
  end;

constructor TReader.Open;
begin // error: untranslatable
end;

constructor EFailure.Create;
begin
  Code := 1; // error: untranslatable
  inherited Create('failed');
end;

begin
  JIFileReader.Create; // error: untranslatable
end.

{ What translated code calls by itself. }
unit RuntimeSupport;

{$I settings.inc}{$namespace pasjvm}

interface

uses Basics, LangInterfaces, LangThrowables;

type
  JSupport = class(JLObject)
    class function arguments: TStrings; static;
    { Takes the place of the routine that starts a thread for its deep stack. }
    class procedure runProgram(Task: IRunnable); static;
    class procedure uncaught(Thrown: JThrowable); static;

    class function nullPointer: JThrowable; static;
    class function indexOutOfBounds(Index, Size: Integer): JThrowable; static;
    class function negativeArraySize(Size: Integer): JThrowable; static;
    class function divideByZero: JThrowable; static;
    class function classCast(Instance: JLObject; Wanted: Integer): JThrowable; static;
    class function arrayStore(Instance: JLObject): JThrowable; static;
    class function abstractMethod: JThrowable; static;
    class function stackOverflow: JThrowable; static;
    class function outOfMemory: JThrowable; static;
    class function initializerFailed(Cause: JThrowable): JThrowable; static;
    class function noClassDefinition(Id: Integer): JThrowable; static;
    class procedure finish; static;
  end;

implementation

uses Natives, Numerals, Utf8, LangSystem;

class function JSupport.arguments: TStrings;
var
  Count, I: Integer;
begin
  Count := 0;
  while Native.argument(Count + 1) <> nil do
    Inc(Count);
  SetLength(Result, Count);
  for I := 0 to Count - 1 do
    Result[I] := Decoded(Native.argument(I + 1));
end;

class procedure JSupport.runProgram(Task: IRunnable);
begin
  Task.run;
end;

class procedure JSupport.uncaught(Thrown: JThrowable);
begin
  JSystem.err.Emit(Joined(['Exception in thread "main" ', Thrown.Report]));
end;

class function JSupport.nullPointer: JThrowable;
begin
  Result := JNullPointerException.Create;
end;

class function JSupport.indexOutOfBounds(Index, Size: Integer): JThrowable;
begin
  Result := JArrayIndexOutOfBoundsException.Create(OutOfBounds(Index, Size));
end;

class function JSupport.negativeArraySize(Size: Integer): JThrowable;
begin
  Result := JNegativeArraySizeException.Create(Decimal(Size));
end;

class function JSupport.divideByZero: JThrowable;
begin
  Result := JArithmeticException.Create('/ by zero');
end;

class function JSupport.classCast(Instance: JLObject; Wanted: Integer): JThrowable;
begin
  Result := JClassCastException.Create(Joined(['class ', Instance.getClass.getName,
    ' cannot be cast to class ', Decoded(Native.className(Wanted))]));
end;

class function JSupport.arrayStore(Instance: JLObject): JThrowable;
begin
  Result := JArrayStoreException.Create(Instance.getClass.getName);
end;

class function JSupport.abstractMethod: JThrowable;
begin
  Result := JAbstractMethodError.Create;
end;

class function JSupport.stackOverflow: JThrowable;
begin
  Result := JStackOverflowError.Create;
end;

class function JSupport.outOfMemory: JThrowable;
begin
  Result := JOutOfMemoryError.Create('Java heap space');
end;

class function JSupport.initializerFailed(Cause: JThrowable): JThrowable;
begin
  if Cause is JError then
    Exit(Cause);
  Result := JExceptionInInitializerError.Create(nil, Cause);
end;

class function JSupport.noClassDefinition(Id: Integer): JThrowable;
begin
  Result := JNoClassDefFoundError.Create(
    Joined(['Could not initialize class ', Decoded(Native.className(Id))]));
end;

{ The standard streams hold nothing back. }
class procedure JSupport.finish;
begin
end;

end.

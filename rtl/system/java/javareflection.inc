{ Class references and procedure variables that come from Java, which names them by reflection. }

type
{$JAVAARRAYS ON}
  TJClassArray = array of JLClass;
{$JAVAARRAYS OFF}

  JMethod = class external 'java.lang.reflect' name 'Method' (JLObject)
  public
    function invoke(Receiver: JLObject; Arguments: TJObjectArray): JLObject;
    function getParameterCount: LongInt;
    procedure setAccessible(Flag: Boolean);
  end;

  JReflectedClass = class external 'java.lang' name 'Class' (JLObject)
  public
    function getSuperclass: JLClass;
    function getMethod(Name: JLString; Parameters: TJClassArray): JMethod;
    function getDeclaredMethod(Name: JLString; Parameters: TJClassArray): JMethod;
  end;

  JNoSuchMethod = class external 'java.lang' name 'NoSuchMethodException' (JLThrowable) end;
  JFailedCall = class external 'java.lang.reflect' name 'InvocationTargetException' (JLThrowable)
  end;
  JIllegalAccess = class external 'java.lang' name 'IllegalAccessException' (JLThrowable) end;

{ The method that a class declares or inherits, however visible it is. }
function fpcFindMethod(Owner: JLClass; Name: JLString; Parameters: TJClassArray): JMethod;
var
  Level: JLClass;
begin
  Level := Owner;
  while Level <> nil do
    try
      Exit(JReflectedClass(Level).getDeclaredMethod(Name, Parameters));
    except
      on JNoSuchMethod do
        Level := JReflectedClass(Level).getSuperclass;
    end;
  Result := JReflectedClass(Owner).getMethod(Name, Parameters);
end;

{ Target is an instance, or for a static method its class. }
function fpcFindMethodOf(Target: JLObject; Name: JLString; Parameters: TJClassArray): JMethod;
begin
  if Target is JLClass then
    Result := fpcFindMethod(JLClass(Target), Name, Parameters)
  else
    Result := fpcFindMethod(Target.getClass, Name, Parameters);
end;

function fpcInvoke(Method: JMethod; Receiver: JLObject; Arguments: TJObjectArray): JLObject;
var
  Given: TJObjectArray;
begin
  { A class method takes its class first. }
  if Method.getParameterCount > Length(Arguments) then
  begin
    Given := Arguments;
    SetLength(Arguments, Length(Given) + 1);
    JLSystem.arraycopy(JLObject(Given), 0, JLObject(Arguments), 1, Length(Given));
    Arguments[0] := Receiver;
  end;
  try
    try
      Result := Method.invoke(Receiver, Arguments);
    except
      on JIllegalAccess do
      begin
        Method.setAccessible(True);
        Result := Method.invoke(Receiver, Arguments);
      end;
    end;
  except
    on Failure: JFailedCall do
      raise Failure.getCause;
  end;
end;

{ The way back is noted, since a program's classes leave out $metaclass. }
function fpcClassToJava(Reference: FpcClass): JLClass;
begin
  if Reference = nil then
    Exit(nil);
  Result := Reference.JavaClass;
  Interned(Result, Reference);
end;

{ The nearest class that was compiled from Pascal makes the reference. }
function fpcClassFromJava(JavaClass: JLClass): FpcClass;
var
  Parameters: TJClassArray;
  Arguments: TJObjectArray;
begin
  if JavaClass = nil then
    Exit(nil);
  Result := FpcClass(InternedObjects.get(JavaClass));
  if Result <> nil then
    Exit;
  SetLength(Parameters, 1);
  Parameters[0] := JavaClass.getClass;
  SetLength(Arguments, 1);
  Arguments[0] := JavaClass;
  Result := FpcClass(Interned(JavaClass,
    fpcInvoke(fpcFindMethod(JavaClass, '$metaclass', Parameters), nil, Arguments)));
end;

function fpcDescribeJavaClass(Made, Parent: FpcClass; JavaClass: JLClass): FpcClass;
begin
  Made.IsJava := True;
  Result := fpcDescribeClass(Made, Parent, JavaClass.getName, Parent.DeclaringUnit, Parent.Size,
    JavaClass);
end;

function fpcCodeFromJava(Value: FpcBaseProcVarType): CodePointer;
begin
  if Value = nil then
    Result := nil
  else
    Result := Value.method.code;
end;

{ The variable's own record. }
function fpcMethodFromJava(Value: FpcBaseProcVarType): PMethod;
begin
  if Value = nil then
    New(Result)
  else
    Result := @Value.method;
end;

procedure FpcBaseProcVarType.fpcDeepCopy(Target: FpcBaseProcVarType);
begin
  Target.method := method;
end;

function FpcBaseProcVarType.clone: JLObject;
begin
  Result := newEmpty;
  fpcDeepCopy(FpcBaseProcVarType(Result));
end;

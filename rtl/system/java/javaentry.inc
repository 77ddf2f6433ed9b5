{ Initialising the units that Java calls, and finalising them when the JVM ends. }

type
  JHookThread = class external 'java.lang' name 'Thread' (JLObject)
  public
    constructor Create(Task: JRunnable);
  end;

  JRuntime = class external 'java.lang' name 'Runtime' (JLObject)
  public
    class function getRuntime: JRuntime; static;
    procedure addShutdownHook(Hook: JHookThread);
  end;

  { A unit that has been initialised. Running it finalises all that have been. }
  FpcEnteredUnit = class(JLObject, JRunnable)
  public
    Units: FpcProgram;
    Index: LongInt;
    Previous: FpcEnteredUnit;
    procedure run;
  end;

var
  IsProgramExpected: Boolean;
  LastEntered: FpcEnteredUnit;

function fpcExpectProgram: Boolean;
begin
  IsProgramExpected := True;
  Result := True;
end;

procedure FpcEnteredUnit.run;
var
  Current: FpcEnteredUnit;
begin
  while LastEntered <> nil do
  begin
    Current := LastEntered;
    LastEntered := Current.Previous;
    Current.Units.fpcFinalizeUnit(Current.Index);
  end;
end;

procedure NoteEntered(Units: FpcProgram; Index: LongInt); synchronized;
var
  Entered: FpcEnteredUnit;
begin
  Entered := FpcEnteredUnit.Create;
  Entered.Units := Units;
  Entered.Index := Index;
  Entered.Previous := LastEntered;
  LastEntered := Entered;
  if Entered.Previous = nil then
    JRuntime.getRuntime.addShutdownHook(JHookThread.Create(Entered));
end;

{ Initialises each unit that has a name here, once. False if a program sees to that. }
function fpcEnterFromJava(Units: FpcProgram; Names: TJObjectArray): Boolean;
var
  I: LongInt;

  procedure Enter;
  begin
    if InternedObjects.putIfAbsent(Names[I], Units) = nil then
    begin
      Units.fpcInitializeUnit(I);
      NoteEntered(Units, I);
    end;
  end;

  { Other threads wait for the run-time library. The JVM makes them wait for any other unit. }
  procedure EnterAlone; synchronized;
  begin
    Enter;
  end;

begin
  Result := not IsProgramExpected and (Running = nil);
  for I := 0 to High(Names) do
    if Result and (Names[I] <> nil) then
      if JLString(Names[I]).startsWith('org/freepascal/rtl/') then
        EnterAlone
      else
        Enter;
end;

type
  TIntegerNames = record
    IntegerType: Pointer;
    ToValue: TIdentToInt;
    ToName: TIntToIdent;
  end;

  TInitializer = record
    ComponentClass: TComponentClass;
    Handler: TInitComponentHandler;
  end;

var
  IntegerNames: array of TIntegerNames;
  GlobalFinders: array of TFindGlobalComponent;
  Initializers: array of TInitializer;

threadvar
  { For each BeginGlobalLoading in force, the components that wait to be told they are loaded. }
  AwaitingLoaded: array of TFPList;

procedure RegisterIntegerConsts(IntegerType: Pointer; ToValue: TIdentToInt; ToName: TIntToIdent);
var
  Names: TIntegerNames;
begin
  Names.IntegerType := IntegerType;
  Names.ToValue := ToValue;
  Names.ToName := ToName;
  Insert(Names, IntegerNames, Length(IntegerNames));
end;

function NamesOf(IntegerType: Pointer): TIntegerNames;
begin
  for Result in IntegerNames do
    if Result.IntegerType = IntegerType then
      Exit;
  Result := Default(TIntegerNames);
end;

function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
begin
  Result := NamesOf(IntegerType).ToName;
end;

function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
begin
  Result := NamesOf(IntegerType).ToValue;
end;

procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
var
  I: LongInt;
begin
  for I := High(GlobalFinders) downto 0 do
    if GlobalFinders[I] = Finder then
      Delete(GlobalFinders, I, 1);
end;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
begin
  UnregisterFindGlobalComponentProc(Finder);
  Insert(Finder, GlobalFinders, 0);
end;

function FindGlobalComponent(const Name: AnsiString): TComponent;
var
  Finder: TFindGlobalComponent;
begin
  Result := nil;
  for Finder in GlobalFinders do
    if Result = nil then
      Result := Finder(Name);
end;

procedure RegisterInitComponentHandler(ComponentClass: TComponentClass;
  Handler: TInitComponentHandler);
var
  Added: TInitializer;
  Place: LongInt;
begin
  Added.ComponentClass := ComponentClass;
  Added.Handler := Handler;
  Place := 0;
  while (Place < Length(Initializers)) and
    not ComponentClass.InheritsFrom(Initializers[Place].ComponentClass) do
    Inc(Place);
  Insert(Added, Initializers, Place);
end;

{ Loads the form files of a class and its ancestors, the oldest first. }
function LoadForms(Instance: TComponent; Level, RootAncestor: TClass): Boolean;
begin
  if (Level = TComponent) or (Level = RootAncestor) then
    Exit(False);
  Result := LoadForms(Instance, Level.ClassParent, RootAncestor);
  Result := InitComponentRes(Level.ClassName, Instance) or Result;
end;

function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
var
  Candidate: TInitializer;
begin
  for Candidate in Initializers do
    if (Instance is Candidate.ComponentClass) and Candidate.Handler(Instance, RootAncestor) then
      Exit(True);
  Result := LoadForms(Instance, Instance.ClassType, RootAncestor);
end;

procedure BeginGlobalLoading;
begin
  Insert(TFPList.Create, AwaitingLoaded, 0);
end;

procedure NotifyGlobalLoading;
var
  Component: Pointer;
begin
  for Component in AwaitingLoaded[0] do
    TComponent(Component).Loaded;
end;

procedure EndGlobalLoading;
begin
  Delete(AwaitingLoaded, 0, 1);
end;

procedure ReportLoaded(Component: TComponent);
begin
  if AwaitingLoaded = nil then
    Component.Loaded
  else if AwaitingLoaded[0].IndexOf(Component) < 0 then
    AwaitingLoaded[0].Add(Component);
end;

procedure RegisterNoIcon(const List: array of TComponentClass);
begin
  if Assigned(RegisterNoIconProc) then
    RegisterNoIconProc(List);
end;

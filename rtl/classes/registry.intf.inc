{ What programs register to guide the loading and storing of components. }

type
  TIdentToInt = function(const Ident: AnsiString; var Value: LongInt): Boolean;
  TIntToIdent = function(Value: LongInt; var Ident: AnsiString): Boolean;
  TFindGlobalComponent = function(const Name: AnsiString): TComponent;
  TInitComponentHandler = function(Instance: TComponent; RootAncestor: TClass): Boolean;

var
  { Set by a designer, to learn of the components that have no place on its palette. }
  RegisterNoIconProc: procedure(List: array of TComponentClass);

{ Makes properties of an integer type be stored by name where a value has one. }
procedure RegisterIntegerConsts(IntegerType: Pointer; ToValue: TIdentToInt; ToName: TIntToIdent);
{ What RegisterIntegerConsts was given for a type, or nil. }
function FindIntToIdent(IntegerType: Pointer): TIntToIdent;
function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
{ Takes back RegisterFindGlobalComponentProc. }
procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
{ Adds a function that FindGlobalComponent asks. }
procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
{ The root component of this name, from the newest registered function that knows it. }
function FindGlobalComponent(const Name: AnsiString): TComponent;
{ Sets how InitInheritedComponent loads a class and its descendants. }
procedure RegisterInitComponentHandler(ComponentClass: TComponentClass;
  Handler: TInitComponentHandler);
{ Loads a component with the handlers for its class, nearest first, or else from its form files. }
function InitInheritedComponent(Instance: TComponent; RootAncestor: TClass): Boolean;
{ Holds back the Loaded calls of the components that this thread reads. }
procedure BeginGlobalLoading;
{ Makes the Loaded calls that were held back. }
procedure NotifyGlobalLoading;
{ Ends what BeginGlobalLoading began. }
procedure EndGlobalLoading;
{ Passes classes on to RegisterNoIconProc. }
procedure RegisterNoIcon(const List: array of TComponentClass);

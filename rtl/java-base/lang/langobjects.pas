{ Object, Class, Enum and Record. }
unit LangObjects;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers, LangInterfaces;

type
  JObject = class(JLObject)
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
    function getClass: JLClass; reintroduce; virtual;
    function clone: JLObject; virtual;
    { No other thread can be waiting. }
    procedure notify; virtual;
    procedure notifyAll; virtual;
  end;

  JClass = class(JLObject)
    { The translator makes the instances, and sets this. }
    id: Integer;
    function getName: JLString; virtual;
    function getSimpleName: JLString; virtual;
    function getSuperclass: JClass; virtual;
    function getEnumConstants: TJObjectArray; virtual;
    function isInstance(Value: JLObject): Boolean; virtual;
    function isAssignableFrom(Other: JClass): Boolean; virtual;
    function isInterface: Boolean; virtual;
    function isArray: Boolean; virtual;
    function isEnum: Boolean; virtual;
    function cast(Value: JLObject): JLObject; virtual;
    function desiredAssertionStatus: Boolean; virtual;
    function toString: JLString; override;
  end;

  JEnum = class(IComparable, AlsoSerializable)
    Spelling: JLString;
    Position: Integer;
    constructor Create(Name: JLString; Ordinal: Integer);
    class function valueOf(Enumeration: JClass; Name: JLString): JEnum; static;
    function name: JLString; virtual;
    function ordinal: Integer; virtual;
    function getDeclaringClass: JClass; virtual;
    function compareTo(Other: JEnum): Integer; virtual; overload;
    function compareTo(Other: JLObject): Integer; override; overload;
    function toString: JLString; override;
  end;

  JRecord = class(JLObject) end;
  JVoid = class(JLObject) end;

function ClassOf(Instance: JLObject): JClass;

implementation

uses Natives, Basics, Numerals, Utf8, LangThrowables, LangStrings;

function ClassWithId(Id: Integer): JClass;
begin
  Result := JClass(JLObject(Native.classObject(Id)));
end;

function ClassOf(Instance: JLObject): JClass;
begin
  Result := JClass(JLObject(Instance.getClass));
end;

function JObject.equals(Other: JLObject): Boolean;
begin
  Result := Self = Other;
end;

function JObject.hashCode: Integer;
begin
  Result := Native.identityHash(Self);
end;

function JObject.toString: JLString;
begin
  Result := Joined([getClass.getName, '@', UnsignedNumeral(Cardinal(hashCode), 16)]);
end;

function JObject.getClass: JLClass;
begin
  Result := Native.classObject(Native.classId(Self));
end;

function JObject.clone: JLObject;
begin
  if not (JLObject(Self) is ICloneable) then
    raise JCloneNotSupportedException.Create(getClass.getName);
  Result := Native.clone(Self);
end;

function JClass.getName: JLString;
begin
  Result := Decoded(Native.className(id));
end;

function JClass.getSimpleName: JLString;
begin
  Result := Decoded(Native.simpleName(id));
end;

function JClass.getSuperclass: JClass;
begin
  if Native.superclassId(id) < 0 then
    Exit(nil);
  Result := ClassWithId(Native.superclassId(id));
end;

function JClass.getEnumConstants: TJObjectArray;
begin
  Result := TJObjectArray(Native.enumValues(id));
end;

function JClass.isInstance(Value: JLObject): Boolean;
begin
  Result := (Value <> nil) and Native.isSubtype(Native.classId(Value), id);
end;

function JClass.isAssignableFrom(Other: JClass): Boolean;
begin
  Result := Native.isSubtype(Other.id, id);
end;

function JClass.isInterface: Boolean;
begin
  Result := Native.isInterface(id);
end;

function JClass.isArray: Boolean;
begin
  Result := Native.className(id)[0] = Ord('[');
end;

function JClass.isEnum: Boolean;
begin
  Result := getEnumConstants <> nil;
end;

function JClass.cast(Value: JLObject): JLObject;
begin
  if (Value <> nil) and not isInstance(Value) then
    raise JClassCastException.Create(
      Joined(['Cannot cast ', Value.getClass.getName, ' to ', getName]));
  Result := Value;
end;

function JClass.desiredAssertionStatus: Boolean;
begin
  Result := False;
end;

function JClass.toString: JLString;
begin
  if isInterface then
    Exit(Joined(['interface ', getName]));
  Result := Joined(['class ', getName]);
end;

constructor JEnum.Create(Name: JLString; Ordinal: Integer);
begin
  Spelling := Name;
  Position := Ordinal;
end;

class function JEnum.valueOf(Enumeration: JClass; Name: JLString): JEnum;
var
  Constants: TJObjectArray;
  I: Integer;
begin
  if Name = nil then
    raise JNullPointerException.Create('Name is null');
  Constants := Enumeration.getEnumConstants;
  for I := 0 to High(Constants) do
    if Name.equals(JEnum(Constants[I]).Spelling) then
      Exit(JEnum(Constants[I]));
  raise JIllegalArgumentException.Create(Joined(['No enum constant ',
    Methods(Enumeration.getName).replace('$', '.'), '.', Name]));
end;

function JEnum.name: JLString;
begin
  Result := Spelling;
end;

function JEnum.ordinal: Integer;
begin
  Result := Position;
end;

{ A constant with a body has a class of its own, a level further from Enum and Object. }
function JEnum.getDeclaringClass: JClass;
begin
  Result := ClassOf(Self);
  if Result.getSuperclass.getSuperclass.getSuperclass <> nil then
    Result := Result.getSuperclass;
end;

function JEnum.compareTo(Other: JEnum): Integer;
begin
  if (getClass <> Other.getClass) and (getDeclaringClass <> Other.getDeclaringClass) then
    raise JClassCastException.Create;
  Result := Position - Other.Position;
end;

function JEnum.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(JEnum(Other));
end;

function JEnum.toString: JLString;
begin
  Result := Spelling;
end;

procedure JObject.notify;
begin
end;

procedure JObject.notifyAll;
begin
end;

end.

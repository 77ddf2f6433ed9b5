{ Objects and Optional. }
unit UtilObjects;

{$I settings.inc}{$namespace java.util}

interface

uses LangInterfaces, UtilFunctions;

type
  JObjects = class(JLObject)
    class function equals(One, Other: JLObject): Boolean; static; overload;
    class function hashCode(Value: JLObject): Integer; static; overload;
    class function hash(Values: TJObjectArray): Integer; static;
    class function toString(Value: JLObject): JLString; static; overload;
    class function toString(Value: JLObject; Fallback: JLString): JLString; static; overload;
    class function isNull(Value: JLObject): Boolean; static;
    class function nonNull(Value: JLObject): Boolean; static;
    class function requireNonNull(Value: JLObject): JLObject; static;
    class function requireNonNull(Value: JLObject; Message: JLString): JLObject; static;
    class function requireNonNullElse(Value, Fallback: JLObject): JLObject; static;
    class function checkIndex(Index, Size: Integer): Integer; static;
    class function checkFromIndexSize(Start, Count, Size: Integer): Integer; static;
    class function requireNonNull(Value: JLObject; Message: ISupplier): JLObject; static;
    class function requireNonNullElseGet(Value: JLObject; Source: ISupplier): JLObject; static;
  end;

  JOptional = class(JLObject)
    Held: JLObject;
    class function empty: JOptional; static;
    class function &of(Value: JLObject): JOptional; static;
    class function ofNullable(Value: JLObject): JOptional; static;
    function isPresent: Boolean; virtual;
    function isEmpty: Boolean; virtual;
    function get: JLObject; virtual;
    function orElse(Fallback: JLObject): JLObject; virtual;
    function orElseGet(Source: ISupplier): JLObject; virtual;
    function orElseThrow: JLObject; virtual;
    function orElseThrow(Source: ISupplier): JLObject; virtual;
    function &or(Source: ISupplier): JOptional; virtual;
    procedure ifPresent(Action: IConsumer); virtual;
    procedure ifPresentOrElse(Action: IConsumer; Alternative: IRunnable); virtual;
    function filter(Test: IPredicate): JOptional; virtual;
    function map(Change: IFunction): JOptional; virtual;
    function flatMap(Change: IFunction): JOptional; virtual;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

implementation

uses Basics, LangThrowables, UtilIteration, UtilArrays;

class function JObjects.equals(One, Other: JLObject): Boolean;
begin
  Result := AreEqual(One, Other);
end;

class function JObjects.hashCode(Value: JLObject): Integer;
begin
  Result := HashOf(Value);
end;

class function JObjects.hash(Values: TJObjectArray): Integer;
begin
  Result := JArrays.hashCode(Values);
end;

class function JObjects.toString(Value: JLObject): JLString;
begin
  Result := TextOf(Value);
end;

class function JObjects.toString(Value: JLObject; Fallback: JLString): JLString;
begin
  if Value = nil then Result := Fallback else Result := Value.toString;
end;

class function JObjects.isNull(Value: JLObject): Boolean;
begin
  Result := Value = nil;
end;

class function JObjects.nonNull(Value: JLObject): Boolean;
begin
  Result := Value <> nil;
end;

class function JObjects.requireNonNull(Value: JLObject): JLObject;
begin
  Require(Value);
  Result := Value;
end;

class function JObjects.requireNonNull(Value: JLObject; Message: JLString): JLObject;
begin
  if Value = nil then
    raise JNullPointerException.Create(Message);
  Result := Value;
end;

class function JObjects.requireNonNullElse(Value, Fallback: JLObject): JLObject;
begin
  if Value = nil then Result := requireNonNull(Fallback, 'defaultObj') else Result := Value;
end;

class function JObjects.checkIndex(Index, Size: Integer): Integer;
begin
  Basics.CheckIndex(Index, Size);
  Result := Index;
end;

class function JObjects.checkFromIndexSize(Start, Count, Size: Integer): Integer;
begin
  CheckSpan(Start, Count, Size);
  Result := Start;
end;

class function JOptional.empty: JOptional;
begin
  Result := JOptional.Create;
end;

class function JOptional.&of(Value: JLObject): JOptional;
begin
  Require(Value);
  Result := ofNullable(Value);
end;

class function JOptional.ofNullable(Value: JLObject): JOptional;
begin
  Result := JOptional.Create;
  Result.Held := Value;
end;

function JOptional.isPresent: Boolean;
begin
  Result := Held <> nil;
end;

function JOptional.isEmpty: Boolean;
begin
  Result := Held = nil;
end;

function JOptional.get: JLObject;
begin
  if Held = nil then
    raise JNoSuchElementException.Create('No value present');
  Result := Held;
end;

function JOptional.orElse(Fallback: JLObject): JLObject;
begin
  if Held = nil then Result := Fallback else Result := Held;
end;

function JOptional.orElseGet(Source: ISupplier): JLObject;
begin
  if Held = nil then Result := Source.get else Result := Held;
end;

function JOptional.orElseThrow: JLObject;
begin
  Result := get;
end;

function JOptional.orElseThrow(Source: ISupplier): JLObject;
begin
  if Held = nil then
    raise JThrowable(Source.get);
  Result := Held;
end;

function JOptional.&or(Source: ISupplier): JOptional;
begin
  if Held = nil then Result := JOptional(Source.get) else Result := Self;
end;

procedure JOptional.ifPresent(Action: IConsumer);
begin
  if Held <> nil then
    Action.accept(Held);
end;

procedure JOptional.ifPresentOrElse(Action: IConsumer; Alternative: IRunnable);
begin
  if Held = nil then Alternative.run else Action.accept(Held);
end;

function JOptional.filter(Test: IPredicate): JOptional;
begin
  if (Held = nil) or Test.test(Held) then Result := Self else Result := empty;
end;

function JOptional.map(Change: IFunction): JOptional;
begin
  if Held = nil then Result := Self else Result := ofNullable(Change.apply(Held));
end;

function JOptional.flatMap(Change: IFunction): JOptional;
begin
  if Held = nil then Result := Self else Result := JOptional(Change.apply(Held));
end;

function JOptional.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JOptional) and AreEqual(Held, JOptional(Other).Held);
end;

function JOptional.hashCode: Integer;
begin
  Result := HashOf(Held);
end;

function JOptional.toString: JLString;
begin
  if Held = nil then
    Exit('Optional.empty');
  Result := Joined(['Optional[', TextOf(Held), ']']);
end;

class function JObjects.requireNonNull(Value: JLObject; Message: ISupplier): JLObject;
begin
  if Value = nil then
    raise JNullPointerException.Create(JLString(Message.get));
  Result := Value;
end;

class function JObjects.requireNonNullElseGet(Value: JLObject; Source: ISupplier): JLObject;
begin
  if Value = nil then Result := requireNonNull(Source.get) else Result := Value;
end;

end.

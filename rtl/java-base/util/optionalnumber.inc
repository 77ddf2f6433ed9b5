{ TOptional may hold a TValue, in a TBox. }

{$namespace java.util}

interface

uses UtilPrimitiveFunctions, UtilObjects;

type
  TOptional = class(JLObject)
    Boxed: JOptional;
    constructor Create(Box: JOptional);
    class function empty: TOptional; static;
    class function &of(Value: TValue): TOptional; static;
    function isPresent: Boolean; virtual;
    function isEmpty: Boolean; virtual;
    function GetAsValue: TValue; virtual;
    function orElseThrow: TValue; virtual;
    function orElse(Fallback: TValue): TValue; virtual;
    procedure ifPresent(Action: TConsumer); virtual;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

implementation

uses LangObjects, LangIntegers, LangLongs, LangDoubles;

constructor TOptional.Create(Box: JOptional);
begin
  Boxed := Box;
end;

class function TOptional.empty: TOptional;
begin
  Result := TOptional.Create(JOptional.empty);
end;

class function TOptional.&of(Value: TValue): TOptional;
begin
  Result := TOptional.Create(JOptional.&of(TBox.valueOf(Value)));
end;

function TOptional.isPresent: Boolean;
begin
  Result := Boxed.isPresent;
end;

function TOptional.isEmpty: Boolean;
begin
  Result := Boxed.isEmpty;
end;

function TOptional.GetAsValue: TValue;
begin
  Result := orElseThrow;
end;

function TOptional.orElseThrow: TValue;
begin
  Result := TBox(Boxed.get).Held;
end;

function TOptional.orElse(Fallback: TValue): TValue;
begin
  if isEmpty then Result := Fallback else Result := orElseThrow;
end;

procedure TOptional.ifPresent(Action: TConsumer);
begin
  if isPresent then
    Action.accept(orElseThrow);
end;

function TOptional.equals(Other: JLObject): Boolean;
begin
  Result := (Other is TOptional) and Boxed.equals(TOptional(Other).Boxed);
end;

function TOptional.hashCode: Integer;
begin
  Result := Boxed.hashCode;
end;

function TOptional.toString: JLString;
begin
  Result :=
    ClassOf(Self).getSimpleName.concat(Boxed.toString.substring(JLString('Optional').length));
end;

end.

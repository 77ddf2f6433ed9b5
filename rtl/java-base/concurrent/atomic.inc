{ TAtomic holds a TValue. With one thread, a plain field is atomic. }

{$namespace java.util.concurrent.atomic}

interface

uses LangNumbers, UtilFunctions, UtilPrimitiveFunctions;

type
  TAtomic = class(TParent)
    Held: TValue;
    constructor Create;
    constructor Create(Value: TValue);
    function get: TValue; virtual;
    procedure &set(Value: TValue); virtual;
    procedure lazySet(Value: TValue); virtual;
    function getAndSet(Value: TValue): TValue; virtual;
    function compareAndSet(Expected, Value: TValue): Boolean; virtual;
    function toString: JLString; override;
{$ifdef Updated}
    function getAndUpdate(Change: TChange): TValue; virtual;
    function updateAndGet(Change: TChange): TValue; virtual;
    function accumulateAndGet(Value: TValue; Combine: TCombination): TValue; virtual;
{$endif}
{$ifdef IsNumber}
    function getAndAdd(More: TValue): TValue; virtual;
    function addAndGet(More: TValue): TValue; virtual;
    function getAndIncrement: TValue; virtual;
    function getAndDecrement: TValue; virtual;
    function incrementAndGet: TValue; virtual;
    function decrementAndGet: TValue; virtual;
    function intValue: Integer; override;
    function longValue: Int64; override;
    function floatValue: Single; override;
    function doubleValue: Double; override;
{$endif}
  end;

implementation

uses LangStrings;

constructor TAtomic.Create;
begin
end;

constructor TAtomic.Create(Value: TValue);
begin
  Held := Value;
end;

function TAtomic.get: TValue;
begin
  Result := Held;
end;

procedure TAtomic.&set(Value: TValue);
begin
  Held := Value;
end;

procedure TAtomic.lazySet(Value: TValue);
begin
  Held := Value;
end;

function TAtomic.getAndSet(Value: TValue): TValue;
begin
  Result := Held;
  Held := Value;
end;

function TAtomic.compareAndSet(Expected, Value: TValue): Boolean;
begin
  Result := Held = Expected;
  if Result then
    Held := Value;
end;

function TAtomic.toString: JLString;
begin
  Result := JString.valueOf(Held);
end;

{$ifdef Updated}
function TAtomic.getAndUpdate(Change: TChange): TValue;
begin
  Result := getAndSet(Change.Updated(Held));
end;

function TAtomic.updateAndGet(Change: TChange): TValue;
begin
  Held := Change.Updated(Held);
  Result := Held;
end;

function TAtomic.accumulateAndGet(Value: TValue; Combine: TCombination): TValue;
begin
  Held := Combine.Updated(Held, Value);
  Result := Held;
end;
{$endif}

{$ifdef IsNumber}
function TAtomic.getAndAdd(More: TValue): TValue;
begin
  Result := getAndSet(Held + More);
end;

function TAtomic.addAndGet(More: TValue): TValue;
begin
  Inc(Held, More);
  Result := Held;
end;

function TAtomic.getAndIncrement: TValue;
begin
  Result := getAndAdd(1);
end;

function TAtomic.getAndDecrement: TValue;
begin
  Result := getAndAdd(-1);
end;

function TAtomic.incrementAndGet: TValue;
begin
  Result := addAndGet(1);
end;

function TAtomic.decrementAndGet: TValue;
begin
  Result := addAndGet(-1);
end;

function TAtomic.intValue: Integer;
begin
  Result := Integer(Held);
end;

function TAtomic.longValue: Int64;
begin
  Result := Held;
end;

function TAtomic.floatValue: Single;
begin
  Result := Held;
end;

function TAtomic.doubleValue: Double;
begin
  Result := Held;
end;
{$endif}

end.

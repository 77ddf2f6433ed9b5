{ Comparator, and the ways of making one. }
unit UtilComparators;

{$I settings.inc}{$namespace java.util}

interface

uses UtilFunctions, UtilPrimitiveFunctions;

type
  IComparator = class(JLObject)
    class function naturalOrder: IComparator; static;
    class function reverseOrder: IComparator; static;
    class function comparing(Key: IFunction): IComparator; static;
    class function comparing(Key: IFunction; Order: IComparator): IComparator; static;
    class function comparingInt(Key: IToIntFunction): IComparator; static;
    class function comparingLong(Key: IToLongFunction): IComparator; static;
    class function comparingDouble(Key: IToDoubleFunction): IComparator; static;
    function compare(A, B: JLObject): Integer; virtual; abstract;
    function reversed: IComparator; virtual;
    function thenComparing(Next: IComparator): IComparator; virtual;
    function thenComparing(Key: IFunction): IComparator; virtual;
    function thenComparing(Key: IFunction; Order: IComparator): IComparator; virtual;
    function thenComparingInt(Key: IToIntFunction): IComparator; virtual;
    function thenComparingLong(Key: IToLongFunction): IComparator; virtual;
    function thenComparingDouble(Key: IToDoubleFunction): IComparator; virtual;
    class function nullsFirst(Order: IComparator): IComparator; static;
    class function nullsLast(Order: IComparator): IComparator; static;
  end;

{ A nil Order is the natural one. }
function Compared(A, B: JLObject; Order: IComparator): Integer;

implementation

uses Basics, LangInterfaces, LangDoubles;

type
  TNaturalOrder = class(IComparator)
    function compare(A, B: JLObject): Integer; override;
  end;

  TReverseOrder = class(IComparator)
    Order: IComparator;
    constructor Create(Original: IComparator);
    function compare(A, B: JLObject): Integer; override;
  end;

  TNullsFirst = class(TReverseOrder)
    function compare(A, B: JLObject): Integer; override;
  end;

  TOrderPair = class(IComparator)
    First, Second: IComparator;
    constructor Create(One, Other: IComparator);
    function compare(A, B: JLObject): Integer; override;
  end;

  TKeyOrder = class(IComparator)
    Key: IFunction;
    Order: IComparator;
    constructor Create(KeyOf: IFunction; KeyOrder: IComparator);
    function compare(A, B: JLObject): Integer; override;
  end;

  TIntOrder = class(IComparator)
    Key: IToIntFunction;
    constructor Create(KeyOf: IToIntFunction);
    function compare(A, B: JLObject): Integer; override;
  end;

  TLongOrder = class(IComparator)
    Key: IToLongFunction;
    constructor Create(KeyOf: IToLongFunction);
    function compare(A, B: JLObject): Integer; override;
  end;

  TDoubleOrder = class(IComparator)
    Key: IToDoubleFunction;
    constructor Create(KeyOf: IToDoubleFunction);
    function compare(A, B: JLObject): Integer; override;
  end;

class function IComparator.naturalOrder: IComparator;
begin
  Result := TNaturalOrder.Create;
end;

class function IComparator.reverseOrder: IComparator;
begin
  Result := naturalOrder.reversed;
end;

class function IComparator.comparing(Key: IFunction): IComparator;
begin
  Result := TKeyOrder.Create(Key, nil);
end;

class function IComparator.comparing(Key: IFunction; Order: IComparator): IComparator;
begin
  Result := TKeyOrder.Create(Key, Order);
end;

class function IComparator.comparingInt(Key: IToIntFunction): IComparator;
begin
  Result := TIntOrder.Create(Key);
end;

class function IComparator.comparingLong(Key: IToLongFunction): IComparator;
begin
  Result := TLongOrder.Create(Key);
end;

class function IComparator.comparingDouble(Key: IToDoubleFunction): IComparator;
begin
  Result := TDoubleOrder.Create(Key);
end;

function IComparator.reversed: IComparator;
begin
  Result := TReverseOrder.Create(Self);
end;

function IComparator.thenComparing(Next: IComparator): IComparator;
begin
  Result := TOrderPair.Create(Self, Next);
end;

function IComparator.thenComparing(Key: IFunction): IComparator;
begin
  Result := thenComparing(comparing(Key));
end;

function IComparator.thenComparing(Key: IFunction; Order: IComparator): IComparator;
begin
  Result := thenComparing(comparing(Key, Order));
end;

function IComparator.thenComparingInt(Key: IToIntFunction): IComparator;
begin
  Result := thenComparing(comparingInt(Key));
end;

function IComparator.thenComparingLong(Key: IToLongFunction): IComparator;
begin
  Result := thenComparing(comparingLong(Key));
end;

function IComparator.thenComparingDouble(Key: IToDoubleFunction): IComparator;
begin
  Result := thenComparing(comparingDouble(Key));
end;

function Compared(A, B: JLObject; Order: IComparator): Integer;
begin
  if Order = nil then
    Exit(IComparable(A).compareTo(B));
  Result := Order.compare(A, B);
end;

function TNaturalOrder.compare(A, B: JLObject): Integer;
begin
  Result := IComparable(A).compareTo(B);
end;

constructor TReverseOrder.Create(Original: IComparator);
begin
  Order := Original;
end;

function TReverseOrder.compare(A, B: JLObject): Integer;
begin
  Result := Order.compare(B, A);
end;

function TNullsFirst.compare(A, B: JLObject): Integer;
begin
  if (A = nil) or (B = nil) then
    Exit(Ord(A <> nil) - Ord(B <> nil));
  Result := Order.compare(A, B);
end;

constructor TOrderPair.Create(One, Other: IComparator);
begin
  First := One;
  Second := Other;
end;

function TOrderPair.compare(A, B: JLObject): Integer;
begin
  Result := First.compare(A, B);
  if Result = 0 then
    Result := Second.compare(A, B);
end;

constructor TKeyOrder.Create(KeyOf: IFunction; KeyOrder: IComparator);
begin
  Key := KeyOf;
  Order := KeyOrder;
end;

function TKeyOrder.compare(A, B: JLObject): Integer;
begin
  Result := Compared(Key.apply(A), Key.apply(B), Order);
end;

constructor TIntOrder.Create(KeyOf: IToIntFunction);
begin
  Key := KeyOf;
end;

function TIntOrder.compare(A, B: JLObject): Integer;
begin
  Result := Ordering(Key.applyAsInt(A), Key.applyAsInt(B));
end;

constructor TLongOrder.Create(KeyOf: IToLongFunction);
begin
  Key := KeyOf;
end;

function TLongOrder.compare(A, B: JLObject): Integer;
begin
  Result := Ordering(Key.applyAsLong(A), Key.applyAsLong(B));
end;

constructor TDoubleOrder.Create(KeyOf: IToDoubleFunction);
begin
  Key := KeyOf;
end;

function TDoubleOrder.compare(A, B: JLObject): Integer;
begin
  Result := JDouble.compare(Key.applyAsDouble(A), Key.applyAsDouble(B));
end;

class function IComparator.nullsFirst(Order: IComparator): IComparator;
begin
  Result := TNullsFirst.Create(Order);
end;

class function IComparator.nullsLast(Order: IComparator): IComparator;
begin
  Result := nullsFirst(Order.reversed).reversed;
end;

end.

{ TNumbers, a stream of TValue. It is a Stream of TBox, with functions adapted to the boxes. }

{$namespace java.util.stream}

interface

uses
  UtilFunctions, UtilPrimitiveFunctions, UtilOptionalInts, UtilOptionalLongs, UtilOptionalDoubles,
  StreamFlows, StreamObjects, Markers;

type
  TValues = array of TValue;

  TNumbers = class(IBaseStream)
    class function empty: TNumbers; static;
    class function &of(Value: TValue): TNumbers; static;
    class function &of(Values: TValues): TNumbers; static;
    class function concat(First, Second: TNumbers): TNumbers; static;
    class function iterate(First: TValue; Step: TOperator): TNumbers; static;
    class function iterate(First: TValue; Test: TPredicate; Step: TOperator): TNumbers; static;
{$ifdef IsWhole}
    class function range(Start, Stop: TValue): TNumbers; static;
    class function rangeClosed(First, Last: TValue): TNumbers; static;
    function asDoubleStream: AnyDoubleStream; virtual;
    function mapToDouble(Change: TToDouble): AnyDoubleStream; virtual;
{$endif}
{$ifdef IsInt}
    function asLongStream: AnyLongStream; virtual;
    function mapToLong(Change: IIntToLongFunction): AnyLongStream; virtual;
{$endif}

    function boxed: IStream; virtual;
    function filter(Test: TPredicate): TNumbers; virtual;
    function takeWhile(Test: TPredicate): TNumbers; virtual;
    function dropWhile(Test: TPredicate): TNumbers; virtual;
    function distinct: TNumbers; virtual;
    function sorted: TNumbers; virtual;
    function skip(Items: Int64): TNumbers; virtual;
    function limit(Items: Int64): TNumbers; virtual;
    function map(Change: TOperator): TNumbers; virtual;
    function mapToObj(Change: TFunction): IStream; virtual;
    function flatMap(Change: TFunction): TNumbers; virtual;

    procedure forEach(Action: TConsumer); virtual;
    function count: Int64; virtual;
    function anyMatch(Test: TPredicate): Boolean; virtual;
    function allMatch(Test: TPredicate): Boolean; virtual;
    function noneMatch(Test: TPredicate): Boolean; virtual;
    function findFirst: TOptional; virtual;
    function reduce(Combine: TCombination): TOptional; virtual;
    function reduce(Start: TValue; Combine: TCombination): TValue; virtual;
    function min: TOptional; virtual;
    function max: TOptional; virtual;
    function sum: TValue; virtual;
    function average: JOptionalDouble; virtual;
    function toArray: TValues; virtual;
  end;

function Unboxed(Boxes: IStream): TNumbers;
{ Takes boxes of any number. }
function Converted(Numbers: IStream): TNumbers;
function Measured(Items: IStream; Measure: TMeasure): TNumbers;

implementation

uses
  Basics, LangNumbers, LangIntegers, LangLongs, LangDoubles, UtilLists
  {$ifdef IsWhole}, StreamDoubles{$endif}{$ifdef IsInt}, StreamLongs{$endif};

type
  TNumberStream = class(TNumbers)
    Flow: TFlow;
    function Take: TFlow; override;
  end;

  TConversion = class(IFunction)
    function apply(A: JLObject): JLObject; override;
  end;

  TMinimum = class(TCombination)
    function Applied(A, B: TValue): TValue; override;
  end;

  TMaximum = class(TCombination)
    function Applied(A, B: TValue): TValue; override;
  end;

  TBoxTest = class(IPredicate)
    Plain: TPredicate;
    constructor Create(Adapted: TPredicate);
    function test(A: JLObject): Boolean; override;
  end;

  TBoxFunction = class(IFunction)
    Plain: TFunction;
    constructor Create(Adapted: TFunction);
    function apply(A: JLObject): JLObject; override;
  end;

  TBoxMeasure = class(IFunction)
    Plain: TMeasure;
    constructor Create(Adapted: TMeasure);
    function apply(A: JLObject): JLObject; override;
  end;

  TBoxOperator = class(IUnaryOperator)
    Plain: TOperator;
    constructor Create(Adapted: TOperator);
    function apply(A: JLObject): JLObject; override;
  end;

  TBoxCombination = class(IBinaryOperator)
    Plain: TCombination;
    constructor Create(Adapted: TCombination);
    function apply(A, B: JLObject): JLObject; override;
  end;

{$ifdef IsWhole}
  TBoxToDouble = class(IFunction)
    Plain: TToDouble;
    constructor Create(Adapted: TToDouble);
    function apply(A: JLObject): JLObject; override;
  end;
{$endif}

{$ifdef IsInt}
  TBoxToLong = class(IToLongFunction)
    Plain: IIntToLongFunction;
    constructor Create(Adapted: IIntToLongFunction);
    function applyAsLong(A: JLObject): Int64; override;
  end;
{$endif}

{$ifdef IsWhole}
function Total(Boxes: IList): Int64;
var
  I: Integer;
begin
  Result := 0;
  for I := 0 to Boxes.size - 1 do
    Inc(Result, TBox(Boxes.get(I)).Held);
end;

{$else}
{ Kahan's summation, which carries along what each addition rounds away. }
function Total(Boxes: IList): Double;
var
  Term, Excess, Next, Plain: Double;
  I: Integer;
begin
  Result := 0;
  Excess := 0;
  Plain := 0;
  for I := 0 to Boxes.size - 1 do
  begin
    Plain := Plain + TBox(Boxes.get(I)).Held;
    Term := TBox(Boxes.get(I)).Held - Excess;
    Next := Result + Term;
    Excess := Next - Result - Term;
    Result := Next;
  end;
  if JDouble.isFinite(Plain) then Result := Result - Excess else Result := Plain;
end;

{$endif}

class function TNumbers.empty: TNumbers;
begin
  Result := Unboxed(IStream.empty);
end;

class function TNumbers.&of(Value: TValue): TNumbers;
begin
  Result := Unboxed(IStream.&of(TBox.valueOf(Value)));
end;

class function TNumbers.&of(Values: TValues): TNumbers;
var
  Boxes: TJObjectArray;
  I: Integer;
begin
  Require(JLObject(Values));
  SetLength(Boxes, Length(Values));
  for I := 0 to High(Values) do
    Boxes[I] := TBox.valueOf(Values[I]);
  Result := Unboxed(IStream.&of(Boxes));
end;

class function TNumbers.concat(First, Second: TNumbers): TNumbers;
begin
  Result := Unboxed(IStream.concat(First.boxed, Second.boxed));
end;

class function TNumbers.iterate(First: TValue; Step: TOperator): TNumbers;
begin
  Result := Unboxed(IStream.iterate(TBox.valueOf(First), TBoxOperator.Create(Step)));
end;

class function TNumbers.iterate(First: TValue; Test: TPredicate; Step: TOperator): TNumbers;
begin
  Result := iterate(First, Step).takeWhile(Test);
end;

{$ifdef IsWhole}
class function TNumbers.range(Start, Stop: TValue): TNumbers;
begin
  Result := Converted(StreamOf(TRangeFlow.Create(Start, Stop, False)));
end;

class function TNumbers.rangeClosed(First, Last: TValue): TNumbers;
begin
  Result := Converted(StreamOf(TRangeFlow.Create(First, Last, True)));
end;

function TNumbers.asDoubleStream: AnyDoubleStream;
begin
  Result := AnyDoubleStream(JLObject(StreamDoubles.Converted(boxed)));
end;

function TNumbers.mapToDouble(Change: TToDouble): AnyDoubleStream;
begin
  Result := AnyDoubleStream(
    JLObject(StreamDoubles.Unboxed(boxed.map(TBoxToDouble.Create(Change)))));
end;
{$endif}

{$ifdef IsInt}
function TNumbers.asLongStream: AnyLongStream;
begin
  Result := AnyLongStream(JLObject(StreamLongs.Converted(boxed)));
end;

function TNumbers.mapToLong(Change: IIntToLongFunction): AnyLongStream;
begin
  Result := boxed.mapToLong(TBoxToLong.Create(Change));
end;
{$endif}

function TNumbers.boxed: IStream;
begin
  Result := StreamOf(Take);
end;

function TNumbers.filter(Test: TPredicate): TNumbers;
begin
  Result := Unboxed(boxed.filter(TBoxTest.Create(Test)));
end;

function TNumbers.takeWhile(Test: TPredicate): TNumbers;
begin
  Result := Unboxed(boxed.takeWhile(TBoxTest.Create(Test)));
end;

function TNumbers.dropWhile(Test: TPredicate): TNumbers;
begin
  Result := Unboxed(boxed.dropWhile(TBoxTest.Create(Test)));
end;

function TNumbers.distinct: TNumbers;
begin
  Result := Unboxed(boxed.distinct);
end;

function TNumbers.sorted: TNumbers;
begin
  Result := Unboxed(boxed.sorted);
end;

function TNumbers.skip(Items: Int64): TNumbers;
begin
  Result := Unboxed(boxed.skip(Items));
end;

function TNumbers.limit(Items: Int64): TNumbers;
begin
  Result := Unboxed(boxed.limit(Items));
end;

function TNumbers.map(Change: TOperator): TNumbers;
begin
  Result := Unboxed(boxed.map(TBoxOperator.Create(Change)));
end;

function TNumbers.mapToObj(Change: TFunction): IStream;
begin
  Result := boxed.map(TBoxFunction.Create(Change));
end;

function TNumbers.flatMap(Change: TFunction): TNumbers;
begin
  Result := Unboxed(boxed.flatMap(TBoxFunction.Create(Change)));
end;

procedure TNumbers.forEach(Action: TConsumer);
var
  Flow: TFlow;
begin
  Flow := Take;
  while Flow.Advance do
    Action.accept(TBox(Flow.Current).Held);
end;

function TNumbers.count: Int64;
begin
  Result := boxed.count;
end;

function TNumbers.anyMatch(Test: TPredicate): Boolean;
begin
  Result := boxed.anyMatch(TBoxTest.Create(Test));
end;

function TNumbers.allMatch(Test: TPredicate): Boolean;
begin
  Result := boxed.allMatch(TBoxTest.Create(Test));
end;

function TNumbers.noneMatch(Test: TPredicate): Boolean;
begin
  Result := not anyMatch(Test);
end;

function TNumbers.findFirst: TOptional;
begin
  Result := TOptional.Create(boxed.findFirst);
end;

function TNumbers.reduce(Combine: TCombination): TOptional;
begin
  Result := TOptional.Create(boxed.reduce(TBoxCombination.Create(Combine)));
end;

function TNumbers.reduce(Start: TValue; Combine: TCombination): TValue;
begin
  Result := concat(&of(Start), Self).reduce(Combine).orElseThrow;
end;

function TNumbers.min: TOptional;
begin
  Result := reduce(TMinimum.Create);
end;

function TNumbers.max: TOptional;
begin
  Result := reduce(TMaximum.Create);
end;

function TNumbers.sum: TValue;
begin
  Result := TValue(Total(boxed.toList));
end;

function TNumbers.average: JOptionalDouble;
var
  Boxes: IList;
begin
  Boxes := boxed.toList;
  if Boxes.isEmpty then
    Exit(JOptionalDouble.empty);
  Result := JOptionalDouble.&of(Total(Boxes) / Boxes.size);
end;

function TNumbers.toArray: TValues;
var
  Boxes: TJObjectArray;
  I: Integer;
begin
  Boxes := boxed.toArray;
  SetLength(Result, Length(Boxes));
  for I := 0 to High(Boxes) do
    Result[I] := TBox(Boxes[I]).Held;
end;

function Unboxed(Boxes: IStream): TNumbers;
var
  Stream: TNumberStream;
begin
  Stream := TNumberStream.Create;
  Stream.Flow := Boxes.Take;
  Result := Stream;
end;

function Converted(Numbers: IStream): TNumbers;
begin
  Result := Unboxed(Numbers.map(TConversion.Create));
end;

function Measured(Items: IStream; Measure: TMeasure): TNumbers;
begin
  Result := Unboxed(Items.map(TBoxMeasure.Create(Measure)));
end;

function TNumberStream.Take: TFlow;
begin
  Result := Unused(Flow);
  Flow := nil;
end;

function TConversion.apply(A: JLObject): JLObject;
begin
  Result := TBox.valueOf(JNumber(A).NumberValue);
end;

function TMinimum.Applied(A, B: TValue): TValue;
begin
  Result := TBox.min(A, B);
end;

function TMaximum.Applied(A, B: TValue): TValue;
begin
  Result := TBox.max(A, B);
end;

constructor TBoxTest.Create(Adapted: TPredicate);
begin
  Plain := Adapted;
end;

function TBoxTest.test(A: JLObject): Boolean;
begin
  Result := Plain.test(TBox(A).Held);
end;

constructor TBoxFunction.Create(Adapted: TFunction);
begin
  Plain := Adapted;
end;

function TBoxFunction.apply(A: JLObject): JLObject;
begin
  Result := Plain.apply(TBox(A).Held);
end;

constructor TBoxMeasure.Create(Adapted: TMeasure);
begin
  Plain := Adapted;
end;

function TBoxMeasure.apply(A: JLObject): JLObject;
begin
  Result := TBox.valueOf(Plain.Applied(A));
end;

constructor TBoxOperator.Create(Adapted: TOperator);
begin
  Plain := Adapted;
end;

function TBoxOperator.apply(A: JLObject): JLObject;
begin
  Result := TBox.valueOf(Plain.Applied(TBox(A).Held));
end;

constructor TBoxCombination.Create(Adapted: TCombination);
begin
  Plain := Adapted;
end;

function TBoxCombination.apply(A, B: JLObject): JLObject;
begin
  Result := TBox.valueOf(Plain.Applied(TBox(A).Held, TBox(B).Held));
end;

{$ifdef IsWhole}
constructor TBoxToDouble.Create(Adapted: TToDouble);
begin
  Plain := Adapted;
end;

function TBoxToDouble.apply(A: JLObject): JLObject;
begin
  Result := JDouble.valueOf(Plain.applyAsDouble(TBox(A).Held));
end;
{$endif}

{$ifdef IsInt}
constructor TBoxToLong.Create(Adapted: IIntToLongFunction);
begin
  Plain := Adapted;
end;

function TBoxToLong.applyAsLong(A: JLObject): Int64;
begin
  Result := Plain.applyAsLong(TBox(A).Held);
end;
{$endif}

end.

{ Stream. }
unit StreamObjects;

{$I settings.inc}{$namespace java.util.stream}

interface

uses
  UtilFunctions, UtilPrimitiveFunctions, UtilComparators, UtilCollections, UtilLists, UtilObjects,
  StreamFlows, StreamCollectors, Markers;

type
  IStream = class(IBaseStream)
    class function empty: IStream; static;
    class function &of(Item: JLObject): IStream; static;
    class function &of(Items: TJObjectArray): IStream; static;
    class function concat(First, Second: IStream): IStream; static;
    class function generate(Source: ISupplier): IStream; static;
    class function iterate(First: JLObject; Step: IUnaryOperator): IStream; static;
    class function iterate(First: JLObject; Test: IPredicate; Step: IUnaryOperator): IStream;
      static;

    function filter(Test: IPredicate): IStream; virtual;
    function takeWhile(Test: IPredicate): IStream; virtual;
    function dropWhile(Test: IPredicate): IStream; virtual;
    function distinct: IStream; virtual;
    function peek(Action: IConsumer): IStream; virtual;
    function skip(Items: Int64): IStream; virtual;
    function limit(Items: Int64): IStream; virtual;
    function sorted: IStream; virtual;
    function sorted(Order: IComparator): IStream; virtual;
    function map(Change: IFunction): IStream; virtual;
    function flatMap(Change: IFunction): IStream; virtual;
    function mapToInt(Change: IToIntFunction): AnyIntStream; virtual;
    function mapToLong(Change: IToLongFunction): AnyLongStream; virtual;
    function mapToDouble(Change: IToDoubleFunction): AnyDoubleStream; virtual;
    function flatMapToInt(Change: IFunction): AnyIntStream; virtual;

    procedure forEach(Action: IConsumer); virtual;
    procedure forEachOrdered(Action: IConsumer); virtual;
    function count: Int64; virtual;
    function anyMatch(Test: IPredicate): Boolean; virtual;
    function allMatch(Test: IPredicate): Boolean; virtual;
    function noneMatch(Test: IPredicate): Boolean; virtual;
    function findFirst: JOptional; virtual;
    function findAny: JOptional; virtual;
    function reduce(Start: JLObject; Combine: IBiFunction; Merge: IBinaryOperator): JLObject;
      virtual;
    function reduce(Start: JLObject; Combine: IBinaryOperator): JLObject; virtual;
    function reduce(Combine: IBinaryOperator): JOptional; virtual;
    function min(Order: IComparator): JOptional; virtual;
    function max(Order: IComparator): JOptional; virtual;
    function toList: IList; virtual;
    function toArray: TJObjectArray; virtual;
    function toArray(Maker: IIntFunction): TJObjectArray; virtual;
    function collect(Collector: ICollector): JLObject; virtual;
    function collect(Maker: ISupplier; Add, Merge: IBiConsumer): JLObject; virtual;
  end;

function StreamOf(Flow: TFlow): IStream;
function StreamOver(Items: ICollection): IStream;

implementation

uses UtilHashSets, UtilViews, StreamInts, StreamLongs, StreamDoubles;

type
  TStream = class(IStream)
    Flow: TFlow;
    function Take: TFlow; override;
  end;

  TFirstSight = class(IPredicate)
    Seen: JHashSet;
    constructor Create;
    function test(A: JLObject): Boolean; override;
  end;

  TOnlooker = class(IPredicate)
    Action: IConsumer;
    constructor Create(Look: IConsumer);
    function test(A: JLObject): Boolean; override;
  end;

  TLesser = class(IBinaryOperator)
    Order: IComparator;
    constructor Create(Ranking: IComparator);
    function apply(A, B: JLObject): JLObject; override;
  end;

class function IStream.empty: IStream;
begin
  Result := StreamOver(ListOf([]));
end;

class function IStream.&of(Item: JLObject): IStream;
begin
  Result := StreamOver(ListOf([Item]));
end;

class function IStream.&of(Items: TJObjectArray): IStream;
begin
  Result := StreamOver(ListOver(Items));
end;

class function IStream.concat(First, Second: IStream): IStream;
begin
  Result := StreamOver(ListOf([First, Second])).flatMap(IFunction.identity);
end;

class function IStream.generate(Source: ISupplier): IStream;
begin
  Result := StreamOf(TSuppliedFlow.Create(Source));
end;

class function IStream.iterate(First: JLObject; Step: IUnaryOperator): IStream;
begin
  Result := StreamOf(TSeriesFlow.Create(First, Step));
end;

class function IStream.iterate(First: JLObject; Test: IPredicate; Step: IUnaryOperator): IStream;
begin
  Result := iterate(First, Step).takeWhile(Test);
end;

function IStream.filter(Test: IPredicate): IStream;
begin
  Result := StreamOf(TFilteredFlow.Create(Take, Test));
end;

function IStream.takeWhile(Test: IPredicate): IStream;
begin
  Result := StreamOf(TPrefixFlow.Create(Take, Test));
end;

function IStream.dropWhile(Test: IPredicate): IStream;
begin
  Result := StreamOf(TSuffixFlow.Create(Take, Test));
end;

function IStream.distinct: IStream;
begin
  Result := filter(TFirstSight.Create);
end;

function IStream.peek(Action: IConsumer): IStream;
begin
  Result := filter(TOnlooker.Create(Action));
end;

function IStream.skip(Items: Int64): IStream;
begin
  Result := StreamOf(TSlicedFlow.Create(Take, Items, High(Int64)));
end;

function IStream.limit(Items: Int64): IStream;
begin
  Result := StreamOf(TSlicedFlow.Create(Take, 0, Items));
end;

function IStream.sorted: IStream;
begin
  Result := sorted(nil);
end;

function IStream.sorted(Order: IComparator): IStream;
begin
  Result := StreamOf(TSortedFlow.Create(Take, Order));
end;

function IStream.map(Change: IFunction): IStream;
begin
  Result := StreamOf(TMappedFlow.Create(Take, Change));
end;

function IStream.flatMap(Change: IFunction): IStream;
begin
  Result := StreamOf(TFlattenedFlow.Create(Take, Change));
end;

function IStream.mapToInt(Change: IToIntFunction): AnyIntStream;
begin
  Result := AnyIntStream(JLObject(StreamInts.Measured(Self, Change)));
end;

function IStream.mapToLong(Change: IToLongFunction): AnyLongStream;
begin
  Result := AnyLongStream(JLObject(StreamLongs.Measured(Self, Change)));
end;

function IStream.mapToDouble(Change: IToDoubleFunction): AnyDoubleStream;
begin
  Result := AnyDoubleStream(JLObject(StreamDoubles.Measured(Self, Change)));
end;

function IStream.flatMapToInt(Change: IFunction): AnyIntStream;
begin
  Result := AnyIntStream(JLObject(StreamInts.Unboxed(flatMap(Change))));
end;

procedure IStream.forEach(Action: IConsumer);
begin
  Take.forEachRemaining(Action);
end;

procedure IStream.forEachOrdered(Action: IConsumer);
begin
  forEach(Action);
end;

function IStream.count: Int64;
var
  Flow: TFlow;
begin
  Flow := Take;
  Result := 0;
  while Flow.Advance do
    Inc(Result);
end;

function IStream.anyMatch(Test: IPredicate): Boolean;
begin
  Result := filter(Test).Take.Advance;
end;

function IStream.allMatch(Test: IPredicate): Boolean;
begin
  Result := noneMatch(Test.negate);
end;

function IStream.noneMatch(Test: IPredicate): Boolean;
begin
  Result := not anyMatch(Test);
end;

function IStream.findFirst: JOptional;
var
  Flow: TFlow;
begin
  Flow := Take;
  if Flow.Advance then Result := JOptional.&of(Flow.Current) else Result := JOptional.empty;
end;

function IStream.findAny: JOptional;
begin
  Result := findFirst;
end;

function IStream.reduce(Start: JLObject; Combine: IBiFunction; Merge: IBinaryOperator): JLObject;
var
  Flow: TFlow;
begin
  Flow := Take;
  Result := Start;
  while Flow.Advance do
    Result := Combine.apply(Result, Flow.Current);
end;

function IStream.reduce(Start: JLObject; Combine: IBinaryOperator): JLObject;
begin
  Result := reduce(Start, Combine, Combine);
end;

function IStream.reduce(Combine: IBinaryOperator): JOptional;
var
  Flow: TFlow;
begin
  Flow := Take;
  if not Flow.Advance then
    Exit(JOptional.empty);
  Result := JOptional.&of(StreamOf(Flow).reduce(Flow.Current, Combine));
end;

function IStream.min(Order: IComparator): JOptional;
begin
  Result := reduce(TLesser.Create(Order));
end;

function IStream.max(Order: IComparator): JOptional;
begin
  Result := min(Order.reversed);
end;

function IStream.toList: IList;
begin
  Result := ReadOnlyList(Take.Rest);
end;

function IStream.toArray: TJObjectArray;
begin
  Result := Take.Rest.toArray;
end;

function IStream.toArray(Maker: IIntFunction): TJObjectArray;
begin
  Result := Take.Rest.toArray(Maker);
end;

function IStream.collect(Collector: ICollector): JLObject;
begin
  Result := Collector.Gather(Take.Rest);
end;

function IStream.collect(Maker: ISupplier; Add, Merge: IBiConsumer): JLObject;
var
  Flow: TFlow;
begin
  Flow := Take;
  Result := Maker.get;
  while Flow.Advance do
    Add.accept(Result, Flow.Current);
end;

function StreamOf(Flow: TFlow): IStream;
var
  Stream: TStream;
begin
  Stream := TStream.Create;
  Stream.Flow := Flow;
  Result := Stream;
end;

function StreamOver(Items: ICollection): IStream;
begin
  Result := StreamOf(TItemFlow.Create(Items));
end;

function TStream.Take: TFlow;
begin
  Result := Unused(Flow);
  Flow := nil;
end;

constructor TFirstSight.Create;
begin
  Seen := JHashSet.Create;
end;

function TFirstSight.test(A: JLObject): Boolean;
begin
  Result := Seen.add(A);
end;

constructor TOnlooker.Create(Look: IConsumer);
begin
  Action := Look;
end;

function TOnlooker.test(A: JLObject): Boolean;
begin
  Action.accept(A);
  Result := True;
end;

constructor TLesser.Create(Ranking: IComparator);
begin
  Order := Ranking;
end;

function TLesser.apply(A, B: JLObject): JLObject;
begin
  if Compared(A, B, Order) <= 0 then Result := A else Result := B;
end;

end.

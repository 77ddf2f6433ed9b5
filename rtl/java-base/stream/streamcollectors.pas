{ Collectors. Each gets all of its items at once. }
unit StreamCollectors;

{$I settings.inc}{$namespace java.util.stream}

interface

uses LangInterfaces, UtilFunctions, UtilPrimitiveFunctions, UtilComparators, UtilArrayLists;

type
  ICollector = class(JLObject)
    function Gather(Items: JArrayList): JLObject; virtual; abstract;
  end;

  JCollectors = class(JLObject)
    class function toList: ICollector; static;
    class function toSet: ICollector; static;
    class function toCollection(Maker: ISupplier): ICollector; static;
    class function counting: ICollector; static;
    class function joining: ICollector; static;
    class function joining(Separator: ICharSequence): ICollector; static;
    class function joining(Separator, Prefix, Suffix: ICharSequence): ICollector; static;
    class function summingInt(Measure: IToIntFunction): ICollector; static;
    class function summingLong(Measure: IToLongFunction): ICollector; static;
    class function summingDouble(Measure: IToDoubleFunction): ICollector; static;
    class function minBy(Order: IComparator): ICollector; static;
    class function maxBy(Order: IComparator): ICollector; static;
    class function mapping(Change: IFunction; Next: ICollector): ICollector; static;
    class function collectingAndThen(First: ICollector; Finish: IFunction): ICollector; static;
    class function groupingBy(Key: IFunction): ICollector; static;
    class function groupingBy(Key: IFunction; Next: ICollector): ICollector; static;
    class function groupingBy(Key: IFunction; Maker: ISupplier; Next: ICollector): ICollector;
      static;
    class function partitioningBy(Test: IPredicate): ICollector; static;
    class function partitioningBy(Test: IPredicate; Next: ICollector): ICollector; static;
    class function toMap(Key, Value: IFunction): ICollector; static;
    class function toMap(Key, Value: IFunction; Merge: IBinaryOperator): ICollector; static;
    class function toMap(Key, Value: IFunction; Merge: IBinaryOperator; Maker: ISupplier):
      ICollector; static;
  end;

implementation

uses
  Basics, LangThrowables, LangNumbers, LangIntegers, LangLongs, LangDoubles, UtilCollections,
  UtilMaps, UtilHashMaps, UtilHashSets, UtilJoiners, StreamObjects, StreamInts, StreamLongs,
  StreamDoubles;

type
  TListing = class(ICollector)
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TSetMaking = class(ICollector)
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TFilling = class(ICollector)
    Maker: ISupplier;
    constructor Create(Source: ISupplier);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TCounting = class(ICollector)
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TJoining = class(ICollector)
    Between, Opening, Closing: ICharSequence;
    constructor Create(Separator, Prefix, Suffix: ICharSequence);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TIntSumming = class(ICollector)
    Measure: IToIntFunction;
    constructor Create(Term: IToIntFunction);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TLongSumming = class(ICollector)
    Measure: IToLongFunction;
    constructor Create(Term: IToLongFunction);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TDoubleSumming = class(ICollector)
    Measure: IToDoubleFunction;
    constructor Create(Term: IToDoubleFunction);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TLeast = class(ICollector)
    Order: IComparator;
    constructor Create(Ranking: IComparator);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TMapping = class(ICollector)
    Change: IFunction;
    Inner: ICollector;
    constructor Create(Mapping: IFunction; Collector: ICollector);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TFinishing = class(TMapping)
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TGrouping = class(TMapping)
    Maker: ISupplier;
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TIndexing = class(ICollector)
    Keys, Values: IFunction;
    { nil if no key may come twice. }
    Combine: IBinaryOperator;
    Source: ISupplier;
    constructor Create(Key, Value: IFunction; Merge: IBinaryOperator; Maker: ISupplier);
    function Gather(Items: JArrayList): JLObject; override;
  end;

  TNewMap = class(ISupplier)
    function get: JLObject; override;
  end;

  TNewHalves = class(ISupplier)
    function get: JLObject; override;
  end;

  TNewGroup = class(IFunction)
    function apply(A: JLObject): JLObject; override;
  end;

  TVerdict = class(IFunction)
    Test: IPredicate;
    constructor Create(Condition: IPredicate);
    function apply(A: JLObject): JLObject; override;
  end;

  TGroupGathering = class(IBiFunction)
    Inner: ICollector;
    constructor Create(Collector: ICollector);
    function apply(A, B: JLObject): JLObject; override;
  end;

class function JCollectors.toList: ICollector;
begin
  Result := TListing.Create;
end;

class function JCollectors.toSet: ICollector;
begin
  Result := TSetMaking.Create;
end;

class function JCollectors.toCollection(Maker: ISupplier): ICollector;
begin
  Result := TFilling.Create(Maker);
end;

class function JCollectors.counting: ICollector;
begin
  Result := TCounting.Create;
end;

class function JCollectors.joining: ICollector;
begin
  Result := joining(AsSequence(''));
end;

class function JCollectors.joining(Separator: ICharSequence): ICollector;
begin
  Result := joining(Separator, AsSequence(''), AsSequence(''));
end;

class function JCollectors.joining(Separator, Prefix, Suffix: ICharSequence): ICollector;
begin
  Result := TJoining.Create(Separator, Prefix, Suffix);
end;

class function JCollectors.summingInt(Measure: IToIntFunction): ICollector;
begin
  Result := TIntSumming.Create(Measure);
end;

class function JCollectors.summingLong(Measure: IToLongFunction): ICollector;
begin
  Result := TLongSumming.Create(Measure);
end;

class function JCollectors.summingDouble(Measure: IToDoubleFunction): ICollector;
begin
  Result := TDoubleSumming.Create(Measure);
end;

class function JCollectors.minBy(Order: IComparator): ICollector;
begin
  Result := TLeast.Create(Order);
end;

class function JCollectors.maxBy(Order: IComparator): ICollector;
begin
  Result := minBy(Order.reversed);
end;

class function JCollectors.mapping(Change: IFunction; Next: ICollector): ICollector;
begin
  Result := TMapping.Create(Change, Next);
end;

class function JCollectors.collectingAndThen(First: ICollector; Finish: IFunction): ICollector;
begin
  Result := TFinishing.Create(Finish, First);
end;

class function JCollectors.groupingBy(Key: IFunction): ICollector;
begin
  Result := groupingBy(Key, toList);
end;

class function JCollectors.groupingBy(Key: IFunction; Next: ICollector): ICollector;
begin
  Result := groupingBy(Key, TNewMap.Create, Next);
end;

class function JCollectors.groupingBy(Key: IFunction; Maker: ISupplier; Next: ICollector):
  ICollector;
var
  Grouping: TGrouping;
begin
  Grouping := TGrouping.Create(Key, Next);
  Grouping.Maker := Maker;
  Result := Grouping;
end;

class function JCollectors.partitioningBy(Test: IPredicate): ICollector;
begin
  Result := partitioningBy(Test, toList);
end;

class function JCollectors.partitioningBy(Test: IPredicate; Next: ICollector): ICollector;
begin
  Result := groupingBy(TVerdict.Create(Test), TNewHalves.Create, Next);
end;

class function JCollectors.toMap(Key, Value: IFunction): ICollector;
begin
  Result := toMap(Key, Value, nil);
end;

class function JCollectors.toMap(Key, Value: IFunction; Merge: IBinaryOperator): ICollector;
begin
  Result := toMap(Key, Value, Merge, TNewMap.Create);
end;

class function JCollectors.toMap(Key, Value: IFunction; Merge: IBinaryOperator; Maker: ISupplier):
  ICollector;
begin
  Result := TIndexing.Create(Key, Value, Merge, Maker);
end;

function TListing.Gather(Items: JArrayList): JLObject;
begin
  Result := Items;
end;

function TSetMaking.Gather(Items: JArrayList): JLObject;
begin
  Result := JHashSet.Create;
  JHashSet(Result).addAll(Items);
end;

constructor TFilling.Create(Source: ISupplier);
begin
  Maker := Source;
end;

function TFilling.Gather(Items: JArrayList): JLObject;
begin
  Result := Maker.get;
  ICollection(Result).addAll(Items);
end;

function TCounting.Gather(Items: JArrayList): JLObject;
begin
  Result := JLong.valueOf(Items.size);
end;

constructor TJoining.Create(Separator, Prefix, Suffix: ICharSequence);
begin
  Between := Separator;
  Opening := Prefix;
  Closing := Suffix;
end;

function TJoining.Gather(Items: JArrayList): JLObject;
var
  Joiner: JStringJoiner;
  I: Integer;
begin
  Joiner := JStringJoiner.Create(Between, Opening, Closing);
  for I := 0 to Items.size - 1 do
    Joiner.add(ICharSequence(Items.get(I)));
  Result := Joiner.toString;
end;

constructor TIntSumming.Create(Term: IToIntFunction);
begin
  Measure := Term;
end;

function TIntSumming.Gather(Items: JArrayList): JLObject;
begin
  Result := JInteger.valueOf(StreamInts.Measured(StreamOver(Items), Measure).sum);
end;

constructor TLongSumming.Create(Term: IToLongFunction);
begin
  Measure := Term;
end;

function TLongSumming.Gather(Items: JArrayList): JLObject;
begin
  Result := JLong.valueOf(StreamLongs.Measured(StreamOver(Items), Measure).sum);
end;

constructor TDoubleSumming.Create(Term: IToDoubleFunction);
begin
  Measure := Term;
end;

function TDoubleSumming.Gather(Items: JArrayList): JLObject;
begin
  Result := JDouble.valueOf(StreamDoubles.Measured(StreamOver(Items), Measure).sum);
end;

constructor TLeast.Create(Ranking: IComparator);
begin
  Order := Ranking;
end;

function TLeast.Gather(Items: JArrayList): JLObject;
begin
  Result := StreamOver(Items).min(Order);
end;

constructor TMapping.Create(Mapping: IFunction; Collector: ICollector);
begin
  Change := Mapping;
  Inner := Collector;
end;

function TMapping.Gather(Items: JArrayList): JLObject;
begin
  Result := StreamOver(Items).map(Change).collect(Inner);
end;

function TFinishing.Gather(Items: JArrayList): JLObject;
begin
  Result := Change.apply(Inner.Gather(Items));
end;

function TGrouping.Gather(Items: JArrayList): JLObject;
var
  Groups: IMap;
  Key: JLObject;
  I: Integer;
begin
  Groups := IMap(Maker.get);
  for I := 0 to Items.size - 1 do
  begin
    Key := Change.apply(Items.get(I));
    Require(Key);
    JArrayList(Groups.computeIfAbsent(Key, TNewGroup.Create)).add(Items.get(I));
  end;
  Groups.replaceAll(TGroupGathering.Create(Inner));
  Result := Groups;
end;

constructor TIndexing.Create(Key, Value: IFunction; Merge: IBinaryOperator; Maker: ISupplier);
begin
  Keys := Key;
  Values := Value;
  Combine := Merge;
  Source := Maker;
end;

function TIndexing.Gather(Items: JArrayList): JLObject;
var
  Key, Value: JLObject;
  I: Integer;
begin
  Result := Source.get;
  for I := 0 to Items.size - 1 do
  begin
    Key := Keys.apply(Items.get(I));
    Value := Values.apply(Items.get(I));
    Require(Value);
    if Combine <> nil then
      IMap(Result).merge(Key, Value, Combine)
    else if IMap(Result).putIfAbsent(Key, Value) <> nil then
      raise JIllegalStateException.Create(Joined(['Duplicate key ', TextOf(Key)]));
  end;
end;

function TNewMap.get: JLObject;
begin
  Result := JHashMap.Create;
end;

function TNewHalves.get: JLObject;
begin
  Result := JLinkedHashMap.Create;
  IMap(Result).put(JBoolean.valueOf(False), JArrayList.Create);
  IMap(Result).put(JBoolean.valueOf(True), JArrayList.Create);
end;

function TNewGroup.apply(A: JLObject): JLObject;
begin
  Result := JArrayList.Create;
end;

constructor TVerdict.Create(Condition: IPredicate);
begin
  Test := Condition;
end;

function TVerdict.apply(A: JLObject): JLObject;
begin
  Result := JBoolean.valueOf(Test.test(A));
end;

constructor TGroupGathering.Create(Collector: ICollector);
begin
  Inner := Collector;
end;

function TGroupGathering.apply(A, B: JLObject): JLObject;
begin
  Result := Inner.Gather(JArrayList(B));
end;

end.

{ What a stream pulls its items from, one at a time and no sooner than it needs them. Primitive
  values pass through in boxes. }
unit StreamFlows;

{$I settings.inc}{$namespace java.util.stream}

interface

uses
  LangInterfaces, LangIterables, UtilFunctions, UtilComparators, UtilIteration, UtilCollections,
  UtilArrayLists;

type
  TFlow = class(IIterator)
    Current: JLObject;
    { Whether hasNext has advanced already, and with what outcome. }
    IsAhead, HasCurrent: Boolean;
    { Sets Current, unless there are no more items. }
    function Advance: Boolean; virtual; abstract;
    function Give(Item: JLObject): Boolean;
    function Rest: JArrayList;
    function hasNext: Boolean; override;
    function next: JLObject; override;
  end;

  TItemFlow = class(TFlow)
    Items: IIterable;
    Cursor: IIterator;
    constructor Create(Source: IIterable);
    function Advance: Boolean; override;
  end;

  TRangeFlow = class(TFlow)
    Ahead, Last: Int64;
    IsOver: Boolean;
    { Gives Longs. }
    constructor Create(Start, Stop: Int64; HasStop: Boolean);
    function Advance: Boolean; override;
  end;

  TSeriesFlow = class(TFlow)
    Step: IFunction;
    HasStarted: Boolean;
    constructor Create(First: JLObject; Successor: IFunction);
    function Advance: Boolean; override;
  end;

  TSuppliedFlow = class(TFlow)
    Source: ISupplier;
    constructor Create(Maker: ISupplier);
    function Advance: Boolean; override;
  end;

  TMappedFlow = class(TFlow)
    Source: TFlow;
    Change: IFunction;
    constructor Create(Earlier: TFlow; Mapping: IFunction);
    function Advance: Boolean; override;
  end;

  { Its Change gives a stream, or nil, for each item. }
  TFlattenedFlow = class(TMappedFlow)
    Inner: TFlow;
    function Advance: Boolean; override;
  end;

  TFilteredFlow = class(TFlow)
    Source: TFlow;
    Test: IPredicate;
    constructor Create(Earlier: TFlow; Condition: IPredicate);
    function Advance: Boolean; override;
  end;

  TPrefixFlow = class(TFilteredFlow)
    function Advance: Boolean; override;
  end;

  TSuffixFlow = class(TFilteredFlow)
    HasStarted: Boolean;
    function Advance: Boolean; override;
  end;

  TSlicedFlow = class(TFlow)
    Source: TFlow;
    Skipped, Left: Int64;
    constructor Create(Earlier: TFlow; Skip, Limit: Int64);
    function Advance: Boolean; override;
  end;

  TSortedFlow = class(TItemFlow)
    Source: TFlow;
    Order: IComparator;
    constructor Create(Earlier: TFlow; Ranking: IComparator);
    function Advance: Boolean; override;
  end;

  IBaseStream = class(IAutoCloseable)
    { The items, which only one operation may have. }
    function Take: TFlow; virtual; abstract;
    function iterator: IIterator; virtual;
    procedure close; override;
  end;

{ Takes what a stream holds, which is nil once it has been taken. }
function Unused(Flow: TFlow): TFlow;

implementation

uses Numerals, LangThrowables, LangMath, LangLongs;

function TFlow.Give(Item: JLObject): Boolean;
begin
  Current := Item;
  Result := True;
end;

function TFlow.Rest: JArrayList;
begin
  Result := JArrayList.Create;
  while Advance do
    Result.add(Current);
end;

function TFlow.hasNext: Boolean;
begin
  if not IsAhead then
    HasCurrent := Advance;
  IsAhead := True;
  Result := HasCurrent;
end;

function TFlow.next: JLObject;
begin
  CheckPresent(hasNext);
  IsAhead := False;
  Result := Current;
end;

constructor TItemFlow.Create(Source: IIterable);
begin
  Items := Source;
end;

function TItemFlow.Advance: Boolean;
begin
  if Cursor = nil then
    Cursor := Items.iterator;
  Result := Cursor.hasNext and Give(Cursor.next);
end;

constructor TRangeFlow.Create(Start, Stop: Int64; HasStop: Boolean);
begin
  Ahead := Start;
  Last := Stop - Ord(not HasStop);
  IsOver := (Start > Stop) or (Start = Stop) and not HasStop;
end;

function TRangeFlow.Advance: Boolean;
begin
  Result := not IsOver and Give(JLong.valueOf(Ahead));
  IsOver := IsOver or (Ahead = Last);
  Inc(Ahead);
end;

constructor TSeriesFlow.Create(First: JLObject; Successor: IFunction);
begin
  Current := First;
  Step := Successor;
end;

function TSeriesFlow.Advance: Boolean;
begin
  if HasStarted then
    Current := Step.apply(Current);
  HasStarted := True;
  Result := True;
end;

constructor TSuppliedFlow.Create(Maker: ISupplier);
begin
  Source := Maker;
end;

function TSuppliedFlow.Advance: Boolean;
begin
  Result := Give(Source.get);
end;

constructor TMappedFlow.Create(Earlier: TFlow; Mapping: IFunction);
begin
  Source := Earlier;
  Change := Mapping;
end;

function TMappedFlow.Advance: Boolean;
begin
  Result := Source.Advance and Give(Change.apply(Source.Current));
end;

function TFlattenedFlow.Advance: Boolean;
begin
  while (Inner = nil) or not Inner.Advance do
    if not inherited Advance then
      Exit(False)
    else if Current <> nil then
      Inner := IBaseStream(Current).Take;
  Result := Give(Inner.Current);
end;

constructor TFilteredFlow.Create(Earlier: TFlow; Condition: IPredicate);
begin
  Source := Earlier;
  Test := Condition;
end;

function TFilteredFlow.Advance: Boolean;
begin
  Result := False;
  while not Result and Source.Advance do
    Result := Test.test(Source.Current) and Give(Source.Current);
end;

function TPrefixFlow.Advance: Boolean;
begin
  Result := Source.Advance and Test.test(Source.Current) and Give(Source.Current);
end;

function TSuffixFlow.Advance: Boolean;
begin
  repeat
    Result := Source.Advance and Give(Source.Current);
  until not Result or HasStarted or not Test.test(Current);
  HasStarted := True;
end;

constructor TSlicedFlow.Create(Earlier: TFlow; Skip, Limit: Int64);
begin
  if (Skip < 0) or (Limit < 0) then
    raise JIllegalArgumentException.Create(Decimal(JMath.min(Skip, Limit)));
  Source := Earlier;
  Skipped := Skip;
  Left := Limit;
end;

function TSlicedFlow.Advance: Boolean;
begin
  while Skipped > 0 do
    if Source.Advance then Dec(Skipped) else Exit(False);
  Result := (Left > 0) and Source.Advance and Give(Source.Current);
  Dec(Left);
end;

constructor TSortedFlow.Create(Earlier: TFlow; Ranking: IComparator);
begin
  inherited Create(nil);
  Source := Earlier;
  Order := Ranking;
end;

function TSortedFlow.Advance: Boolean;
begin
  if Items = nil then
  begin
    Items := Source.Rest;
    JArrayList(Items).sort(Order);
  end;
  Result := inherited Advance;
end;

function IBaseStream.iterator: IIterator;
begin
  Result := Take;
end;

procedure IBaseStream.close;
begin
end;

function Unused(Flow: TFlow): TFlow;
begin
  if Flow = nil then
    raise JIllegalStateException.Create('stream has already been operated upon or closed');
  Result := Flow;
end;

end.

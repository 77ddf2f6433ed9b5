{ The functional interfaces over objects. }
unit UtilFunctions;

{$I settings.inc}{$namespace java.util.function}

interface

type
  ISupplier = class(JLObject)
    function get: JLObject; virtual; abstract;
  end;

  IConsumer = class(JLObject)
    procedure accept(A: JLObject); virtual; abstract;
    function andThen(Next: IConsumer): IConsumer; virtual;
  end;

  IBiConsumer = class(JLObject)
    procedure accept(A, B: JLObject); virtual; abstract;
  end;

  IFunction = class(JLObject)
    class function identity: IFunction; static;
    function apply(A: JLObject): JLObject; virtual; abstract;
    function andThen(Next: IFunction): IFunction; virtual;
    function compose(Earlier: IFunction): IFunction; virtual;
  end;

  IUnaryOperator = class(IFunction)
    class function identity: IUnaryOperator; static;
  end;

  IBiFunction = class(JLObject)
    function apply(A, B: JLObject): JLObject; virtual; abstract;
    function andThen(Next: IFunction): IBiFunction; virtual;
  end;

  IBinaryOperator = class(IBiFunction) end;

  IPredicate = class(JLObject)
    class function &not(Test: IPredicate): IPredicate; static;
    function test(A: JLObject): Boolean; virtual; abstract;
    function negate: IPredicate; virtual;
    function &and(Other: IPredicate): IPredicate; virtual;
    function &or(Other: IPredicate): IPredicate; virtual;
  end;

  IBiPredicate = class(JLObject)
    function test(A, B: JLObject): Boolean; virtual; abstract;
  end;

implementation

type
  TIdentity = class(IUnaryOperator)
    function apply(A: JLObject): JLObject; override;
  end;

  TConsumerPair = class(IConsumer)
    First, Second: IConsumer;
    constructor Create(One, Other: IConsumer);
    procedure accept(A: JLObject); override;
  end;

  TFunctionPair = class(IFunction)
    First, Second: IFunction;
    constructor Create(One, Other: IFunction);
    function apply(A: JLObject): JLObject; override;
  end;

  TBiFunctionPair = class(IBiFunction)
    First: IBiFunction;
    Second: IFunction;
    constructor Create(One: IBiFunction; Other: IFunction);
    function apply(A, B: JLObject): JLObject; override;
  end;

  TNegation = class(IPredicate)
    Negated: IPredicate;
    constructor Create(Inner: IPredicate);
    function test(A: JLObject): Boolean; override;
  end;

  TConjunction = class(IPredicate)
    First, Second: IPredicate;
    constructor Create(One, Other: IPredicate);
    function test(A: JLObject): Boolean; override;
  end;

function IConsumer.andThen(Next: IConsumer): IConsumer;
begin
  Result := TConsumerPair.Create(Self, Next);
end;

class function IFunction.identity: IFunction;
begin
  Result := TIdentity.Create;
end;

function IFunction.andThen(Next: IFunction): IFunction;
begin
  Result := TFunctionPair.Create(Self, Next);
end;

function IFunction.compose(Earlier: IFunction): IFunction;
begin
  Result := TFunctionPair.Create(Earlier, Self);
end;

class function IUnaryOperator.identity: IUnaryOperator;
begin
  Result := TIdentity.Create;
end;

function IBiFunction.andThen(Next: IFunction): IBiFunction;
begin
  Result := TBiFunctionPair.Create(Self, Next);
end;

class function IPredicate.&not(Test: IPredicate): IPredicate;
begin
  Result := Test.negate;
end;

function IPredicate.negate: IPredicate;
begin
  Result := TNegation.Create(Self);
end;

function IPredicate.&and(Other: IPredicate): IPredicate;
begin
  Result := TConjunction.Create(Self, Other);
end;

function IPredicate.&or(Other: IPredicate): IPredicate;
begin
  Result := negate.&and(Other.negate).negate;
end;

function TIdentity.apply(A: JLObject): JLObject;
begin
  Result := A;
end;

constructor TConsumerPair.Create(One, Other: IConsumer);
begin
  First := One;
  Second := Other;
end;

procedure TConsumerPair.accept(A: JLObject);
begin
  First.accept(A);
  Second.accept(A);
end;

constructor TFunctionPair.Create(One, Other: IFunction);
begin
  First := One;
  Second := Other;
end;

function TFunctionPair.apply(A: JLObject): JLObject;
begin
  Result := Second.apply(First.apply(A));
end;

constructor TBiFunctionPair.Create(One: IBiFunction; Other: IFunction);
begin
  First := One;
  Second := Other;
end;

function TBiFunctionPair.apply(A, B: JLObject): JLObject;
begin
  Result := Second.apply(First.apply(A, B));
end;

constructor TNegation.Create(Inner: IPredicate);
begin
  Negated := Inner;
end;

function TNegation.test(A: JLObject): Boolean;
begin
  Result := not Negated.test(A);
end;

constructor TConjunction.Create(One, Other: IPredicate);
begin
  First := One;
  Second := Other;
end;

function TConjunction.test(A: JLObject): Boolean;
begin
  Result := First.test(A) and Second.test(A);
end;

end.

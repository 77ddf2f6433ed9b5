{ The functional interfaces that take or give a primitive value. }
unit UtilPrimitiveFunctions;

{$I settings.inc}{$namespace java.util.function}

interface

type
  IBooleanSupplier = class(JLObject)
    function getAsBoolean: Boolean; virtual; abstract;
  end;

  IIntSupplier = class(JLObject)
    function getAsInt: Integer; virtual; abstract;
  end;

  IIntConsumer = class(JLObject)
    procedure accept(A: Integer); virtual; abstract;
  end;

  IObjIntConsumer = class(JLObject)
    procedure accept(A: JLObject; B: Integer); virtual; abstract;
  end;

  IIntPredicate = class(JLObject)
    function test(A: Integer): Boolean; virtual; abstract;
  end;

  IIntFunction = class(JLObject)
    function apply(A: Integer): JLObject; virtual; abstract;
  end;

  IToIntFunction = class(JLObject)
    function applyAsInt(A: JLObject): Integer; virtual; abstract;
  end;

  IToIntBiFunction = class(JLObject)
    function applyAsInt(A, B: JLObject): Integer; virtual; abstract;
  end;

  IIntUnaryOperator = class(JLObject)
    function applyAsInt(A: Integer): Integer; virtual; abstract;
  end;

  IIntBinaryOperator = class(JLObject)
    function applyAsInt(A, B: Integer): Integer; virtual; abstract;
  end;

  IIntToLongFunction = class(JLObject)
    function applyAsLong(A: Integer): Int64; virtual; abstract;
  end;

  IIntToDoubleFunction = class(JLObject)
    function applyAsDouble(A: Integer): Double; virtual; abstract;
  end;

  ILongSupplier = class(JLObject)
    function getAsLong: Int64; virtual; abstract;
  end;

  ILongConsumer = class(JLObject)
    procedure accept(A: Int64); virtual; abstract;
  end;

  IObjLongConsumer = class(JLObject)
    procedure accept(A: JLObject; B: Int64); virtual; abstract;
  end;

  ILongPredicate = class(JLObject)
    function test(A: Int64): Boolean; virtual; abstract;
  end;

  ILongFunction = class(JLObject)
    function apply(A: Int64): JLObject; virtual; abstract;
  end;

  IToLongFunction = class(JLObject)
    function applyAsLong(A: JLObject): Int64; virtual; abstract;
  end;

  IToLongBiFunction = class(JLObject)
    function applyAsLong(A, B: JLObject): Int64; virtual; abstract;
  end;

  ILongUnaryOperator = class(JLObject)
    function applyAsLong(A: Int64): Int64; virtual; abstract;
  end;

  ILongBinaryOperator = class(JLObject)
    function applyAsLong(A, B: Int64): Int64; virtual; abstract;
  end;

  ILongToIntFunction = class(JLObject)
    function applyAsInt(A: Int64): Integer; virtual; abstract;
  end;

  ILongToDoubleFunction = class(JLObject)
    function applyAsDouble(A: Int64): Double; virtual; abstract;
  end;

  IDoubleSupplier = class(JLObject)
    function getAsDouble: Double; virtual; abstract;
  end;

  IDoubleConsumer = class(JLObject)
    procedure accept(A: Double); virtual; abstract;
  end;

  IObjDoubleConsumer = class(JLObject)
    procedure accept(A: JLObject; B: Double); virtual; abstract;
  end;

  IDoublePredicate = class(JLObject)
    function test(A: Double): Boolean; virtual; abstract;
  end;

  IDoubleFunction = class(JLObject)
    function apply(A: Double): JLObject; virtual; abstract;
  end;

  IToDoubleFunction = class(JLObject)
    function applyAsDouble(A: JLObject): Double; virtual; abstract;
  end;

  IToDoubleBiFunction = class(JLObject)
    function applyAsDouble(A, B: JLObject): Double; virtual; abstract;
  end;

  IDoubleUnaryOperator = class(JLObject)
    function applyAsDouble(A: Double): Double; virtual; abstract;
  end;

  IDoubleBinaryOperator = class(JLObject)
    function applyAsDouble(A, B: Double): Double; virtual; abstract;
  end;

  IDoubleToIntFunction = class(JLObject)
    function applyAsInt(A: Double): Integer; virtual; abstract;
  end;

  IDoubleToLongFunction = class(JLObject)
    function applyAsLong(A: Double): Int64; virtual; abstract;
  end;

implementation

end.

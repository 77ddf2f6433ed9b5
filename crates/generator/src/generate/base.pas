// The unit that every generated program uses.
unit base;
{$mode objfpc}

interface

var
  // The shrinker puts these in place of expressions.
  OneShortInt: ShortInt = 1;
  OneByte: Byte = 1;
  OneSmallInt: SmallInt = 1;
  OneWord: Word = 1;
  OneLongInt: LongInt = 1;
  OneLongWord: LongWord = 1;
  OneInt64: Int64 = 1;
  OneQWord: QWord = 1;
  // How many instances of EBase exist.
  Exceptions: LongInt;
  // No expression reads these.
  SpareAnsiString: AnsiString;
  SpareUnicodeString: UnicodeString;

type
  // The destructor prints, so that the end of each exception's life shows.
  EBase = class
    Code: LongInt;
    constructor Create(n: LongInt);
    destructor Destroy; override;
  end;
  ELeft = class(EBase);
  EDeep = class(ELeft);
  ERight = class(EBase);

  ICounted = interface
    function Number: LongInt;
  end;

  // It is undefined when a temporary reference ends, so only the instances that outlive the
  // program show.
  TCounted = class(TInterfacedObject, ICounted)
    Value: LongInt;
    constructor Create(n: LongInt);
    destructor Destroy; override;
    function Number: LongInt;
  end;

implementation

var
  Alive: LongInt;

constructor EBase.Create(n: LongInt); begin Code := n; Inc(Exceptions) end;
destructor EBase.Destroy; begin WriteLn(ClassName, ' ', Code); Dec(Exceptions) end;

constructor TCounted.Create(n: LongInt); begin Value := n; Inc(Alive) end;
destructor TCounted.Destroy; begin Value := -1; Dec(Alive) end;
function TCounted.Number: LongInt; begin Result := Value end;

finalization
  WriteLn('alive ', Alive);
  Flush(Output);
end.

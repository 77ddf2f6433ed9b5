{$mode objfpc}{$modeswitch advancedrecords}
type
  TBase = class
    procedure Run; virtual; abstract;
    Late: Byte; // error: syntax
  strict public // error: syntax
    FSize: Byte;
    property Size: Byte write FSize read FSize; // error: syntax
    property Count: Byte read FSize;
  threadvar // error: syntax
    PerThread: Byte;
  end;
  IShape = interface
  private // error: syntax
    procedure Draw;
    class procedure Reset; // error: syntax
  end;
  TPoint = record
  protected // error: syntax
    FX: Byte;
    property X: Byte read FX stored False; // error: syntax
  end;
  TLevel = (1 + 1)..5; // error: syntax
var
  Nameless: object end; // error: syntax
  A, B: Byte = 1; // error: syntax
begin
end.

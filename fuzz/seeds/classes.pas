unit Classes;
{$mode delphi}
{$namespace org.seed}
interface
const
  Most = 9;
  Ratio = 0.5;
  Title = 'seed';
type
  TKind = (kFlat, kTall);
  TPoint = record X, Y: Int64; end;
  IShape = interface function Area: Double; end;
  TShape = class(JLObject, IShape)
  type
    TPart = class(JLObject) end;
  public
    Kind: TKind;
    class var Count: LongInt;
    function Area: Double; virtual;
    procedure Grow(var By: LongInt; const Steps: array of Byte); virtual; abstract;
  end;
implementation
function TShape.Area: Double;
begin
  try
    case Kind of kFlat: Result := 0; kTall: Result := Ratio; end;
  finally
    Inc(Count);
  end;
end;
end.

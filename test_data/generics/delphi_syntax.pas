program delphi_syntax;
{$mode delphi}
type
  TShape = class
    function Name: string; virtual;
  end;
  TSquare = class(TShape)
    function Name: string; override;
  end;
  TBox = class
    class function Describe<T: TShape, constructor>: string;
  end;
  TBox<T> = class
    Value: T;
    function Holds(const Other: T): Boolean; overload;
    function Holds(const Other: TBox<T>): Boolean; overload;
  end;

function TShape.Name: string; begin Result := 'shape' end;
function TSquare.Name: string; begin Result := 'square, a ' + inherited Name end;

class function TBox.Describe<T>: string;
begin
  Result := T.Create.Name;
end;

function TBox<T>.Holds(const Other: T): Boolean; begin Result := Value = Other end;
function TBox<T>.Holds(const Other: TBox<T>): Boolean; begin Result := Holds(Other.Value) end;

var
  Box: TBox<Integer>;
begin
  WriteLn(TBox.Describe<TSquare>);
  Box := TBox<Integer>.Create;
  Box.Value := 7;
  WriteLn(Box.Holds(8), ' ', Box.Holds(Box));
end.

program declarations;
{$mode objfpc}
type
  TEmpty = 5..1; // error: invalid-type
  TNode = record
    Next: TNode; // error: circular-declaration
  end;
  IShape = interface
    function Area: Double;
  end;
  TFinal = class sealed end;
  TBeyond = class(TFinal) end; // error: invalid-ancestor
  TShape = class(TInterfacedObject, IShape) // error: unimplemented-interface
    FName: Char;
    procedure Draw; override; abstract; // error: invalid-override
    property Size: Integer read FName; // error: invalid-property
  end;
  generic TBox<T: class> = class end;
  TNumbers = specialize TBox<Integer>; // error: invalid-specialization
var
  Twice: Integer;
  Twice: Char; // error: duplicate-name
const
  Late = Twice; // error: not-constant

procedure Never; forward; // error: missing-body

procedure TFinal.Absent; // error: header-mismatch
begin
end;

operator + (a, b: Integer): Integer; // error: invalid-operator
begin
  Result := a;
end;

begin
end.

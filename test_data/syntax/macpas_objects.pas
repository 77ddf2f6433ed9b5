{$mode macpas}
type
  Leaf = object;
  Node = object
    Child: Leaf;
    procedure Show;
  end;
  Leaf = object(Node)
    procedure Show; override;
  end;

procedure Node.Show;
begin
  WriteLn('node');
end;

procedure Leaf.Show;
begin
  WriteLn('leaf');
  inherited Show;
end;

var
  Any: Node;
  Last: Leaf;
begin
  New(Last);
  Any := Last;
  Any.Show;
  Dispose(Last);
end.

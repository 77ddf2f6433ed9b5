{$mode macpas}
program MacPasDispose;

type
  Node = object
    procedure Destroy;
    procedure Free;
  end;

procedure Node.Destroy;
begin
  WriteLn('own Destroy');
  Dispose(Self);
end;

procedure Node.Free;
begin
  WriteLn('own Free');
end;

var
  N: Node;
begin
  New(N);
  N.Destroy;
  WriteLn('done');
end.

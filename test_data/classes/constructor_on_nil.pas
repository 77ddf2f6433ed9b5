{$mode objfpc}
program ConstructorOnNil;

type
  TThing = class
    Value: Integer;
    constructor Create(AValue: Integer);
    procedure AfterConstruction; override;
  end;

constructor TThing.Create(AValue: Integer);
begin
  WriteLn('Create');
  Value := AValue;
end;

procedure TThing.AfterConstruction;
begin
  WriteLn('AfterConstruction');
end;

var
  Thing: TThing = nil;
begin
  Thing := Thing.Create(1);
  WriteLn(Thing = nil);
  Thing := TThing.Create(2);
  Thing.Create(3);
  WriteLn(Thing.Value);
end.

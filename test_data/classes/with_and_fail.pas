{ What "with" sees of an assignment to its subject, and Fail beside a routine of that name. }
program WithAndFail;

{$mode objfpc}

type
  TNode = class
    Number: Integer;
    Next: TNode;
    constructor Create(ANumber: Integer);
  end;

procedure Fail;
begin
  WriteLn('the routine');
end;

constructor TNode.Create(ANumber: Integer);
begin
  if ANumber < 0 then
    Fail;
  Number := ANumber;
end;

var
  Global: TNode;

procedure Reassign;
var
  Own: TNode;

  procedure Nested;
  begin
    with Own do
    begin
      Own := TNode.Create(4);
      WriteLn('outer ', Number);
    end;
  end;

begin
  Own := TNode.Create(1);
  with Own do
  begin
    Own := TNode.Create(2);
    WriteLn('own ', Number);
  end;
  Nested;
  Own.Next := TNode.Create(5);
  with Own.Next do
  begin
    Own.Next := TNode.Create(6);
    WriteLn('field ', Number);
  end;
end;

begin
  Reassign;
  with Global do
  begin
    Global := TNode.Create(7);
    WriteLn('global ', Number);
  end;
  WriteLn(TNode.Create(-1) = nil);
  Fail;
end.

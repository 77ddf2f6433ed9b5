// An open array that is passed by value holds references of its own.
{$mode objfpc}
type
  TCounted = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  THolder = record
    Item: IUnknown;
  end;

var
  Alive: Integer;

destructor TCounted.Destroy;
begin
  Dec(Alive);
end;

procedure Renew(var Item: IUnknown);
begin
  Inc(Alive);
  Item := TCounted.Create;
end;

procedure Change(Items: array of IUnknown; Holders: array of THolder);
begin
  Renew(Items[0]);
  Items[1] := nil;
  Renew(Holders[0].Item);
  WriteLn('inside ', Alive);
end;

procedure Run;
var
  Items: array[0..1] of IUnknown;
  Holders: array of THolder;
begin
  SetLength(Holders, 1);
  Renew(Items[0]);
  Renew(Items[1]);
  Renew(Holders[0].Item);
  Change(Items, Holders);
  WriteLn('after ', Alive);
end;

begin
  Run;
  WriteLn('end ', Alive);
end.

{ What a closure captures lives as long as the closure. Free Pascal 3.2.2 has no closures, so the
  output follows from the counting of the interface. }
{$mode delphi}
type
  TCounter = reference to function: Integer;
  TNoisy = class(TInterfacedObject)
    destructor Destroy; override;
  end;

destructor TNoisy.Destroy;
begin
  WriteLn('freed');
end;

function MakeCounter(count: Integer): TCounter;
var
  held: IUnknown;
begin
  held := TNoisy.Create;
  Result := function: Integer
    begin
      if held <> nil then Inc(count);
      Result := count;
    end;
end;

var
  counters: array of TCounter;
begin
  SetLength(counters, 2);
  counters[0] := MakeCounter(10);
  counters[1] := counters[0];
  counters[0] := nil;
  WriteLn(counters[1](), ' ', counters[1]());
  counters := nil;
  WriteLn('end');
end.

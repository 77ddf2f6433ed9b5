{$mode objfpc}{$modeswitch nestedprocvars}
type
  TPlain = function(x: LongInt): LongInt;
  TMethodOf = function(x: LongInt): LongInt of object;
  TNested = function(x: LongInt): LongInt is nested;
  TCounter = class
    base: LongInt;
    function Add(x: LongInt): LongInt; virtual;
  end;
  TDoubler = class(TCounter)
    function Add(x: LongInt): LongInt; override;
  end;

function TCounter.Add(x: LongInt): LongInt;
begin
  Result := base + x;
end;

function TDoubler.Add(x: LongInt): LongInt;
begin
  Result := 2 * inherited Add(x);
end;

function Square(x: LongInt): LongInt;
begin
  Result := x * x;
end;

function Apply(f: TNested): LongInt;
begin
  Result := f(3);
end;

procedure Outer(var total: LongInt; const steps: array of LongInt);
var
  scale: LongInt;

  function Middle(x: LongInt): LongInt;
    function Inner: LongInt;
    begin
      Inc(total, steps[1]);
      Result := x * scale;
    end;
  begin
    Result := Inner;
  end;

begin
  scale := 7;
  WriteLn(Apply(@Middle), ' ', Apply(@Square));
end;

var
  plain: TPlain; bound, copied: TMethodOf; counter, other: TCounter; total: LongInt;
begin
  WriteLn(Assigned(plain), ' ', Assigned(bound));
  plain := @Square; WriteLn(plain(5), ' ', plain = @Square);
  counter := TDoubler.Create; counter.base := 1; other := TDoubler.Create; other.base := 10;
  bound := @counter.Add; copied := bound; TMethod(copied).Data := other;
  WriteLn(bound(2), ' ', copied(2));
  Outer(total, [1, 20]); WriteLn(total);
end.

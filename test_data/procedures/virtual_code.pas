{ A method pointer names the override that its receiver has. }
{$mode objfpc}
type
  TStep = procedure of object;
  TBase = class
    procedure Step; virtual;
    class procedure Kind; virtual;
  end;
  TSame = class(TBase) end;
  TOther = class(TBase)
    procedure Step; override;
    class procedure Kind; override;
  end;

procedure TBase.Step; begin Write('base '); end;
procedure TOther.Step; begin Write('other '); end;
class procedure TBase.Kind; begin Write('plain '); end;
class procedure TOther.Kind; begin Write('special '); end;

procedure Show(item: TBase);
var
  step, kind: TStep;
begin
  step := @item.Step; kind := @item.Kind; step; kind;
  WriteLn(TMethod(step).Code = Pointer(@TBase.Step));
end;

begin
  Show(TSame.Create); Show(TOther.Create);
end.

program nearest_class;
{$mode delphi}
type
  TBase = class
    procedure Show; virtual; overload;
  end;
  TMiddle = class(TBase)
    procedure Show(Times: Integer = 2); overload;
  end;
  TLeaf = class(TMiddle)
    procedure Show; override; overload;
  end;

procedure TBase.Show; begin WriteLn('base') end;
procedure TMiddle.Show(Times: Integer); begin WriteLn('middle ', Times) end;
procedure TLeaf.Show; begin inherited end;

begin
  TMiddle.Create.Show;
  TLeaf.Create.Show;
end.

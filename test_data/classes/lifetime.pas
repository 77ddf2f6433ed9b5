{ Constructors, destructors, class references and dispatch. }
{$mode objfpc}{$H+}
type
  TBase = class
    constructor Create(n: LongInt); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    class function Kind: string; virtual;
    function IsNil: Boolean;
    procedure Speak; virtual;
  end;
  TBaseClass = class of TBase;
  TChild = class(TBase)
    constructor Create(n: LongInt); override;
    class function Kind: string; override;
    procedure Speak; virtual; reintroduce;
  end;

constructor TBase.Create(n: LongInt);
begin
  if n = 0 then raise TObject.Create;
  if n < 0 then Fail;
end;

destructor TBase.Destroy;
begin
  Write('destroy ', ClassName, ' ');
  inherited;
end;

procedure TBase.AfterConstruction;
begin
  Write('made ');
end;

class function TBase.Kind: string;
begin
  Result := 'base';
end;

function TBase.IsNil: Boolean;
begin
  Result := Self = nil;
end;

procedure TBase.Speak;
begin
  Write('base speaks ');
end;

constructor TChild.Create(n: LongInt);
begin
  Write('child first ');
  inherited;
end;

class function TChild.Kind: string;
begin
  Result := 'child of ' + inherited Kind;
end;

procedure TChild.Speak;
begin
  Write('child speaks ');
end;

var
  which: TBaseClass; item: TBase;
begin
  which := TChild; item := which.Create(1); item.Speak; (item as TChild).Speak;
  WriteLn(item.Kind, ' ', item is which, ' ', which.ClassParent.ClassName, ' ', which.InheritsFrom(TBase));
  item.Free; item := nil; item.Free; WriteLn(item.IsNil);
  try
    item := TChild.Create(0);
  except
    on E: TObject do WriteLn('caught ', E.ClassName);
  end;
end.

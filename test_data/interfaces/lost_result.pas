// A function that ends by an exception still releases what its result held.
{$mode objfpc}
type
  TNamed = class(TInterfacedObject)
    destructor Destroy; override;
  end;
  THolder = record
    Item: IUnknown;
  end;
  TItems = array of IUnknown;

var
  Alive: Integer;

destructor TNamed.Destroy;
begin
  Dec(Alive);
end;

function Make: IUnknown;
begin
  Inc(Alive);
  Result := TNamed.Create;
end;

function Plain: IUnknown;
begin
  Result := Make;
  raise TObject.Create;
end;

function InRecord: THolder;
begin
  Result.Item := Make;
  raise TObject.Create;
end;

function InArray: TItems;
begin
  Result := [Make, Make];
  raise TObject.Create;
end;

function Captured: IUnknown;
  procedure Fill;
  begin
    Result := Make;
    raise TObject.Create;
  end;
begin
  Fill;
end;

function Recovers: IUnknown;
begin
  try
    Result := Make;
    raise TObject.Create;
  except
  end;
end;

procedure Attempt(Kind: Integer);
var
  Kept: IUnknown;
begin
  try
    case Kind of
      1: Plain;
      2: InRecord;
      3: InArray;
      4: Captured;
      5: begin Kept := Recovers; WriteLn('kept ', Alive) end;
    end;
  except
  end;
end;

var
  Kind: Integer;
begin
  for Kind := 1 to 5 do
  begin
    Attempt(Kind);
    WriteLn(Kind, ': ', Alive);
  end;
end.

{ A class that delegates an interface gives out the delegate itself. }
{$mode objfpc}{$H+}
type
  INamed = interface
    ['{0C7E1D44-52B6-4F0A-8E37-91A4C6D2B5F8}']
    function Name: string;
  end;
  TNamed = class(TInterfacedObject, INamed)
    function Name: string;
    destructor Destroy; override;
  end;
  TOwner = class(TObject, INamed)
    FNamed: INamed;
    property Named: INamed read FNamed implements INamed;
  end;

function TNamed.Name: string;
begin
  Result := 'delegate';
end;

destructor TNamed.Destroy;
begin
  WriteLn('freed');
end;

procedure Use;
var
  owner: TOwner; converted, queried: INamed;
begin
  owner := TOwner.Create; owner.FNamed := TNamed.Create;
  converted := owner;
  WriteLn(owner.GetInterface(INamed, queried), ' ', queried = owner.FNamed);
  owner.Free;
  WriteLn(converted.Name, ' ', queried.Name);
end;

begin
  Use;
  WriteLn('end');
end.

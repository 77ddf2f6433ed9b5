{ An instance is destroyed when its last interface reference goes. }
{$mode objfpc}{$H+}
type
  INamed = interface
    ['{6B1F0C52-7A33-4E0D-9C51-0D2A8B7E4F10}']
    function Name: string;
  end;
  TNamed = class(TInterfacedObject, INamed)
    text: string;
    constructor Create(const aText: string);
    destructor Destroy; override;
    function Name: string;
  end;
  TRec = record item: INamed; end;
  TOwner = class item: INamed; end;

constructor TNamed.Create(const aText: string);
begin
  text := aText;
end;

destructor TNamed.Destroy;
begin
  WriteLn('free ', text);
end;

function TNamed.Name: string;
begin
  Result := text;
end;

function Make(const text: string): INamed;
begin
  Result := TNamed.Create(text);
end;

procedure Scopes;
var
  item: INamed; unknown: IUnknown; a, b: TRec; list: array of INamed; owner: TOwner;
begin
  item := TNamed.Create('first'); unknown := item; item := nil;
  item := unknown as INamed; unknown := nil; WriteLn(item.Name); item := nil;
  a.item := TNamed.Create('record'); b := a; a.item := nil; WriteLn('still held'); Finalize(b);
  SetLength(list, 2); list[0] := TNamed.Create('kept'); list[1] := TNamed.Create('cut');
  SetLength(list, 1); WriteLn('shrunk'); list := nil;
  owner := TOwner.Create; owner.item := TNamed.Create('field'); owner.Free;
  item := Make('local'); WriteLn('leaving');
end;

begin
  Scopes;
  WriteLn('end');
end.

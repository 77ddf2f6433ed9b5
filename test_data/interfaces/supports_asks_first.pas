{ Supports asks an instance's own QueryInterface before it looks at the class. }
program SupportsAsksFirst;

{$mode objfpc}

uses
  SysUtils;

type
  INamed = interface
    ['{6B0F3D52-1C7A-4E59-9A41-0D2C8E7F5A13}']
    function Name: ShortString;
  end;

  TInner = class(TInterfacedObject, INamed)
    function Name: ShortString;
  end;

  TOuter = class(TInterfacedObject, IUnknown)
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
  end;

function TInner.Name: ShortString;
begin
  Result := 'inner';
end;

function TOuter.QueryInterface(constref IID: TGuid; out Obj): LongInt; cdecl;
begin
  Result := (TInner.Create as IUnknown).QueryInterface(IID, Obj);
end;

var
  Outer: TOuter;
  Inner: TInner;
  Named: INamed;

begin
  Outer := TOuter.Create;
  WriteLn(Supports(TObject(Outer), INamed, Named), ' ', Named.Name, ' ', Outer.RefCount);
  Inner := TInner.Create;
  WriteLn(Supports(TObject(Inner), INamed, Named), ' ', Inner.RefCount);
  WriteLn(Supports(TObject.Create, INamed, Named), ' ', Named = nil);
end.

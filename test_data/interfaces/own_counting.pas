{ Descendants of TInterfacedObject that count in their own way. }
program own_counting;

{$mode objfpc}

type
  IThing = interface
    ['{0B7A6E10-52C4-4F0D-8A39-6C1D2E3F4A5B}']
  end;

  TPlain = class(TInterfacedObject, IThing)
    destructor Destroy; override;
  end;

  TLoud = class(TPlain, IThing)
    function _AddRef: LongInt; cdecl;
  end;

  TStillLoud = class(TLoud, IThing);

destructor TPlain.Destroy;
begin
  WriteLn(ClassName, ' ends');
end;

function TLoud._AddRef: LongInt; cdecl;
begin
  Write('counted ');
  Result := inherited _AddRef;
end;

var
  Thing: IThing;
begin
  Thing := TPlain.Create;
  Thing := nil;
  Thing := TLoud.Create;
  Thing := nil;
  Thing := TStillLoud.Create;
  Thing := nil;
end.

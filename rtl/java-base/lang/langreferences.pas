{ References that do not keep an object alive. }
unit LangReferences;

{$I settings.inc}{$namespace java.lang.ref}

interface

type
  JReference = class(JLObject)
    Cell: JLObject;
    constructor Create(Target: JLObject);
    function get: JLObject; virtual;
    function refersTo(Target: JLObject): Boolean; virtual;
    procedure clear; virtual;
  end;

  JWeakReference = class(JReference) end;

implementation

uses Natives;

constructor JReference.Create(Target: JLObject);
begin
  if Target <> nil then
    Cell := Native.weakNew(Target);
end;

function JReference.get: JLObject;
begin
  if Cell = nil then Result := nil else Result := Native.weakGet(Cell);
end;

function JReference.refersTo(Target: JLObject): Boolean;
begin
  Result := get = Target;
end;

procedure JReference.clear;
begin
  Cell := nil;
end;

end.

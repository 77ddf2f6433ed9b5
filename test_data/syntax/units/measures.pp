{$mode objfpc}
unit Measures;

interface

type
  TMark = Word;
  TRuler = class
    const Width = 2;
    function OwnWidth: Integer;
  end;

function LocalSize(Param: Byte): Integer;

implementation

const
  Width = 9;

function LocalSize(Param: Byte): Integer;
var
  Local: Int64;
begin
  Result := {$if (SizeOf(Local) = 8) and (SizeOf(Param) = 1)} 8 {$else} 0 {$endif};
end;

function TRuler.OwnWidth: Integer;
begin
  Result := {$if Width = 2} 2 {$else} 0 {$endif};
end;

end.

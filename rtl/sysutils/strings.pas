{ Strings that end in #0. }
unit Strings;

{$mode objfpc}{$H+}{$macro on}
{$define TCharacter := AnsiChar}{$define PCharacter := PAnsiChar}{$define TText := AnsiString}

interface

{$I pchars.intf.inc}

{ Room for Size characters. }
function StrAlloc(Size: SizeInt): PAnsiChar;
{ The first occurrence of Part in any case, or nil. }
function StrIPos(P, Part: PAnsiChar): PAnsiChar;

implementation

{$I pchars.inc}

function StrAlloc(Size: SizeInt): PAnsiChar;
begin
  GetMem(Result, Size);
end;

function StrIPos(P, Part: PAnsiChar): PAnsiChar;
var
  Found: SizeInt;
begin
  Found := Pos(UpCase(StrPas(Part)), UpCase(StrPas(P)));
  if Found = 0 then
    Exit(nil);
  Result := P + Found - 1;
end;

end.

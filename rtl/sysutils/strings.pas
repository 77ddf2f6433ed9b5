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
{ The first and the last occurrence of a character in any case, or nil. }
function StrIScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
function StrRIScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;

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

function StrIScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
begin
  Result := P;
  while UpCase(Result^) <> UpCase(C) do
    if Result^ = #0 then
      Exit(nil)
    else
      Inc(Result);
end;

function StrRIScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
var
  I: SizeInt;
begin
  for I := StrLen(P) downto 0 do
    if UpCase(P[I]) = UpCase(C) then
      Exit(P + I);
  Result := nil;
end;

end.

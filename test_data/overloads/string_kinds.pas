{ Which kind of string an argument prefers when none is its own. }
{$mode objfpc}{$H+}
type
  TCyrillic = type AnsiString(1251);

function ShortOrAnsi(const S: ShortString): string; begin Result := 'short' end;
function ShortOrAnsi(const S: AnsiString): string; begin Result := 'ansi' end;
function ShortOrWide(const S: ShortString): string; begin Result := 'short' end;
function ShortOrWide(const S: UnicodeString): string; begin Result := 'wide' end;
function AnsiOrUtf8(const S: AnsiString): string; begin Result := 'ansi' end;
function AnsiOrUtf8(const S: UTF8String): string; begin Result := 'utf8' end;

var
  Letter: Char = 'a';
  Letters: array[0..1] of Char = 'ab';
  Pointed: PChar = 'abc';
  Short: ShortString = 'abcd';
  Cyrillic: TCyrillic;
begin
  Cyrillic := '';
  WriteLn(ShortOrAnsi(Letter), ' ', ShortOrAnsi('a'), ' ', ShortOrAnsi('ab'));
  WriteLn(ShortOrAnsi(Letters), ' ', ShortOrAnsi(Pointed));
  WriteLn(ShortOrWide(Letter), ' ', ShortOrWide(Pointed));
  WriteLn(AnsiOrUtf8(Short), ' ', AnsiOrUtf8(Cyrillic));
end.

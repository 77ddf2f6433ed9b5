{ Format, with every kind of specifier. }
{$mode objfpc}{$H+}
uses
  SysUtils;

{$I cases.inc}

procedure DrawSpecifier(const Letters: array of string);
begin
  Given := Pick(['%', '%-', '%0:', '<%0:-']);
  Given := Given + Pick(['', '', '1', '09', '24']);
  Given := Given + Pick(['', '', '.', '.0', '.1', '.3', '.8', '.17']);
  Given := Given + Pick(Letters);
end;

var
  Number: Double;
  Amount: Currency;
  Whole: Int64;
  Letters: string;

function Integers: string;
begin
  DrawSpecifier(['d', 'u', 'x', 'X']);
  Whole := DrawInteger;
  Result := Shown([Whole, Format(Given, [Whole]), Format(Given, [LongInt(Whole)]),
    Format(Given, [QWord(Whole)])]);
end;

function Reals: string;
begin
  DrawSpecifier(['e', 'f', 'g', 'n', 'm']);
  Number := DrawReal(60);
  Result := Shown([FloatToStr(Number), Format(Given, [Number])]);
end;

function Amounts: string;
begin
  DrawSpecifier(['e', 'f', 'g', 'n', 'm']);
  Whole := DrawInteger;
  Move(Whole, Amount, SizeOf(Amount));
  Result := Shown([Whole, Format(Given, [Amount])]);
end;

function Texts: string;
begin
  DrawSpecifier(['s', 'S', '%']);
  Letters := Pick(['a', 'bc', ' '], 9);
  Result := Shown([Format(Given, [Letters]), Format(Given, [Letters[1]]),
    Format(Given, [PChar(Letters)])]);
end;

function Scraps: string;
begin
  Given := Pick(['%', '%', '%d', '%s', '*', '1', '0', ':', '.', '-', 'd', 's', 'q', ' '], 6);
  Result := Format(Given, [3, 2, 'abc', -4]);
end;

begin
  Run('Integers', 25000, @Integers);
  Run('Reals', 35000, @Reals);
  Run('Amounts', 10000, @Amounts);
  Run('Texts', 10000, @Texts);
  Run('Scraps', 20000, @Scraps);
end.

{ Text as numbers. }
{$mode objfpc}{$H+}
uses
  SysUtils;

{$I cases.inc}

var
  Number: Double;
  Short: Single;
  Amount: Currency;
  Small: SmallInt;
  Medium: LongInt;
  Large: Int64;
  Unsigned: QWord;
  Codes: array[1..4] of LongInt;

procedure DrawNumeral(MostDigits, Range: LongInt);
begin
  Given := Pick(['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'], MostDigits);
  Insert('.', Given, 2 + Draw(3));
  if Draw(4) > 0 then
    Given := Given + 'e' + IntToStr(Draw(2 * Range) - Range - Range div 11);
end;

procedure DrawScraps;
begin
  Given := Pick(['0', '1', '9', '327', '21474', '8364', '.', 'e', '+', '-', ' ', '$', 'x', 'f', '%',
    '&'], 5);
end;

function LongReals: string;
begin
  DrawNumeral(26, 320);
  Val(Given, Number, Codes[1]);
  Result := Shown([Number, Codes[1]]);
end;

function ShortReals: string;
begin
  DrawNumeral(12, 30);
  Val(Given, Short, Codes[1]);
  Result := Shown([StrToFloat(Given), Short, Codes[1]]);
end;

function Amounts: string;
begin
  Given := Pick(['0', '1', '2', '5', '9'], 13);
  Insert('.', Given, 2 + Draw(9));
  Val(Given, Amount, Codes[1]);
  Result := Shown([PInt64(@Amount)^, Codes[1], CurrToStr(StrToCurrDef(Given, 7))]);
end;

function ScrapsAsIntegers: string;
begin
  DrawScraps;
  Val(Given, Small, Codes[1]);
  Val(Given, Medium, Codes[2]);
  Val(Given, Large, Codes[3]);
  Val(Given, Unsigned, Codes[4]);
  Result := Shown([Small, Codes[1], Medium, Codes[2], Large, Codes[3], Unsigned, Codes[4],
    StrToIntDef(Given, 7), StrToInt64Def(Given, 7)]);
end;

function ScrapsAsReals: string;
begin
  Given := Pick(['0', '1', '9', '.', ',', 'e', '+', '-', ' '], 4);
  Val(Given, Number, Codes[1]);
  Result := Shown([Number, Codes[1], StrToFloatDef(Given, 7), BoolToStr(StrToBoolDef(Given, True))]);
end;

begin
  Run('LongReals', 30000, @LongReals);
  Run('ShortReals', 30000, @ShortReals);
  Run('Amounts', 10000, @Amounts);
  Run('ScrapsAsIntegers', 20000, @ScrapsAsIntegers);
  Run('ScrapsAsReals', 15000, @ScrapsAsReals);
end.

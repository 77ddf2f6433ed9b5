{ Numbers as text. }
{$mode objfpc}{$H+}
uses
  SysUtils;

{$I cases.inc}

var
  Number: Double;
  Short: Single;
  Amount: Currency;
  Whole: Int64;
  Width, Decimals: LongInt;
  Style: TFloatFormat;
  Picture: string;

procedure DrawInputs(Range: LongInt);
begin
  Number := DrawReal(Range);
  Width := Draw(28) - 1;
  Decimals := Draw(14) - 3;
  Style := TFloatFormat(Draw(5));
  Whole := DrawInteger;
  Move(Whole, Amount, SizeOf(Amount));
  Given := Shown([FloatToStr(Number), Number, Whole, Width, Decimals, Ord(Style)]);
end;

procedure DrawPicture;
begin
  Picture := Pick(['#', '0', '#,##0'], 2);
  Picture := Picture + Pick(['', '.0', '.00', '.##', '.0#', '.000000']);
  Picture := Picture + Pick(['', '', 'E+00', 'e-0', ' "x"', ';(0.0)', ';-#;z']);
  Given := Given + Picture;
end;

function AnyDouble: string;
begin
  DrawInputs(1023);
  WriteStr(Result, Number, Number:Width, ' ', Number:Width:Decimals);
end;

function EverydayDouble: string;
begin
  DrawInputs(50);
  WriteStr(Result, Number, Number:Width, ' ', Number:Width:Decimals);
end;

function AnySingle: string;
begin
  DrawInputs(120);
  Short := Number;
  WriteStr(Result, Short, Short:Width, ' ', Short:Width:Decimals, ' ', FloatToStr(Short));
end;

function Integers: string;
begin
  DrawInputs(1);
  WriteStr(Result, Whole:Width, ' ', QWord(Whole), ' ', IntToHex(Whole, Abs(Decimals)), ' ',
    IntToHex(LongInt(Whole), Abs(Decimals)), ' ', OctStr(Whole, Abs(Width)));
end;

function Amounts: string;
begin
  DrawInputs(1);
  WriteStr(Result, Amount, Amount:Width, ' ', Amount:Width:Decimals, ' ', CurrToStr(Amount), ' ',
    CurrToStrF(Amount, Style, Abs(Decimals) mod 6));
end;

function Styles: string;
begin
  DrawInputs(70);
  Result := FloatToStrF(Number, Style, Abs(Width) mod 18, Abs(Decimals));
end;

function Pictures: string;
begin
  DrawInputs(45);
  DrawPicture;
  Result := FormatFloat(Picture, Number);
end;

function AmountPictures: string;
begin
  DrawInputs(1);
  DrawPicture;
  Whole := Whole mod 100000000000000;
  Move(Whole, Amount, SizeOf(Amount));
  Result := FormatCurr(Picture, Amount);
end;

begin
  Run('AnyDouble', 20000, @AnyDouble);
  Run('EverydayDouble', 20000, @EverydayDouble);
  Run('AnySingle', 15000, @AnySingle);
  Run('Integers', 10000, @Integers);
  Run('Amounts', 10000, @Amounts);
  Run('Styles', 15000, @Styles);
  Run('Pictures', 15000, @Pictures);
  Run('AmountPictures', 5000, @AmountPictures);
end.

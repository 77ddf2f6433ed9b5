{$mode objfpc}{$H+}
program FloatToNoDigits;

uses
  SysUtils;

procedure Show(Value: Double; Precision, Decimals: Integer);
var
  Parts: TFloatRec;
begin
  FloatToDecimal(Parts, Value, Precision, Decimals);
  WriteLn(Parts.Exponent, ' [', PChar(@Parts.Digits[0]), ']');
end;

begin
  Show(1.1E20, 0, 5);
  Show(5.5E20, 0, 5);
  Show(0.0004, 15, 2);
  Show(0.006, 15, 2);
  Show(0, 15, 2);
end.

{$mode objfpc}{$H+}
uses
  SysUtils;

procedure Show(const Fmt: string; const Args: array of const);
begin
  try
    WriteLn('[' + Format(Fmt, Args) + ']');
  except
    on E: EConvertError do
      WriteLn(E.Message);
  end;
end;

const
  Values: array[1..6] of Double = (0, 0.5, -12.345, 1234567.891, 1E20, 0.0000012345);
  Pictures: array[1..6] of string =
    ('0', '#,##0.00', '#.##', '0.00;(0.00);zero', '0.000E+00', '"n"0 0-0');
var
  D: Double;
  Picture: string;
  Style: TFloatFormat;
  Settings: TFormatSettings;
begin
  D := 1234.5;
  Show('%5d|%-5d|%.4d|%u|%x|%.4x|%%', [1, 2, -4, -1, Int64(-1), 255]);
  Show('%e|%g|%f|%n|%m|%.3e|%.0f', [D, D, D, D, D, D, D]);
  Show('%1:s %s %0:s', ['a', 'b', 'c']);
  Show('%*d|%-*.*f|%.2s|%3s', [4, 1, 9, 1, D, 'abc', 'x']);
  Show('%d', ['text']);
  Show('%5', [1]);
  for D in Values do
  begin
    Write(FloatToStr(D));
    for Style in TFloatFormat do
      Write(' ', FloatToStrF(D, Style, 4, 2));
    for Picture in Pictures do
      Write(' [', FormatFloat(Picture, D), ']');
    WriteLn;
  end;
  Settings := DefaultFormatSettings;
  Settings.DecimalSeparator := ',';
  Settings.ThousandSeparator := '.';
  WriteLn(FormatFloat('#,##0.0', StrToFloat('1234,56', Settings), Settings));
  DecimalSeparator := '_';
  WriteLn(CurrToStr(StrToCurr('1_23456')), ' ', FormatSettings.DecimalSeparator);
  WriteLn(IntToHex(255, 4), ' ', StrToIntDef('x', 7), ' ', StrToInt64('$100000000'), BoolToStr(True, True));
end.

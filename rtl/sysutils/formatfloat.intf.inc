{ Numbers laid out by a picture such as '#,##0.00'. }

{ Lays a number out by a picture, whose sections serve positive, negative and zero values. }
function FormatFloat(const Picture: AnsiString; Value: Double;
  const Settings: TFormatSettings): AnsiString; overload;
function FormatFloat(const Picture: AnsiString; Value: Double): AnsiString; overload;
{ Lays an amount out as FormatFloat does. }
function FormatCurr(const Picture: AnsiString; Value: Currency;
  const Settings: TFormatSettings): AnsiString; overload;
function FormatCurr(const Picture: AnsiString; Value: Currency): AnsiString; overload;
{ Stores what FormatFloat returns, and returns its length. }
function FloatToTextFmt(Buffer: PAnsiChar; Value: Double; Picture: PAnsiChar): LongInt;

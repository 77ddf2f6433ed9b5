{ Reals and Currency to and from text. }

type
  TFloatFormat = (ffGeneral, ffExponent, ffFixed, ffNumber, ffCurrency);
  TFloatValue = (fvExtended, fvCurrency, fvSingle, fvReal, fvDouble, fvComp);

  { The number 0.Digits * 10^Exponent. }
  TFloatRec = record
    Exponent: LongInt;
    Negative: Boolean;
    Digits: array[0..18] of AnsiChar;
  end;

const
  MinCurrency: Currency = -922337203685477.0;
  MaxCurrency: Currency = 922337203685477.0;

{ A number with Precision significant digits. Digits counts decimals, or those of the exponent. }
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString; overload;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString; overload;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString; overload;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: LongInt;
  const Settings: TFormatSettings): AnsiString; overload;
function FloatToStrF(Value: Double; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
  overload;
function FloatToStrF(Value: Single; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
  overload;
function FloatToStrF(Value: Int64; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
  overload;
function FloatToStrF(Value: Currency; Format: TFloatFormat; Precision, Digits: LongInt): AnsiString;
  overload;
{ A number in its shortest form of up to 15 digits. }
function FloatToStr(Value: Double; const Settings: TFormatSettings): AnsiString; overload;
function FloatToStr(Value: Single; const Settings: TFormatSettings): AnsiString; overload;
function FloatToStr(Value: Int64; const Settings: TFormatSettings): AnsiString; overload;
function FloatToStr(Value: Currency; const Settings: TFormatSettings): AnsiString; overload;
function FloatToStr(Value: Double): AnsiString; overload;
function FloatToStr(Value: Single): AnsiString; overload;
function FloatToStr(Value: Int64): AnsiString; overload;
function FloatToStr(Value: Currency): AnsiString; overload;
{ An amount with Digits decimals. }
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt;
  const Settings: TFormatSettings): AnsiString; overload;
function CurrToStrF(Value: Currency; Format: TFloatFormat; Digits: LongInt): AnsiString; overload;
{ An amount in its shortest form. }
function CurrToStr(Value: Currency; const Settings: TFormatSettings): AnsiString; overload;
function CurrToStr(Value: Currency): AnsiString; overload;
{ Stores what FloatToStrF returns, and returns its length. }
function FloatToText(Buffer: PAnsiChar; Value: Double; Format: TFloatFormat;
  Precision, Digits: LongInt): LongInt; overload;
function FloatToText(Buffer: PAnsiChar; Value: Double; Format: TFloatFormat;
  Precision, Digits: LongInt; const Settings: TFormatSettings): LongInt; overload;
{ Splits a real into at most Precision digits, of which at most Decimals follow the point. }
procedure FloatToDecimal(out Result: TFloatRec; Value: Double; Precision, Decimals: LongInt);
  overload;
{ Parses a real, and tells whether it could. }
function TryStrToFloat(const S: AnsiString; out Value: Double;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToFloat(const S: AnsiString; out Value: Single;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToFloat(const S: AnsiString; out Value: Double): Boolean; overload;
function TryStrToFloat(const S: AnsiString; out Value: Single): Boolean; overload;
function TextToFloat(Buffer: PAnsiChar; out Value: Double): Boolean; overload;
function TextToFloat(Buffer: PAnsiChar; out Value: Double;
  const Settings: TFormatSettings): Boolean; overload;
function TextToFloat(Buffer: PAnsiChar; out Value; Kind: TFloatValue;
  const Settings: TFormatSettings): Boolean; overload;
function TextToFloat(Buffer: PAnsiChar; out Value; Kind: TFloatValue): Boolean; overload;
{ Parses a real, or raises EConvertError. }
function StrToFloat(const S: AnsiString; const Settings: TFormatSettings): Double; overload;
function StrToFloat(const S: AnsiString): Double; overload;
{ Parses a real, or returns Default. }
function StrToFloatDef(const S: AnsiString; Default: Double;
  const Settings: TFormatSettings): Double; overload;
function StrToFloatDef(const S: AnsiString; Default: Double): Double; overload;
{ Parses an amount, and tells whether it could. }
function TryStrToCurr(const S: AnsiString; out Value: Currency;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToCurr(const S: AnsiString; out Value: Currency): Boolean; overload;
{ Parses an amount, or raises EConvertError. }
function StrToCurr(const S: AnsiString; const Settings: TFormatSettings): Currency; overload;
function StrToCurr(const S: AnsiString): Currency; overload;
{ Parses an amount, or returns Default. }
function StrToCurrDef(const S: AnsiString; Default: Currency;
  const Settings: TFormatSettings): Currency; overload;
function StrToCurrDef(const S: AnsiString; Default: Currency): Currency; overload;
{ Converts a real that is in the range of Currency. }
function TryFloatToCurr(Value: Double; var Amount: Currency): Boolean;
function FloatToCurr(Value: Double): Currency;
{ The same for a variable of the type that Kind names. }
procedure FloatToDecimal(out Result: TFloatRec; const Value; Kind: TFloatValue;
  Precision, Decimals: LongInt); overload;

{ Integers and Booleans to and from text. }

var
  { The spellings of each truth value. The first is the one written. }
  TrueBoolStrs, FalseBoolStrs: array of AnsiString;

{ An integer in decimal. }
function IntToStr(Value: LongInt): AnsiString; overload;
function IntToStr(Value: Int64): AnsiString; overload;
function IntToStr(Value: QWord): AnsiString; overload;
function UIntToStr(Value: LongWord): AnsiString; overload;
function UIntToStr(Value: QWord): AnsiString; overload;
{ An integer in hexadecimal, with at least Digits digits or else as many as its type holds. }
function IntToHex(Value: QWord; Digits: LongInt): AnsiString; overload;
function IntToHex(Value: Int64; Digits: LongInt): AnsiString; overload;
function IntToHex(Value, Digits: LongInt): AnsiString; overload;
function IntToHex(Value: ShortInt): AnsiString; overload;
function IntToHex(Value: Byte): AnsiString; overload;
function IntToHex(Value: SmallInt): AnsiString; overload;
function IntToHex(Value: Word): AnsiString; overload;
function IntToHex(Value: LongInt): AnsiString; overload;
function IntToHex(Value: LongWord): AnsiString; overload;
function IntToHex(Value: Int64): AnsiString; overload;
function IntToHex(Value: QWord): AnsiString; overload;
{ Parses an integer as Val does, and tells whether it could. }
function TryStrToInt(const S: AnsiString; out Value: LongInt): Boolean;
function TryStrToInt64(const S: AnsiString; out Value: Int64): Boolean;
function TryStrToDWord(const S: AnsiString; out Value: LongWord): Boolean;
function TryStrToQWord(const S: AnsiString; out Value: QWord): Boolean;
function TryStrToUInt(const S: AnsiString; out Value: LongWord): Boolean;
function TryStrToUInt64(const S: AnsiString; out Value: QWord): Boolean;
{ Parses an integer, or raises EConvertError. }
function StrToInt(const S: AnsiString): LongInt;
function StrToInt64(const S: AnsiString): Int64;
function StrToDWord(const S: AnsiString): LongWord;
function StrToQWord(const S: AnsiString): QWord;
function StrToUInt(const S: AnsiString): LongWord;
function StrToUInt64(const S: AnsiString): QWord;
{ Parses an integer, or returns Default. }
function StrToIntDef(const S: AnsiString; Default: LongInt): LongInt;
function StrToInt64Def(const S: AnsiString; Default: Int64): Int64;
function StrToDWordDef(const S: AnsiString; Default: LongWord): LongWord;
function StrToQWordDef(const S: AnsiString; Default: QWord): QWord;
function StrToUIntDef(const S: AnsiString; Default: LongWord): LongWord;
function StrToUInt64Def(const S: AnsiString; Default: QWord): QWord;
{ The value of a binary-coded decimal, whose last digit may be a sign. }
function BCDToInt(Value: LongInt): LongInt;
{ '-1' or '0', or with UseBoolStrs a word. }
function BoolToStr(B: Boolean; UseBoolStrs: Boolean = False): AnsiString; overload;
function BoolToStr(B: Boolean; const TrueS, FalseS: AnsiString): AnsiString; overload;
{ Parses a word from TrueBoolStrs or FalseBoolStrs, or a number. }
function TryStrToBool(const S: AnsiString; out Value: Boolean;
  const Settings: TFormatSettings): Boolean; overload;
function TryStrToBool(const S: AnsiString; out Value: Boolean): Boolean; overload;
{ Parses a Boolean, or raises EConvertError. }
function StrToBool(const S: AnsiString; const Settings: TFormatSettings): Boolean; overload;
function StrToBool(const S: AnsiString): Boolean; overload;
{ Parses a Boolean, or returns Default. }
function StrToBoolDef(const S: AnsiString; Default: Boolean): Boolean;

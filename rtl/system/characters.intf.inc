{ Letter case, repeated characters and numerals in other bases. }

{ Converts to upper case: a to z in single bytes, and every letter in wide characters. }
function UpCase(C: AnsiChar): AnsiChar; overload;
function UpCase(C: WideChar): WideChar; overload;
function UpCase(const S: AnsiString): AnsiString; overload;
function UpCase(const S: UnicodeString): UnicodeString; overload;
{ Converts to lower case: A to Z in single bytes, and every letter in wide characters. }
function LowerCase(C: AnsiChar): AnsiChar; overload;
function LowerCase(C: WideChar): WideChar; overload;
function LowerCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
{ Compares, ignoring the case of the letters A to Z. }
function ShortCompareText(const S1, S2: ShortString): SizeInt;
{ A string of Count equal characters. }
function StringOfChar(C: AnsiChar; Count: SizeInt): AnsiString;
{ A string of Count spaces. }
function Space(Count: Byte): AnsiString;
{ The last Count hexadecimal digits. }
function HexStr(Value: LongInt; Count: Byte): AnsiString; overload;
function HexStr(Value: Int64; Count: Byte): AnsiString; overload;
function HexStr(Value: QWord; Count: Byte): AnsiString; overload;
function HexStr(Value: Pointer): AnsiString; overload;
{ The last Count octal digits. }
function OctStr(Value: LongInt; Count: Byte): AnsiString; overload;
function OctStr(Value: Int64; Count: Byte): AnsiString; overload;
function OctStr(Value: QWord; Count: Byte): AnsiString; overload;
{ The last Count binary digits. }
function BinStr(Value: LongInt; Count: Byte): AnsiString; overload;
function BinStr(Value: Int64; Count: Byte): AnsiString; overload;
function BinStr(Value: QWord; Count: Byte): AnsiString; overload;

{ Numbers in other notations. }

type
  TRomanConversionStrictness = (rcsStrict, rcsRelaxed, rcsDontCare);

const
  SInvalidRomanNumeral = '%s is not a valid Roman numeral';

{ A numeral with commas between the thousands. }
function Numb2USA(const S: AnsiString): AnsiString;
{ The last Digits binary digits, in groups of Spaces. }
function IntToBin(Value, Digits: LongInt; Spaces: LongInt = 0): AnsiString; overload;
function IntToBin(Value: Int64; Digits: LongInt): AnsiString; overload;
{ The value of hexadecimal digits. }
function Hex2Dec(const S: AnsiString): LongInt;
function Hex2Dec64(const S: AnsiString): Int64;
{ A number in a base from 2 to 36, with at least Width digits. }
function Dec2Numb(N: LongInt; Width, Base: Byte): AnsiString;
{ The value of digits in a base from 2 to 36. }
function Numb2Dec(const S: AnsiString; Base: Byte): LongInt;
{ A number in Roman numerals. }
function IntToRoman(Value: LongInt): AnsiString;
{ Parses Roman numerals. Strict ones are as IntToRoman writes them, and below 4000. }
function TryRomanToInt(S: AnsiString; out N: LongInt;
  Strictness: TRomanConversionStrictness = rcsRelaxed): Boolean;
{ Raises EConvertError if it cannot, except with rcsDontCare, which gives 0. }
function RomanToInt(const S: AnsiString;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
function RomanToIntDef(const S: AnsiString; Default: LongInt = 0;
  Strictness: TRomanConversionStrictness = rcsRelaxed): LongInt;
{ Stores two hexadecimal digits for each of Count bytes. }
procedure BinToHex(Bytes, Digits: PAnsiChar; Count: LongInt); overload;
procedure BinToHex(const Bytes; Digits: PAnsiChar; Count: LongInt); overload;
{ Undoes BinToHex, and returns the number of bytes. }
function HexToBin(Digits, Bytes: PAnsiChar; Count: LongInt): LongInt;

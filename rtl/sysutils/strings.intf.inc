{ Case, comparison, trimming, quoting and replacing. }

type
  TReplaceFlags = set of (rfReplaceAll, rfIgnoreCase);
  TLocaleOptions = (loInvariantLocale, loUserLocale);
  TMbcsByteType = (mbSingleByte, mbLeadByte, mbTrailByte);

const
  LeadBytes: set of AnsiChar = [];

{ Converts the letters a to z to upper case. }
function UpperCase(const S: AnsiString): AnsiString; overload;
function UpperCase(const S: AnsiString; Options: TLocaleOptions): AnsiString; overload;
{ Converts the letters A to Z to lower case. }
function LowerCase(const S: AnsiString): AnsiString; overload;
function LowerCase(const S: AnsiString; Options: TLocaleOptions): AnsiString; overload;
{ Converts every letter to upper case. }
function AnsiUpperCase(const S: AnsiString): AnsiString;
{ Converts every letter to lower case. }
function AnsiLowerCase(const S: AnsiString): AnsiString;
{ Compares bytes: negative if S1 comes first, 0 if they are equal, else positive. }
function AnsiCompareStr(const S1, S2: AnsiString): LongInt;
function CompareStr(const S1, S2: AnsiString): LongInt; overload;
function CompareStr(const S1, S2: AnsiString; Options: TLocaleOptions): LongInt; overload;
{ Compares, ignoring the case of the letters A to Z. }
function CompareText(const S1, S2: AnsiString): LongInt; overload;
function CompareText(const S1, S2: AnsiString; Options: TLocaleOptions): LongInt; overload;
{ Compares, ignoring the case of every letter. }
function AnsiCompareText(const S1, S2: AnsiString): LongInt;
{ Whether two strings are equal. }
function SameStr(const S1, S2: AnsiString): Boolean; overload;
function SameStr(const S1, S2: AnsiString; Options: TLocaleOptions): Boolean; overload;
function AnsiSameStr(const S1, S2: AnsiString): Boolean;
{ Whether two strings are equal but for case. }
function SameText(const S1, S2: AnsiString): Boolean; overload;
function SameText(const S1, S2: AnsiString; Options: TLocaleOptions): Boolean; overload;
function AnsiSameText(const S1, S2: AnsiString): Boolean;
{ The position of Part in S, or 0. }
function AnsiPos(const Part, S: AnsiString): SizeInt;
{ Appends S to Dest. }
procedure AppendStr(var Dest: AnsiString; const S: AnsiString);
{ The first Count characters. }
function LeftStr(const S: AnsiString; Count: LongInt): AnsiString;
{ The last Count characters. }
function RightStr(const S: AnsiString; Count: LongInt): AnsiString;
{ Whether a character is in a set. }
function CharInSet(C: AnsiChar; const Chars: TSysCharSet): Boolean; overload;
function CharInSet(C: WideChar; const Chars: TSysCharSet): Boolean; overload;
{ Removes spaces and control characters from both ends. }
function Trim(const S: AnsiString): AnsiString; overload;
{ Removes spaces and control characters from the start. }
function TrimLeft(const S: AnsiString): AnsiString; overload;
{ Removes spaces and control characters from the end. }
function TrimRight(const S: AnsiString): AnsiString; overload;
{ Encloses S in Quote, doubling the quotes inside. }
function AnsiQuotedStr(const S: AnsiString; Quote: AnsiChar): AnsiString;
{ S as a Pascal literal. }
function QuotedStr(const S: AnsiString): AnsiString;
{ Reads a quoted string at Source and moves Source past it. }
function AnsiExtractQuotedStr(var Source: PAnsiChar; Quote: AnsiChar): AnsiString;
{ Undoes AnsiQuotedStr. A string that does not start with Quote is left as it is. }
function AnsiDequotedStr(const S: AnsiString; Quote: AnsiChar): AnsiString;
{ Makes every line end the same way. }
function AdjustLineBreaks(const S: AnsiString): AnsiString; overload;
function AdjustLineBreaks(const S: AnsiString; Style: TTextLineBreakStyle): AnsiString; overload;
{ Whether a string is a Pascal identifier. With StrictDots, one must stand on each side of a dot. }
function IsValidIdent(const Ident: AnsiString; AllowDots: Boolean = False;
  StrictDots: Boolean = False): Boolean;
{ Whether the character at Index is one of Delimiters. }
function IsDelimiter(const Delimiters, S: AnsiString; Index: SizeInt): Boolean;
{ The position of the last character that is one of Delimiters, or 0. }
function LastDelimiter(const Delimiters, S: AnsiString): SizeInt;
{ Replaces the first occurrence of OldPattern, or with rfReplaceAll each one. }
function StringReplace(const S, OldPattern, NewPattern: AnsiString;
  Flags: TReplaceFlags): AnsiString; overload;
function StringReplace(const S, OldPattern, NewPattern: AnsiString; Flags: TReplaceFlags;
  out Count: LongInt): AnsiString; overload;
{ Inserts BreakStr after the first of BreakChars from column MaxCol on, but not inside quotes. }
function WrapText(const Line, BreakStr: AnsiString; const BreakChars: TSysCharSet;
  MaxCol: LongInt): AnsiString; overload;
function WrapText(const Line: AnsiString; MaxCol: LongInt): AnsiString; overload;
{ These count every byte as a character. }
function ByteType(const S: AnsiString; Index: SizeUInt): TMbcsByteType;
function ByteToCharLen(const S: AnsiString; MaxLen: SizeInt): SizeInt;
function CharToByteLen(const S: AnsiString; MaxLen: SizeInt): SizeInt;
function ByteToCharIndex(const S: AnsiString; Index: SizeInt): SizeInt;
{ Whether a character starts a longer sequence. }
function IsLeadChar(C: AnsiChar): Boolean; overload;
function IsLeadChar(C: WideChar): Boolean; overload;
{ A copy of S on the heap. }
function NewStr(const S: AnsiString): PAnsiString;
{ Frees what NewStr returned. }
procedure DisposeStr(S: PAnsiString);
{ Sets the string that P points to. }
procedure AssignStr(var P: PAnsiString; const S: AnsiString);

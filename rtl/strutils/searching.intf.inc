{ Finding and comparing. Routines whose names end in Text ignore case. }

type
  SizeIntArray = array of SizeInt;
  TStringSearchOption = (soDown, soMatchCase, soWholeWord);
  TStringSearchOptions = set of TStringSearchOption;

{ Whether S has Part in it. }
function ContainsStr(const S, Part: AnsiString): Boolean;
function ContainsText(const S, Part: AnsiString): Boolean;
function AnsiContainsStr(const S, Part: AnsiString): Boolean;
function AnsiContainsText(const S, Part: AnsiString): Boolean;
{ Whether S begins with Part. }
function StartsStr(const Part, S: AnsiString): Boolean;
function StartsText(const Part, S: AnsiString): Boolean;
function AnsiStartsStr(const Part, S: AnsiString): Boolean;
function AnsiStartsText(const Part, S: AnsiString): Boolean;
{ Whether S ends with Part. }
function EndsStr(const Part, S: AnsiString): Boolean;
function EndsText(const Part, S: AnsiString): Boolean;
function AnsiEndsStr(const Part, S: AnsiString): Boolean;
function AnsiEndsText(const Part, S: AnsiString): Boolean;
{ The position of S among Values, or -1. }
function IndexStr(const S: AnsiString; const Values: array of AnsiString): LongInt;
function IndexText(const S: AnsiString; const Values: array of AnsiString): LongInt;
function AnsiIndexStr(const S: AnsiString; const Values: array of AnsiString): LongInt;
function AnsiIndexText(const S: AnsiString; const Values: array of AnsiString): LongInt;
{ Whether S is among Values. }
function MatchStr(const S: AnsiString; const Values: array of AnsiString): Boolean;
function MatchText(const S: AnsiString; const Values: array of AnsiString): Boolean;
function AnsiMatchStr(const S: AnsiString; const Values: array of AnsiString): Boolean;
function AnsiMatchText(const S: AnsiString; const Values: array of AnsiString): Boolean;
operator in (const S: AnsiString; const Values: array of AnsiString): Boolean;
{ The position of Part from Offset on, or 0. }
function PosEx(const Part, S: AnsiString; Offset: SizeUInt = 1): SizeInt; overload;
function PosEx(Part: AnsiChar; const S: AnsiString; Offset: SizeUInt): SizeInt; overload;
function PosEx(const Part, S: UnicodeString; Offset: SizeUInt = 1): SizeInt; overload;
{ The position of the last Part that ends by Last, or 0. }
function RPosEx(const Part, S: AnsiString; Last: SizeUInt): SizeInt; overload;
function RPosEx(Part: AnsiChar; const S: AnsiString; Last: SizeUInt): SizeInt; overload;
{ The position of the last Part, or 0. }
function RPos(const Part, S: AnsiString): SizeInt; overload;
function RPos(const Part, S: UnicodeString): SizeInt; overload;
{ The position of the Nth Part, or 0. }
function NPos(const Part, S: AnsiString; N: LongInt): SizeInt;
{ The position of the first of Chars from Start on, or 0. }
function PosSetEx(const Chars: TSysCharSet; const S: AnsiString; Start: LongInt): SizeInt; overload;
function PosSetEx(const Chars, S: AnsiString; Start: LongInt): SizeInt; overload;
function PosSet(const Chars: TSysCharSet; const S: AnsiString): SizeInt; overload;
function PosSet(const Chars, S: AnsiString): SizeInt; overload;
{ Whether S fits a mask in which * stands for any text and ? for any character. }
function IsWild(const S, Mask: AnsiString; IgnoreCase: Boolean): Boolean;
{ The first position where S fits a mask in which ? stands for any character, or 0. }
function FindPart(const Mask, S: AnsiString): SizeInt;
{ Gives the position of the first match, or of all. }
function FindMatchesBoyerMooreCaseSensitive(const S, Part: AnsiString; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
function FindMatchesBoyerMooreCaseInSensitive(const S, Part: AnsiString; out Matches: SizeIntArray;
  MatchAll: Boolean): Boolean;
{ Compares, ignoring case and taking digits as numbers: -1, 0 or 1. }
function NaturalCompareText(const S1, S2: AnsiString): LongInt;
{ The nearest Part after the selection, or without soDown before it, or nil. }
function SearchBuf(Buffer: PAnsiChar; Size, SelStart, SelLength: SizeInt; Part: AnsiString;
  Options: TStringSearchOptions = [soDown]): PAnsiChar;

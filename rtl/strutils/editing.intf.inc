{ Making one string from another. }

type
  TStringReplaceAlgorithm = (sraDefault, sraManySmall, sraBoyerMoore);

const
  SErrAmountStrings = 'Amount of search and replace strings don''t match';

{ The first Count characters. }
function LeftStr(const S: AnsiString; Count: SizeInt): AnsiString; overload;
function LeftStr(const S: WideString; Count: SizeInt): WideString; overload;
function AnsiLeftStr(const S: AnsiString; Count: SizeInt): AnsiString;
function LeftBStr(const S: AnsiString; Count: SizeInt): AnsiString;
{ The last Count characters. }
function RightStr(const S: AnsiString; Count: SizeInt): AnsiString; overload;
function RightStr(const S: WideString; Count: SizeInt): WideString; overload;
function AnsiRightStr(const S: AnsiString; Count: SizeInt): AnsiString;
function RightBStr(const S: AnsiString; Count: SizeInt): AnsiString;
{ The same as Copy. }
function MidStr(const S: AnsiString; Start, Count: SizeInt): AnsiString; overload;
function MidStr(const S: WideString; Start, Count: SizeInt): WideString; overload;
function AnsiMidStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
function MidBStr(const S: AnsiString; Start, Count: SizeInt): AnsiString;
{ S repeated Count times. }
function DupeString(const S: AnsiString; Count: LongInt): AnsiString;
{ The bytes of S in reverse order. }
function ReverseString(const S: AnsiString): AnsiString;
function AnsiReverseString(const S: AnsiString): AnsiString;
{ S with Count characters at Start replaced by Part. }
function StuffString(const S: AnsiString; Start, Count: LongWord;
  const Part: AnsiString): AnsiString;
{ One of the values, at random. }
function RandomFrom(const Values: array of AnsiString): AnsiString; overload;
{ One of two strings. }
function IfThen(Condition: Boolean; const IfTrue: AnsiString;
  const IfFalse: AnsiString = ''): AnsiString; overload;
{ Replaces every occurrence. }
function ReplaceStr(const S, OldPart, NewPart: AnsiString): AnsiString;
function AnsiReplaceStr(const S, OldPart, NewPart: AnsiString): AnsiString;
{ Replaces every occurrence in any case. }
function ReplaceText(const S, OldPart, NewPart: AnsiString): AnsiString;
function AnsiReplaceText(const S, OldPart, NewPart: AnsiString): AnsiString;
{ The same as in SysUtils, whichever algorithm is asked for. }
function StringReplace(const S, OldPart, NewPart: AnsiString; Flags: TReplaceFlags;
  Algorithm: TStringReplaceAlgorithm): AnsiString; overload;
{ Replaces several parts in one pass. Where more than one fits, the first in the list wins. }
function StringsReplace(const S: AnsiString; const OldParts, NewParts: array of AnsiString;
  Flags: TReplaceFlags): AnsiString;
{ S without a character. }
function DelChars(const S: AnsiString; C: AnsiChar): AnsiString;
{ S without spaces. }
function DelSpace(const S: AnsiString): AnsiString;
{ S with each run of spaces shortened to one. }
function DelSpace1(const S: AnsiString): AnsiString;
{ S with each tab replaced by Count spaces. }
function Tab2Space(const S: AnsiString; Count: Byte): AnsiString;
{ S filled up to Width on the left. }
function AddChar(C: AnsiChar; const S: AnsiString; Width: LongInt): AnsiString;
function PadLeft(const S: AnsiString; Width: LongInt): AnsiString;
{ S filled up to Width on the right. }
function AddCharR(C: AnsiChar; const S: AnsiString; Width: LongInt): AnsiString;
function PadRight(const S: AnsiString; Width: LongInt): AnsiString;
{ S filled up to Width on both sides. }
function PadCenter(const S: AnsiString; Width: SizeInt): AnsiString;
{ S without Chars at its start, at its end, or at both. }
function TrimLeftSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
function TrimRightSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
function TrimSet(const S: AnsiString; const Chars: TSysCharSet): AnsiString;
{ The same, in place. }
procedure RemoveLeadingChars(var S: AnsiString; const Chars: TSysCharSet);
procedure RemoveTrailingChars(var S: AnsiString; const Chars: TSysCharSet);
procedure RemovePadChars(var S: AnsiString; const Chars: TSysCharSet);
{ Whether S has nothing but Chars. }
function IsEmptyStr(const S: AnsiString; const Chars: TSysCharSet): Boolean;
{ Combines each byte with one of Key, which repeats. }
function XorString(const Key, S: AnsiString): AnsiString;
{ XorString, in hexadecimal. }
function XorEncode(const Key, S: AnsiString): AnsiString;
{ Undoes XorEncode. }
function XorDecode(const Key, S: AnsiString): AnsiString;

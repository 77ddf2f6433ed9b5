{ Words and fields. Words are never empty, and count from 1. }

type
  TRawByteStringArray = array of RawByteString;
  TUnicodeStringArray = array of UnicodeString;

const
  DigitChars = ['0'..'9'];
  Brackets = ['(', ')', '[', ']', '{', '}'];
  StdWordDelims = [#0..' ', ',', '.', ';', '/', '\', ':', '''', '"', '`'] + Brackets;
  StdSwitchChars = ['-', '/'];
  WordDelimiters: TSysCharSet = [#0..#255] - ['a'..'z', 'A'..'Z', '0'..'9'];

{ The number of words. }
function WordCount(const S: AnsiString; const Delimiters: TSysCharSet): SizeInt;
{ Where the Nth word starts, or 0. }
function WordPosition(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet): SizeInt;
{ The Nth word, and where it starts. }
function ExtractWordPos(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet;
  out Position: LongInt): AnsiString;
{ The Nth word. }
function ExtractWord(N: LongInt; const S: AnsiString; const Delimiters: TSysCharSet): AnsiString;
{ The Nth field, which may be empty. }
function ExtractDelimited(N: LongInt; const S: AnsiString;
  const Delimiters: TSysCharSet): AnsiString;
{ The text from Position to the next delimiter. Position moves to the next word. }
function ExtractSubstr(const S: AnsiString; var Position: LongInt;
  const Delimiters: TSysCharSet): AnsiString;
{ Whether one of the words is W. }
function IsWordPresent(const W, S: AnsiString; const Delimiters: TSysCharSet): Boolean;
{ S with each word starting in upper case and going on in lower case. }
function AnsiProperCase(const S: AnsiString; const Delimiters: TSysCharSet): AnsiString;
{ The parts between the occurrences of Separator. }
function SplitString(const S, Separator: AnsiString): TStringDynArray;
{ What precedes the first Stop. }
function Copy2Symb(const S: AnsiString; Stop: AnsiChar): AnsiString;
function Copy2Space(const S: AnsiString): AnsiString;
{ Also removes that, and Stop, from S. }
function Copy2SymbDel(var S: AnsiString; Stop: AnsiChar): AnsiString;
function Copy2SpaceDel(var S: AnsiString): AnsiString;
{ The argument that follows a switch. }
function GetCmdLineArg(const Switch: AnsiString; const Prefixes: TSysCharSet): AnsiString;
{ The arguments in a command line. Quotes of either kind keep white space in one. }
function SplitCommandLine(const S: RawByteString): TRawByteStringArray;

{ Searching strings, and reading and building them as Java arrays. }

type
  { Held by reference, and copied before a change once a second variable has held it. }
  FpcShared = class(JLObject)
  public
    Count: LongInt;
    Shared: Boolean;
  end;

  ShortstringClass = class;

  { An AnsiString, which is empty only where Java sees it. Data[Count] is always #0. }
  AnsistringClass = class(FpcShared)
  public
    Data: TJByteArray;
    Page: Word;
    { Without a buffer, unless it is given one. }
    constructor Create; overload;
    constructor Create(Text: JLString); overload;
    constructor Create(Text: JLString; APage: Word); overload;
    constructor Create(Bytes: TJByteArray; ACount: LongInt; APage: Word); overload;
    { Each character of Text stands for a byte. }
    class function CreateFromLiteralStringBytes(Text: JLString; APage: Word): AnsistringClass;
      static;
    function length: LongInt; virtual;
    { This counts from 0. }
    function charAt(Index: LongInt): AnsiChar; virtual;
    function codePage: Word; virtual;
    function toString: JLString; override;
    function toUnicodeString: JLString; virtual;
    function toShortstring(Capacity: Byte): ShortstringClass; virtual;
  end;

{$I ../java/javaclasses.intf.inc}

var
  DefaultSystemCodePage: TSystemCodePage = CP_UTF8;

{ The position of the first Part in Source from Offset on, or 0. }
function Pos(const Part, Source: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, Source: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part, Source: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: ShortString; const Source: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: RawByteString; const Source: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(const Part: UnicodeString; const Source: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const Source: RawByteString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const Source: ShortString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: Char; const Source: UnicodeString; Offset: SizeInt = 1): SizeInt;
function Pos(Part: WideChar; const Source: UnicodeString; Offset: SizeInt = 1): SizeInt;

{ Gives S a buffer that no other variable shares. }
procedure UniqueString(var S: RawByteString);
procedure UniqueString(var S: UnicodeString);
function StringCodePage(const S: RawByteString): TSystemCodePage;
function StringCodePage(const S: UnicodeString): TSystemCodePage;
{ Converts S to a code page, or only labels it. }
procedure SetCodePage(var S: RawByteString; CodePage: TSystemCodePage; Convert: Boolean = True);
{ Makes S the Count characters at Buffer. }
procedure SetString(var S: RawByteString; Buffer: PChar; Count: SizeInt);
procedure SetString(var S: ShortString; Buffer: PChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Buffer: PWideChar; Count: SizeInt);
procedure SetString(var S: UnicodeString; Buffer: PChar; Count: SizeInt);
{ The number of characters before the first #0. }
function StrLen(P: PChar): SizeInt;
function StrPas(P: PChar): ShortString;

{ The buffer of S, not to be changed. S[1] is at index 0, and a #0 follows the text. Never nil. }
function fpcStringBytes(const S: RawByteString): TJByteArray;
{ The buffer of S, after making it unique. }
function fpcWritableBytes(var S: RawByteString): TJByteArray;
{ A string that holds a copy of some bytes. }
function fpcMakeString(Bytes: TJByteArray; Start, Count: LongInt;
  CodePage: LongInt = CP_ACP): RawByteString;
procedure fpcAppendBytes(var S: RawByteString; Bytes: TJByteArray; Start, Count: LongInt);
{ The storage of S: its length at index 0, then its characters. }
function fpcShortBytes(const S: ShortString): TJByteArray;

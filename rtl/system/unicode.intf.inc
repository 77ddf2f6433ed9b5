{ Converting between code pages, UTF-16 and UTF-32. What cannot be converted becomes '?'. }

var
  DefaultUnicodeCodePage: TSystemCodePage = CP_UTF16;
  DefaultFileSystemCodePage: TSystemCodePage = CP_UTF8;
  DefaultRTLFileSystemCodePage: TSystemCodePage = CP_UTF8;

{ The text that bytes in a code page stand for. }
function fpcDecode(Bytes: TJByteArray; Start, Count, CodePage: LongInt): UnicodeString;
{ The bytes of a text in a code page. }
function fpcEncode(const S: UnicodeString; CodePage: LongInt): TJByteArray;
{ A text in UTF-8. }
function UTF8Encode(const S: UnicodeString): RawByteString; overload;
function UTF8Encode(const S: RawByteString): RawByteString; overload;
function AnsiToUtf8(const S: RawByteString): RawByteString;
{ The text that bytes stand for in UTF-8, whatever their code page. }
function UTF8Decode(const S: RawByteString): UnicodeString;
function UTF8ToString(const S: RawByteString): UnicodeString;
function UTF8ToString(S: PAnsiChar): UnicodeString;
function Utf8ToAnsi(const S: RawByteString): RawByteString;
{ The code points of a text, followed by a zero. }
function UnicodeStringToUCS4String(const S: UnicodeString): UCS4String;
function WideStringToUCS4String(const S: WideString): UCS4String;
{ The text of code points that end in a zero. }
function UCS4StringToUnicodeString(const S: UCS4String): UnicodeString;
function UCS4StringToWideString(const S: UCS4String): WideString;
{ The characters before the first #0, or the first Count. }
function WideCharToString(S: PWideChar): UnicodeString;
function UnicodeCharToString(S: PWideChar): UnicodeString;
function WideCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
function UnicodeCharLenToString(S: PWideChar; Count: SizeInt): UnicodeString;
procedure WideCharToStrVar(S: PWideChar; out Dest: UnicodeString); overload;
procedure WideCharToStrVar(S: PWideChar; out Dest: AnsiString); overload;
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString); overload;
procedure WideCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString); overload;
{ Stores as much of a text as fits in Size characters with its #0. }
function StringToWideChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
function StringToUnicodeChar(const S: RawByteString; Dest: PWideChar; Size: SizeInt): PWideChar;
{ The size of a string's characters. }
function StringElementSize(const S: RawByteString): Word; overload;
function StringElementSize(const S: UnicodeString): Word; overload;
{ Sets DefaultSystemCodePage. }
procedure SetMultiByteConversionCodePage(CodePage: TSystemCodePage);
{ Converts into a buffer, unless that is nil, and returns the length with its #0. }
function UnicodeToUtf8(Dest: PAnsiChar; Room: SizeUInt; Source: PWideChar;
  Count: SizeUInt): SizeUInt; overload;
function UnicodeToUtf8(Dest: PAnsiChar; Source: PWideChar; Room: SizeInt): SizeInt; overload;
function Utf8ToUnicode(Dest: PWideChar; Room: SizeUInt; Source: PAnsiChar;
  Count: SizeUInt): SizeUInt; overload;
function Utf8ToUnicode(Dest: PWideChar; Source: PAnsiChar; Room: SizeInt): SizeInt; overload;
{ The bytes of the character at P: 0 if it goes on past Limit, negative if they are invalid. }
function Utf8CodePointLen(P: PAnsiChar; Limit: SizeInt; WithCombiningMarks: Boolean): SizeInt;
{ Set DefaultFileSystemCodePage and DefaultRTLFileSystemCodePage. }
procedure SetMultiByteFileSystemCodePage(CodePage: TSystemCodePage);
procedure SetMultiByteRTLFileSystemCodePage(CodePage: TSystemCodePage);
{ A name in DefaultFileSystemCodePage. }
function ToSingleByteFileSystemEncodedFileName(const Name: RawByteString): RawByteString;
{ The same as WideCharToStrVar and WideCharLenToStrVar. }
procedure UnicodeCharToStrVar(S: PWideChar; out Dest: AnsiString);
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: UnicodeString); overload;
procedure UnicodeCharLenToStrVar(S: PWideChar; Count: SizeInt; out Dest: AnsiString); overload;

{ Blocks of memory, objects and bytes. }

{ Frees an object and sets its variable to nil. }
procedure FreeAndNil(var Obj);
{ Frees a block and sets its pointer to nil. }
procedure FreeMemAndNil(var P);
{ Compares two blocks: negative, 0 or positive. }
function CompareMemRange(P1, P2: Pointer; Size: PtrUInt): LongInt;
{ Whether two blocks hold the same bytes. }
function CompareMem(P1, P2: Pointer; Size: PtrUInt): Boolean;
{ Room for Size characters. }
function StrAlloc(Size: LongWord): PAnsiChar;
function WideStrAlloc(Size: LongWord): PWideChar;
{ The number of bytes that StrAlloc made room for. }
function StrBufSize(P: PAnsiChar): LongWord; overload;
function StrBufSize(P: PWideChar): LongWord; overload;
{ These compare and convert every letter, not only A to Z. }
function AnsiStrComp(S1, S2: PAnsiChar): LongInt;
function AnsiStrIComp(S1, S2: PAnsiChar): LongInt;
function AnsiStrLComp(S1, S2: PAnsiChar; MaxLen: SizeUInt): LongInt;
function AnsiStrLIComp(S1, S2: PAnsiChar; MaxLen: SizeUInt): LongInt;
function AnsiStrUpper(P: PAnsiChar): PAnsiChar;
function AnsiStrLower(P: PAnsiChar): PAnsiChar;
{ The same as StrPos, StrScan and StrRScan. }
function AnsiStrPos(P, Part: PAnsiChar): PAnsiChar;
function AnsiStrScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
function AnsiStrRScan(P: PAnsiChar; C: AnsiChar): PAnsiChar;
{ The address of the last character. }
function AnsiLastChar(const S: AnsiString): PAnsiChar;
function AnsiStrLastChar(P: PAnsiChar): PAnsiChar;
{ The bytes of a string. }
function BytesOf(const S: RawByteString): TBytes;
{ The text that bytes in the default code page stand for. }
function StringOf(const Bytes: TBytes): UnicodeString;
{ A string in UTF-16, little-endian. }
function WideBytesOf(const S: UnicodeString): TBytes;
function WideStringOf(const Bytes: TBytes): UnicodeString;
{ These count every byte as a character. }
function StrByteType(P: PAnsiChar; Index: SizeUInt): TMbcsByteType;
function StrCharLength(P: PAnsiChar): SizeInt;
function StrNextChar(P: PAnsiChar): PAnsiChar;

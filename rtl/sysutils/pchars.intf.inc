{ Strings that end in #0. The macros TCharacter, PCharacter and TText choose the width. }

{ The number of characters before the #0. }
function StrLen(P: PCharacter): SizeInt; overload;
{ The address of the #0. }
function StrEnd(P: PCharacter): PCharacter; overload;
{ Copies Count characters, which may overlap. }
function StrMove(Dest, Source: PCharacter; Count: SizeInt): PCharacter; overload;
{ Copies at most MaxLen characters and adds a #0. }
function StrLCopy(Dest, Source: PCharacter; MaxLen: SizeInt): PCharacter; overload;
{ Copies a string with its #0. }
function StrCopy(Dest, Source: PCharacter): PCharacter; overload;
{ Copies a string and returns the end of the copy. }
function StrECopy(Dest, Source: PCharacter): PCharacter; overload;
{ Copies a Pascal string and adds a #0. }
function StrPCopy(Dest: PCharacter; const Source: TText): PCharacter; overload;
function StrPLCopy(Dest: PCharacter; const Source: TText; MaxLen: SizeUInt): PCharacter; overload;
{ The characters before the #0 as a Pascal string. }
function StrPas(P: PCharacter): TText; overload;
{ Appends Source to Dest. }
function StrCat(Dest, Source: PCharacter): PCharacter; overload;
{ Appends Source until Dest has MaxLen characters. }
function StrLCat(Dest, Source: PCharacter; MaxLen: SizeInt): PCharacter; overload;
{ Negative if S1 comes first, 0 if they are equal, else positive. }
function StrComp(S1, S2: PCharacter): SizeInt; overload;
{ Compares at most MaxLen characters. }
function StrLComp(S1, S2: PCharacter; MaxLen: SizeInt): SizeInt; overload;
{ Compares, ignoring case. }
function StrIComp(S1, S2: PCharacter): SizeInt; overload;
{ Compares at most MaxLen characters, ignoring case. }
function StrLIComp(S1, S2: PCharacter; MaxLen: SizeInt): SizeInt; overload;
{ The first occurrence of a character, or nil. }
function StrScan(P: PCharacter; C: TCharacter): PCharacter; overload;
{ The last occurrence of a character, or nil. }
function StrRScan(P: PCharacter; C: TCharacter): PCharacter; overload;
{ The first occurrence of Part, or nil. }
function StrPos(P, Part: PCharacter): PCharacter; overload;
{ Converts a string to upper case in place. }
function StrUpper(P: PCharacter): PCharacter; overload;
{ Converts a string to lower case in place. }
function StrLower(P: PCharacter): PCharacter; overload;
{ A copy on the heap, or nil for an empty string. }
function StrNew(P: PCharacter): PCharacter; overload;
{ Frees what StrNew or StrAlloc returned. }
procedure StrDispose(P: PCharacter); overload;

{ The string routines for UnicodeString and WideString. }

function Trim(const S: UnicodeString): UnicodeString; overload;
function TrimLeft(const S: UnicodeString): UnicodeString; overload;
function TrimRight(const S: UnicodeString): UnicodeString; overload;
function UpperCase(const S: UnicodeString): UnicodeString; overload;
function LowerCase(const S: UnicodeString): UnicodeString; overload;
{ Converts every letter to upper case. }
function UnicodeUpperCase(const S: UnicodeString): UnicodeString;
function WideUpperCase(const S: WideString): WideString;
{ Converts every letter to lower case. }
function UnicodeLowerCase(const S: UnicodeString): UnicodeString;
function WideLowerCase(const S: WideString): WideString;
{ Negative if S1 comes first, 0 if they are equal, else positive. }
function UnicodeCompareStr(const S1, S2: UnicodeString): PtrInt;
function WideCompareStr(const S1, S2: WideString): PtrInt;
{ Compares, ignoring case. }
function UnicodeCompareText(const S1, S2: UnicodeString): PtrInt;
function WideCompareText(const S1, S2: WideString): PtrInt;
{ Whether two strings are equal. }
function UnicodeSameStr(const S1, S2: UnicodeString): Boolean;
function WideSameStr(const S1, S2: WideString): Boolean;
{ Whether two strings are equal but for case. }
function UnicodeSameText(const S1, S2: UnicodeString): Boolean;
function WideSameText(const S1, S2: WideString): Boolean;
{ Replaces the first occurrence of OldPattern, or with rfReplaceAll each one. }
function UnicodeStringReplace(const S, OldPattern, NewPattern: UnicodeString;
  Flags: TReplaceFlags): UnicodeString;
function WideStringReplace(const S, OldPattern, NewPattern: WideString;
  Flags: TReplaceFlags): WideString;
{ The number of bytes that the characters take. }
function ByteLength(const S: UnicodeString): LongInt;

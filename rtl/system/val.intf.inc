{ What Val expands to. Code becomes the position of the first wrong character, or 0. }

function fpcValInteger(const S: AnsiString; Bytes: LongInt; out Code: LongInt): Int64;
function fpcValUnsigned(const S: AnsiString; Bytes: LongInt; out Code: LongInt): QWord;
function fpcValReal(const S: AnsiString; out Code: LongInt): Double;
function fpcValCurrency(const S: AnsiString; out Code: LongInt): Currency;
{ The position of S in Names. }
function fpcValEnum(const S: AnsiString; const Names: array of AnsiString;
  out Code: LongInt): LongInt;

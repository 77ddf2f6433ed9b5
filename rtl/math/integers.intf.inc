{ Division, and statistics of integers. }

{ Gives both the quotient and the remainder. }
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word); overload;
procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt); overload;
procedure DivMod(Dividend: LongWord; Divisor: LongWord; var Quotient, Remainder: LongWord);
  overload;
procedure DivMod(Dividend: LongInt; Divisor: LongInt; var Quotient, Remainder: LongInt); overload;
{ The sum. }
function SumInt(const Data: array of LongInt): Int64; overload;
function SumInt(const Data: array of Int64): Int64; overload;
{ The smallest. }
function MinIntValue(const Data: array of LongInt): LongInt;
{ The greatest. }
function MaxIntValue(const Data: array of LongInt): LongInt;
function MinValue(const Data: array of LongInt): LongInt; overload;
function MaxValue(const Data: array of LongInt): LongInt; overload;
{ The average. }
function Mean(const Data: array of LongInt): Float; overload;
function Mean(const Data: array of Int64): Float; overload;

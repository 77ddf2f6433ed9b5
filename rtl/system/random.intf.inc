{ Pseudo-random numbers from the Mersenne Twister MT19937, in the sequence that FPC gives. }

var
  { Assigning to it restarts the sequence. }
  RandSeed: LongWord;

{ A real from 0 up to, but not including, 1. }
function Random: Double; overload;
{ An integer from 0 to Range - 1. }
function Random(Range: LongInt): LongInt; overload;
function Random(Range: Int64): Int64; overload;
{ Seeds Random from the clock. }
procedure Randomize;

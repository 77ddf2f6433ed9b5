{ Reading values by a format. }

{ Stores a value for each %d, %f, %s or %c, and returns how many it could. }
function SScanf(const S, Fmt: AnsiString; const Targets: array of Pointer): LongInt;

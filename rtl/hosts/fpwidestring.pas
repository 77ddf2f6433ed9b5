{ Accepted for the sake of native programs: System has its own conversion of wide strings. }
unit FPWideString;

interface

implementation

end.

{ Accepted for the sake of native programs: System has its own memory management. }
unit CMem;

interface

implementation

end.

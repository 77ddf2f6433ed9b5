{ Accepted for the sake of native programs: System has its own threads. }
unit CThreads;

interface

implementation

end.

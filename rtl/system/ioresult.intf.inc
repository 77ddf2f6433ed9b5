{ I/O errors. While one is pending, every other I/O routine does nothing. }

var
  { The pending I/O error, or 0. }
  InOutRes: Word;

{ Returns the pending I/O error and clears it. }
function IOResult: Word;
{ Turns a pending I/O error into a run-time error. }
procedure fpcCheckIO;

{ The program's arguments, and ending it with an error. }

type
  TRuntimeError = (reNone, reOutOfMemory, reInvalidPtr, reDivByZero, reRangeError, reIntOverflow,
    reInvalidOp, reZeroDivide, reOverflow, reUnderflow, reInvalidCast, reAccessViolation,
    rePrivInstruction, reControlBreak, reStackOverflow, reVarTypeCast, reVarInvalidOp,
    reVarDispatch, reVarArrayCreate, reVarNotArray, reVarArrayBounds, reAssertionFailed,
    reExternalException, reIntfCastError, reSafeCallError, reQuit, reCodesetConversion,
    reNoDynLibsSupport, reThreadError);

const
  MaxExitCode = 255;
  RuntimeErrorExitCodes: array[TRuntimeError] of Byte = (0, 203, 204, 200, 201, 215, 207, 200, 205,
    206, 219, 216, 218, 217, 202, 220, 221, 222, 223, 224, 225, 227, 212, 228, 229, 233, 234, 235,
    236);
  IsConsole: Boolean = True;

var
  { Whether the code was entered from Java and not started as a program. }
  IsLibrary: Boolean;

{ The number of arguments. }
function ParamCount: LongInt;
{ An argument, counted from 1. Number 0 is the program's name. }
function ParamStr(Index: LongInt): AnsiString;
{ Ends the program with a run-time error. }
procedure Error(Kind: TRuntimeError);
{ Reports a call of an abstract method. }
procedure AbstractError;
{ The number of the JVM's process. It needs Java 9. }
function GetProcessID: SizeUInt;
{ Does nothing, for where a routine is required. }
procedure EmptyMethod;

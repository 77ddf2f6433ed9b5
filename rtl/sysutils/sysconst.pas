{ The messages of SysUtils and the units built on it. }
unit SysConst;

{$mode objfpc}{$H+}

interface

const
  SAbortError = 'Operation aborted';
  SAbstractError = 'Abstract method called';
  SAccessDenied = 'Access denied';
  SAccessViolation = 'Access violation';
  SAssertError = '%s (%s, line %d)';
  SAssertionFailed = 'Assertion failed';
  SBusError = 'Bus error or misaligned data access';
  SCannotCreateEmptyDir = 'Cannot create empty directory';
  SCharacterIndexOutOfBounds = 'character index out of bounds [%d]';
  SControlC = 'Control-C hit';
  SDiskFull = 'Disk Full';
  SDivByZero = 'Division by zero';
  SEndOfFile = 'Read past end of file';
  SErrIllegalDateFormatString = '"%s" is not a valid date format string';
  SErrInvalidDateWeek = '%d %d %d is not a valid dateweek';
  SErrInvalidHourMinuteSecMsec = '%d:%d:%d.%d is not a valid time specification';
  SErrInvalidTimeFormat = '"%s" is not a valid time';
  SErrInvalidTimeStamp = 'Invalid date/timestamp : "%s"';
  SExecuteProcessFailed = 'Failed to execute "%s", error code: %d';
  SFileNotAssigned = 'File not assigned';
  SFileNotFound = 'File not found';
  SFileNotOpen = 'File not open';
  SFileNotOpenForInput = 'File not open for input';
  SFileNotOpenForOutput = 'File not open for output';
  SIntfCastError = 'Interface not supported';
  SIntOverflow = 'Arithmetic overflow';
  SInvalidArgIndex = 'Invalid argument index in format "%s"';
  SInvalidBCD = '%x is an invalid BCD value';
  SInvalidBoolean = '"%s" is not a valid boolean.';
  SInvalidCast = 'Invalid type cast';
  SInvalidCount = 'invalid count [%d]';
  SInvalidCurrency = 'Invalid currency: "%s"';
  SInvalidDateTime = '"%s" is not a valid date/time value.';
  SInvalidDateTimeFloat = '%f is not a valid date/time value.';
  SInvalidDestinationArray = 'invalid destination array';
  SInvalidDestinationIndex = 'invalid destination index [%d]';
  SInvalidDrive = 'Invalid drive specified';
  SInvalidFileHandle = 'Invalid file handle';
  SInvalidFileName = 'Invalid filename';
  SInvalidFloat = '"%s" is an invalid float';
  SInvalidFormat = 'Invalid format specifier : "%s"';
  SInvalidGUID = '"%s" is not a valid GUID value';
  SInvalidInput = 'Invalid input';
  SInvalidInteger = '"%s" is an invalid integer';
  SInvalidJulianDate = '%f Julian cannot be represented as a DateTime';
  SInvalidOp = 'Invalid floating point operation';
  SInvalidPointer = 'Invalid pointer operation';
  SInvalidVarCast = 'Invalid variant type cast';
  SInvalidVarOp = 'Invalid variant operation';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListIndexError = 'List index (%d) out of bounds';
  SNotValidCodePageName = '%s is not a valid code page name';
  SObjectCheckError = 'Object reference is Nil';
  SOSError = 'System error, (OS Code %d):' + LineEnding + '%s';
  SOutOfMemory = 'Out of memory';
  SOverflow = 'Floating point overflow';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';
  SPrivilege = 'Privileged instruction';
  SRangeError = 'Range check error';
  SSafecallException = 'Exception in safecall method';
  SStackOverflow = 'Stack overflow';
  SThreadError = 'Thread error';
  STooManyOpenFiles = 'Too many open files';
  SUnderflow = 'Floating point underflow';
  SUnknownRunTimeError = 'Unknown Run-Time error : %3.3d';
  SUnkOSError = 'An operating system call failed.';
  SVarArrayBounds = 'Variant array bounds error';
  SVarNotArray = 'Variant doesn''t contain an array';
  SZeroDivide = 'Floating point division by zero';

implementation

end.

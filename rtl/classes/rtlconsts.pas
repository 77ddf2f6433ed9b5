{ The messages of Classes and the container units. }
unit RtlConsts;

{$mode objfpc}{$H+}

interface

const
  SArgumentOutOfRange = 'Argument out of range';
  SAssignError = 'Cannot assign a %s to a %s.';
  SClassNotFound = 'Class "%s" not found';
  SDuplicateClass = 'A class named "%s" already exists';
  SDuplicateItem = 'Duplicates not allowed in this list ($0%x)';
  SDuplicateName = 'Duplicate name: A component named "%s" already exists';
  SDuplicateString = 'String list does not allow duplicates';
  SErrFindNeedsSortedList = 'Cannot use find on unsorted list';
  SErrInvalidBitIndex = 'Invalid bit index : %d';
  SErrNoNameValuePairAt = 'No name=value pair at position %d.';
  SFCreateError = 'Unable to create file "%s"';
  SFCreateErrorEx = 'Unable to create file "%s": %s';
  SFOpenError = 'Unable to open file "%s"';
  SFOpenErrorEx = 'Unable to open file "%s": %s';
  SInvalidName = '"%s" is not a valid component name';
  SItemNotFound = 'Item not found ($0%x)';
  SListCapacityError = 'List capacity (%d) exceeded.';
  SListCountError = 'List count (%d) out of bounds.';
  SListIndexError = 'List index (%d) out of bounds';
  SParamIsNegative = 'Parameter "%s" cannot be negative.';
  SParamIsNil = 'Parameter %s cannot be nil';
  SReadError = 'Stream read error';
  SSeekNotImplemented = '%s.Seek not implemented';
  SSortedListError = 'Operation not allowed on sorted list';
  SStreamNoReading = 'Reading from %s is not supported';
  SStreamNoWriting = 'Writing to %s is not supported';
  SWriteError = 'Stream write error';

implementation

end.

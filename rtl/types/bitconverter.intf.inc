{ Values to and from their bytes. }

type
  TBitConverter = class
    { Stores a value in an array. Unless it is unsafe, one that does not fit is a range error. }
    generic class procedure From<T>(const Value: T; var Bytes: array of Byte;
      Offset: LongInt = 0); static;
    generic class procedure UnsafeFrom<T>(const Value: T; var Bytes: array of Byte;
      Offset: LongInt = 0); static;
    { Loads a value from an array. }
    generic class function InTo<T>(const Bytes: array of Byte; Offset: LongInt = 0): T; static;
    generic class function UnsafeInTo<T>(const Bytes: array of Byte; Offset: LongInt = 0): T;
      static;
  end;

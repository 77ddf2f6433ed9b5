{ What the translator provides in C. Nothing here checks its arguments, and a failure is -errno. }
unit Natives;

{$I settings.inc}{$namespace pasjvm}

interface

const
  OpenToRead = 1;
  OpenToWrite = 2;
  OpenCreating = 4;
  OpenTruncating = 8;
  OpenAppending = 16;
  OpenExclusively = 32;

  FromStart = 0;
  FromCurrent = 1;

  { The elements that stat fills, and the values of the first. }
  StatusKind = 0;
  StatusSize = 1;
  StatusModified = 2;
  StatusPermissions = 3;
  StatusSizeInLongs = 4;
  KindFile = 1;
  KindDirectory = 2;

  MayExecute = 1;
  MayWrite = 2;
  MayRead = 4;

  AlreadyExists = -17;
  IsADirectory = -21;

type
  Native = class external 'pasjvm' name 'Native' (JLObject)
    class function open(Path: TJByteArray; Flags: Integer): Integer; static;
    class function close(Handle: Integer): Integer; static;
    class function read(Handle: Integer; Bytes: TJByteArray; Start, Count: Integer): Integer;
      static;
    class function write(Handle: Integer; Bytes: TJByteArray; Start, Count: Integer): Integer;
      static;
    class function seek(Handle: Integer; Offset: Int64; Origin: Integer): Int64; static;
    class function truncate(Handle: Integer; Size: Int64): Integer; static;
    class function sync(Handle: Integer): Integer; static;
    class function available(Handle: Integer): Integer; static;
    class function isTerminal(Handle: Integer): Boolean; static;
    class function fstat(Handle: Integer; Status: TJLongArray): Integer; static;

    class function stat(Path: TJByteArray; Status: TJLongArray): Integer; static;
    class function access(Path: TJByteArray; Rights: Integer): Integer; static;
    class function chmod(Path: TJByteArray; Permissions: Integer): Integer; static;
    class function setModified(Path: TJByteArray; Milliseconds: Int64): Integer; static;
    class function remove(Path: TJByteArray): Integer; static;
    class function rename(Path, NewPath: TJByteArray): Integer; static;
    class function makeDirectory(Path: TJByteArray): Integer; static;
    { Each name ends in a zero. }
    class function listDirectory(Path: TJByteArray): TJByteArray; static;
    class function realPath(Path: TJByteArray): TJByteArray; static;
    class function currentDirectory: TJByteArray; static;
    class function diskSpace(Path: TJByteArray; IsUsable: Boolean): Int64; static;
    class function errorText(Number: Integer): TJByteArray; static;

    { Both give nil past the last one. }
    class function argument(Index: Integer): TJByteArray; static;
    class function environment(Index: Integer): TJByteArray; static;
    class procedure exit(Status: Integer); static;
    class function processId: Integer; static;
    class function currentMillis: Int64; static;
    class function nanoTime: Int64; static;
    class procedure sleep(Milliseconds: Int64); static;
    class function utcOffset(Milliseconds: Int64): Integer; static;

    class function sqrt(X: Double): Double; static;
    class function cbrt(X: Double): Double; static;
    class function sin(X: Double): Double; static;
    class function cos(X: Double): Double; static;
    class function tan(X: Double): Double; static;
    class function asin(X: Double): Double; static;
    class function acos(X: Double): Double; static;
    class function atan(X: Double): Double; static;
    class function sinh(X: Double): Double; static;
    class function cosh(X: Double): Double; static;
    class function tanh(X: Double): Double; static;
    class function exp(X: Double): Double; static;
    class function expm1(X: Double): Double; static;
    class function log(X: Double): Double; static;
    class function log10(X: Double): Double; static;
    class function log1p(X: Double): Double; static;
    class function floor(X: Double): Double; static;
    class function ceil(X: Double): Double; static;
    class function rint(X: Double): Double; static;
    class function fabs(X: Double): Double; static;
    class function pow(X, Y: Double): Double; static;
    class function atan2(Y, X: Double): Double; static;
    class function hypot(X, Y: Double): Double; static;
    class function remainder(X, Y: Double): Double; static;
    class function fma(X, Y, Z: Double): Double; static;
    class function scalb(X: Double; Power: Integer): Double; static;

    class function doubleBits(X: Double): Int64; static;
    class function bitsDouble(Bits: Int64): Double; static;
    class function floatBits(X: Single): Integer; static;
    class function bitsFloat(Bits: Integer): Single; static;
    class function bitCount(Bits: Int64): Integer; static;
    class function leadingZeros(Bits: Int64): Integer; static;
    class function trailingZeros(Bits: Int64): Integer; static;
    { As printf's "%.*e". }
    class function formatReal(X: Double; Decimals: Integer): TJByteArray; static;
    class function parseDouble(Text: TJByteArray): Double; static;
    class function parseFloat(Text: TJByteArray): Single; static;

    { False where System.arraycopy throws. }
    class function arraycopy(Source: JLObject; SourceStart: Integer; Target: JLObject;
      TargetStart, Count: Integer): Boolean; static;
    { -1 for what is no array. }
    class function arrayLength(Items: JLObject): Integer; static;
    class function newArrayLike(Model: JLObject; Count: Integer): JLObject; static;
    class function clone(Instance: JLObject): JLObject; static;
    class function identityHash(Instance: JLObject): Integer; static;

    class function classId(Instance: JLObject): Integer; static;
    class function classObject(Id: Integer): JLClass; static;
    class function className(Id: Integer): TJByteArray; static;
    class function simpleName(Id: Integer): TJByteArray; static;
    class function superclassId(Id: Integer): Integer; static;
    class function isInterface(Id: Integer): Boolean; static;
    class function isSubtype(Id, AncestorId: Integer): Boolean; static;
    class function enumValues(Id: Integer): JLObject; static;

    class function weakNew(Target: JLObject): JLObject; static;
    class function weakGet(Cell: JLObject): JLObject; static;
    class procedure collect; static;
    class function heapSize: Int64; static;
    class function freeMemory: Int64; static;
  end;

implementation

end.

{ The Java classes that every program can name. }

type
  jboolean = Boolean;
  jbyte = ShortInt;
  jshort = SmallInt;
  jint = LongInt;
  jlong = Int64;
  jchar = WideChar;
  jfloat = Single;
  jdouble = Double;

  JLObject = class;
  JLClass = class;
  JLString = class;
  JLStackTraceElement = class;

{$JAVAARRAYS ON}
  TJBooleanArray = array of Boolean;
  TJByteArray = array of Byte;
  TJShortArray = array of SmallInt;
  TJCharArray = array of WideChar;
  TJIntArray = array of LongInt;
  TJLongArray = array of Int64;
  TJFloatArray = array of Single;
  TJDoubleArray = array of Double;
  TJObjectArray = array of JLObject;
  TJStringArray = array of UnicodeString;
  TJStackTrace = array of JLStackTraceElement;
{$JAVAARRAYS OFF}

  JLObject = class external 'java.lang' name 'Object'
  public
    constructor Create;
    function equals(Other: JLObject): Boolean; virtual;
    function hashCode: LongInt; virtual;
    function toString: JLString; virtual;
    function getClass: JLClass;
  end;

  JLClass = class external 'java.lang' name 'Class' (JLObject)
  public
    function getName: JLString;
    function isInstance(Value: JLObject): Boolean;
  end;

  JLString = class external 'java.lang' name 'String' (JLObject)
  public
    constructor Create(Chars: TJCharArray; Start, Count: LongInt); overload;
    constructor Create(Chars: TJCharArray); overload;
    function length: LongInt;
    function isEmpty: Boolean;
    function charAt(Index: LongInt): WideChar;
    function compareTo(Other: JLString): LongInt;
    function concat(Other: JLString): JLString;
    function indexOf(Part: JLString; From: LongInt): LongInt; overload;
    function indexOf(CodePoint, From: LongInt): LongInt; overload;
    function startsWith(Prefix: JLString): Boolean;
    function substring(Start: LongInt): JLString; overload;
    function substring(Start, Stop: LongInt): JLString; overload;
    function toCharArray: TJCharArray;
    procedure getChars(Start, Stop: LongInt; Chars: TJCharArray; Index: LongInt);
    class function valueOf(Value: WideChar): JLString; static; overload;
    class function valueOf(Value: LongInt): JLString; static; overload;
    class function valueOf(Value: Int64): JLString; static; overload;
  end;

  JLStringBuilder = class external 'java.lang' name 'StringBuilder' (JLObject)
  public
    constructor Create; overload;
    constructor Create(Capacity: LongInt); overload;
    constructor Create(Start: JLString); overload;
    function append(Value: JLString): JLStringBuilder; overload;
    function append(Value: WideChar): JLStringBuilder; overload;
    function append(Value: LongInt): JLStringBuilder; overload;
    function length: LongInt;
    function charAt(Index: LongInt): WideChar;
    procedure setCharAt(Index: LongInt; Value: WideChar);
    procedure setLength(Count: LongInt);
  end;

  JLStackTraceElement = class external 'java.lang' name 'StackTraceElement' (JLObject)
  public
    function getClassName: JLString;
    function getLineNumber: LongInt;
  end;

  JLThrowable = class external 'java.lang' name 'Throwable' (JLObject)
  public
    constructor Create; overload;
    constructor Create(Text: JLString); overload;
    constructor Create(Text: JLString; Cause: JLThrowable); overload;
    constructor Create(Cause: JLThrowable); overload;
    function getMessage: JLString; virtual;
    function getCause: JLThrowable; virtual;
    function getStackTrace: TJStackTrace; virtual;
    function fillInStackTrace: JLThrowable; virtual;
    procedure printStackTrace; virtual;
  end;

  JLException = class external 'java.lang' name 'Exception' (JLThrowable)
  public
    constructor Create; overload;
    constructor Create(Text: JLString); overload;
    constructor Create(Text: JLString; Cause: JLThrowable); overload;
    constructor Create(Cause: JLThrowable); overload;
  end;

  JLRuntimeException = class external 'java.lang' name 'RuntimeException' (JLException)
  public
    constructor Create; overload;
    constructor Create(Text: JLString); overload;
    constructor Create(Text: JLString; Cause: JLThrowable); overload;
    constructor Create(Cause: JLThrowable); overload;
  end;

  JLError = class external 'java.lang' name 'Error' (JLThrowable)
  public
    constructor Create; overload;
    constructor Create(Text: JLString); overload;
    constructor Create(Text: JLString; Cause: JLThrowable); overload;
    constructor Create(Cause: JLThrowable); overload;
  end;

  JLSystem = class external 'java.lang' name 'System' (JLObject)
  public
    class procedure arraycopy(Source: JLObject; SourceStart: LongInt; Target: JLObject;
      TargetStart, Count: LongInt); static;
    class function identityHashCode(Value: JLObject): LongInt; static;
    class function currentTimeMillis: Int64; static;
    class function nanoTime: Int64; static;
    class function getenv(Name: JLString): JLString; static;
    class function getProperty(Name: JLString): JLString; static;
    class procedure exit(Status: LongInt); static;
  end;

  JLMath = class external 'java.lang' name 'Math' (JLObject)
  public
    class function min(A, B: LongInt): LongInt; static;
    class function max(A, B: LongInt): LongInt; static;
    class function sqrt(X: Double): Double; static;
    class function rint(X: Double): Double; static;
    class function floor(X: Double): Double; static;
    class function ceil(X: Double): Double; static;
    class function sin(X: Double): Double; static;
    class function cos(X: Double): Double; static;
    class function tan(X: Double): Double; static;
    class function asin(X: Double): Double; static;
    class function acos(X: Double): Double; static;
    class function atan(X: Double): Double; static;
    class function atan2(Y, X: Double): Double; static;
    class function sinh(X: Double): Double; static;
    class function cosh(X: Double): Double; static;
    class function tanh(X: Double): Double; static;
    class function exp(X: Double): Double; static;
    class function expm1(X: Double): Double; static;
    class function log(X: Double): Double; static;
    class function log10(X: Double): Double; static;
    class function log1p(X: Double): Double; static;
    class function pow(X, Y: Double): Double; static;
    class function hypot(X, Y: Double): Double; static;
    class function scalb(X: Double; Power: LongInt): Double; static;
  end;

  JLInteger = class external 'java.lang' name 'Integer' (JLObject)
  public
    class function valueOf(Value: LongInt): JLInteger; static;
    function intValue: LongInt;
    class function bitCount(Value: LongInt): LongInt; static;
    class function numberOfLeadingZeros(Value: LongInt): LongInt; static;
    class function numberOfTrailingZeros(Value: LongInt): LongInt; static;
    class function reverseBytes(Value: LongInt): LongInt; static;
  end;

  JLLong = class external 'java.lang' name 'Long' (JLObject)
  public
    class function valueOf(Value: Int64): JLLong; static;
    function longValue: Int64;
    class function bitCount(Value: Int64): LongInt; static;
    class function numberOfLeadingZeros(Value: Int64): LongInt; static;
    class function numberOfTrailingZeros(Value: Int64): LongInt; static;
    class function reverseBytes(Value: Int64): Int64; static;
  end;

  JLFloat = class external 'java.lang' name 'Float' (JLObject)
  public
    class function floatToRawIntBits(Value: Single): LongInt; static;
    class function intBitsToFloat(Bits: LongInt): Single; static;
  end;

  JLDouble = class external 'java.lang' name 'Double' (JLObject)
  public
    class function doubleToRawLongBits(Value: Double): Int64; static;
    class function longBitsToDouble(Bits: Int64): Double; static;
  end;

  JUArrays = class external 'java.util' name 'Arrays' (JLObject)
  public
    class function copyOf(Items: TJByteArray; Count: LongInt): TJByteArray; static; overload;
    class function copyOf(Items: TJCharArray; Count: LongInt): TJCharArray; static; overload;
    class function copyOf(Items: TJIntArray; Count: LongInt): TJIntArray; static; overload;
    class function copyOf(Items: TJObjectArray; Count: LongInt): TJObjectArray; static; overload;
    class function copyOfRange(Items: TJObjectArray; Start, Stop: LongInt): TJObjectArray; static;
    class procedure fill(Items: TJByteArray; Start, Stop: LongInt; Value: Byte); static; overload;
    class procedure fill(Items: TJObjectArray; Start, Stop: LongInt; Value: JLObject); static;
      overload;
  end;

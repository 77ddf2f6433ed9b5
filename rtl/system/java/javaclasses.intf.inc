{ The classes in which Java sees Pascal's values. Their virtual methods are Java's methods. }

  JLEnum = class external 'java.lang' name 'Enum' (JLObject) end;

  { Object, with the method that JLObject leaves out so as not to hide Pascal's own Clone. }
  JLCloneableObject = class external 'java.lang' name 'Object' (JLObject)
  protected
    function clone: JLObject; virtual;
  end;

  JUBitSet = class external 'java.util' name 'BitSet' (JLObject)
  public
    constructor Create;
    class function valueOf(Words: TJLongArray): JUBitSet; static;
    function get(Index: LongInt): Boolean;
    procedure &set(Index: LongInt); overload;
    procedure &set(Start, Stop: LongInt); overload;
    procedure clear(Index: LongInt); overload;
    procedure clear; overload;
    procedure &and(Other: JUBitSet);
    procedure &or(Other: JUBitSet);
    procedure &xor(Other: JUBitSet);
    procedure andNot(Other: JUBitSet);
    function isEmpty: Boolean;
    function toLongArray: TJLongArray;
  end;

  { The compiler gives it fpcOrdinal and fpcGenericValueOf. }
  FpcEnumValueObtainable = interface
  end;

  { A set of anything but an enumeration, by ordinal. A change returns the set itself. }
  FpcBitSet = class(JUBitSet)
  public
    class function &of(Member: LongInt): FpcBitSet; static;
    class function range(First, Last: LongInt): FpcBitSet; static;
    function add(Member: LongInt): FpcBitSet; virtual;
    function addAll(Other: FpcBitSet): FpcBitSet; virtual;
    function remove(Member: LongInt): FpcBitSet; virtual;
    function removeAll(Other: FpcBitSet): FpcBitSet; virtual;
    function retainAll(Other: FpcBitSet): FpcBitSet; virtual;
    function symdif(Other: FpcBitSet): FpcBitSet; virtual;
    function contains(Member: LongInt): Boolean; virtual;
    function containsAll(Other: FpcBitSet): Boolean; virtual;
  end;

  { Once Pascal has used it in a field, its text is in fpcStorage, and fdata is null. }
  ShortstringClass = class(JLCloneableObject)
  public
    curlen: Byte;
    fdata: TJByteArray;
    fpcStorage: TJByteArray;
    constructor Create(Text: JLString; Capacity: Byte);
    class function CreateEmpty(Capacity: Byte): ShortstringClass; static;
    function length: LongInt; virtual;
    { These two count from 0. }
    function charAt(Index: LongInt): AnsiChar; virtual;
    procedure setChar(Index: LongInt; Value: AnsiChar); virtual;
    function toString: JLString; override;
    function toAnsistring: AnsistringClass; virtual;
    procedure FpcDeepCopy(Target: ShortstringClass); virtual;
    function clone: JLObject; override;
  end;

  { A procedure variable or a method pointer. }
  FpcBaseProcVarType = class(JLCloneableObject)
  public
    method: TMethod;
    function newEmpty: FpcBaseProcVarType; virtual; abstract;
    procedure fpcDeepCopy(Target: FpcBaseProcVarType); virtual;
    function clone: JLObject; override;
  end;

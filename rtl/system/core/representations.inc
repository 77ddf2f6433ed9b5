{ The classes that hold Pascal values at run time. }

const
  ErrorDivisionByZero = 200;
  ErrorRange = 201;
  ErrorStackOverflow = 202;
  ErrorOutOfMemory = 203;
  ErrorInvalidPointer = 204;
  ErrorAbstract = 211;
  ErrorOverflow = 215;
  ErrorAccessViolation = 216;
  ErrorUnhandled = 217;
  ErrorInvalidCast = 219;
  ErrorAssertion = 227;
  ErrorNoException = 231;

  PointerSize = 4;

  { What a slot of a container holds. A word of a variant part holds bits or a reference. }
  SlotBits = 0;
  SlotReference = 1;
  SlotWord = 2;
  SlotNested = 3;
  ReferenceSlot = -1;

type
  { Java's array classes, for type tests. }
  JBooleans = class external '' name '[Z' (JLObject) end;
  JBytes = class external '' name '[B' (JLObject) end;
  JShorts = class external '' name '[S' (JLObject) end;
  JChars = class external '' name '[C' (JLObject) end;
  JInts = class external '' name '[I' (JLObject) end;
  JLongs = class external '' name '[J' (JLObject) end;
  JFloats = class external '' name '[F' (JLObject) end;
  JDoubles = class external '' name '[D' (JLObject) end;
  JObjects = class external '' name '[Ljava/lang/Object;' (JLObject) end;
  JRecords = class external '' name '[Lorg/freepascal/rtl/FpcBaseRecordType;' (JLObject) end;
  JPtrs = class external '' name '[Lorg/freepascal/rtl/FpcPtr;' (JLObject) end;
  JInstances = class external '' name '[Lorg/freepascal/rtl/TObject;' (JLObject) end;
  { TObject, as a class that any Java object can be tested for. }
  JInstance = class external 'org.freepascal.rtl' name 'TObject' (JLObject) end;

  JHashMap = class external 'java.util' name 'HashMap' (JLObject)
  public
    constructor Create;
    function get(Key: JLObject): JLObject;
    function put(Key, Value: JLObject): JLObject;
    function remove(Key: JLObject): JLObject;
  end;

  { A dynamic array that is not empty. Data is a Java array, which may have room to spare. }
  FpcDynArray = class(FpcShared)
  public
    Data: JLObject;
    { Counted only if the elements are. }
    References: LongInt;
  end;

  { A position: Offset bytes into Data, which itself lies at Context. With no Data, an integer. }
  FpcPtr = class(JLObject)
  public
    Data: JLObject;
    Offset: LongInt;
    Context: FpcPtr;
    { Data, if that is a byte array, and else an empty one. The usual access needs no type test. }
    Bytes: TJByteArray;
    { The size of the number that starts here in an FpcContainer, or ReferenceSlot; 0 if unknown. }
    SlotSize: LongInt;
  end;

  { The context of its Bytes, which can hold references too: a mark in the bytes stands for each. }
  FpcBlock = class(FpcPtr)
  public
    References: TJObjectArray;
    { Points to its first byte, once that is asked for. }
    Start: FpcPtr;
    { 3 if a mark has ever been at an offset that is no multiple of four, and else 0. }
    Overhang: LongInt;
  end;

  { Storage that is not an array. Its slots are known by their offsets. }
  FpcContainer = class(JLObject)
  public
    function fpcSize: LongInt; virtual; abstract;
    { The offset and the kind of each slot in order, then the size. }
    function fpcSlots: TJIntArray; virtual; abstract;
    function fpcGetBits(At: LongInt): Int64; virtual; abstract;
    procedure fpcSetBits(At: LongInt; Bits: Int64); virtual; abstract;
    function fpcGetObject(At: LongInt): JLObject; virtual; abstract;
    procedure fpcSetObject(At: LongInt; Value: JLObject); virtual; abstract;
  end;

  FpcBaseRecordType = class(FpcContainer)
  public
    { What it is a part of, if that is known. A view has the FpcPtr that it views, and -1. }
    fpcHome: JLObject;
    fpcHomeOffset: LongInt;
    function newEmpty: FpcBaseRecordType; virtual; abstract;
    procedure fpcDeepCopy(Target: FpcBaseRecordType); virtual; abstract;
    { Of a Variant. Asking through this keeps their code out of a program that has none. }
    function fpcAsText: AnsiString; virtual; abstract;
    { A copy of what a view sees. }
    function fpcSnapshot: FpcBaseRecordType; virtual;
    { The hooks of a record that has counted fields or management operators. }
    procedure fpcInitialize; virtual;
    procedure fpcRetain; virtual;
    procedure fpcRelease; virtual;
  end;

  { A variable that is passed by reference. }
  FpcRef = class(FpcContainer)
  public
    function fpcPointer: FpcPtr; virtual;
    { With the class, this tells whether two of these stand for one variable. }
    function fpcOwner: JLObject; virtual;
    { As SlotSize of an FpcPtr to it. }
    function fpcSlotSize: LongInt; virtual; abstract;
  end;

  { The characters of a UnicodeString variable. A write stores a new string in it, unless it can
    hold a builder. }
  FpcWideText = class(JLObject)
  public
    Variable: FpcRef;
    IsBuffered: Boolean;
  end;

  { A class reference. }
  FpcClass = class(JLObject)
  public
    Parent: FpcClass;
    Name, DeclaringUnit: JLString;
    Size: LongInt;
    JavaClass: JLClass;
    { It is a subclass that is written in Java. }
    IsJava: Boolean;
    Vmt: JLObject;
    function fpcNew: JLObject; virtual;
    { The compiler overrides these where a class publishes members. }
    procedure fpcDescribe(Info: Pointer); virtual;
    procedure fpcAccess(Instance: TObject; Number, Action: LongInt; var Value); virtual;
  end;

  { A pointer that is no instance, while a variable of a class type holds it. }
  FpcBoxedPointer = class(TObject)
  public
    Value: JLObject;
  end;

  { A stretch of a Java array that stands for some storage; or else that storage, at Origin. }
  FpcSpan = class(JLObject)
  public
    Data: JLObject;
    Start: LongInt;
    Origin: FpcPtr;
  end;

{$JAVAARRAYS ON}
  TJRecordArray = array of FpcBaseRecordType;
{$JAVAARRAYS OFF}

function fpcText(S: JLString): JLString; forward;
function fpcPointerTo(Data: JLObject; Offset: LongInt; Context: FpcPtr): FpcPtr; forward;
function fpcPtrAt(P: JLObject): FpcPtr; forward;
function fpcAddress(P: JLObject): LongInt; forward;
procedure fpcMove(Source, Target: FpcPtr; Count: LongInt); forward;

function FpcBaseRecordType.fpcSnapshot: FpcBaseRecordType;
begin
  Result := Self;
end;

procedure FpcBaseRecordType.fpcInitialize;
begin
end;

procedure FpcBaseRecordType.fpcRetain;
begin
end;

procedure FpcBaseRecordType.fpcRelease;
begin
end;

function FpcRef.fpcPointer: FpcPtr;
begin
  Result := fpcPointerTo(Self, 0, nil);
  Result.SlotSize := fpcSlotSize;
end;

function FpcRef.fpcOwner: JLObject;
begin
  Result := Self;
end;

function FpcClass.fpcNew: JLObject;
begin
  fpcError(ErrorAbstract);
  Result := nil;
end;

{ Notes that another variable now holds a string or a dynamic array. }
procedure fpcShare(Value: FpcShared);
begin
  if Value <> nil then
    Value.Shared := True;
end;

function fpcLength(Value: FpcShared): LongInt;
begin
  if Value = nil then
    Result := 0
  else
    Result := Value.Count;
end;

{ Room for Needed items that makes growing by steps take linear time. }
function GrownCapacity(Needed: LongInt): LongInt;
begin
  Result := Needed + Needed shr 1 + 8;
  if Result < 0 then
    Result := Needed;
end;

{ How many of Count items from index Start on lie within Total. }
function fpcClampedCount(Start, Count, Total: LongInt): LongInt;
begin
  Result := JLMath.max(0, JLMath.min(Count, Total - Start));
end;

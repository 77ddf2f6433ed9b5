{ Sets and enumerations as Java sees them. Pascal's side of a set is four Int64s here. }

const
  SetWordCount = 4;

type
  JEnumValue = interface external 'org.freepascal.rtl' name 'FpcEnumValueObtainable'
    function fpcOrdinal: LongInt;
  end;

  JCollection = interface external 'java.util' name 'Collection'
    function add(Item: JLObject): Boolean;
    function addAll(Items: JCollection): Boolean;
    procedure clear;
    function toArray: TJObjectArray;
  end;

  JEnumSet = class external 'java.util' name 'EnumSet' (JLObject)
  public
    class function noneOf(Enumeration: JLClass): JEnumSet; static;
    class function allOf(Enumeration: JLClass): JEnumSet; static;
  end;

  JConcurrentMap = class external 'java.util.concurrent' name 'ConcurrentHashMap' (JLObject)
  public
    constructor Create;
    function get(Key: JLObject): JLObject;
    function putIfAbsent(Key, Value: JLObject): JLObject;
  end;

var
  { Class references by their Java classes, and the instances of nameless ordinals. }
  InternedMap: JConcurrentMap;

function InternedObjects: JConcurrentMap; synchronized;
begin
  if InternedMap = nil then
    InternedMap := JConcurrentMap.Create;
  Result := InternedMap;
end;

{ The first value that was offered for a key. }
function Interned(Key, Value: JLObject): JLObject;
begin
  Result := InternedObjects.putIfAbsent(Key, Value);
  if Result = nil then
    Result := Value;
end;

{ The one instance of an ordinal that has no name. }
function fpcInternedEnum(Value: JLObject): JLObject;
begin
  Result := Interned(Value.getClass.getName.concat(' ').concat(Value.toString), Value);
end;

function IsInWords(Words: TJLongArray; Member: LongInt): Boolean;
begin
  Result := (Member >= 0) and (Member < 64 * SetWordCount) and
    Odd(Words[Member shr 6] shr (Member and 63));
end;

procedure AddToWords(Words: TJLongArray; Member: LongInt);
begin
  if (Member >= 0) and (Member < 64 * SetWordCount) then
    Words[Member shr 6] := Words[Member shr 6] or (Int64(1) shl (Member and 63));
end;

{ The set whose Size bytes start at ordinal First. }
function fpcSetWords(Bits: Int64; Size, First: LongInt): TJLongArray;
var
  I: LongInt;
begin
  SetLength(Result, SetWordCount);
  for I := 0 to 8 * Size - 1 do
    if Odd(Bits shr I) then
      AddToWords(Result, First + I);
end;

{ The 64 members from ordinal First on. }
function fpcSetWindow(Words: TJLongArray; First: LongInt): Int64;
var
  Shift: LongInt;
begin
  Shift := First and 63;
  Result := Words[First shr 6] shr Shift;
  if (Shift <> 0) and (First shr 6 < SetWordCount - 1) then
    Result := Result or (Words[First shr 6 + 1] shl (64 - Shift));
end;

function fpcBitSetOf(Words: TJLongArray): FpcBitSet;
begin
  Result := FpcBitSet.Create;
  Result.&or(JUBitSet.valueOf(Words));
end;

function fpcEnumSet(Words: TJLongArray; Enumeration: JLClass): JLObject;
var
  Member: JLObject;
begin
  Result := JEnumSet.noneOf(Enumeration);
  for Member in JCollection(JEnumSet.allOf(Enumeration)).toArray do
    if IsInWords(Words, JEnumValue(Member).fpcOrdinal) then
      JCollection(Result).add(Member);
end;

function fpcWordsFromJava(Members: JLObject): TJLongArray;
var
  Member: JLObject;
begin
  if Members is JUBitSet then
    Result := JUBitSet(Members).toLongArray;
  SetLength(Result, SetWordCount);
  if Members is JEnumSet then
    for Member in JCollection(Members).toArray do
      AddToWords(Result, JEnumValue(Member).fpcOrdinal);
end;

procedure fpcRefillSet(Target, Source: JLObject);
begin
  if Target is JUBitSet then
  begin
    JUBitSet(Target).clear;
    JUBitSet(Target).&or(JUBitSet(Source));
  end
  else
  begin
    JCollection(Target).clear;
    JCollection(Target).addAll(JCollection(Source));
  end;
end;

class function FpcBitSet.&of(Member: LongInt): FpcBitSet;
begin
  Result := range(Member, Member);
end;

class function FpcBitSet.range(First, Last: LongInt): FpcBitSet;
begin
  Result := FpcBitSet.Create;
  if First <= Last then
    Result.&set(First, Last + 1);
end;

function FpcBitSet.add(Member: LongInt): FpcBitSet;
begin
  &set(Member);
  Result := Self;
end;

function FpcBitSet.addAll(Other: FpcBitSet): FpcBitSet;
begin
  &or(Other);
  Result := Self;
end;

function FpcBitSet.remove(Member: LongInt): FpcBitSet;
begin
  clear(Member);
  Result := Self;
end;

function FpcBitSet.removeAll(Other: FpcBitSet): FpcBitSet;
begin
  andNot(Other);
  Result := Self;
end;

function FpcBitSet.retainAll(Other: FpcBitSet): FpcBitSet;
begin
  &and(Other);
  Result := Self;
end;

function FpcBitSet.symdif(Other: FpcBitSet): FpcBitSet;
begin
  &xor(Other);
  Result := Self;
end;

function FpcBitSet.contains(Member: LongInt): Boolean;
begin
  Result := (Member >= 0) and get(Member);
end;

function FpcBitSet.containsAll(Other: FpcBitSet): Boolean;
begin
  Result := FpcBitSet.Create.addAll(Other).removeAll(Self).isEmpty;
end;

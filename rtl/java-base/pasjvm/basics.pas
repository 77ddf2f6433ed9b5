{ What all of the library uses in place of Pascal's System unit: arrays, strings and checks. }
unit Basics;

{$I settings.inc}{$namespace pasjvm}

interface

type
  TStrings = array of JLString;

function NewBytes(Count: Integer): TJByteArray;
function NewChars(Count: Integer): TJCharArray;
function NewInts(Count: Integer): TJIntArray;
function NewLongs(Count: Integer): TJLongArray;
function NewObjects(Count: Integer): TJObjectArray;
function NewStrings(Count: Integer): TStrings;
{ System.arraycopy. }
procedure CopyItems(Source: JLObject; SourceStart: Integer; Target: JLObject;
  TargetStart, Count: Integer);
{ A copy of an array, cut or padded. }
function Resized(Items: JLObject; Count: Integer): JLObject;
{ A capacity for Needed items that keeps appending linear. }
function GrownCapacity(Capacity, Needed: Integer): Integer;

{ The string's own characters, which must not be changed. }
function CharsOf(Text: JLString): TJCharArray;
{ A string that takes the array as its own. }
function Wrapped(Chars: TJCharArray): JLString;
function Slice(Chars: TJCharArray; Start, Count: Integer): JLString;
function Joined(const Parts: array of JLString): JLString;
function TextOf(Value: JLObject): JLString;

function AreEqual(One, Other: JLObject): Boolean;
function HashOf(Value: JLObject): Integer;
function Smaller(A, B: Integer): Integer;
function Larger(A, B: Integer): Integer;
function Ordering(A, B: Int64): Integer;

procedure Require(Value: JLObject);
procedure CheckIndex(Index, Size: Integer);
procedure CheckSpan(Start, Count, Size: Integer);

implementation

uses Natives, LangThrowables, Numerals;

type
  TStringParts = class external 'java.lang' name 'String' (JLObject)
    value: TJCharArray;
    constructor Create(Chars: TJCharArray; IsOwn: Boolean);
  end;

function NewBytes(Count: Integer): TJByteArray;
begin
  SetLength(Result, Count);
end;

function NewChars(Count: Integer): TJCharArray;
begin
  SetLength(Result, Count);
end;

function NewInts(Count: Integer): TJIntArray;
begin
  SetLength(Result, Count);
end;

function NewLongs(Count: Integer): TJLongArray;
begin
  SetLength(Result, Count);
end;

function NewObjects(Count: Integer): TJObjectArray;
begin
  SetLength(Result, Count);
end;

function NewStrings(Count: Integer): TStrings;
begin
  SetLength(Result, Count);
end;

procedure CheckCopiedSpan(Side: JLString; Items: JLObject; Start, Count: Integer);
var
  Size: Integer;
begin
  Size := Native.arrayLength(Items);
  if Size < 0 then
    raise JArrayStoreException.Create(Joined(['arraycopy: the ', Side, ' is not an array']));
  if (Start < 0) or (Count < 0) or (Count > Size - Start) then
    raise JArrayIndexOutOfBoundsException.Create(Joined(['arraycopy: ', Decimal(Count),
      ' items at ', Side, ' index ', Decimal(Start), ' out of bounds for length ', Decimal(Size)]));
end;

procedure ExplainFailedCopy(Source: JLObject; SourceStart: Integer; Target: JLObject;
  TargetStart, Count: Integer);
begin
  Require(Source);
  Require(Target);
  CheckCopiedSpan('source', Source, SourceStart, Count);
  CheckCopiedSpan('destination', Target, TargetStart, Count);
  raise JArrayStoreException.Create('arraycopy: type mismatch');
end;

procedure CopyItems(Source: JLObject; SourceStart: Integer; Target: JLObject;
  TargetStart, Count: Integer);
begin
  if not Native.arraycopy(Source, SourceStart, Target, TargetStart, Count) then
    ExplainFailedCopy(Source, SourceStart, Target, TargetStart, Count);
end;

function Resized(Items: JLObject; Count: Integer): JLObject;
begin
  Require(Items);
  Result := Native.newArrayLike(Items, Count);
  Native.arraycopy(Items, 0, Result, 0, Smaller(Count, Native.arrayLength(Items)));
end;

function GrownCapacity(Capacity, Needed: Integer): Integer;
begin
  if Needed < 0 then
    raise JOutOfMemoryError.Create('Required array length is too large');
  if Capacity >= High(Integer) div 2 - 8 then
    Exit(Larger(Needed, High(Integer) - 8));
  Result := Larger(Needed, 2 * Capacity + 2);
end;

function CharsOf(Text: JLString): TJCharArray;
begin
  Result := TStringParts(JLObject(Text)).value;
end;

function Wrapped(Chars: TJCharArray): JLString;
begin
  Result := JLString(JLObject(TStringParts.Create(Chars, True)));
end;

function Slice(Chars: TJCharArray; Start, Count: Integer): JLString;
var
  Part: TJCharArray;
begin
  SetLength(Part, Count);
  CopyItems(JLObject(Chars), Start, JLObject(Part), 0, Count);
  Result := Wrapped(Part);
end;

function Joined(const Parts: array of JLString): JLString;
var
  Chars: TJCharArray;
  I, Count: Integer;
begin
  Count := 0;
  for I := 0 to High(Parts) do
    Inc(Count, Parts[I].length);
  SetLength(Chars, Count);
  Count := 0;
  for I := 0 to High(Parts) do
  begin
    Native.arraycopy(JLObject(CharsOf(Parts[I])), 0, JLObject(Chars), Count, Parts[I].length);
    Inc(Count, Parts[I].length);
  end;
  Result := Wrapped(Chars);
end;

function TextOf(Value: JLObject): JLString;
begin
  Result := nil;
  if Value <> nil then
    Result := Value.toString;
  if Result = nil then
    Result := 'null';
end;

function AreEqual(One, Other: JLObject): Boolean;
begin
  Result := (One = Other) or (One <> nil) and One.equals(Other);
end;

function HashOf(Value: JLObject): Integer;
begin
  if Value = nil then
    Exit(0);
  Result := Value.hashCode;
end;

function Smaller(A, B: Integer): Integer;
begin
  if A < B then Result := A else Result := B;
end;

function Larger(A, B: Integer): Integer;
begin
  if A > B then Result := A else Result := B;
end;

function Ordering(A, B: Int64): Integer;
begin
  Result := Ord(A > B) - Ord(A < B);
end;

procedure Require(Value: JLObject);
begin
  if Value = nil then
    raise JNullPointerException.Create;
end;

procedure CheckIndex(Index, Size: Integer);
begin
  if (Index < 0) or (Index >= Size) then
    raise JIndexOutOfBoundsException.Create(OutOfBounds(Index, Size));
end;

function SpanOutOfBounds(Start, Count, Size: Integer): JThrowable;
begin
  Result := JIndexOutOfBoundsException.Create(Joined(['Range [', Decimal(Start), ', ',
    Decimal(Start), ' + ', Decimal(Count), ') out of bounds for length ', Decimal(Size)]));
end;

procedure CheckSpan(Start, Count, Size: Integer);
begin
  if (Start < 0) or (Count < 0) or (Count > Size - Start) then
    raise SpanOutOfBounds(Start, Count, Size);
end;

end.

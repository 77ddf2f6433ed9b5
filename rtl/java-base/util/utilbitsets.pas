{ BitSet. }
unit UtilBitSets;

{$I settings.inc}{$namespace java.util}

interface

uses Markers;

type
  JBitSet = class(JLObject, AlsoCloneable)
    Words: TJLongArray;
    constructor Create;
    constructor Create(Bits: Integer);
    class function valueOf(Source: TJLongArray): JBitSet; static;
    function WordAt(Index: Integer): Int64;
    function UsedWords: Integer;
    procedure Reserve(Count: Integer);
    { In a range, keeps the bits if Kept is -1, and then flips them if Flipped is -1. }
    procedure Change(Start, Stop: Integer; Kept, Flipped: Int64);
    function get(Index: Integer): Boolean; virtual;
    procedure &set(Index: Integer); virtual;
    procedure &set(Index: Integer; Value: Boolean); virtual;
    procedure &set(Start, Stop: Integer); virtual;
    procedure &set(Start, Stop: Integer; Value: Boolean); virtual;
    procedure clear; virtual;
    procedure clear(Index: Integer); virtual;
    procedure clear(Start, Stop: Integer); virtual;
    procedure flip(Index: Integer); virtual;
    procedure flip(Start, Stop: Integer); virtual;
    procedure &and(Other: JBitSet); virtual;
    procedure andNot(Other: JBitSet); virtual;
    procedure &or(Other: JBitSet); virtual;
    procedure &xor(Other: JBitSet); virtual;
    function intersects(Other: JBitSet): Boolean; virtual;
    function isEmpty: Boolean; virtual;
    function size: Integer; virtual;
    function length: Integer; virtual;
    function cardinality: Integer; virtual;
    { The first bit from From that differs from Skipped, which is 0 or -1. }
    function NextOther(From: Integer; Skipped: Int64): Integer;
    function nextSetBit(From: Integer): Integer; virtual;
    function nextClearBit(From: Integer): Integer; virtual;
    function previousSetBit(From: Integer): Integer; virtual;
    function toLongArray: TJLongArray; virtual;
    function clone: JLObject; virtual;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

implementation

uses Natives, Basics, Numerals, LangThrowables, LangNumbers, UtilArrays, UtilJoiners;

function Bit(Index: Integer): Int64;
begin
  Result := Int64(1) shl (Index and 63);
end;

procedure CheckBit(Index: Integer);
begin
  if Index < 0 then
    raise JIndexOutOfBoundsException.Create(Joined(['bitIndex < 0: ', Decimal(Index)]));
end;

constructor JBitSet.Create;
begin
  Create(64);
end;

constructor JBitSet.Create(Bits: Integer);
begin
  if Bits < 0 then
    raise JNegativeArraySizeException.Create(Joined(['nbits < 0: ', Decimal(Bits)]));
  SetLength(Words, (Int64(Bits) + 63) shr 6);
end;

class function JBitSet.valueOf(Source: TJLongArray): JBitSet;
begin
  Result := JBitSet.Create(0);
  Result.Words := JArrays.copyOf(Source, System.Length(Source));
end;

function JBitSet.WordAt(Index: Integer): Int64;
begin
  if Index < System.Length(Words) then Result := Words[Index] else Result := 0;
end;

function JBitSet.UsedWords: Integer;
begin
  Result := System.Length(Words);
  while (Result > 0) and (Words[Result - 1] = 0) do
    Dec(Result);
end;

procedure JBitSet.Reserve(Count: Integer);
begin
  if Count > System.Length(Words) then
    Words := JArrays.copyOf(Words, Larger(Count, 2 * System.Length(Words)));
end;

procedure JBitSet.Change(Start, Stop: Integer; Kept, Flipped: Int64);
var
  Mask: Int64;
  I: Integer;
begin
  CheckBit(Start);
  CheckBit(Stop - Start);
  if Flipped = 0 then
    Stop := Smaller(Stop, size);
  if Start >= Stop then
    Exit;
  Reserve((Stop - 1) shr 6 + 1);
  for I := Start shr 6 to (Stop - 1) shr 6 do
  begin
    Mask := -1;
    if I = Start shr 6 then
      Mask := -Bit(Start);
    if I = (Stop - 1) shr 6 then
      Mask := Mask and (Bit(Stop - 1) shl 1 - 1);
    Words[I] := Words[I] and (Kept or not Mask) xor (Flipped and Mask);
  end;
end;

function JBitSet.get(Index: Integer): Boolean;
begin
  CheckBit(Index);
  Result := WordAt(Index shr 6) and Bit(Index) <> 0;
end;

procedure JBitSet.&set(Index: Integer);
begin
  CheckBit(Index);
  Reserve(Index shr 6 + 1);
  Words[Index shr 6] := Words[Index shr 6] or Bit(Index);
end;

procedure JBitSet.&set(Index: Integer; Value: Boolean);
begin
  if Value then &set(Index) else clear(Index);
end;

procedure JBitSet.&set(Start, Stop: Integer);
begin
  Change(Start, Stop, 0, -1);
end;

procedure JBitSet.&set(Start, Stop: Integer; Value: Boolean);
begin
  Change(Start, Stop, 0, -Ord(Value));
end;

procedure JBitSet.clear;
begin
  JArrays.fill(Words, 0);
end;

procedure JBitSet.clear(Index: Integer);
begin
  if get(Index) then
    Words[Index shr 6] := Words[Index shr 6] xor Bit(Index);
end;

procedure JBitSet.clear(Start, Stop: Integer);
begin
  Change(Start, Stop, 0, 0);
end;

procedure JBitSet.flip(Index: Integer);
begin
  &set(Index, not get(Index));
end;

procedure JBitSet.flip(Start, Stop: Integer);
begin
  Change(Start, Stop, -1, -1);
end;

procedure JBitSet.&and(Other: JBitSet);
var
  I: Integer;
begin
  for I := 0 to High(Words) do
    Words[I] := Words[I] and Other.WordAt(I);
end;

procedure JBitSet.andNot(Other: JBitSet);
var
  I: Integer;
begin
  for I := 0 to High(Words) do
    Words[I] := Words[I] and not Other.WordAt(I);
end;

procedure JBitSet.&or(Other: JBitSet);
var
  I: Integer;
begin
  Reserve(Other.UsedWords);
  for I := 0 to High(Words) do
    Words[I] := Words[I] or Other.WordAt(I);
end;

procedure JBitSet.&xor(Other: JBitSet);
var
  I: Integer;
begin
  Reserve(Other.UsedWords);
  for I := 0 to High(Words) do
    Words[I] := Words[I] xor Other.WordAt(I);
end;

function JBitSet.intersects(Other: JBitSet): Boolean;
var
  I: Integer;
begin
  for I := 0 to High(Words) do
    if Words[I] and Other.WordAt(I) <> 0 then
      Exit(True);
  Result := False;
end;

function JBitSet.isEmpty: Boolean;
begin
  Result := UsedWords = 0;
end;

function JBitSet.size: Integer;
begin
  Result := 64 * System.Length(Words);
end;

function JBitSet.length: Integer;
begin
  Result := UsedWords;
  if Result > 0 then
    Result := 64 * Result - Native.leadingZeros(Words[Result - 1]);
end;

function JBitSet.cardinality: Integer;
var
  I: Integer;
begin
  Result := 0;
  for I := 0 to High(Words) do
    Inc(Result, Native.bitCount(Words[I]));
end;

function JBitSet.NextOther(From: Integer; Skipped: Int64): Integer;
var
  Bits: Int64;
begin
  CheckBit(From);
  Result := From shr 6;
  Bits := (WordAt(Result) xor Skipped) and -Bit(From);
  while (Bits = 0) and (Result < System.Length(Words)) do
  begin
    Inc(Result);
    Bits := WordAt(Result) xor Skipped;
  end;
  if Bits = 0 then Result := -1 else Result := 64 * Result + Native.trailingZeros(Bits);
end;

function JBitSet.nextSetBit(From: Integer): Integer;
begin
  Result := NextOther(From, 0);
end;

function JBitSet.nextClearBit(From: Integer): Integer;
begin
  Result := NextOther(From, -1);
end;

function JBitSet.previousSetBit(From: Integer): Integer;
begin
  Result := Smaller(From, size - 1);
  while (Result <> -1) and not get(Result) do
    Dec(Result);
end;

function JBitSet.toLongArray: TJLongArray;
begin
  Result := JArrays.copyOf(Words, UsedWords);
end;

function JBitSet.clone: JLObject;
begin
  Result := valueOf(Words);
end;

function JBitSet.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JBitSet) and JArrays.equals(toLongArray, JBitSet(Other).toLongArray);
end;

function JBitSet.hashCode: Integer;
var
  Hash: Int64;
  I: Integer;
begin
  Hash := 1234;
  for I := 0 to High(Words) do
    Hash := Hash xor (Words[I] * (I + 1));
  Result := FoldedHash(Hash);
end;

function JBitSet.toString: JLString;
var
  Joiner: JStringJoiner;
  Index: Integer;
begin
  Joiner := Bracketed('{', '}');
  Index := nextSetBit(0);
  while Index >= 0 do
  begin
    Joiner.AddText(Decimal(Index));
    Index := nextSetBit(Index + 1);
  end;
  Result := Joiner.toString;
end;

end.

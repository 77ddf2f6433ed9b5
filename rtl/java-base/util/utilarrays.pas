{ Arrays. }
unit UtilArrays;

{$I settings.inc}{$namespace java.util}

interface

uses UtilPrimitiveFunctions, UtilComparators, UtilLists, Markers;

type
  TBooleans = array of Boolean;
  TBytes = array of ShortInt;
  TShorts = array of SmallInt;
  TFloats = array of Single;
  TDoubles = array of Double;

  JArrays = class(JLObject)
    {$define AreBooleans}
    {$define TItem := Boolean}{$define TItems := TBooleans}{$I arrays.intf.inc}
    {$undef AreBooleans}
    {$define TItem := ShortInt}{$define TItems := TBytes}{$I arrays.intf.inc}
    {$define TItem := SmallInt}{$define TItems := TShorts}{$I arrays.intf.inc}
    {$define TItem := Char}{$define TItems := TJCharArray}{$I arrays.intf.inc}
    {$define TItem := Integer}{$define TItems := TJIntArray}{$I arrays.intf.inc}
    {$define TItem := Int64}{$define TItems := TJLongArray}{$I arrays.intf.inc}
    {$define TItem := Single}{$define TItems := TFloats}{$I arrays.intf.inc}
    {$define TItem := Double}{$define TItems := TDoubles}{$I arrays.intf.inc}
    {$define AreObjects}
    {$define TItem := JLObject}{$define TItems := TJObjectArray}{$I arrays.intf.inc}
    class procedure sort(Items: TJObjectArray; Order: IComparator); static;
    class procedure sort(Items: TJObjectArray; Start, Stop: Integer; Order: IComparator); static;
    class function binarySearch(Items: TJObjectArray; Key: JLObject; Order: IComparator): Integer;
      static;
    class function asList(Items: TJObjectArray): IList; static;
    class procedure setAll(Items: TJObjectArray; Maker: IIntFunction); static;
    class procedure setAll(Items: TJIntArray; Maker: IIntUnaryOperator); static;
    class function deepEquals(One, Other: TJObjectArray): Boolean; static;
    class function deepToString(Items: TJObjectArray): JLString; static;
    class procedure CheckRange(Start, Stop, Size: Integer); static;
    class function stream(Items: TJObjectArray): AnyStream; static;
    class function stream(Items: TJIntArray): AnyIntStream; static;
    class function stream(Items: TJLongArray): AnyLongStream; static;
    class function stream(Items: TDoubles): AnyDoubleStream; static;
  end;

implementation

uses
  Natives, Basics, Numerals, LangThrowables, LangNumbers, LangCharacters, LangBytes, LangShorts,
  LangIntegers, LangLongs, LangFloats, LangDoubles, UtilObjects, UtilJoiners, UtilViews, StreamInts,
  StreamLongs, StreamDoubles;

const
  ShortRun = 16;

procedure CheckArrayRange(Items: JLObject; Start, Stop: Integer);
begin
  Require(Items);
  JArrays.CheckRange(Start, Stop, Native.arrayLength(Items));
end;

function CopiedRange(Items: JLObject; Start, Stop: Integer): JLObject;
begin
  Require(Items);
  if Start > Stop then
    raise JIllegalArgumentException.Create(Joined([Decimal(Start), ' > ', Decimal(Stop)]));
  Result := Native.newArrayLike(Items, Stop - Start);
  CopyItems(Items, Start, Result, 0, Smaller(Stop, Native.arrayLength(Items)) - Start);
end;

{$define TItem := Boolean}{$define TItems := TBooleans}{$define TBox := JBoolean}
{$define AreBooleans}{$I primitivearrays.inc}{$undef AreBooleans}
{$define TItem := ShortInt}{$define TItems := TBytes}{$define TBox := JByte}
{$I primitivearrays.inc}
{$define TItem := SmallInt}{$define TItems := TShorts}{$define TBox := JShort}
{$I primitivearrays.inc}
{$define TItem := Char}{$define TItems := TJCharArray}{$define TBox := JCharacter}
{$I primitivearrays.inc}
{$define TItem := Integer}{$define TItems := TJIntArray}{$define TBox := JInteger}
{$I primitivearrays.inc}
{$define TItem := Int64}{$define TItems := TJLongArray}{$define TBox := JLong}
{$I primitivearrays.inc}
{$define TItem := Single}{$define TItems := TFloats}{$define TBox := JFloat}
{$I primitivearrays.inc}
{$define TItem := Double}{$define TItems := TDoubles}{$define TBox := JDouble}
{$I primitivearrays.inc}

function Rank(A, B: JLObject; Order: IComparator): Integer;
begin
  Result := Compared(A, B, Order);
end;

function AreAlike(A, B: JLObject): Boolean;
begin
  Result := AreEqual(A, B);
end;

{$define TItem := JLObject}{$define TItems := TJObjectArray}{$define TBox := JObjects}
{$I arrays.inc}
{$I sorting.inc}

{ The letter by which Java names the items of an array of primitives, else L or [.
  #0 for no array. }
function ItemKind(Item: JLObject): Char;
begin
  if (Item = nil) or (Native.arrayLength(Item) < 0) then
    Exit(#0);
  Result := Char(Native.className(Native.classId(Item))[1]);
end;

function DeepText(Item: JLObject): JLString;
var
  Joiner: JStringJoiner;
  I: Integer;
begin
  case ItemKind(Item) of
    #0: Result := TextOf(Item);
    'Z': Result := JArrays.toString(TBooleans(Item));
    'B': Result := JArrays.toString(TBytes(Item));
    'S': Result := JArrays.toString(TShorts(Item));
    'C': Result := JArrays.toString(TJCharArray(Item));
    'I': Result := JArrays.toString(TJIntArray(Item));
    'J': Result := JArrays.toString(TJLongArray(Item));
    'F': Result := JArrays.toString(TFloats(Item));
    'D': Result := JArrays.toString(TDoubles(Item));
  else
    Joiner := Bracketed('[', ']');
    for I := 0 to High(TJObjectArray(Item)) do
      Joiner.AddText(DeepText(TJObjectArray(Item)[I]));
    Result := Joiner.toString;
  end;
end;

function AreDeeplyEqual(One, Other: JLObject): Boolean;
begin
  if ItemKind(One) <> ItemKind(Other) then
    Exit(False);
  case ItemKind(One) of
    #0: Result := AreEqual(One, Other);
    'Z': Result := JArrays.equals(TBooleans(One), TBooleans(Other));
    'B': Result := JArrays.equals(TBytes(One), TBytes(Other));
    'S': Result := JArrays.equals(TShorts(One), TShorts(Other));
    'C': Result := JArrays.equals(TJCharArray(One), TJCharArray(Other));
    'I': Result := JArrays.equals(TJIntArray(One), TJIntArray(Other));
    'J': Result := JArrays.equals(TJLongArray(One), TJLongArray(Other));
    'F': Result := JArrays.equals(TFloats(One), TFloats(Other));
    'D': Result := JArrays.equals(TDoubles(One), TDoubles(Other));
  else
    Result := JArrays.deepEquals(TJObjectArray(One), TJObjectArray(Other));
  end;
end;

class procedure JArrays.sort(Items: TJObjectArray; Order: IComparator);
begin
  SortRange(Items, 0, Length(Items), Order);
end;

class procedure JArrays.sort(Items: TJObjectArray; Start, Stop: Integer; Order: IComparator);
begin
  SortRange(Items, Start, Stop, Order);
end;

class function JArrays.binarySearch(Items: TJObjectArray; Key: JLObject; Order: IComparator):
  Integer;
begin
  Result := SearchRange(Items, 0, Length(Items), Key, Order);
end;

class function JArrays.asList(Items: TJObjectArray): IList;
begin
  Result := ListOver(Items);
end;

class procedure JArrays.setAll(Items: TJObjectArray; Maker: IIntFunction);
var
  I: Integer;
begin
  for I := 0 to High(Items) do
    Items[I] := Maker.apply(I);
end;

class procedure JArrays.setAll(Items: TJIntArray; Maker: IIntUnaryOperator);
var
  I: Integer;
begin
  for I := 0 to High(Items) do
    Items[I] := Maker.applyAsInt(I);
end;

class function JArrays.deepEquals(One, Other: TJObjectArray): Boolean;
var
  I: Integer;
begin
  if (One = nil) or (Other = nil) or (Length(One) <> Length(Other)) then
    Exit(JLObject(One) = JLObject(Other));
  for I := 0 to High(One) do
    if not AreDeeplyEqual(One[I], Other[I]) then
      Exit(False);
  Result := True;
end;

class function JArrays.deepToString(Items: TJObjectArray): JLString;
begin
  Result := DeepText(JLObject(Items));
end;

class procedure JArrays.CheckRange(Start, Stop, Size: Integer);
begin
  if Start > Stop then
    raise JIllegalArgumentException.Create(
      Joined(['fromIndex(', Decimal(Start), ') > toIndex(', Decimal(Stop), ')']));
  if Start < 0 then
    raise JArrayIndexOutOfBoundsException.Create(Start);
  if Stop > Size then
    raise JArrayIndexOutOfBoundsException.Create(Stop);
end;

class function JArrays.stream(Items: TJObjectArray): AnyStream;
begin
  Result := asList(Items).stream;
end;

class function JArrays.stream(Items: TJIntArray): AnyIntStream;
begin
  Result := AnyIntStream(JLObject(IIntStream.&of(StreamInts.TValues(Items))));
end;

class function JArrays.stream(Items: TJLongArray): AnyLongStream;
begin
  Result := AnyLongStream(JLObject(ILongStream.&of(StreamLongs.TValues(Items))));
end;

class function JArrays.stream(Items: TDoubles): AnyDoubleStream;
begin
  Result := AnyDoubleStream(JLObject(IDoubleStream.&of(StreamDoubles.TValues(Items))));
end;

end.

{ StringBuilder or StringBuffer, as TBuilder. Without threads they are the same. }

{$namespace java.lang}

interface

uses Markers, LangInterfaces;

type
  TBuilder = class(ICharSequence, AlsoComparable, AlsoSerializable, AlsoAppendable)
    Units: TJCharArray;
    Count: Integer;
    constructor Create;
    constructor Create(Room: Integer);
    constructor Create(Text: JLString);
    constructor Create(Text: ICharSequence);
    procedure Grow(Needed: Integer);
    procedure Add(Text: JLString);
    procedure AddChar(Item: Char);
    procedure AddChars(Source: TJCharArray; Start, Size: Integer);
    procedure CheckPosition(Index: Integer);

    function append(Item: Boolean): TBuilder; virtual;
    function append(Item: Char): TBuilder; virtual;
    function append(Item: Integer): TBuilder; virtual;
    function append(Item: Int64): TBuilder; virtual;
    function append(Item: Single): TBuilder; virtual;
    function append(Item: Double): TBuilder; virtual;
    function append(Item: JLString): TBuilder; virtual;
    function append(Item: JLObject): TBuilder; virtual;
    function append(Item: ICharSequence): TBuilder; virtual;
    function append(Item: ICharSequence; Start, Stop: Integer): TBuilder; virtual;
    function append(Item: TJCharArray): TBuilder; virtual;
    function append(Item: TJCharArray; Start, Size: Integer): TBuilder; virtual;
    function appendCodePoint(Code: Integer): TBuilder; virtual;
    function insert(Index: Integer; Item: Boolean): TBuilder; virtual;
    function insert(Index: Integer; Item: Char): TBuilder; virtual;
    function insert(Index, Item: Integer): TBuilder; virtual;
    function insert(Index: Integer; Item: Int64): TBuilder; virtual;
    function insert(Index: Integer; Item: Double): TBuilder; virtual;
    function insert(Index: Integer; Item: JLString): TBuilder; virtual;
    function insert(Index: Integer; Item: JLObject): TBuilder; virtual;
    function insert(Index: Integer; Item: ICharSequence): TBuilder; virtual;
    function insert(Index: Integer; Item: TJCharArray): TBuilder; virtual;
    function replace(Start, Stop: Integer; Text: JLString): TBuilder; virtual;
    function delete(Start, Stop: Integer): TBuilder; virtual;
    function deleteCharAt(Index: Integer): TBuilder; virtual;
    function reverse: TBuilder; virtual;
    procedure setCharAt(Index: Integer; Item: Char); virtual;
    procedure setLength(Size: Integer); virtual;
    procedure ensureCapacity(Needed: Integer); virtual;

    function length: Integer; override;
    function capacity: Integer; virtual;
    function charAt(Index: Integer): Char; override;
    procedure getChars(Start, Stop: Integer; Target: TJCharArray; Index: Integer); virtual;
    function indexOf(Part: JLString): Integer; virtual;
    function indexOf(Part: JLString; From: Integer): Integer; virtual;
    function lastIndexOf(Part: JLString): Integer; virtual;
    function substring(Start: Integer): JLString; virtual;
    function substring(Start, Stop: Integer): JLString; virtual;
    function subSequence(Start, Stop: Integer): ICharSequence; override;
    function compareTo(Other: TBuilder): Integer; virtual;
    function compareTo(Other: JLObject): Integer; virtual;
    function toString: JLString; override;
    function append_(Item: Char): IAppendable; virtual;
    function append_(Item: ICharSequence): IAppendable; virtual;
    function codePointAt(Index: Integer): Integer; virtual;
  end;

implementation

uses Basics, Numerals, Utf8, UnicodeData, LangThrowables, LangStrings;

const
  FirstRoom = 16;

constructor TBuilder.Create;
begin
  Units := NewChars(FirstRoom);
end;

constructor TBuilder.Create(Room: Integer);
begin
  Units := NewChars(Room);
end;

constructor TBuilder.Create(Text: JLString);
begin
  Create(Text.length + FirstRoom);
  Add(Text);
end;

constructor TBuilder.Create(Text: ICharSequence);
begin
  Create(Text.toString);
end;

procedure TBuilder.Grow(Needed: Integer);
begin
  Units := TJCharArray(Resized(JLObject(Units), GrownCapacity(System.Length(Units), Needed)));
end;

procedure TBuilder.Add(Text: JLString);
begin
  AddChars(CharsOf(Text), 0, Text.length);
end;

procedure TBuilder.AddChar(Item: Char);
begin
  if Count = System.Length(Units) then
    Grow(Count + 1);
  Units[Count] := Item;
  Inc(Count);
end;

procedure TBuilder.AddChars(Source: TJCharArray; Start, Size: Integer);
begin
  if Size > System.Length(Units) - Count then
    Grow(Count + Size);
  CopyItems(JLObject(Source), Start, JLObject(Units), Count, Size);
  Inc(Count, Size);
end;

procedure RejectIndex(Kind: JLString; Index, Count: Integer);
begin
  raise JStringIndexOutOfBoundsException.Create(
    Joined([Kind, Decimal(Index), ', length ', Decimal(Count)]));
end;

procedure TBuilder.CheckPosition(Index: Integer);
begin
  if (Index < 0) or (Index >= Count) then
    RejectIndex('index ', Index, Count);
end;

function TBuilder.append(Item: Boolean): TBuilder;
begin
  Result := append(JString.valueOf(Item));
end;

function TBuilder.append(Item: Char): TBuilder;
begin
  AddChar(Item);
  Result := Self;
end;

function TBuilder.append(Item: Integer): TBuilder;
begin
  Result := append(Int64(Item));
end;

function TBuilder.append(Item: Int64): TBuilder;
var
  Stop: Integer;
begin
  Stop := Count + DecimalLength(Item);
  ensureCapacity(Stop);
  WriteDecimal(Item, Units, Stop);
  Count := Stop;
  Result := Self;
end;

function TBuilder.append(Item: Single): TBuilder;
begin
  Result := append(JString.valueOf(Item));
end;

function TBuilder.append(Item: Double): TBuilder;
begin
  Result := append(JString.valueOf(Item));
end;

function TBuilder.append(Item: JLString): TBuilder;
begin
  if Item = nil then
    Item := 'null';
  Add(Item);
  Result := Self;
end;

function TBuilder.append(Item: JLObject): TBuilder;
begin
  Result := append(TextOf(Item));
end;

function TBuilder.append(Item: ICharSequence): TBuilder;
begin
  Result := append(TextOf(Item));
end;

function TBuilder.append(Item: ICharSequence; Start, Stop: Integer): TBuilder;
var
  I: Integer;
begin
  if Item = nil then
    Item := AsSequence('null');
  CheckSpan(Start, Stop - Start, Item.length);
  for I := Start to Stop - 1 do
    AddChar(Item.charAt(I));
  Result := Self;
end;

function TBuilder.append(Item: TJCharArray): TBuilder;
begin
  Result := append(Item, 0, System.Length(Item));
end;

function TBuilder.append(Item: TJCharArray; Start, Size: Integer): TBuilder;
begin
  AddChars(Item, Start, Size);
  Result := Self;
end;

function TBuilder.appendCodePoint(Code: Integer): TBuilder;
begin
  if (Code < 0) or (Code > LastCodePoint) then
    raise JIllegalArgumentException.Create(
      Joined(['Not a valid Unicode code point: 0x', UnsignedNumeral(Cardinal(Code), 16)]));
  if Code < FirstSupplementary then
    Exit(append(Char(Code)));
  Result := append(Leading(Code)).append(Trailing(Code));
end;

function TBuilder.insert(Index: Integer; Item: Boolean): TBuilder;
begin
  Result := insert(Index, JString.valueOf(Item));
end;

function TBuilder.insert(Index: Integer; Item: Char): TBuilder;
begin
  Result := insert(Index, JString.valueOf(Item));
end;

function TBuilder.insert(Index, Item: Integer): TBuilder;
begin
  Result := insert(Index, Decimal(Item));
end;

function TBuilder.insert(Index: Integer; Item: Int64): TBuilder;
begin
  Result := insert(Index, Decimal(Item));
end;

function TBuilder.insert(Index: Integer; Item: Double): TBuilder;
begin
  Result := insert(Index, JString.valueOf(Item));
end;

function TBuilder.insert(Index: Integer; Item: JLString): TBuilder;
begin
  if (Index < 0) or (Index > Count) then
    RejectIndex('offset ', Index, Count);
  Result := replace(Index, Index, TextOf(Item));
end;

function TBuilder.insert(Index: Integer; Item: JLObject): TBuilder;
begin
  Result := insert(Index, TextOf(Item));
end;

function TBuilder.insert(Index: Integer; Item: ICharSequence): TBuilder;
begin
  Result := insert(Index, TextOf(Item));
end;

function TBuilder.insert(Index: Integer; Item: TJCharArray): TBuilder;
begin
  Result := insert(Index, JString.valueOf(Item));
end;

function TBuilder.replace(Start, Stop: Integer; Text: JLString): TBuilder;
var
  Growth: Integer;
begin
  Stop := Smaller(Stop, Count);
  CheckCharRange(Start, Stop, Count);
  Growth := Text.length - (Stop - Start);
  ensureCapacity(Count + Growth);
  CopyItems(JLObject(Units), Stop, JLObject(Units), Stop + Growth, Count - Stop);
  CopyItems(JLObject(CharsOf(Text)), 0, JLObject(Units), Start, Text.length);
  Inc(Count, Growth);
  Result := Self;
end;

function TBuilder.delete(Start, Stop: Integer): TBuilder;
begin
  Result := replace(Start, Stop, '');
end;

function TBuilder.deleteCharAt(Index: Integer): TBuilder;
begin
  CheckPosition(Index);
  Result := delete(Index, Index + 1);
end;

procedure Exchange(Units: TJCharArray; One, Other: Integer);
var
  Held: Char;
begin
  Held := Units[One];
  Units[One] := Units[Other];
  Units[Other] := Held;
end;

function TBuilder.reverse: TBuilder;
var
  I: Integer;
begin
  for I := 0 to Count div 2 - 1 do
    Exchange(Units, I, Count - 1 - I);
  I := 1;
  while I < Count do
  begin
    if IsLeading(Ord(Units[I])) and IsTrailing(Ord(Units[I - 1])) then
    begin
      Exchange(Units, I - 1, I);
      Inc(I);
    end;
    Inc(I);
  end;
  Result := Self;
end;

procedure TBuilder.setCharAt(Index: Integer; Item: Char);
begin
  CheckPosition(Index);
  Units[Index] := Item;
end;

procedure TBuilder.setLength(Size: Integer);
var
  I: Integer;
begin
  if Size < 0 then
    raise JStringIndexOutOfBoundsException.Create(Size);
  ensureCapacity(Size);
  for I := Count to Size - 1 do
    Units[I] := #0;
  Count := Size;
end;

procedure TBuilder.ensureCapacity(Needed: Integer);
begin
  if Needed > System.Length(Units) then
    Grow(Needed);
end;

function TBuilder.length: Integer;
begin
  Result := Count;
end;

function TBuilder.capacity: Integer;
begin
  Result := System.Length(Units);
end;

function TBuilder.charAt(Index: Integer): Char;
begin
  CheckPosition(Index);
  Result := Units[Index];
end;

procedure TBuilder.getChars(Start, Stop: Integer; Target: TJCharArray; Index: Integer);
begin
  CheckCharRange(Start, Stop, Count);
  CopyItems(JLObject(Units), Start, JLObject(Target), Index, Stop - Start);
end;

function TBuilder.indexOf(Part: JLString): Integer;
begin
  Result := indexOf(Part, 0);
end;

function TBuilder.indexOf(Part: JLString; From: Integer): Integer;
begin
  Result := FindChars(Units, Count, CharsOf(Part), From);
end;

function TBuilder.lastIndexOf(Part: JLString): Integer;
begin
  Result := Methods(toString).lastIndexOf(Part);
end;

function TBuilder.substring(Start: Integer): JLString;
begin
  Result := substring(Start, Count);
end;

function TBuilder.substring(Start, Stop: Integer): JLString;
begin
  CheckCharRange(Start, Stop, Count);
  Result := Slice(Units, Start, Stop - Start);
end;

function TBuilder.subSequence(Start, Stop: Integer): ICharSequence;
begin
  Result := AsSequence(substring(Start, Stop));
end;

function TBuilder.compareTo(Other: TBuilder): Integer;
begin
  Result := toString.compareTo(Other.toString);
end;

function TBuilder.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(TBuilder(Other));
end;

function TBuilder.toString: JLString;
begin
  Result := Slice(Units, 0, Count);
end;

function TBuilder.append_(Item: Char): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

function TBuilder.append_(Item: ICharSequence): IAppendable;
begin
  Result := IAppendable(JLObject(append(Item)));
end;

function TBuilder.codePointAt(Index: Integer): Integer;
begin
  charAt(Index);
  Result := CodeAt(Units, Index, Count);
end;

end.

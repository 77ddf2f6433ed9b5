{ TBox holds a whole number, a TValue of Width bits. }

{$namespace java.lang}

interface

uses Markers, LangNumbers;

type
  TBox = class(JNumber, AlsoComparable)
    {$I box.intf.inc}
    class function valueOf(Text: JLString; Radix: Integer): TBox; static;
    class function Parse(Text: JLString; Radix: Integer): TValue; static;
{$if Width < 32}
    class function toUnsignedInt(Value: TValue): Integer; static;
{$endif}
{$if Width < 64}
    class function toUnsignedLong(Value: TValue): Int64; static;
{$endif}
{$if Width > 8}
    class function reverseBytes(Value: TValue): TValue; static;
{$endif}
{$if Width >= 32}
    class function toString(Value: TValue; Radix: Integer): JLString; static; overload;
    class function toUnsignedString(Value: TValue): JLString; static;
    class function toUnsignedString(Value: TValue; Radix: Integer): JLString; static;
    class function toBinaryString(Value: TValue): JLString; static;
    class function toOctalString(Value: TValue): JLString; static;
    class function toHexString(Value: TValue): JLString; static;
    class function compareUnsigned(A, B: TValue): Integer; static;
    class function divideUnsigned(A, B: TValue): TValue; static;
    class function remainderUnsigned(A, B: TValue): TValue; static;
    class function signum(Value: TValue): Integer; static;
    class function bitCount(Value: TValue): Integer; static;
    class function numberOfLeadingZeros(Value: TValue): Integer; static;
    class function numberOfTrailingZeros(Value: TValue): Integer; static;
    class function highestOneBit(Value: TValue): TValue; static;
    class function lowestOneBit(Value: TValue): TValue; static;
    class function rotateLeft(Value: TValue; Distance: Integer): TValue; static;
    class function rotateRight(Value: TValue; Distance: Integer): TValue; static;
    class function reverse(Value: TValue): TValue; static;
{$endif}
  end;

implementation

uses Natives, Basics, Numerals, LangThrowables, LangMath;

{$I box.inc}

var
  { The language promises one box for each small number. }
  SmallBoxes: array of TBox;

function NewSmallBox(Value: TValue): TBox;
begin
  if SmallBoxes = nil then
    SetLength(SmallBoxes, 256);
  Result := TBox.Create(Value);
  SmallBoxes[Byte(Value)] := Result;
end;

class function TBox.valueOf(Value: TValue): TBox;
begin
  if ShortInt(Value) <> Value then
    Exit(TBox.Create(Value));
  if (SmallBoxes = nil) or (SmallBoxes[Byte(Value)] = nil) then
    Exit(NewSmallBox(Value));
  Result := SmallBoxes[Byte(Value)];
end;

class function TBox.valueOf(Text: JLString; Radix: Integer): TBox;
begin
  Result := valueOf(Parse(Text, Radix));
end;

class function TBox.Parse(Text: JLString): TValue;
begin
  Result := Parse(Text, 10);
end;

class function TBox.Parse(Text: JLString; Radix: Integer): TValue;
{$if Width < 32}
var
  Value: Int64;
begin
  Value := ParseWhole(Text, Radix, High(Integer));
  Result := TValue(Value);
  if Result <> Value then
    raise JNumberFormatException.Create(
      Joined(['Value out of range. Value:"', Text, '" Radix:', Decimal(Radix)]));
end;
{$else}
begin
  Result := TValue(ParseWhole(Text, Radix, High(TValue)));
end;
{$endif}

class function TBox.compare(A, B: TValue): Integer;
begin
  Result := {$if Width < 32} A - B {$else} Ordering(A, B) {$endif};
end;

class function TBox.hashCode(Value: TValue): Integer;
begin
  Result := {$if Width < 64} Value {$else} FoldedHash(Value) {$endif};
end;

class function TBox.toString(Value: TValue): JLString;
begin
  Result := Decimal(Value);
end;

function TBox.intValue: Integer;
begin
  Result := Integer(Held);
end;

function TBox.longValue: Int64;
begin
  Result := Held;
end;

function Unsigned(Value: TValue): Int64;
begin
  Result := Value and (Int64(-1) shr (64 - Width));
end;

{$if Width < 32}
class function TBox.toUnsignedInt(Value: TValue): Integer;
begin
  Result := Integer(Unsigned(Value));
end;
{$endif}

{$if Width < 64}
class function TBox.toUnsignedLong(Value: TValue): Int64;
begin
  Result := Unsigned(Value);
end;
{$endif}

{$if Width > 8}
{ Exchanges each group of bits in Mask with the group Distance above it. }
function Exchanged(Bits, Mask: Int64; Distance: Integer): Int64;
begin
  Result := (Bits and Mask) shl Distance or (Bits shr Distance) and Mask;
end;

class function TBox.reverseBytes(Value: TValue): TValue;
begin
  Result := TValue(Exchanged(Exchanged(Exchanged(Value, $00FF00FF00FF00FF, 8),
    $0000FFFF0000FFFF, 16), High(Cardinal), 32) shr (64 - Width));
end;
{$endif}

{$if Width >= 32}
class function TBox.toString(Value: TValue; Radix: Integer): JLString;
begin
  Result := SignedNumeral(Value, Radix);
end;

class function TBox.toUnsignedString(Value: TValue): JLString;
begin
  Result := toUnsignedString(Value, 10);
end;

class function TBox.toUnsignedString(Value: TValue; Radix: Integer): JLString;
begin
  Result := UnsignedNumeral(Unsigned(Value), Radix);
end;

class function TBox.toBinaryString(Value: TValue): JLString;
begin
  Result := toUnsignedString(Value, 2);
end;

class function TBox.toOctalString(Value: TValue): JLString;
begin
  Result := toUnsignedString(Value, 8);
end;

class function TBox.toHexString(Value: TValue): JLString;
begin
  Result := toUnsignedString(Value, 16);
end;

class function TBox.compareUnsigned(A, B: TValue): Integer;
begin
  Result := compare(A xor Low(TValue), B xor Low(TValue));
end;

class function TBox.divideUnsigned(A, B: TValue): TValue;
begin
  Result := TValue(UnsignedQuotient(Unsigned(A), Unsigned(B)));
end;

class function TBox.remainderUnsigned(A, B: TValue): TValue;
begin
  Result := A - divideUnsigned(A, B) * B;
end;

class function TBox.signum(Value: TValue): Integer;
begin
  Result := Ordering(Value, 0);
end;

class function TBox.bitCount(Value: TValue): Integer;
begin
  Result := Native.bitCount(Unsigned(Value));
end;

class function TBox.numberOfLeadingZeros(Value: TValue): Integer;
begin
  Result := Native.leadingZeros(Unsigned(Value)) - (64 - Width);
end;

class function TBox.numberOfTrailingZeros(Value: TValue): Integer;
begin
  Result := Smaller(Native.trailingZeros(Value), Width);
end;

class function TBox.highestOneBit(Value: TValue): TValue;
begin
  Result := Value and TValue(Low(Int64) shr (Native.leadingZeros(Unsigned(Value)) and 63));
end;

class function TBox.lowestOneBit(Value: TValue): TValue;
begin
  Result := Value and -Value;
end;

class function TBox.rotateLeft(Value: TValue; Distance: Integer): TValue;
begin
  Result := Value shl (Distance and (Width - 1)) or Value shr (-Distance and (Width - 1));
end;

class function TBox.rotateRight(Value: TValue; Distance: Integer): TValue;
begin
  Result := rotateLeft(Value, -Distance);
end;

class function TBox.reverse(Value: TValue): TValue;
begin
  Result := reverseBytes(TValue(Exchanged(Exchanged(Exchanged(Value, $5555555555555555, 1),
    $3333333333333333, 2), $0F0F0F0F0F0F0F0F, 4)));
end;
{$endif}

end.

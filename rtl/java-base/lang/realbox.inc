{ TBox holds a real number, a TValue whose bits are a TBits. }

{$namespace java.lang}

interface

uses Markers, LangNumbers;

type
  TBox = class(JNumber, AlsoComparable)
    {$I box.intf.inc}
    class function ToBits(Value: TValue): TBits; static;
    class function ToRawBits(Value: TValue): TBits; static;
    class function FromBits(Bits: TBits): TValue; static;
    class function isFinite(Value: TValue): Boolean; static;
    class function isInfinite(Value: TValue): Boolean; static;
    class function isNaN(Value: TValue): Boolean; static;
    function isInfinite: Boolean; virtual;
    function isNaN: Boolean; virtual;
  end;

implementation

uses Natives, Basics, RealNumerals, LangMath;

{$I box.inc}

const
  IsSingle = Width = 32;

class function TBox.valueOf(Value: TValue): TBox;
begin
  Result := TBox.Create(Value);
end;

class function TBox.Parse(Text: JLString): TValue;
begin
  Result := Native.Parse(CheckedReal(Text));
end;

class function TBox.compare(A, B: TValue): Integer;
begin
  if A < B then
    Exit(-1);
  if A > B then
    Exit(1);
  Result := Ordering(ToBits(A), ToBits(B));
end;

class function TBox.hashCode(Value: TValue): Integer;
begin
  if IsSingle then Result := Integer(ToBits(Value)) else Result := FoldedHash(ToBits(Value));
end;

class function TBox.toString(Value: TValue): JLString;
begin
  Result := RealNumeral(Value, IsSingle);
end;

function TBox.intValue: Integer;
begin
  Result := RealToInteger(Held);
end;

function TBox.longValue: Int64;
begin
  Result := Trunc(Held);
end;

class function TBox.ToBits(Value: TValue): TBits;
begin
  if isNaN(Value) then Result := NotANumber else Result := ToRawBits(Value);
end;

class function TBox.ToRawBits(Value: TValue): TBits;
begin
  Result := Native.BitsOf(Value);
end;

class function TBox.FromBits(Bits: TBits): TValue;
begin
  Result := Native.ValueFrom(Bits);
end;

class function TBox.isFinite(Value: TValue): Boolean;
begin
  Result := IsFiniteReal(Value);
end;

class function TBox.isInfinite(Value: TValue): Boolean;
begin
  Result := not isFinite(Value) and not isNaN(Value);
end;

class function TBox.isNaN(Value: TValue): Boolean;
begin
  Result := Value <> Value;
end;

function TBox.isInfinite: Boolean;
begin
  Result := isInfinite(Held);
end;

function TBox.isNaN: Boolean;
begin
  Result := isNaN(Held);
end;

end.

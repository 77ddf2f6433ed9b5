{ Number, and Boolean. The other boxes have units of their own. }
unit LangNumbers;

{$I settings.inc}{$namespace java.lang}

interface

uses Markers, LangInterfaces;

type
  JNumber = class(JLObject, AlsoSerializable)
    function byteValue: ShortInt; virtual;
    function shortValue: SmallInt; virtual;
    function intValue: Integer; virtual; abstract;
    function longValue: Int64; virtual; abstract;
    function floatValue: Single; virtual; abstract;
    function doubleValue: Double; virtual; abstract;
  end;

  JBoolean = class(IComparable, AlsoSerializable)
    Held: Boolean;
    class var &TRUE, &FALSE: JBoolean;
    class constructor Create;
    constructor Create(Value: Boolean);
    class function valueOf(Value: Boolean): JBoolean; static;
    class function valueOf(Text: JLString): JBoolean; static;
    class function parseBoolean(Text: JLString): Boolean; static;
    class function compare(A, B: Boolean): Integer; static;
    class function hashCode(Value: Boolean): Integer; static; overload;
    class function toString(Value: Boolean): JLString; static; overload;
    class function logicalAnd(A, B: Boolean): Boolean; static;
    class function logicalOr(A, B: Boolean): Boolean; static;
    class function logicalXor(A, B: Boolean): Boolean; static;
    function booleanValue: Boolean; virtual;
    function compareTo(Other: JBoolean): Integer; virtual; overload;
    function compareTo(Other: JLObject): Integer; override; overload;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override; overload;
    function toString: JLString; override; overload;
  end;

{ Java's cast, which saturates. }
function RealToInteger(Value: Double): Integer;
function FoldedHash(Bits: Int64): Integer;

implementation

uses LangStrings;

function RealToInteger(Value: Double): Integer;
begin
  if Value >= High(Integer) then
    Exit(High(Integer));
  if Value <= Low(Integer) then
    Exit(Low(Integer));
  Result := Trunc(Value);
end;

function FoldedHash(Bits: Int64): Integer;
begin
  Result := Integer(Bits xor (Bits shr 32));
end;

function JNumber.byteValue: ShortInt;
begin
  Result := ShortInt(intValue);
end;

function JNumber.shortValue: SmallInt;
begin
  Result := SmallInt(intValue);
end;

class constructor JBoolean.Create;
begin
  &TRUE := JBoolean.Create(System.True);
  &FALSE := JBoolean.Create(System.False);
end;

constructor JBoolean.Create(Value: Boolean);
begin
  Held := Value;
end;

class function JBoolean.valueOf(Value: Boolean): JBoolean;
begin
  if Value then Result := &TRUE else Result := &FALSE;
end;

class function JBoolean.valueOf(Text: JLString): JBoolean;
begin
  Result := valueOf(parseBoolean(Text));
end;

class function JBoolean.parseBoolean(Text: JLString): Boolean;
begin
  Result := Methods('true').equalsIgnoreCase(Text);
end;

class function JBoolean.compare(A, B: Boolean): Integer;
begin
  Result := Ord(A) - Ord(B);
end;

class function JBoolean.hashCode(Value: Boolean): Integer;
begin
  if Value then Result := 1231 else Result := 1237;
end;

class function JBoolean.toString(Value: Boolean): JLString;
begin
  Result := JString.valueOf(Value);
end;

class function JBoolean.logicalAnd(A, B: Boolean): Boolean;
begin
  Result := A and B;
end;

class function JBoolean.logicalOr(A, B: Boolean): Boolean;
begin
  Result := A or B;
end;

class function JBoolean.logicalXor(A, B: Boolean): Boolean;
begin
  Result := A <> B;
end;

function JBoolean.booleanValue: Boolean;
begin
  Result := Held;
end;

function JBoolean.compareTo(Other: JBoolean): Integer;
begin
  Result := compare(Held, Other.Held);
end;

function JBoolean.compareTo(Other: JLObject): Integer;
begin
  Result := compareTo(JBoolean(Other));
end;

function JBoolean.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JBoolean) and (JBoolean(Other).Held = Held);
end;

function JBoolean.hashCode: Integer;
begin
  Result := hashCode(Held);
end;

function JBoolean.toString: JLString;
begin
  Result := toString(Held);
end;

end.

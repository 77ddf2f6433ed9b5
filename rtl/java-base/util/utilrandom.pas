{ Random, by the formulas that its specification fixes, and UUID. }
unit UtilRandom;

{$I settings.inc}{$namespace java.util}

interface

type
  JRandom = class(JLObject)
    State: Int64;
    SpareGaussian: Double;
    HasSpareGaussian: Boolean;
    constructor Create;
    constructor Create(Seed: Int64);
    procedure setSeed(Seed: Int64); virtual;
    function next(Bits: Integer): Integer; virtual;
    function nextBoolean: Boolean; virtual;
    function nextInt: Integer; virtual;
    function nextInt(Bound: Integer): Integer; virtual;
    function nextLong: Int64; virtual;
    function nextFloat: Single; virtual;
    function nextDouble: Double; virtual;
    function nextGaussian: Double; virtual;
    procedure nextBytes(Bytes: TJByteArray); virtual;
  end;

  JUUID = class(JLObject)
    Upper, Lower: Int64;
    constructor Create(MostSignificant, LeastSignificant: Int64);
    class function randomUUID: JUUID; static;
    function getMostSignificantBits: Int64; virtual;
    function getLeastSignificantBits: Int64; virtual;
    function equals(Other: JLObject): Boolean; override;
    function hashCode: Integer; override;
    function toString: JLString; override;
  end;

{ The state of the generator that follows this one. }
function Advanced(State: Int64): Int64;
function SharedRandom: JRandom;

implementation

uses Natives, Basics, Numerals, LangThrowables, LangNumbers, IoFileStreams;

const
  Multiplier = $5DEECE66D;
  StateBits = 48;

var
  Shared: JRandom;
  Seeded: Integer;

{ The lowest digits, with leading zeros. }
function Hex(Value: Int64; Digits: Integer): JLString;
begin
  Result := UnsignedNumeral(Value or Low(Int64), 16).substring(16 - Digits);
end;

constructor JRandom.Create;
begin
  Inc(Seeded);
  Create(Advanced(Native.nanoTime + Seeded) xor Int64(Native.processId) shl 24);
end;

constructor JRandom.Create(Seed: Int64);
begin
  setSeed(Seed);
end;

procedure JRandom.setSeed(Seed: Int64);
begin
  State := Seed xor Multiplier;
  HasSpareGaussian := False;
end;

function JRandom.next(Bits: Integer): Integer;
begin
  State := Advanced(State);
  Result := Integer(State shr (StateBits - Bits));
end;

function JRandom.nextBoolean: Boolean;
begin
  Result := next(1) <> 0;
end;

function JRandom.nextInt: Integer;
begin
  Result := next(32);
end;

function JRandom.nextInt(Bound: Integer): Integer;
var
  Drawn: Integer;
begin
  if Bound <= 0 then
    raise JIllegalArgumentException.Create('bound must be positive');
  if Bound and (Bound - 1) = 0 then
    Exit(Integer(Int64(Bound) * next(31) shr 31));
  repeat
    Drawn := next(31);
    Result := Drawn mod Bound;
  until Drawn - Result <= High(Integer) - (Bound - 1);
end;

function JRandom.nextLong: Int64;
begin
  Result := Int64(next(32)) shl 32;
  Inc(Result, next(32));
end;

function JRandom.nextFloat: Single;
begin
  Result := Native.scalb(next(24), -24);
end;

function JRandom.nextDouble: Double;
var
  Bits: Int64;
begin
  Bits := Int64(next(26)) shl 27;
  Result := Native.scalb(Bits + next(27), -53);
end;

function JRandom.nextGaussian: Double;
var
  X, Y, Square, Scale: Double;
begin
  HasSpareGaussian := not HasSpareGaussian;
  if not HasSpareGaussian then
    Exit(SpareGaussian);
  repeat
    X := 2 * nextDouble - 1;
    Y := 2 * nextDouble - 1;
    Square := X * X + Y * Y;
  until (Square > 0) and (Square < 1);
  Scale := Native.sqrt(-2 * Native.log(Square) / Square);
  SpareGaussian := Y * Scale;
  Result := X * Scale;
end;

procedure JRandom.nextBytes(Bytes: TJByteArray);
var
  I, Bits: Integer;
begin
  Bits := 0;
  for I := 0 to High(Bytes) do
  begin
    if I mod 4 = 0 then Bits := nextInt() else Bits := Bits shr 8;
    Bytes[I] := Byte(Bits);
  end;
end;

constructor JUUID.Create(MostSignificant, LeastSignificant: Int64);
begin
  Upper := MostSignificant;
  Lower := LeastSignificant;
end;

class function JUUID.randomUUID: JUUID;
var
  Source: JRandomAccessFile;
begin
  Source := JRandomAccessFile.Create('/dev/urandom', 'r');
  Result := JUUID.Create(Source.readLong and not Int64($F000) or $4000,
    Source.readLong shr 2 or Low(Int64));
  Source.close;
end;

function JUUID.getMostSignificantBits: Int64;
begin
  Result := Upper;
end;

function JUUID.getLeastSignificantBits: Int64;
begin
  Result := Lower;
end;

function JUUID.equals(Other: JLObject): Boolean;
begin
  Result := (Other is JUUID) and (Upper = JUUID(Other).Upper) and (Lower = JUUID(Other).Lower);
end;

function JUUID.hashCode: Integer;
begin
  Result := FoldedHash(Upper xor Lower);
end;

function JUUID.toString: JLString;
begin
  Result := Joined([Hex(Upper shr 32, 8), '-', Hex(Upper shr 16, 4), '-', Hex(Upper, 4), '-',
    Hex(Lower shr 48, 4), '-', Hex(Lower, 12)]);
end;

function Advanced(State: Int64): Int64;
begin
  Result := (State * Multiplier + 11) and (Int64(1) shl StateBits - 1);
end;

function SharedRandom: JRandom;
begin
  if Shared = nil then
    Shared := JRandom.Create;
  Result := Shared;
end;

end.

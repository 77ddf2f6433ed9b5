{ Small records are held in scalars, and small routines on them are inlined. Neither may show. }
program small_records;

{$mode delphi}

uses
  SysUtils, small_vectors;

type
  TPoint = record
    x, y: LongInt;
    constructor Create(ax, ay: LongInt);
    procedure Turn;
    procedure Reach(Other: TPoint);
    function Bump: LongInt;
    class operator Add(a, b: TPoint): TPoint;
  end;
  PPoint = ^TPoint;

  TBox = record
    Low, High: TPoint;
  end;

  TMixed = record
    Small: Byte;
    Wide: Int64;
    Name: string;
    case Boolean of
      False: (Whole: Word);
      True: (First, Second: ShortInt);
  end;

  PLink = ^TLink;
  TLink = record
    Next: PLink;
    Key: LongInt;
  end;

  TPadded = record
    Tag: Byte;
    Count: LongInt;
  end;

var
  Shared: TPoint;
  Counter: LongInt;

constructor TPoint.Create(ax, ay: LongInt);
begin
  x := ax;
  y := ay;
end;

procedure TPoint.Turn;
begin
  Self := TPoint.Create(-y, x);
end;

procedure TPoint.Reach(Other: TPoint);
begin
  x := x + Other.y;
  y := y + Other.x;
end;

function TPoint.Bump: LongInt;
begin
  Inc(x);
  Result := x;
end;

class operator TPoint.Add(a, b: TPoint): TPoint;
begin
  Inc(a.x, b.x);
  Inc(a.y, b.y);
  Result := a;
end;

procedure Show(const Title: string; x, y: Int64);
begin
  WriteLn(Title, ' ', x, ' ', y);
end;

function Next: LongInt;
begin
  Inc(Counter);
  Result := Counter;
end;

function Larger(const a, b: TPoint): TPoint;
begin
  if a.x > b.x then
    Exit(a);
  Result := b;
end;

function Quotient(const p: TPoint): LongInt;
begin
  if p.y < 0 then
    raise Exception.Create('negative');
  Result := p.x div p.y;
end;

procedure Exchange(var a, b: TPoint);
var
  Kept: TPoint;
begin
  Kept := a;
  a := b;
  b := Kept;
end;

function Spoiling(p: TPoint): LongInt;
begin
  Shared.x := 100;
  Result := p.x;
end;

function Boxed(const Low, High: TPoint): TBox;
begin
  Result.Low := Low;
  Result.High := High;
end;

function Halved(const p: TPoint): TPoint;
begin
  if p.x <= 1 then
    Result := p
  else
    Result := Halved(TPoint.Create(p.x div 2, p.y + 1));
end;

function Named(Small: Byte; const Name: string): TMixed;
var
  Made: TMixed;
begin
  Made.Small := Small;
  Made.Whole := $FE80;
  Made.Name := Made.Name + Name;
  Result := Made;
end;

procedure Double(var Number: LongInt);
begin
  Number := 2 * Number;
end;

procedure Aliases;
var
  a, b: TPoint;
  Box: TBox;
begin
  a := TPoint.Create(1, 2);
  b := a + a;
  Show('operands stay', a.x, b.y);
  a.Reach(a);
  Show('self as a value', a.x, a.y);
  a.Turn;
  Show('turned', a.x, a.y);
  Exchange(a, b);
  Exchange(a, a);
  Show('exchanged', a.x, b.x);
  Box := Boxed(a, b);
  Box := Boxed(Box.High, Box.Low);
  Box.Low.Turn;
  Show('nested', Box.Low.x, Box.High.y);
  with Box, High do
    x := Low.y;
  Show('with', Box.High.x, Boxed(a, b).High.y);
  with Larger(a, b) do
  begin
    Double(x);
    Show('with a result', x, y);
  end;
  Shared := a;
  Show('copied first', Spoiling(Shared), 0);
end;

procedure Order;
var
  Points: array[1..9] of TPoint;
  p: TPoint;
begin
  Counter := 0;
  p := TPoint.Create(Next, Next);
  Show('arguments', p.x, p.y);
  Points[Next] := p + p;
  Show('target', Points[3].x, Counter);
  if (Counter < 0) and (p.Bump > 0) then
    WriteLn('unreachable');
  while p.Bump < 5 do
    Inc(Counter);
  Show('conditions', p.x, Counter);
end;

procedure References;
var
  Whole, Part: TPoint;
  At: PPoint;
  Bytes: array[0..7] of Byte;
begin
  Whole := TPoint.Create(1, 2);
  At := @Whole;
  Whole := Whole + Whole;
  At^.Turn;
  Part := At^;
  Double(Part.x);
  Show('referred to', Whole.x, Part.x);
  At := @Bytes;
  At^ := Part + Whole;
  At^.Turn;
  Show('in bytes', Bytes[0], Larger(At^, Part).y);
end;

procedure Failures;
var
  p: TPoint;
  y: LongInt;
begin
  p := TPoint.Create(7, 7);
  for y := -1 to 1 do
    try
      p := TPoint.Create(Quotient(TPoint.Create(6, y)), y);
    except
      on E: Exception do
        Show(E.ClassName, p.x, p.y);
    end;
  Show('after failures', p.x, p.y);
end;

procedure Fields;
var
  One, Other: TMixed;
  Round: LongInt;
begin
  for Round := 1 to 2 do
  begin
    One := Named(254 + Round mod 2, 'ab');
    Other := One;
    Other.Name[1] := 'X';
    Inc(Other.Small);
    Dec(Other.First);
    WriteLn(One.Name, ' ', Other.Name, ' ', One.Small, ' ', Other.Small, ' ', One.First, ' ',
      Other.Second, ' ', Other.Whole);
  end;
end;

procedure Links;
var
  Nodes: array[0..2] of TLink;
  Current: TLink;
  i: LongInt;
begin
  for i := 0 to 2 do
  begin
    Nodes[i].Key := 10 * i;
    Nodes[i].Next := @Nodes[(i + 1) mod 3];
  end;
  Current := Nodes[0];
  Current := Current.Next^;
  Show('followed', Current.Key, Current.Next^.Key);
end;

procedure Padding;
var
  Source, Target, Between: TPadded;
begin
  FillChar(Source, SizeOf(Source), $AB);
  FillChar(Target, SizeOf(Target), 0);
  Between := Source;
  Target := Between;
  WriteLn('padding ', CompareMem(@Source, @Target, SizeOf(Target)));
end;

procedure OtherUnit;
var
  v: TVector;
begin
  v := Scaled(Vector(1, 2), 3);
  v := Scaled(v, 2);
  Show('other unit', Round(v.x), Scalings);
end;

begin
  Aliases;
  Order;
  References;
  Failures;
  Fields;
  Links;
  Padding;
  OtherUnit;
  Shared := Halved(TPoint.Create(20, 0));
  Show('recursive', Shared.x, Shared.y);
end.

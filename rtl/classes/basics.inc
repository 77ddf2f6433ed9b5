function Point(X, Y: LongInt): TPoint;
begin
  Result := Types.Point(X, Y);
end;

function SmallPoint(X, Y: SmallInt): TSmallPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function PointsEqual(const A, B: TPoint): Boolean;
begin
  Result := A = B;
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result := Types.Rect(Left, Top, Right, Bottom);
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Types.Bounds(Left, Top, Width, Height);
end;

function IdentToInt(const Ident: AnsiString; out Value: LongInt;
  const Map: array of TIdentMapEntry): Boolean;
var
  I: LongInt;
begin
  for I := 0 to High(Map) do
    if SameText(Map[I].Name, Ident) then
    begin
      Value := Map[I].Value;
      Exit(True);
    end;
  Result := False;
end;

function IntToIdent(Value: LongInt; var Ident: AnsiString;
  const Map: array of TIdentMapEntry): Boolean;
var
  I: LongInt;
begin
  for I := 0 to High(Map) do
    if Map[I].Value = Value then
    begin
      Ident := Map[I].Name;
      Exit(True);
    end;
  Result := False;
end;

procedure BinToHex(Bytes, Digits: PAnsiChar; Count: LongInt);
var
  I: LongInt;
begin
  for I := 0 to 2 * Count - 1 do
    Digits[I] := HexStr(Ord(Bytes[I div 2]), 2)[I mod 2 + 1];
end;

function HexToBin(Digits, Bytes: PAnsiChar; Count: LongInt): LongInt;
var
  Value: LongInt;
begin
  Result := 0;
  while (Result < Count) and (Digits[2 * Result] <> #0) and (Digits[2 * Result + 1] <> #0) and
    TryStrToInt('$' + Digits[2 * Result] + Digits[2 * Result + 1], Value) do
  begin
    Bytes[Result] := Chr(Value);
    Inc(Result);
  end;
end;

function InvalidPoint(const At: TPoint): Boolean;
begin
  Result := At = Point(-1, -1);
end;

function LineStart(Buffer, Position: PAnsiChar): PAnsiChar;
begin
  Result := Position;
  while (Result > Buffer) and (Result[-1] <> #10) do
    Dec(Result);
end;

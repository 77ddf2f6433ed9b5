constructor TSize.Create(AWidth, AHeight: LongInt);
begin
  cx := AWidth;
  cy := AHeight;
end;

function TSize.IsZero: Boolean;
begin
  Result := (cx = 0) and (cy = 0);
end;

class operator TSize.= (const A, B: TSize): Boolean;
begin
  Result := (A.cx = B.cx) and (A.cy = B.cy);
end;

class operator TSize.+ (const A, B: TSize): TSize;
begin
  Result := Size(A.cx + B.cx, A.cy + B.cy);
end;

class operator TSize.- (const A, B: TSize): TSize;
begin
  Result := Size(A.cx - B.cx, A.cy - B.cy);
end;

constructor TPoint.Create(AX, AY: LongInt);
begin
  X := AX;
  Y := AY;
end;

constructor TPoint.Create(const Other: TPoint);
begin
  Self := Other;
end;

class function TPoint.Zero: TPoint;
begin
  Result := Point(0, 0);
end;

function TPoint.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

function TPoint.Add(const Other: TPoint): TPoint;
begin
  Result := Self + Other;
end;

function TPoint.Subtract(const Other: TPoint): TPoint;
begin
  Result := Self - Other;
end;

function TPoint.Distance(const Other: TPoint): Double;
begin
  Result := Sqrt(Sqr(Int64(X) - Other.X) + Sqr(Int64(Y) - Other.Y));
end;

procedure TPoint.SetLocation(AX, AY: LongInt);
begin
  Self := Point(AX, AY);
end;

procedure TPoint.SetLocation(const Other: TPoint);
begin
  Self := Other;
end;

procedure TPoint.Offset(DX, DY: LongInt);
begin
  Self := Point(X + DX, Y + DY);
end;

procedure TPoint.Offset(const By: TPoint);
begin
  Self := Self + By;
end;

class operator TPoint.= (const A, B: TPoint): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPoint.+ (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X + B.X, A.Y + B.Y);
end;

class operator TPoint.- (const A, B: TPoint): TPoint;
begin
  Result := Point(A.X - B.X, A.Y - B.Y);
end;

class function TPointF.Create(AX, AY: Single): TPointF;
begin
  Result.X := AX;
  Result.Y := AY;
end;

function TPointF.DotProduct(const Other: TPointF): Single;
begin
  Result := X * Other.X + Y * Other.Y;
end;

function TPointF.Length: Single;
begin
  Result := Sqrt(DotProduct(Self));
end;

function TPointF.Distance(const Other: TPointF): Single;
begin
  Result := (Self - Other).Length;
end;

function TPointF.Scale(Factor: Single): TPointF;
begin
  Result := Create(X * Factor, Y * Factor);
end;

function TPointF.Round: TPoint;
begin
  Result := Point(System.Round(X), System.Round(Y));
end;

function TPointF.Truncate: TPoint;
begin
  Result := Point(Trunc(X), Trunc(Y));
end;

class operator TPointF.= (const A, B: TPointF): Boolean;
begin
  Result := (A.X = B.X) and (A.Y = B.Y);
end;

class operator TPointF.+ (const A, B: TPointF): TPointF;
begin
  Result := Create(A.X + B.X, A.Y + B.Y);
end;

class operator TPointF.- (const A, B: TPointF): TPointF;
begin
  Result := Create(A.X - B.X, A.Y - B.Y);
end;

class operator TPointF.* (const A: TPointF; Factor: Single): TPointF;
begin
  Result := A.Scale(Factor);
end;

function TRect.GetWidth: LongInt;
begin
  Result := Right - Left;
end;

procedure TRect.SetWidth(Value: LongInt);
begin
  Right := Left + Value;
end;

function TRect.GetHeight: LongInt;
begin
  Result := Bottom - Top;
end;

procedure TRect.SetHeight(Value: LongInt);
begin
  Bottom := Top + Value;
end;

function TRect.GetSize: TSize;
begin
  Result := TSize.Create(Width, Height);
end;

function TRect.GetLocation: TPoint;
begin
  Result := Point(Left, Top);
end;

constructor TRect.Create(ALeft, ATop, ARight, ABottom: LongInt);
begin
  Self := Rect(ALeft, ATop, ARight, ABottom);
end;

constructor TRect.Create(const Origin: TPoint; AWidth: LongInt; AHeight: LongInt);
begin
  Self := Bounds(Origin.X, Origin.Y, AWidth, AHeight);
end;

constructor TRect.Create(const A, B: TPoint; Normalize: Boolean);
begin
  Self := Rect(A.X, A.Y, B.X, B.Y);
  if Normalize then
    NormalizeRect;
end;

class function TRect.Empty: TRect;
begin
  Result := Rect(0, 0, 0, 0);
end;

procedure TRect.NormalizeRect;
begin
  Self := Rect(JLMath.min(Left, Right), JLMath.min(Top, Bottom), JLMath.max(Left, Right),
    JLMath.max(Top, Bottom));
end;

function TRect.IsEmpty: Boolean;
begin
  Result := (Right <= Left) or (Bottom <= Top);
end;

function TRect.Contains(const P: TPoint): Boolean;
begin
  Result := (P.X >= Left) and (P.X < Right) and (P.Y >= Top) and (P.Y < Bottom);
end;

function TRect.Contains(const R: TRect): Boolean;
begin
  Result := (R.Left >= Left) and (R.Right <= Right) and (R.Top >= Top) and (R.Bottom <= Bottom);
end;

function TRect.IntersectsWith(const R: TRect): Boolean;
begin
  Result := not (Self * R).IsEmpty;
end;

procedure TRect.Intersect(const R: TRect);
begin
  Self := Self * R;
end;

procedure TRect.Union(const R: TRect);
begin
  Self := Self + R;
end;

procedure TRect.Offset(DX, DY: LongInt);
begin
  Self := Bounds(Left + DX, Top + DY, Width, Height);
end;

procedure TRect.Offset(const By: TPoint);
begin
  Offset(By.X, By.Y);
end;

procedure TRect.SetLocation(const P: TPoint);
begin
  Offset(P - Location);
end;

procedure TRect.Inflate(DX, DY: LongInt);
begin
  Self := Rect(Left - DX, Top - DY, Right + DX, Bottom + DY);
end;

function TRect.CenterPoint: TPoint;
begin
  Result := Point(Left + Width div 2, Top + Height div 2);
end;

class operator TRect.= (const A, B: TRect): Boolean;
begin
  Result := (A.Location = B.Location) and (A.Size = B.Size);
end;

class operator TRect.+ (const A, B: TRect): TRect;
begin
  Result := Rect(JLMath.min(A.Left, B.Left), JLMath.min(A.Top, B.Top), JLMath.max(A.Right,
    B.Right), JLMath.max(A.Bottom, B.Bottom));
  if Result.IsEmpty then
    Result := Empty;
end;

class operator TRect.* (const A, B: TRect): TRect;
begin
  Result := Rect(JLMath.max(A.Left, B.Left), JLMath.max(A.Top, B.Top), JLMath.min(A.Right,
    B.Right), JLMath.min(A.Bottom, B.Bottom));
  if Result.IsEmpty then
    Result := Empty;
end;

function Point(X, Y: LongInt): TPoint;
begin
  Result.X := X;
  Result.Y := Y;
end;

function Size(Width, Height: LongInt): TSize;
begin
  Result := TSize.Create(Width, Height);
end;

function Size(const R: TRect): TSize;
begin
  Result := R.Size;
end;

function Rect(Left, Top, Right, Bottom: LongInt): TRect;
begin
  Result.Left := Left;
  Result.Top := Top;
  Result.Right := Right;
  Result.Bottom := Bottom;
end;

function Bounds(Left, Top, Width, Height: LongInt): TRect;
begin
  Result := Rect(Left, Top, Left + Width, Top + Height);
end;

function EqualRect(const A, B: TRect): Boolean;
begin
  Result := A = B;
end;

function PtInRect(const R: TRect; const P: TPoint): Boolean;
begin
  Result := R.Contains(P);
end;

function IsRectEmpty(const R: TRect): Boolean;
begin
  Result := R.IsEmpty;
end;

function CenterPoint(const R: TRect): TPoint;
begin
  Result := R.CenterPoint;
end;

function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
begin
  R := A * B;
  Result := not R.IsEmpty;
end;

function UnionRect(var R: TRect; const A, B: TRect): Boolean;
begin
  R := A + B;
  Result := not R.IsEmpty;
end;

function OffsetRect(var R: TRect; DX, DY: LongInt): Boolean;
begin
  R.Offset(DX, DY);
  Result := True;
end;

function InflateRect(var R: TRect; DX, DY: LongInt): Boolean;
begin
  R.Inflate(DX, DY);
  Result := True;
end;

function TRectF.GetWidth: Single;
begin
  Result := Right - Left;
end;

procedure TRectF.SetWidth(Value: Single);
begin
  Right := Left + Value;
end;

function TRectF.GetHeight: Single;
begin
  Result := Bottom - Top;
end;

procedure TRectF.SetHeight(Value: Single);
begin
  Bottom := Top + Value;
end;

function TRectF.Union(const R: TRectF): TRectF;
begin
  Result := Self;
  if R.Left < Left then
    Result.Left := R.Left;
  if R.Top < Top then
    Result.Top := R.Top;
  if R.Right > Right then
    Result.Right := R.Right;
  if R.Bottom > Bottom then
    Result.Bottom := R.Bottom;
end;

procedure TRectF.Offset(DX, DY: Single);
begin
  TopLeft := TopLeft + TPointF.Create(DX, DY);
  BottomRight := BottomRight + TPointF.Create(DX, DY);
end;

class function TPointF.Create(const P: TPoint): TPointF;
begin
  Result := Create(P.X, P.Y);
end;

function TPointF.IsZero: Boolean;
begin
  Result := (X = 0) and (Y = 0);
end;

function TPointF.Add(const Other: TPointF): TPointF;
begin
  Result := Self + Other;
end;

function TPointF.Add(const Other: TPoint): TPointF;
begin
  Result := Self + Create(Other);
end;

function TPointF.Subtract(const Other: TPointF): TPointF;
begin
  Result := Self - Other;
end;

function TPointF.Subtract(const Other: TPoint): TPointF;
begin
  Result := Self - Create(Other);
end;

procedure TPointF.SetLocation(const Other: TPointF);
begin
  Self := Other;
end;

procedure TPointF.SetLocation(const Other: TPoint);
begin
  Self := Create(Other);
end;

procedure TPointF.SetLocation(AX, AY: Single);
begin
  Self := Create(AX, AY);
end;

procedure TPointF.Offset(const By: TPointF);
begin
  Self := Add(By);
end;

procedure TPointF.Offset(const By: TPoint);
begin
  Self := Add(By);
end;

procedure TPointF.Offset(DX, DY: Single);
begin
  Offset(Create(DX, DY));
end;

function TPointF.Floor: TPoint;
begin
  Result := Point(Trunc(X) - Ord(Frac(X) < 0), Trunc(Y) - Ord(Frac(Y) < 0));
end;

function TPointF.Ceiling: TPoint;
begin
  Result := Point(Trunc(X) + Ord(Frac(X) > 0), Trunc(Y) + Ord(Frac(Y) > 0));
end;

class operator TPointF.- (const A: TPointF): TPointF;
begin
  Result := A * -1;
end;

class operator TPointF.* (const A, B: TPointF): Single;
begin
  Result := A.DotProduct(B);
end;

class operator TPointF.* (Factor: Single; const A: TPointF): TPointF;
begin
  Result := A * Factor;
end;

class function TPoint.PointInCircle(const P, Center: TPoint; Radius: LongInt): Boolean;
begin
  Result := P.Distance(Center) <= Radius;
end;

constructor TSize.Create(const Other: TSize);
begin
  Self := Other;
end;

function TSize.Add(const Other: TSize): TSize;
begin
  Result := Self + Other;
end;

function TSize.Subtract(const Other: TSize): TSize;
begin
  Result := Self - Other;
end;

function TSize.Distance(const Other: TSize): Double;
begin
  Result := Point(cx, cy).Distance(Point(Other.cx, Other.cy));
end;

procedure TRect.SetSize(const Value: TSize);
begin
  Width := Value.cx;
  Height := Value.cy;
end;

constructor TRect.Create(const R: TRect; Normalize: Boolean);
begin
  Self := TRect.Create(R.TopLeft, R.BottomRight, Normalize);
end;

class function TRect.Intersect(const A, B: TRect): TRect;
begin
  Result := A * B;
end;

class function TRect.Union(const A, B: TRect): TRect;
begin
  Result := A + B;
end;

class function TRect.Union(const Points: array of TPoint): TRect;
var
  P: TPoint;
begin
  Result := Empty;
  if Length(Points) > 0 then
    Result := TRect.Create(Points[0]);
  for P in Points do
    Result := Rect(JLMath.min(Result.Left, P.X), JLMath.min(Result.Top, P.Y),
      JLMath.max(Result.Right, P.X), JLMath.max(Result.Bottom, P.Y));
end;

procedure TRect.SetLocation(X, Y: LongInt);
begin
  SetLocation(Point(X, Y));
end;

procedure TRect.Inflate(DLeft, DTop, DRight, DBottom: LongInt);
begin
  Self := Rect(Left - DLeft, Top - DTop, Right + DRight, Bottom + DBottom);
end;

function TRect.SplitRect(Edge: TSplitRectType; Thickness: LongInt): TRect;
begin
  Result := Self;
  case Edge of
    srLeft: Result.Right := Left + Thickness;
    srRight: Result.Left := Right - Thickness;
    srTop: Result.Bottom := Top + Thickness;
    srBottom: Result.Top := Bottom - Thickness;
  end;
end;

function TRect.SplitRect(Edge: TSplitRectType; Share: Double): TRect;
begin
  if Edge in [srLeft, srRight] then
    Exit(SplitRect(Edge, LongInt(Trunc(Share * Width))));
  Result := SplitRect(Edge, LongInt(Trunc(Share * Height)));
end;

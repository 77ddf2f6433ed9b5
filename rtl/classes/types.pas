{ Common array types, points and rectangles. }
unit Types;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

const
  E_FAIL = HResult($80004005);
  E_INVALIDARG = HResult($80070057);

type
  DWord = System.DWord;
  LargeInt = Int64;
  LargeUInt = QWord;
  TDirection = (FromBeginning, FromEnd);
  TDuplicates = (dupIgnore, dupAccept, dupError);
  TValueRelationship = -1..1;
  TListCallback = procedure(Data, Argument: Pointer) of object;
  TListStaticCallback = procedure(Data, Argument: Pointer);

  TBooleanDynArray = array of Boolean;
  TByteDynArray = array of Byte;
  TCardinalDynArray = array of Cardinal;
  TCompDynArray = array of Comp;
  TCurrencyArray = array of Currency;
  TDoubleDynArray = array of Double;
  TExtendedDynArray = array of Extended;
  TInt64DynArray = array of Int64;
  TIntegerDynArray = array of LongInt;
  TLongWordDynArray = array of LongWord;
  TObjectDynArray = array of TObject;
  TPointerDynArray = array of Pointer;
  TQWordDynArray = array of QWord;
  TShortIntDynArray = array of ShortInt;
  TSingleDynArray = array of Single;
  TSmallIntDynArray = array of SmallInt;
  TStringDynArray = array of AnsiString;
  TWideStringDynArray = array of WideString;
  TWordDynArray = array of Word;

  PSmallPoint = ^TSmallPoint;
  TSmallPoint = packed record
    X, Y: SmallInt;
  end;

  PSize = ^TSize;
  TSize = record
    cx, cy: LongInt;
    constructor Create(AWidth, AHeight: LongInt);
    function IsZero: Boolean;
    class operator = (const A, B: TSize): Boolean;
    class operator + (const A, B: TSize): TSize;
    class operator - (const A, B: TSize): TSize;
    property Width: LongInt read cx write cx;
    property Height: LongInt read cy write cy;
  end;

  PPoint = ^TPoint;
  TPoint = record
    X, Y: LongInt;
    constructor Create(AX, AY: LongInt); overload;
    constructor Create(const Other: TPoint); overload;
    class function Zero: TPoint; static;
    function IsZero: Boolean;
    function Add(const Other: TPoint): TPoint;
    function Subtract(const Other: TPoint): TPoint;
    function Distance(const Other: TPoint): Double;
    procedure SetLocation(AX, AY: LongInt); overload;
    procedure SetLocation(const Other: TPoint); overload;
    procedure Offset(DX, DY: LongInt); overload;
    procedure Offset(const By: TPoint); overload;
    class operator = (const A, B: TPoint): Boolean;
    class operator + (const A, B: TPoint): TPoint;
    class operator - (const A, B: TPoint): TPoint;
  end;

  TPointF = record
    X, Y: Single;
    class function Create(AX, AY: Single): TPointF; static;
    function DotProduct(const Other: TPointF): Single;
    function Length: Single;
    function Distance(const Other: TPointF): Single;
    function Scale(Factor: Single): TPointF;
    function Round: TPoint;
    function Truncate: TPoint;
    class operator = (const A, B: TPointF): Boolean;
    class operator + (const A, B: TPointF): TPointF;
    class operator - (const A, B: TPointF): TPointF;
    class operator * (const A: TPointF; Factor: Single): TPointF;
  end;

  PRect = ^TRect;
  { Right and Bottom lie just outside the rectangle. }
  TRect = record
  private
    function GetWidth: LongInt;
    procedure SetWidth(Value: LongInt);
    function GetHeight: LongInt;
    procedure SetHeight(Value: LongInt);
    function GetSize: TSize;
    function GetLocation: TPoint;
  public
    constructor Create(ALeft, ATop, ARight, ABottom: LongInt); overload;
    constructor Create(const Origin: TPoint; AWidth: LongInt = 0; AHeight: LongInt = 0); overload;
    constructor Create(const A, B: TPoint; Normalize: Boolean = False); overload;
    class function Empty: TRect; static;
    procedure NormalizeRect;
    function IsEmpty: Boolean;
    function Contains(const P: TPoint): Boolean; overload;
    function Contains(const R: TRect): Boolean; overload;
    function IntersectsWith(const R: TRect): Boolean;
    procedure Intersect(const R: TRect);
    procedure Union(const R: TRect);
    procedure Offset(DX, DY: LongInt); overload;
    procedure Offset(const By: TPoint); overload;
    procedure SetLocation(const P: TPoint);
    procedure Inflate(DX, DY: LongInt);
    function CenterPoint: TPoint;
    class operator = (const A, B: TRect): Boolean;
    { The union. }
    class operator + (const A, B: TRect): TRect;
    { The intersection. }
    class operator * (const A, B: TRect): TRect;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    property Size: TSize read GetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case Boolean of
      False: (Left, Top, Right, Bottom: LongInt);
      True: (TopLeft, BottomRight: TPoint);
  end;

{ Makes a point. }
function Point(X, Y: LongInt): TPoint;
{ Makes a size. }
function Size(Width, Height: LongInt): TSize; overload;
function Size(const R: TRect): TSize; overload;
{ Makes a rectangle from its edges. }
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
{ Makes a rectangle from a corner and a size. }
function Bounds(Left, Top, Width, Height: LongInt): TRect;
{ The methods and operators of TRect, as routines. }
function EqualRect(const A, B: TRect): Boolean;
function PtInRect(const R: TRect; const P: TPoint): Boolean;
function IsRectEmpty(const R: TRect): Boolean;
function CenterPoint(const R: TRect): TPoint;
function IntersectRect(var R: TRect; const A, B: TRect): Boolean;
function UnionRect(var R: TRect; const A, B: TRect): Boolean;
function OffsetRect(var R: TRect; DX, DY: LongInt): Boolean;
function InflateRect(var R: TRect; DX, DY: LongInt): Boolean;

implementation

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

end.

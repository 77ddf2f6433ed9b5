{ Points, sizes and rectangles. }

type
  PSmallPoint = ^TSmallPoint;
  TSmallPoint = packed record
    X, Y: SmallInt;
  end;

  PSize = ^TSize;
  TSize = record
    cx, cy: LongInt;
    constructor Create(AWidth, AHeight: LongInt); overload;
    function IsZero: Boolean;
    constructor Create(const Other: TSize); overload;
    function Add(const Other: TSize): TSize;
    function Subtract(const Other: TSize): TSize;
    function Distance(const Other: TSize): Double;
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
    class function PointInCircle(const P, Center: TPoint; Radius: LongInt): Boolean; static;
    class operator = (const A, B: TPoint): Boolean;
    class operator + (const A, B: TPoint): TPoint;
    class operator - (const A, B: TPoint): TPoint;
  end;

  TPointF = record
    X, Y: Single;
    class function Create(AX, AY: Single): TPointF; overload; static;
    function DotProduct(const Other: TPointF): Single;
    function Length: Single;
    function Distance(const Other: TPointF): Single;
    function Scale(Factor: Single): TPointF;
    function Round: TPoint;
    function Truncate: TPoint;
    class function Create(const P: TPoint): TPointF; overload; static;
    function IsZero: Boolean;
    function Add(const Other: TPointF): TPointF; overload;
    function Add(const Other: TPoint): TPointF; overload;
    function Subtract(const Other: TPointF): TPointF; overload;
    function Subtract(const Other: TPoint): TPointF; overload;
    procedure SetLocation(const Other: TPointF); overload;
    procedure SetLocation(const Other: TPoint); overload;
    procedure SetLocation(AX, AY: Single); overload;
    procedure Offset(const By: TPointF); overload;
    procedure Offset(const By: TPoint); overload;
    procedure Offset(DX, DY: Single); overload;
    function Floor: TPoint;
    function Ceiling: TPoint;
    class operator - (const A: TPointF): TPointF;
    { The dot product. }
    class operator * (const A, B: TPointF): Single;
    class operator * (Factor: Single; const A: TPointF): TPointF;
    class operator = (const A, B: TPointF): Boolean;
    class operator + (const A, B: TPointF): TPointF;
    class operator - (const A, B: TPointF): TPointF;
    class operator * (const A: TPointF; Factor: Single): TPointF;
  end;

  TRectF = record
  private
    function GetWidth: Single;
    procedure SetWidth(Value: Single);
    function GetHeight: Single;
    procedure SetHeight(Value: Single);
  public
    { The smallest rectangle that holds both. }
    function Union(const R: TRectF): TRectF;
    procedure Offset(DX, DY: Single);
    property Width: Single read GetWidth write SetWidth;
    property Height: Single read GetHeight write SetHeight;
    case Boolean of
      False: (Left, Top, Right, Bottom: Single);
      True: (TopLeft, BottomRight: TPointF);
  end;

  TSplitRectType = (srLeft, srRight, srTop, srBottom);
  TArray4IntegerType = array[0..3] of LongInt;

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
    procedure SetSize(const Value: TSize);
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
    procedure Intersect(const R: TRect); overload;
    procedure Union(const R: TRect); overload;
    procedure Offset(DX, DY: LongInt); overload;
    procedure Offset(const By: TPoint); overload;
    procedure SetLocation(const P: TPoint); overload;
    procedure Inflate(DX, DY: LongInt); overload;
    function CenterPoint: TPoint;
    constructor Create(const R: TRect; Normalize: Boolean = False); overload;
    class function Intersect(const A, B: TRect): TRect; overload; static;
    class function Union(const A, B: TRect): TRect; overload; static;
    { The smallest rectangle that has the points on or within its edges. }
    class function Union(const Points: array of TPoint): TRect; overload; static;
    procedure SetLocation(X, Y: LongInt); overload;
    procedure Inflate(DLeft, DTop, DRight, DBottom: LongInt); overload;
    { The strip along an edge, of a thickness or a share of the whole. }
    function SplitRect(Edge: TSplitRectType; Thickness: LongInt): TRect; overload;
    function SplitRect(Edge: TSplitRectType; Share: Double): TRect; overload;
    class operator = (const A, B: TRect): Boolean;
    { The union. }
    class operator + (const A, B: TRect): TRect;
    { The intersection. }
    class operator * (const A, B: TRect): TRect;
    property Width: LongInt read GetWidth write SetWidth;
    property Height: LongInt read GetHeight write SetHeight;
    property Size: TSize read GetSize write SetSize;
    property Location: TPoint read GetLocation write SetLocation;
    case Byte of
      0: (Left, Top, Right, Bottom: LongInt);
      1: (TopLeft, BottomRight: TPoint);
      2: (Vector: TArray4IntegerType);
  end;

  TagPoint = TPoint;
  TagSize = TSize;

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

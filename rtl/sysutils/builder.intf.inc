{ A string builder. The macros TBuilder, TCharacter and TText choose the width. }

type
  { Text that is changed in place. Positions count from 0. }
  TBuilder = class
  private
    { The first FLength characters are in use. }
    FData: array of TCharacter;
    FLength, FMaxCapacity: LongInt;
    procedure CheckRange(Index, Count, Size: LongInt);
    function GetChar(Index: LongInt): TCharacter;
    procedure SetChar(Index: LongInt; Value: TCharacter);
    function GetCapacity: LongInt;
    procedure SetCapacity(Value: LongInt);
    procedure Resize(Value: LongInt);
    { Replaces Count characters at Index with Value. }
    function Splice(Index, Count: LongInt; const Value: TText): TBuilder;
  public
    constructor Create(ACapacity: LongInt = 64; AMaxCapacity: LongInt = MaxLongInt); overload;
    constructor Create(const Value: TText; ACapacity: LongInt = 64); overload;
    constructor Create(const Value: TText; Start, Count, ACapacity: LongInt); overload;
    function EnsureCapacity(ACapacity: LongInt): LongInt;
    procedure Clear;
    function Append(const Value: TText): TBuilder; overload;
    function Append(Value: TCharacter): TBuilder; overload;
    function Append(Value: TCharacter; Count: LongInt): TBuilder; overload;
    function Append(const Value: TText; Start, Count: LongInt): TBuilder; overload;
    function Append(Value: Boolean): TBuilder; overload;
    function Append(Value: Int64): TBuilder; overload;
    function Append(Value: QWord): TBuilder; overload;
    function Append(Value: Double): TBuilder; overload;
    function Append(Value: Currency): TBuilder; overload;
    function Append(Value: TObject): TBuilder; overload;
    function Append(const Fmt: TText; const Args: array of const): TBuilder; overload;
    function AppendFormat(const Fmt: TText; const Args: array of const): TBuilder;
    function AppendLine(const Value: TText = ''): TBuilder;
    function Insert(Index: LongInt; const Value: TText; Count: LongInt = 1): TBuilder; overload;
    function Insert(Index: LongInt; Value: Boolean): TBuilder; overload;
    function Insert(Index: LongInt; Value: Int64): TBuilder; overload;
    function Insert(Index: LongInt; Value: QWord): TBuilder; overload;
    function Insert(Index: LongInt; Value: Double): TBuilder; overload;
    function Insert(Index: LongInt; Value: Currency): TBuilder; overload;
    function Insert(Index: LongInt; Value: TObject): TBuilder; overload;
    function Remove(Start, Count: LongInt): TBuilder;
    function Replace(const OldValue, NewValue: TText): TBuilder; overload;
    function Replace(const OldValue, NewValue: TText; Start, Count: LongInt): TBuilder; overload;
    procedure CopyTo(SourceIndex: LongInt; var Destination: array of TCharacter;
      DestinationIndex, Count: LongInt);
    function Equals(Other: TBuilder): Boolean; reintroduce;
    function ToString: TText; overload; ToStringDirective;
    function ToString(Start, Count: LongInt): TText; overload; reintroduce;
    property Chars[Index: LongInt]: TCharacter read GetChar write SetChar; default;
    property Length: LongInt read FLength write Resize;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property MaxCapacity: LongInt read FMaxCapacity;
  end;

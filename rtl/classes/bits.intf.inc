{ An array of bits. }

type
  { Setting a bit past the end makes the array longer. }
  TBits = class
  private
    { Bits from FSize on are zero. }
    FWords: array of LongWord;
    FSize, FFindIndex: LongInt;
    FFindState: Boolean;
    procedure CheckIndex(Bit, Limit: LongInt);
    procedure SetSize(NewSize: LongInt);
    procedure SetBit(Bit: LongInt; Value: Boolean);
    function WordAt(Index: LongInt): LongWord;
    { The next bit in a direction that has the state sought, or -1. }
    function Search(Step: LongInt): LongInt;
  public
    constructor Create(ASize: LongInt = 0); virtual;
    { The number of 32-bit words in use. }
    function GetFSize: LongInt;
    function Get(Bit: LongInt): Boolean;
    procedure SetOn(Bit: LongInt);
    procedure Clear(Bit: LongInt);
    procedure ClearAll;
    procedure Grow(NewSize: LongInt);
    procedure CopyBits(Other: TBits);
    procedure AndBits(Other: TBits);
    procedure OrBits(Other: TBits);
    procedure XorBits(Other: TBits);
    { Inverts the bits that Other has. }
    procedure NotBits(Other: TBits);
    function Equals(Obj: TObject): Boolean; override;
    { Sets where FindNextBit and FindPrevBit go on from. }
    procedure SetIndex(Index: LongInt);
    function FindFirstBit(State: Boolean): LongInt;
    function FindNextBit: LongInt;
    function FindPrevBit: LongInt;
    { The first bit that is clear, which may be the one past the end. }
    function OpenBit: LongInt;
    property Bits[Bit: LongInt]: Boolean read Get write SetBit; default;
    property Size: LongInt read FSize write SetSize;
  end;

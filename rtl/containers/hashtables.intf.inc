{ Values by key. A key that is not there has the empty value. Iterate visits the entries until its
  procedure clears Continue, and then returns that entry's value. }

type
  EDuplicate = class(Exception);
  EKeyNotFound = class(Exception);
  THashFunction = function(const S: AnsiString; const TableSize: LongWord): LongWord;

  THTCustomNode = class
  private
    FKey: AnsiString;
    FNext: THTCustomNode;
  public
    constructor CreateWith(const AKey: AnsiString);
    function HasKey(const AKey: AnsiString): Boolean;
    property Key: AnsiString read FKey;
  end;
  THTCustomNodeClass = class of THTCustomNode;
  TFpcNodes = array of THTCustomNode;

  { A fixed number of chains, until ChangeTableSize. }
  TFPCustomHashTable = class
  private
    FChains: TFpcNodes;
    FHashFunction: THashFunction;
    FCount: LongWord;
    function ChainOf(const Key: AnsiString): LongWord;
    function Nodes: TFpcNodes;
    { Raises EDuplicate if the key is there already. }
    function NewNode(const Key: AnsiString): THTCustomNode;
    function GetDensity: LongWord;
    function GetVoidSlots: LongWord;
    function GetCollisions: LongWord;
    function GetLoadFactor: Double;
    function GetAverageChainLength: Double;
    function GetMaxChainLength: LongWord;
  protected
    FHashTableSize: LongWord;
    function CreateNewNode(const Key: AnsiString): THTCustomNode; virtual; abstract;
    procedure AddNode(Node: THTCustomNode); virtual;
    function ChainLength(const Chain: LongWord): LongWord; virtual;
    function FindOrCreateNew(const Key: AnsiString): THTCustomNode; virtual;
    procedure SetHashFunction(Hash: THashFunction); virtual;
  public
    constructor Create;
    constructor CreateWith(Size: LongWord; Hash: THashFunction);
    destructor Destroy; override;
    { The size is rounded up to one of a series of primes. }
    procedure ChangeTableSize(const NewSize: LongWord); virtual;
    procedure Clear; virtual;
    procedure Delete(const Key: AnsiString); virtual;
    function Find(const Key: AnsiString): THTCustomNode;
    function IsEmpty: Boolean;
    property Count: LongWord read FCount;
    property HashFunction: THashFunction read FHashFunction write SetHashFunction;
    property HashTableSize: LongWord read FHashTableSize write ChangeTableSize;
    { The chains that are in use, and those that are not. }
    property Density: LongWord read GetDensity;
    property VoidSlots: LongWord read GetVoidSlots;
    property LoadFactor: Double read GetLoadFactor;
    property AvgChainLen: Double read GetAverageChainLength;
    property MaxChainLength: LongWord read GetMaxChainLength;
    property NumberOfCollisions: LongWord read GetCollisions;
  end;

  THTDataNode = class(THTCustomNode)
  private
    FData: Pointer;
  public
    property Data: Pointer read FData write FData;
  end;

  TDataIteratorMethod = procedure(Item: Pointer; const Key: AnsiString;
    var Continue: Boolean) of object;
  TDataIteratorCallback = procedure(Item: Pointer; const Key: AnsiString; var Continue: Boolean);

  TFPDataHashTable = class(TFPCustomHashTable)
  protected
    function CreateNewNode(const Key: AnsiString): THTCustomNode; override;
    function GetData(const Key: AnsiString): Pointer; virtual;
    procedure SetData(const Key: AnsiString; Value: Pointer); virtual;
  public
    procedure Add(const Key: AnsiString; Value: Pointer); virtual;
    function Iterate(Visit: TDataIteratorMethod): Pointer; overload; virtual;
    function Iterate(Visit: TDataIteratorCallback): Pointer; overload; virtual;
    property Items[const Key: AnsiString]: Pointer read GetData write SetData; default;
  end;

  THTStringNode = class(THTCustomNode)
  private
    FData: AnsiString;
  public
    property Data: AnsiString read FData write FData;
  end;

  TStringIteratorMethod = procedure(Item: AnsiString; const Key: AnsiString;
    var Continue: Boolean) of object;
  TStringIteratorCallback = procedure(Item: AnsiString; const Key: AnsiString;
    var Continue: Boolean);

  TFPStringHashTable = class(TFPCustomHashTable)
  protected
    function CreateNewNode(const Key: AnsiString): THTCustomNode; override;
    function GetData(const Key: AnsiString): AnsiString; virtual;
    procedure SetData(const Key: AnsiString; const Value: AnsiString); virtual;
  public
    procedure Add(const Key: AnsiString; const Value: AnsiString); virtual;
    function Iterate(Visit: TStringIteratorMethod): AnsiString; overload; virtual;
    function Iterate(Visit: TStringIteratorCallback): AnsiString; overload; virtual;
    property Items[const Key: AnsiString]: AnsiString read GetData write SetData; default;
  end;

  THTObjectNode = class(THTCustomNode)
  private
    FData: TObject;
  public
    property Data: TObject read FData write FData;
  end;

  THTOwnedObjectNode = class(THTObjectNode)
  public
    destructor Destroy; override;
  end;

  TObjectIteratorMethod = procedure(Item: TObject; const Key: AnsiString;
    var Continue: Boolean) of object;
  TObjectIteratorCallback = procedure(Item: TObject; const Key: AnsiString; var Continue: Boolean);

  TFPObjectHashTable = class(TFPCustomHashTable)
  private
    FOwnsObjects: Boolean;
  protected
    function CreateNewNode(const Key: AnsiString): THTCustomNode; override;
    function GetData(const Key: AnsiString): TObject; virtual;
    procedure SetData(const Key: AnsiString; Value: TObject); virtual;
  public
    constructor Create(AOwnsObjects: Boolean = True);
    constructor CreateWith(Size: LongWord; Hash: THashFunction; AOwnsObjects: Boolean = True);
    procedure Add(const Key: AnsiString; Value: TObject); virtual;
    function Iterate(Visit: TObjectIteratorMethod): TObject; overload; virtual;
    function Iterate(Visit: TObjectIteratorCallback): TObject; overload; virtual;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[const Key: AnsiString]: TObject read GetData write SetData; default;
  end;

  THTNode = THTDataNode;
  TIteratorMethod = TDataIteratorMethod;

{ Robert Sedgewick's hash of a string, below TableSize. }
function RSHash(const S: AnsiString; const TableSize: LongWord): LongWord;

{ A list of strings in memory. }

type
  TStringList = class;
  TStringListSortCompare = function(List: TStringList; Index1, Index2: LongInt): LongInt;
  TStringsSortStyle = (sslNone, sslUser, sslAuto);
  TStringsSortStyles = set of TStringsSortStyle;

  { Strings, each with an object, that can be kept in order. }
  TStringList = class(TStrings)
  private
    FStrings: array of AnsiString;
    FObjects: array of TObject;
    FCount: LongInt;
    FDuplicates: TDuplicates;
    FSortStyle: TStringsSortStyle;
    FCaseSensitive, FOwnsObjects: Boolean;
    FOnChange, FOnChanging: TNotifyEvent;
    function GetSorted: Boolean;
    procedure SetSorted(Value: Boolean);
    procedure SetSortStyle(Value: TStringsSortStyle);
    procedure SetCaseSensitive(Value: Boolean);
    procedure CheckUnsorted;
    procedure FreeObjects;
  protected
    procedure CheckIndex(Index: LongInt);
    procedure Changed; virtual;
    procedure Changing; virtual;
    procedure SetUpdateState(Updating: Boolean); override;
    function Get(Index: LongInt): AnsiString; override;
    function GetObject(Index: LongInt): TObject; override;
    function GetCount: LongInt; override;
    function GetCapacity: LongInt; override;
    procedure SetCapacity(NewCapacity: LongInt); override;
    procedure Put(Index: LongInt; const S: AnsiString); override;
    procedure PutObject(Index: LongInt; AObject: TObject); override;
    function DoCompareText(const S1, S2: AnsiString): PtrInt; override;
    procedure ExchangeItems(Index1, Index2: LongInt); virtual;
    procedure InsertItem(Index: LongInt; const S: AnsiString); overload; virtual;
    procedure InsertItem(Index: LongInt; const S: AnsiString; AObject: TObject); overload; virtual;
  public
    destructor Destroy; override;
    { In a sorted list, Duplicates says what becomes of a string that is there already. }
    function Add(const S: AnsiString): LongInt; overload; override;
    procedure Insert(Index: LongInt; const S: AnsiString); override;
    procedure Clear; override;
    procedure Delete(Index: LongInt); override;
    procedure Exchange(Index1, Index2: LongInt); override;
    { Searches a sorted list. Index becomes where S is or belongs. }
    function Find(const S: AnsiString; out Index: LongInt): Boolean; virtual;
    function IndexOf(const S: AnsiString): LongInt; overload; override;
    procedure Sort; virtual;
    procedure CustomSort(Compare: TStringListSortCompare); virtual;
    property CaseSensitive: Boolean read FCaseSensitive write SetCaseSensitive;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Sorted: Boolean read GetSorted write SetSorted;
    property SortStyle: TStringsSortStyle read FSortStyle write SetSortStyle;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
    property OnChanging: TNotifyEvent read FOnChanging write FOnChanging;
  end;

{ Adds the parts of Content between separators and line ends, but not inside quotes. }
function ExtractStrings(Separators, WhiteSpace: TSysCharSet; Content: PAnsiChar; Strings: TStrings;
  AddEmptyStrings: Boolean = False): LongInt;

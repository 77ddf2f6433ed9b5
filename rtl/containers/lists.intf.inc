{ Sequences. A comparer that is nil stands for the natural order. }

type
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T;
    Action: TCollectionNotification) of object;

  TBinarySearchResult = record
    { Where the item is, or -1, and the nearest item to where it belongs. }
    FoundIndex, CandidateIndex: SizeInt;
    { How that one compares with the item. }
    CompareResult: SizeInt;
  end;

  TArrayHelper<T> = class
  public
    class function Compare(const Left, Right: T; const Comparer: IComparer<T>): LongInt; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T> = nil);
      overload; static;
    class procedure Sort(var Values: array of T; const Comparer: IComparer<T>;
      Index, Count: SizeInt); overload; static;
    { Searches sorted values. Found becomes where the item is or belongs. }
    class function BinarySearch(const Values: array of T; const Item: T; out Found: SizeInt;
      const Comparer: IComparer<T> = nil): Boolean; overload; static;
    class function BinarySearch(const Values: array of T; const Item: T; out Found: SizeInt;
      const Comparer: IComparer<T>; Index, Count: SizeInt): Boolean; overload; static;
    class function BinarySearch(const Values: array of T; const Item: T;
      out Found: TBinarySearchResult; const Comparer: IComparer<T> = nil): Boolean; overload;
      static;
  end;

  TCustomListEnumerator<T> = class(TEnumerator<T>)
  private
    FList: TFpcVector<T>;
    FPosition: SizeInt;
  protected
    function DoGetCurrent: T; override;
    function DoMoveNext: Boolean; override;
  public
    constructor Create(List: TFpcVector<T>);
  end;

  TCustomList<T> = class(TFpcVector<T>)
  protected
    FComparer: IComparer<T>;
    FOnNotify: TCollectionNotifyEvent<T>;
    procedure IndexError(Index: SizeInt); override;
    function CompareAt(A, B: SizeInt): LongInt; override;
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
    function DoGetEnumerator: TEnumerator<T>; override;
  public
    function ToArray: TArray<T>; override;
    procedure TrimExcess; virtual;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  { A list with positions from 0. }
  TList<T> = class(TCustomList<T>)
  public
    constructor Create(const Comparer: IComparer<T> = nil); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    function Add(const Item: T): SizeInt; virtual;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(Source: TEnumerable<T>); overload;
    procedure Insert(Index: SizeInt; const Item: T);
    procedure InsertRange(Index: SizeInt; const Values: array of T); overload;
    procedure InsertRange(Index: SizeInt; Source: TEnumerable<T>); overload;
    procedure DeleteRange(Index, Number: SizeInt);
    function Remove(const Item: T): SizeInt;
    { Removes an item without freeing it. }
    function ExtractIndex(Index: SizeInt): T;
    function Extract(const Item: T): T;
    function First: T;
    function Last: T;
    function Contains(const Item: T): Boolean;
    function IndexOf(const Item: T): SizeInt; virtual;
    function LastIndexOf(const Item: T): SizeInt;
    procedure Reverse;
    procedure Sort; overload;
    procedure Sort(const Comparer: IComparer<T>); overload;
    function BinarySearch(const Item: T; out Index: SizeInt): Boolean; overload;
    function BinarySearch(const Item: T; out Index: SizeInt; const Comparer: IComparer<T>): Boolean;
      overload;
    property Items[Index: SizeInt]: T read GetItem write SetItem; default;
  end;

  { A list that Add keeps in order. }
  TSortedList<T> = class(TList<T>)
  private
    FDuplicates: TDuplicates;
  public
    function Add(const Item: T): SizeInt; override;
    function IndexOf(const Item: T): SizeInt; override;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

  { A list that frees its objects. }
  TObjectList<T: class> = class(TList<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(const Comparer: IComparer<T>; AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { A list for several threads, which must lock it to read it. }
  TThreadList<T> = class
  private
    FList: TList<T>;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    function LockList: TList<T>;
    procedure UnlockList;
    procedure Add(const Item: T);
    procedure Remove(const Item: T);
    procedure Clear;
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

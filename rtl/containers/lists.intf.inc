{ Sequences. A comparer that is nil stands for the natural order. }

type
  TCollectionNotifyEvent<T> = procedure(Sender: TObject; constref Item: T;
    Action: TCollectionNotification) of object;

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
  end;

  TArrayEnumerator<T> = class
  private
    FItems: TArray<T>;
    FPosition: SizeInt;
  public
    constructor Create(const Items: TArray<T>);
    function GetCurrent: T;
    function MoveNext: Boolean;
    property Current: T read GetCurrent;
  end;

  TCustomList<T> = class(TFpcVector<T>)
  protected
    FComparer: IComparer<T>;
    FOnNotify: TCollectionNotifyEvent<T>;
    procedure IndexError(Index: SizeInt); override;
    function CompareAt(A, B: SizeInt): LongInt; override;
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    function GetEnumerator: TFpcVectorEnumerator<T>;
    function ToArray: TArray<T>;
    procedure TrimExcess;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  { A list with positions from 0. }
  TList<T> = class(TCustomList<T>)
  public
    constructor Create(const Comparer: IComparer<T> = nil); overload;
    constructor Create(Source: TCustomList<T>); overload;
    function Add(const Item: T): SizeInt; virtual;
    procedure AddRange(const Values: array of T); overload;
    procedure AddRange(Source: TCustomList<T>); overload;
    procedure Insert(Index: SizeInt; const Item: T);
    procedure InsertRange(Index: SizeInt; const Values: array of T);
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
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { Last in, first out. }
  TStack<T> = class(TCustomList<T>)
  public
    procedure Push(const Item: T);
    function Pop: T;
    function Extract: T;
    function Peek: T;
  end;

  { First in, first out. }
  TQueue<T> = class
  private
    { A ring. }
    FItems: array of T;
    FHead, FCount: SizeInt;
  public
    procedure Enqueue(const Item: T);
    function Peek: T;
    function Dequeue: T;
    function Extract: T;
    procedure Clear;
    function GetEnumerator: TArrayEnumerator<T>;
    function ToArray: TArray<T>;
    property Count: SizeInt read FCount;
  end;

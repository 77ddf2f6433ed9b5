{ Stacks and queues. }

type
  { Last in, first out. }
  TStack<T> = class(TCustomList<T>)
  public
    constructor Create(Source: TEnumerable<T>); overload;
    procedure Push(const Item: T);
    function Pop: T;
    { Pops an item without freeing it. }
    function Extract: T;
    function Peek: T;
  end;

  { A stack that frees the objects that it drops. }
  TObjectStack<T: class> = class(TStack<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

  { First in, first out. }
  TQueue<T> = class(TFpcCopyingEnumerable<T>)
  private
    { A ring. }
    FItems: TArray<T>;
    FHead, FCount: SizeInt;
    FOnNotify: TCollectionNotifyEvent<T>;
    function GetCapacity: SizeInt;
    procedure SetCapacity(NewCapacity: SizeInt);
    function Take(Action: TCollectionNotification): T;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
  public
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    procedure Enqueue(const Item: T);
    function Peek: T;
    function Dequeue: T;
    { Dequeues an item without freeing it. }
    function Extract: T;
    procedure Clear;
    procedure TrimExcess;
    function ToArray: TArray<T>; override;
    property Count: SizeInt read FCount;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  { A queue that frees the objects that it drops. }
  TObjectQueue<T: class> = class(TQueue<T>)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(constref Item: T; Action: TCollectionNotification); override;
  public
    constructor Create(AOwnsObjects: Boolean = True); overload;
    constructor Create(Source: TEnumerable<T>; AOwnsObjects: Boolean = True); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
  end;

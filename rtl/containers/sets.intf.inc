{ Sets of values of any type. }

type
  TCustomSet<T> = class abstract(TFpcCopyingEnumerable<T>)
  private
    FOnNotify: TCollectionNotifyEvent<T>;
  protected
    function GetCount: SizeInt; virtual; abstract;
    { Each tells whether it changed the set. }
    function Store(const Value: T): Boolean; virtual; abstract;
    function Drop(const Value: T; out Stored: T): Boolean; virtual; abstract;
    procedure Notify(const Value: T; Action: TCollectionNotification);
  public
    function Contains(const Value: T): Boolean; virtual; abstract;
    { Tells whether the value was new. }
    function Add(const Value: T): Boolean;
    { Tells whether all the values were new. }
    function AddRange(const Values: array of T): Boolean; overload;
    function AddRange(Source: TEnumerable<T>): Boolean; overload;
    { Tells whether the value was there. }
    function Remove(const Value: T): Boolean;
    function Extract(const Value: T): T;
    procedure Clear;
    procedure UnionWith(Other: TCustomSet<T>);
    procedure ExceptWith(Other: TCustomSet<T>);
    procedure IntersectWith(Other: TCustomSet<T>);
    procedure SymmetricExceptWith(Other: TCustomSet<T>);
    property Count: SizeInt read GetCount;
    property OnNotify: TCollectionNotifyEvent<T> read FOnNotify write FOnNotify;
  end;

  { A set in a hash table. }
  THashSet<T> = class(TCustomSet<T>)
  private
    FMembers: TDictionary<T, Boolean>;
  protected
    function GetCount: SizeInt; override;
    function Store(const Value: T): Boolean; override;
    function Drop(const Value: T; out Stored: T): Boolean; override;
  public
    constructor Create(const Comparer: IEqualityComparer<T> = nil); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Contains(const Value: T): Boolean; override;
    function ToArray: TArray<T>; override;
    procedure TrimExcess;
  end;

  { A set that enumerates in order. Its members lie in sorted runs, which split when they grow. }
  TSortedSet<T> = class(TCustomSet<T>)
  private
    FRuns: array of TArray<T>;
    FCount: SizeInt;
    FComparer: IComparer<T>;
    { Run and Index become where the value is or belongs. }
    function Find(const Value: T; out Run, Index: SizeInt): Boolean;
  protected
    function GetCount: SizeInt; override;
    function Store(const Value: T): Boolean; override;
    function Drop(const Value: T; out Stored: T): Boolean; override;
  public
    constructor Create(const Comparer: IComparer<T> = nil); overload;
    constructor Create(Source: TEnumerable<T>); overload;
    destructor Destroy; override;
    function Contains(const Value: T): Boolean; override;
    function ToArray: TArray<T>; override;
  end;

  TSortedHashSet<T> = class(TSortedSet<T>);

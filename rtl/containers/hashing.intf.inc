{ Dictionaries and sets. A comparer that is nil stands for the natural equality. }

type
  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(const AKey: TKey; const AValue: TValue): TPair<TKey, TValue>; static;
  end;

  { The keys or the values of a dictionary, as they were when it was asked for them. }
  TSnapshot<T> = record
    Items: TArray<T>;
    function Count: SizeInt;
    function GetEnumerator: TArrayEnumerator<T>;
    function ToArray: TArray<T>;
  end;

  { A hash table. }
  TDictionary<TKey, TValue> = class
  public type
    TDictionaryPair = TPair<TKey, TValue>;
  private
    { The entries lie densely in these four; FNext chains those of a bucket, counting from 1. }
    FKeys: array of TKey;
    FValues: array of TValue;
    FHashes, FNext: array of LongInt;
    FBuckets: array of LongInt;
    FCount: SizeInt;
    FComparer: IEqualityComparer<TKey>;
    function HashOf(const Key: TKey): LongInt;
    function SameKey(const A, B: TKey): Boolean;
    { The index of a key's entry, or -1. }
    function Find(const Key: TKey; Hash: LongInt): LongInt;
    function Require(const Key: TKey): LongInt;
    procedure Link(Index: LongInt);
    procedure Unlink(Index: LongInt);
    { Size is a power of two, or 0. }
    procedure Resize(Size: SizeInt);
    procedure Append(const Key: TKey; const Value: TValue; Hash: LongInt);
    { The last entry fills the gap. }
    function TakeOut(Index: LongInt): TDictionaryPair;
    function GetItem(const Key: TKey): TValue;
    procedure SetItem(const Key: TKey; const Value: TValue);
    procedure Replace(Index: LongInt; const Value: TValue);
    function GetKeys: TSnapshot<TKey>;
    function GetValues: TSnapshot<TValue>;
  protected
    { Called for what is removed or replaced, but not extracted. }
    procedure KeyRemoved(const Key: TKey); virtual;
    procedure ValueRemoved(const Value: TValue); virtual;
  public
    constructor Create(Capacity: SizeInt = 0; const Comparer: IEqualityComparer<TKey> = nil);
      overload;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    destructor Destroy; override;
    { Raises EListError if the key is there already. }
    procedure Add(const Key: TKey; const Value: TValue); overload;
    procedure Add(const Pair: TDictionaryPair); overload;
    function TryAdd(const Key: TKey; const Value: TValue): Boolean;
    procedure AddOrSetValue(const Key: TKey; const Value: TValue);
    function TryGetValue(const Key: TKey; out Value: TValue): Boolean;
    function ContainsKey(const Key: TKey): Boolean;
    function ContainsValue(const Value: TValue): Boolean;
    { Removes an entry without freeing it. }
    function ExtractPair(const Key: TKey): TDictionaryPair;
    procedure Remove(const Key: TKey);
    procedure Clear;
    function ToArray: TArray<TDictionaryPair>;
    function GetEnumerator: TArrayEnumerator<TDictionaryPair>;
    property Count: SizeInt read FCount;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Keys: TSnapshot<TKey> read GetKeys;
    property Values: TSnapshot<TValue> read GetValues;
  end;

  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>)
  end;

  { A dictionary that frees its keys or its values, which must then be objects. }
  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyRemoved(const Key: TKey); override;
    procedure ValueRemoved(const Value: TValue); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships = [];
      const Comparer: IEqualityComparer<TKey> = nil);
  end;

  { A set of values of any type. }
  THashSet<T> = class
  private
    FMembers: TDictionary<T, Boolean>;
    function GetCount: SizeInt;
  public
    constructor Create(const Comparer: IEqualityComparer<T> = nil);
    destructor Destroy; override;
    { Tells whether the value was new. }
    function Add(const Value: T): Boolean;
    { Tells whether the value was there. }
    function Remove(const Value: T): Boolean;
    function Contains(const Value: T): Boolean;
    procedure Clear;
    function ToArray: TArray<T>;
    function GetEnumerator: TArrayEnumerator<T>;
    procedure UnionWith(Other: THashSet<T>);
    procedure ExceptWith(Other: THashSet<T>);
    procedure IntersectWith(Other: THashSet<T>);
    procedure SymmetricExceptWith(Other: THashSet<T>);
    property Count: SizeInt read GetCount;
  end;

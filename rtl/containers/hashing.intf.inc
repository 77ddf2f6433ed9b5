{ Dictionaries. A comparer that is nil stands for the natural equality. }

type
  TDictionaryOwnerships = set of (doOwnsKeys, doOwnsValues);

  TPair<TKey, TValue> = record
    Key: TKey;
    Value: TValue;
    class function Create(const AKey: TKey; const AValue: TValue): TPair<TKey, TValue>; static;
  end;

  { The keys or the values of a dictionary. }
  TFpcColumn<T> = class(TFpcCopyingEnumerable<T>)
  private
    FItems: ^TArray<T>;
    FCount: PSizeInt;
    function GetCount: SizeInt;
  public
    constructor Create(var Items: TArray<T>; var ItemCount: SizeInt);
    function ToArray: TArray<T>; override;
    property Count: SizeInt read GetCount;
  end;

  { A hash table. }
  TDictionary<TKey, TValue> = class(TFpcCopyingEnumerable<TPair<TKey, TValue>>)
  public type
    TDictionaryPair = TPair<TKey, TValue>;
    TKeyCollection = TFpcColumn<TKey>;
    TValueCollection = TFpcColumn<TValue>;
    TPairEnumerator = TEnumerator<TDictionaryPair>;
    TKeyEnumerator = TEnumerator<TKey>;
    TValueEnumerator = TEnumerator<TValue>;
  private
    { The entries lie densely in these four; FNext chains those of a bucket, counting from 1. }
    FKeys: TArray<TKey>;
    FValues: TArray<TValue>;
    FHashes, FNext: array of LongInt;
    FBuckets: array of LongInt;
    FCount: SizeInt;
    FComparer: IEqualityComparer<TKey>;
    FOnKeyNotify: TCollectionNotifyEvent<TKey>;
    FOnValueNotify: TCollectionNotifyEvent<TValue>;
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
    function GetKeys: TKeyCollection;
    function GetValues: TValueCollection;
    function GetCapacity: SizeInt;
    procedure SetCapacity(Wanted: SizeInt);
  protected
    { Called when a key or a value has come or gone. }
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); virtual;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); virtual;
  public
    constructor Create(ACapacity: SizeInt = 0; const Comparer: IEqualityComparer<TKey> = nil);
      overload;
    constructor Create(const Comparer: IEqualityComparer<TKey>); overload;
    constructor Create(Source: TEnumerable<TDictionaryPair>;
      const Comparer: IEqualityComparer<TKey> = nil); overload;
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
    function ToArray: TArray<TDictionaryPair>; override;
    procedure TrimExcess;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property OnKeyNotify: TCollectionNotifyEvent<TKey> read FOnKeyNotify write FOnKeyNotify;
    property OnValueNotify: TCollectionNotifyEvent<TValue> read FOnValueNotify write FOnValueNotify;
    property Count: SizeInt read FCount;
    property Items[const Key: TKey]: TValue read GetItem write SetItem; default;
    property Keys: TKeyCollection read GetKeys;
    property Values: TValueCollection read GetValues;
  end;

  { A dictionary that frees its keys or its values, which must then be objects. }
  TObjectDictionary<TKey, TValue> = class(TDictionary<TKey, TValue>)
  private
    FOwnerships: TDictionaryOwnerships;
  protected
    procedure KeyNotify(constref Key: TKey; Action: TCollectionNotification); override;
    procedure ValueNotify(constref Value: TValue; Action: TCollectionNotification); override;
  public
    constructor Create(Ownerships: TDictionaryOwnerships = [];
      const Comparer: IEqualityComparer<TKey> = nil); overload;
    constructor Create(Ownerships: TDictionaryOwnerships; ACapacity: SizeInt;
      const Comparer: IEqualityComparer<TKey> = nil); overload;
  end;

  { Free Pascal hashes in several ways, which are one here. }
  THashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TFastHashMap<TKey, TValue> = class(TDictionary<TKey, TValue>);
  TObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);
  TFastObjectHashMap<TKey, TValue> = class(TObjectDictionary<TKey, TValue>);

{ Objects that can be assigned to one another, and collections of them. }

type
  {$push}{$M+}
  { An object whose content can be copied. }
  TPersistent = class(TObject, IFPObserved)
  private
    FObservers: TFPList;
  protected
    { What Assign falls back on when Dest does not know this class. }
    procedure AssignTo(Dest: TPersistent); virtual;
    function GetOwner: TPersistent; virtual;
    { Where a descendant adds data to store that is not a published property. }
    procedure DefineProperties(Filer: TFiler); virtual;
  public
    { Copies the content of Source. }
    procedure Assign(Source: TPersistent); virtual;
    function GetNamePath: AnsiString; virtual;
    destructor Destroy; override;
    procedure FPOAttachObserver(Observer: TObject);
    procedure FPODetachObserver(Observer: TObject);
    procedure FPONotifyObservers(Sender: TObject; Operation: TFPObservedOperation; Data: Pointer);
  end;
  {$pop}

  TPersistentClass = class of TPersistent;

  { Leaves counting to its owner, if that has interfaces. }
  TInterfacedPersistent = class(TPersistent, IInterface)
  private
    FOwnerInterface: IInterface;
  protected
    function _AddRef: LongInt;
    function _Release: LongInt;
  public
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; virtual;
    procedure AfterConstruction; override;
  end;

  TCollection = class;

  { An item, which belongs to its collection. }
  TCollectionItem = class(TPersistent)
  private
    FCollection: TCollection;
    FID: LongInt;
    function GetIndex: LongInt;
  protected
    procedure SetCollection(Value: TCollection); virtual;
    procedure Changed(AllItems: Boolean);
    function GetOwner: TPersistent; override;
    function GetDisplayName: AnsiString; virtual;
    procedure SetDisplayName(const Value: AnsiString); virtual;
    procedure SetIndex(Value: LongInt); virtual;
  public
    constructor Create(ACollection: TCollection); virtual;
    destructor Destroy; override;
    function GetNamePath: AnsiString; override;
    property Collection: TCollection read FCollection write SetCollection;
    property ID: LongInt read FID;
    property Index: LongInt read GetIndex write SetIndex;
    property DisplayName: AnsiString read GetDisplayName write SetDisplayName;
  end;

  TCollectionItemClass = class of TCollectionItem;
  TCollectionNotification = (cnAdded, cnExtracting, cnDeleting);
  TCollectionSortCompare = function(Item1, Item2: TCollectionItem): LongInt;

  TCollectionEnumerator = class(TFPListEnumerator)
  public
    function GetCurrent: TCollectionItem;
    property Current: TCollectionItem read GetCurrent;
  end;

  { Makes and owns items of one class. }
  TCollection = class(TPersistent)
  private
    FItemClass: TCollectionItemClass;
    FItems: TFPList;
    FUpdateCount, FNextID: LongInt;
    function GetCount: LongInt;
    procedure InsertItem(Item: TCollectionItem);
    procedure RemoveItem(Item: TCollectionItem);
  protected
    procedure Changed;
    function GetItem(Index: LongInt): TCollectionItem;
    procedure SetItem(Index: LongInt; Value: TCollectionItem);
    { These three are for descendants to react in. }
    procedure SetItemName(Item: TCollectionItem); virtual;
    procedure Update(Item: TCollectionItem); virtual;
    procedure Notify(Item: TCollectionItem; Action: TCollectionNotification); virtual;
    property UpdateCount: LongInt read FUpdateCount;
  public
    constructor Create(AItemClass: TCollectionItemClass);
    destructor Destroy; override;
    function Owner: TPersistent;
    function Add: TCollectionItem;
    function Insert(Index: LongInt): TCollectionItem;
    procedure Assign(Source: TPersistent); override;
    procedure BeginUpdate; virtual;
    procedure EndUpdate; virtual;
    procedure Clear;
    procedure Delete(Index: LongInt);
    function GetEnumerator: TCollectionEnumerator;
    function FindItemID(ID: LongInt): TCollectionItem;
    procedure Exchange(Index1, Index2: LongInt);
    procedure Move(CurIndex, NewIndex: LongInt);
    procedure Sort(Compare: TCollectionSortCompare);
    property Count: LongInt read GetCount;
    property ItemClass: TCollectionItemClass read FItemClass;
    property Items[Index: LongInt]: TCollectionItem read GetItem write SetItem;
  end;

  TOwnedCollection = class(TCollection)
  private
    FOwner: TPersistent;
  protected
    function GetOwner: TPersistent; override;
  public
    constructor Create(AOwner: TPersistent; AItemClass: TCollectionItemClass);
  end;

{ The registered class with a name, or nil. }
function GetClass(const Name: AnsiString): TPersistentClass;
{ The registered class with a name. Raises EClassNotFound if there is none. }
function FindClass(const Name: AnsiString): TPersistentClass;
{ Lets a class and its ancestors be found by name. }
procedure RegisterClass(AClass: TPersistentClass);
procedure RegisterClasses(const List: array of TPersistentClass);
{ Undoes RegisterClass. }
procedure UnRegisterClass(AClass: TPersistentClass);
{ Undoes RegisterClasses. }
procedure UnRegisterClasses(const List: array of TPersistentClass);
{ Makes GetClass and FindClass know a class by another name. }
procedure RegisterClassAlias(AClass: TPersistentClass; const Alias: AnsiString);

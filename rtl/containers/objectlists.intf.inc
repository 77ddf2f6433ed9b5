{ Lists of objects, components and classes. }

type
  TObjectListCallback = procedure(Item: TObject; Argument: Pointer) of object;
  TObjectListStaticCallback = procedure(Item: TObject; Argument: Pointer);

  { A list that frees its objects, and tells its descendants what comes and goes. }
  TObjectList = class(Classes.TList)
  private
    FOwnsObjects: Boolean;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    function GetItem(Index: LongInt): TObject;
    procedure SetItem(Index: LongInt; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Extract(Item: TObject): TObject;
    function First: TObject;
    function Last: TObject;
    { The first object from Start on that is of a class, or unless Exact of a descendant, or -1. }
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: LongInt = 0): LongInt;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetItem write SetItem; default;
  end;

  { A list that frees its objects. }
  TFPObjectList = class
  private
    FList: TFPList;
    FOwnsObjects: Boolean;
    procedure Drop(Item: TObject);
    function GetCount: LongInt;
    procedure SetCount(NewCount: LongInt);
  protected
    function GetItem(Index: LongInt): TObject;
    procedure SetItem(Index: LongInt; Item: TObject);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
  public
    constructor Create(FreeObjects: Boolean = True);
    destructor Destroy; override;
    procedure Clear;
    function Add(Item: TObject): LongInt;
    procedure Insert(Index: LongInt; Item: TObject);
    procedure Delete(Index: LongInt);
    function Remove(Item: TObject): LongInt;
    { Removes an object without freeing it. }
    function Extract(Item: TObject): TObject;
    procedure Exchange(Index1, Index2: LongInt);
    procedure Move(CurIndex, NewIndex: LongInt);
    function Expand: TFPObjectList;
    function IndexOf(Item: TObject): LongInt;
    { The first object from Start on that is of a class, or unless Exact of a descendant, or -1. }
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: LongInt = 0): LongInt;
    function First: TObject;
    function Last: TObject;
    procedure Assign(Source: TFPObjectList);
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    function GetEnumerator: TFPListEnumerator;
    procedure ForEachCall(Callback: TObjectListCallback; Argument: Pointer); overload;
    procedure ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer); overload;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetItem write SetItem; default;
    property List: TFPList read FList;
  end;

  { A list from which a component goes when it is destroyed. }
  TComponentList = class(TObjectList)
  private
    FWatcher: TComponent;
  protected
    procedure Notify(Item: Pointer; Action: TListNotification); override;
    function GetItems(Index: LongInt): TComponent;
    procedure SetItems(Index: LongInt; Item: TComponent);
  public
    destructor Destroy; override;
    function Extract(Item: TComponent): TComponent;
    function First: TComponent;
    function Last: TComponent;
    property Items[Index: LongInt]: TComponent read GetItems write SetItems; default;
  end;

  TClassList = class(Classes.TList)
  protected
    function GetItems(Index: LongInt): TClass;
    procedure SetItems(Index: LongInt; Item: TClass);
  public
    function Extract(Item: TClass): TClass;
    function First: TClass;
    function Last: TClass;
    property Items[Index: LongInt]: TClass read GetItems write SetItems; default;
  end;

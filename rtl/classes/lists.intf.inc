{ Lists of pointers. }

type
  TPointerList = array[0..MaxListSize - 1] of Pointer;
  PPointerList = ^TPointerList;
  TListSortCompare = function(Item1, Item2: Pointer): LongInt;
  TListAssignOp = (laCopy, laAnd, laOr, laXor, laSrcUnique, laDestUnique);
  TListNotification = (lnAdded, lnExtracted, lnDeleted);

  TFPList = class;

  TFPListEnumerator = class
  private
    FList: TFPList;
    FPosition: LongInt;
  public
    constructor Create(AList: TFPList);
    function GetCurrent: Pointer;
    function MoveNext: Boolean;
    property Current: Pointer read GetCurrent;
  end;

  TListEnumerator = TFPListEnumerator;

  { A list of pointers. }
  TFPList = class
  private
    FItems: array of Pointer;
    FCount: LongInt;
    function GetCapacity: LongInt;
    function GetList: PPointerList;
    { Adds the items of Source that Filter has, or those that it lacks. }
    procedure AddFiltered(Source, Filter: TFPList; Shared: Boolean);
  protected
    procedure CheckIndex(Index: LongInt);
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure SetCapacity(NewCapacity: LongInt);
    procedure SetCount(NewCount: LongInt);
  public
    type TDirection = Types.TDirection;
    class procedure Error(const Msg: AnsiString; Data: PtrInt);
    { Makes room for one more item. }
    function Expand: TFPList;
    function Add(Item: Pointer): LongInt;
    procedure AddList(Other: TFPList);
    procedure Clear;
    procedure Delete(Index: LongInt);
    procedure Insert(Index: LongInt; Item: Pointer);
    procedure Move(CurIndex, NewIndex: LongInt);
    procedure Exchange(Index1, Index2: LongInt);
    { Removes an item and returns it, or nil if it is not there. }
    function Extract(Item: Pointer): Pointer;
    function Remove(Item: Pointer): LongInt;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TFPListEnumerator;
    function IndexOf(Item: Pointer): LongInt;
    function IndexOfItem(Item: Pointer; Direction: TDirection): LongInt;
    { Combines this list with ListA, or else ListA with ListB. }
    procedure Assign(ListA: TFPList; Operation: TListAssignOp = laCopy; ListB: TFPList = nil);
    { Removes the items that are nil. }
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    { Calls a procedure for each item that is not nil. }
    procedure ForEachCall(Callback: TListCallback; Argument: Pointer); overload;
    procedure ForEachCall(Callback: TListStaticCallback; Argument: Pointer); overload;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read FCount write SetCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;

  { A list of pointers that tells its descendants what comes and goes. }
  TList = class
  private
    FList: TFPList;
  protected
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    procedure Grow; virtual;
    { Called when an item that is not nil has come or gone. }
    procedure Notify(Item: Pointer; Action: TListNotification); virtual;
    procedure Announce(Item: Pointer; Action: TListNotification);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
    function GetCount: LongInt;
    procedure SetCount(NewCount: LongInt);
    function GetList: PPointerList;
  public
    constructor Create;
    destructor Destroy; override;
    class procedure Error(const Msg: AnsiString; Data: PtrInt); virtual;
    function Add(Item: Pointer): LongInt;
    procedure AddList(Other: TList);
    procedure Clear; virtual;
    procedure Delete(Index: LongInt);
    procedure Insert(Index: LongInt; Item: Pointer);
    function Extract(Item: Pointer): Pointer;
    function Remove(Item: Pointer): LongInt;
    procedure Exchange(Index1, Index2: LongInt);
    procedure Move(CurIndex, NewIndex: LongInt);
    function Expand: TList;
    function First: Pointer;
    function Last: Pointer;
    function GetEnumerator: TListEnumerator;
    function IndexOf(Item: Pointer): LongInt;
    procedure Pack;
    procedure Sort(Compare: TListSortCompare);
    { Combines this list with ListA, or else ListA with ListB. }
    procedure Assign(ListA: TList; Operation: TListAssignOp = laCopy; ListB: TList = nil);
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read GetCount write SetCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
    property List: PPointerList read GetList;
  end;

  { A list that threads share. }
  TThreadList = class
  private
    FList: TList;
    FLock: TRTLCriticalSection;
    FDuplicates: TDuplicates;
  public
    constructor Create;
    destructor Destroy; override;
    { The list, which no other thread can reach until UnlockList. }
    function LockList: TList;
    procedure UnlockList;
    procedure Add(Item: Pointer);
    procedure Clear;
    procedure Remove(Item: Pointer);
    property Duplicates: TDuplicates read FDuplicates write FDuplicates;
  end;

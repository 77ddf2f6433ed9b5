{ A list that counts the interfaces it holds. }

type
  IInterfaceList = interface
    ['{285DEA8A-B865-11D1-AAA7-00C04FB17A72}']
    function Get(Index: LongInt): IUnknown;
    function GetCount: LongInt;
    procedure Put(Index: LongInt; Item: IUnknown);
    procedure SetCount(NewCount: LongInt);
    function Add(Item: IUnknown): LongInt;
    procedure Clear;
    procedure Delete(Index: LongInt);
    procedure Exchange(Index1, Index2: LongInt);
    function First: IUnknown;
    function Last: IUnknown;
    function IndexOf(const Item: IUnknown): LongInt;
    procedure Insert(Index: LongInt; Item: IUnknown);
    function Remove(Item: IUnknown): LongInt;
    procedure Lock;
    procedure Unlock;
    property Count: LongInt read GetCount write SetCount;
    property Items[Index: LongInt]: IUnknown read Get write Put; default;
  end;

  TInterfaceListEnumerator = class
  private
    FItems: array of IUnknown;
    FPosition: LongInt;
  public
    function GetCurrent: IUnknown;
    function MoveNext: Boolean;
    property Current: IUnknown read GetCurrent;
  end;

  TInterfaceList = class(TInterfacedObject, IInterfaceList)
  private
    FItems: array of IUnknown;
    FLock: TRTLCriticalSection;
    procedure CheckIndex(Index: LongInt);
  protected
    function Get(Index: LongInt): IUnknown;
    procedure Put(Index: LongInt; Item: IUnknown);
    function GetCount: LongInt;
    procedure SetCount(NewCount: LongInt);
  public
    constructor Create;
    { Threads that share a list use it between these two. }
    procedure Lock;
    procedure Unlock;
    function Add(Item: IUnknown): LongInt;
    procedure Clear;
    procedure Delete(Index: LongInt);
    procedure Insert(Index: LongInt; Item: IUnknown);
    procedure Exchange(Index1, Index2: LongInt);
    function GetEnumerator: TInterfaceListEnumerator;
    function First: IUnknown;
    function Last: IUnknown;
    function IndexOf(const Item: IUnknown): LongInt;
    function Remove(Item: IUnknown): LongInt;
    property Count: LongInt read GetCount write SetCount;
    property Items[Index: LongInt]: IUnknown read Get write Put; default;
  end;

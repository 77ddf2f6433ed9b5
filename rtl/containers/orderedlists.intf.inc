{ Stacks and queues of pointers and objects. }

type
  { Gives out the last item of List. A descendant says where an item goes in. }
  TOrderedList = class
  private
    FList: Classes.TList;
    { A queue's newest items, which go before the others when List is next needed. }
    FWaiting: TFPList;
    function GetList: Classes.TList;
  protected
    procedure PushItem(Item: Pointer); virtual; abstract;
    function PeekItem: Pointer; virtual;
    function PopItem: Pointer; virtual;
    property List: Classes.TList read GetList;
  public
    constructor Create;
    function Count: LongInt;
    function AtLeast(Wanted: LongInt): Boolean;
    function Push(Item: Pointer): Pointer;
    { Nil if there is no item. }
    function Peek: Pointer;
    function Pop: Pointer;
  end;

  { Last in, first out. }
  TStack = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  { First in, first out. }
  TQueue = class(TOrderedList)
  protected
    procedure PushItem(Item: Pointer); override;
  end;

  TObjectStack = class(TStack)
  public
    function Push(Item: TObject): TObject;
    function Peek: TObject;
    function Pop: TObject;
  end;

  TObjectQueue = class(TQueue)
  public
    function Push(Item: TObject): TObject;
    function Peek: TObject;
    function Pop: TObject;
  end;

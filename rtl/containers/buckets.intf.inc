{ Data by pointer. }

type
  TBucketProc = procedure(Info, Item, Data: Pointer; out Continue: Boolean);
  TBucketProcObject = procedure(Item, Data: Pointer; out Continue: Boolean) of object;
  TBucketListSizes = (bl2, bl4, bl8, bl16, bl32, bl64, bl128, bl256);
  TFpcPointerMap = specialize TDictionary<Pointer, Pointer>;

  TCustomBucketList = class
  private
    FEntries: TFpcPointerMap;
    function Entries: TFpcPointerMap;
    function GetData(Item: Pointer): Pointer;
    procedure SetData(Item: Pointer; const Value: Pointer);
  public
    procedure Clear;
    { Raises EListError if the item is there already. }
    function Add(Item, AData: Pointer): Pointer;
    procedure Assign(Source: TCustomBucketList);
    function Exists(Item: Pointer): Boolean;
    function Find(Item: Pointer; out AData: Pointer): Boolean;
    { Returns the item's data, or nil. }
    function Remove(Item: Pointer): Pointer;
    { Visits the entries until the procedure clears Continue, and tells whether it never did. }
    function ForEach(Visit: TBucketProc; Info: Pointer = nil): Boolean; overload;
    function ForEach(Visit: TBucketProcObject): Boolean; overload;
    property Data[Item: Pointer]: Pointer read GetData write SetData; default;
  end;

  TBucketList = class(TCustomBucketList)
  public
    { The table grows from the size given. }
    constructor Create(Size: TBucketListSizes = bl16);
  end;

  TObjectBucketList = class(TBucketList)
  protected
    function GetData(Item: TObject): TObject;
    procedure SetData(Item: TObject; const Value: TObject);
  public
    function Add(Item, AData: TObject): TObject;
    function Remove(Item: TObject): TObject;
    property Data[Item: TObject]: TObject read GetData write SetData; default;
  end;

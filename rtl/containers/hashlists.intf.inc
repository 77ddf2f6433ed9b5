{ Lists whose items are also found by name. }

type
  TFpcNameIndex = specialize TDictionary<AnsiString, LongInt>;

  { Pointers with names, in the order in which they were added. }
  TFPHashList = class
  private
    FNames: array of AnsiString;
    FItems: array of Pointer;
    FCount: LongInt;
    { Only a long list has one, from a search until a deletion shifts the positions. }
    FIndex: TFpcNameIndex;
    FOwnsObjects: Boolean;
    procedure CheckIndex(Index: LongInt);
    procedure Drop(Item: Pointer);
    function Get(Index: LongInt): Pointer;
    procedure Put(Index: LongInt; Item: Pointer);
    function GetCapacity: LongInt;
    procedure SetCapacity(NewCapacity: LongInt);
    procedure SetCount(NewCount: LongInt);
  public
    destructor Destroy; override;
    function Add(const Name: AnsiString; Item: Pointer): LongInt;
    procedure Clear;
    procedure Delete(Index: LongInt);
    function NameOfIndex(Index: LongInt): AnsiString;
    function IndexOf(Item: Pointer): LongInt;
    function Remove(Item: Pointer): LongInt;
    function FindIndexOf(const Name: AnsiString): LongInt;
    function Find(const Name: AnsiString): Pointer;
    { Removes an item without freeing it. }
    function Extract(Item: Pointer): Pointer;
    function Rename(const OldName, NewName: AnsiString): LongInt;
    class procedure Error(const Message: AnsiString; Data: PtrInt);
    { Makes room for one more item. }
    function Expand: TFPHashList;
    function HashOfIndex(Index: LongInt): LongWord;
    function FindWithHash(const Name: AnsiString; Hash: LongWord): Pointer;
    { Removes the items that are nil. }
    procedure Pack;
    procedure ForEachCall(Callback: TListCallback; Argument: Pointer); overload;
    procedure ForEachCall(Callback: TListStaticCallback; Argument: Pointer); overload;
    property Capacity: LongInt read GetCapacity write SetCapacity;
    property Count: LongInt read FCount write SetCount;
    property Items[Index: LongInt]: Pointer read Get write Put; default;
  end;

  { Objects with names, which it frees. }
  TFPHashObjectList = class(TFPHashList)
  private
    function GetObject(Index: LongInt): TObject;
    procedure SetObject(Index: LongInt; Item: TObject);
  public
    constructor Create(FreeObjects: Boolean = True);
    function Find(const Name: AnsiString): TObject;
    function Extract(Item: TObject): TObject;
    { The first object from Start on that is of a class, or unless Exact of a descendant, or -1. }
    function FindInstanceOf(AClass: TClass; Exact: Boolean = True; Start: LongInt = 0): LongInt;
    procedure ForEachCall(Callback: TObjectListCallback; Argument: Pointer); overload;
    procedure ForEachCall(Callback: TObjectListStaticCallback; Argument: Pointer); overload;
    property OwnsObjects: Boolean read FOwnsObjects write FOwnsObjects;
    property Items[Index: LongInt]: TObject read GetObject write SetObject; default;
  end;

  { An object that knows its name in a list. }
  TFPHashObject = class
  private
    FOwner: TFPHashObjectList;
    FName: ShortString;
  protected
    function GetName: ShortString; virtual;
    function GetHash: LongWord; virtual;
  public
    constructor CreateNotOwned;
    constructor Create(Owner: TFPHashObjectList; const AName: ShortString);
    { Adds the object to another list. }
    procedure ChangeOwner(Owner: TFPHashObjectList);
    procedure ChangeOwnerAndName(Owner: TFPHashObjectList; const AName: ShortString);
    procedure Rename(const NewName: ShortString);
    property Name: ShortString read GetName;
    property Hash: LongWord read GetHash;
  end;

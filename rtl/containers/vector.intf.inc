{ The storage of the generic lists. Those of Generics.Collections have an ancestor besides. }

type
  TCollectionNotification = (cnAdded, cnRemoved, cnExtracted);

  TFpcVector<T> = class{$ifdef Enumerable}(TEnumerable<T>){$endif}
  private
    procedure Grow;
    procedure Shift(Source, Target, Number: SizeInt);
  protected
    { Items from FCount on are empty. }
    FItems: array of T;
    FCount: SizeInt;
    procedure IndexError(Index: SizeInt); virtual; abstract;
    function CompareAt(A, B: SizeInt): LongInt; virtual; abstract;
    { Called when an item has come or gone. }
    procedure Notify(constref Item: T; Action: TCollectionNotification); virtual;
    procedure CheckIndex(Index: SizeInt);
    function GetItem(Index: SizeInt): T;
    procedure SetItem(Index: SizeInt; const Item: T);
    function GetCapacity: SizeInt;
    procedure SetCapacity(NewCapacity: SizeInt);
    procedure SetCount(NewCount: SizeInt);
    function Append(const Item: T): SizeInt;
    procedure InsertAt(Index: SizeInt; const Item: T);
    function RemoveAt(Index: SizeInt; Action: TCollectionNotification): T;
    procedure RemoveRange(Index, Number: SizeInt);
    { Sorts by CompareAt. }
    procedure SortItems;
  public
    destructor Destroy; override;
    procedure Clear;
    procedure Delete(Index: SizeInt);
    procedure Exchange(Index1, Index2: SizeInt); virtual;
    procedure Move(CurIndex, NewIndex: SizeInt); virtual;
    property Capacity: SizeInt read GetCapacity write SetCapacity;
    property Count: SizeInt read FCount write SetCount;
  end;

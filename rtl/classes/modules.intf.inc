{ Components that hold others. }

type
  { Holds components that have no visible part. A descendant loads them from its form file. }
  TDataModule = class(TComponent)
  private
    FOnCreate, FOnDestroy: TNotifyEvent;
    FDesignOffset, FDesignSize: TPoint;
    FDesignPPI: LongInt;
    FOldCreateOrder: Boolean;
    procedure ReadHeight(Reader: TReader);
    procedure WriteHeight(Writer: TWriter);
    procedure ReadOffsetX(Reader: TReader);
    procedure WriteOffsetX(Writer: TWriter);
    procedure ReadOffsetY(Reader: TReader);
    procedure WriteOffsetY(Writer: TWriter);
    procedure ReadWidth(Reader: TReader);
    procedure WriteWidth(Writer: TWriter);
    procedure ReadPPI(Reader: TReader);
    procedure WritePPI(Writer: TWriter);
  protected
    procedure DefineProperties(Filer: TFiler); override;
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
    procedure DoCreate; virtual;
    procedure DoDestroy; virtual;
    { Passes an exception from OnCreate to the application, if there is one. }
    function HandleCreateException: Boolean; virtual;
  public
    constructor Create(AOwner: TComponent); override;
    { Makes an empty one. }
    constructor CreateNew(AOwner: TComponent); overload;
    constructor CreateNew(AOwner: TComponent; CreateMode: LongInt); overload; virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
    property DesignOffset: TPoint read FDesignOffset write FDesignOffset;
    property DesignSize: TPoint read FDesignSize write FDesignSize;
    property DesignPPI: LongInt read FDesignPPI write FDesignPPI;
  published
    property OnCreate: TNotifyEvent read FOnCreate write FOnCreate;
    property OnDestroy: TNotifyEvent read FOnDestroy write FOnDestroy;
    { Whether the events come within the constructor and the destructor. }
    property OldCreateOrder: Boolean read FOldCreateOrder write FOldCreateOrder;
  end;

  TDataModuleClass = class of TDataModule;

  { Gives Reference its earlier content back when it is destroyed. }
  TRecall = class
  private
    FStorage, FReference: TPersistent;
  public
    constructor Create(Storage, AReference: TPersistent);
    destructor Destroy; override;
    procedure Store;
    procedure Forget;
    property Reference: TPersistent read FReference;
  end;

var
  { Set by a designer, to learn of the components in a package. }
  RegisterComponentsProc: procedure(const Page: AnsiString; List: array of TComponentClass);
  ApplicationHandleException: TNotifyEvent;
  ApplicationShowException: procedure(E: Exception) of object;
  { Set by an application, to learn of the data modules that come and go. }
  AddDataModule, RemoveDataModule: procedure(Module: TDataModule) of object;

{ Passes classes on to RegisterComponentsProc. }
procedure RegisterComponents(const Page: AnsiString; const List: array of TComponentClass);
{ The component at a path of names with dots between, or nil. }
function FindNestedComponent(Root: TComponent; const Path: AnsiString): TComponent;
{ Whether two collections would be stored alike. }
function CollectionsEqual(A, B: TCollection; RootOfA: TComponent = nil;
  RootOfB: TComponent = nil): Boolean;

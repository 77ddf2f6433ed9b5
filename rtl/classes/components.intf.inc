{ Components: named objects that own one another. }

type
  TOperation = (opInsert, opRemove);
  TComponentState = set of (csLoading, csReading, csWriting, csDestroying, csDesigning, csAncestor,
    csUpdating, csFixups, csFreeNotification, csInline, csDesignInstance);
  TComponentStyle = set of (csInheritable, csCheckPropAvail, csSubComponent, csTransient);
  TComponentName = AnsiString;

  TComponentClass = class of TComponent;
  TGetChildProc = procedure(Child: TComponent) of object;

  { Gives the component behind an interface. }
  IInterfaceComponentReference = interface
    ['{3FEEC8E1-E400-4A24-BCAC-1F01476439B1}']
    function GetComponent: TComponent;
  end;

  TComponentEnumerator = class(TFPListEnumerator)
  public
    function GetCurrent: TComponent;
    property Current: TComponent read GetCurrent;
  end;

  { Frees the components that it owns. Its interfaces are not counted. }
  TComponent = class(TPersistent, IInterface, IInterfaceComponentReference)
  private
    FOwner: TComponent;
    FName: TComponentName;
    FTag: PtrInt;
    FDesignInfo: LongInt;
    FComponents, FWatchers: TFPList;
    FComponentState: TComponentState;
    function GetComponent(Index: LongInt): TComponent;
    function Itself: TComponent;
    function IInterfaceComponentReference.GetComponent = Itself;
    function GetComponentCount: LongInt;
    function GetComponentIndex: LongInt;
    procedure SetComponentIndex(Value: LongInt);
    { Sets the owner's published field that has this component's name. }
    procedure SetReference(Value: TComponent);
    procedure SetState(const State: TComponentState; IsOn: Boolean);
    { Each half of DesignInfo is stored as a coordinate. }
    procedure ReadLeft(Reader: TReader);
    procedure ReadTop(Reader: TReader);
    procedure WriteLeft(Writer: TWriter);
    procedure WriteTop(Writer: TWriter);
  protected
    FComponentStyle: TComponentStyle;
    procedure ChangeName(const NewName: TComponentName);
    { A component has no children unless a descendant says so. }
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); virtual;
    procedure DefineProperties(Filer: TFiler); override;
    { The owner and the parent of the children being read. A nil owner stands for the root. }
    function GetChildOwner: TComponent; virtual;
    function GetChildParent: TComponent; virtual;
    { Where a parent learns that an inherited child has moved. }
    procedure SetChildOrder(Child: TComponent; Order: LongInt); virtual;
    procedure ReadState(Reader: TReader); virtual;
    { Called by a designer on a component that it has made. }
    procedure PaletteCreated; virtual;
    procedure SetAncestor(Value: Boolean);
    procedure SetDesigning(Value: Boolean; WithComponents: Boolean = True);
    procedure SetDesignInstance(Value: Boolean);
    procedure SetInline(Value: Boolean);
    function GetOwner: TPersistent; override;
    { Where a component that is being loaded learns its parent. }
    procedure SetParentComponent(Parent: TComponent); virtual;
    procedure Loading; virtual;
    procedure Loaded; virtual;
    procedure Updating; virtual;
    procedure Updated; virtual;
    { Called when a component joins or leaves the owner, or a watched one is destroyed. }
    procedure Notification(Component: TComponent; Operation: TOperation); virtual;
    procedure SetName(const NewName: TComponentName); virtual;
    procedure ValidateRename(Component: TComponent; const CurName, NewName: AnsiString); virtual;
    procedure ValidateContainer(Component: TComponent); virtual;
    { A descendant raises an exception here to refuse a component. }
    procedure ValidateInsert(Component: TComponent); virtual;
    function QueryInterface(constref IID: TGuid; out Obj): LongInt; virtual;
    function _AddRef: LongInt;
    function _Release: LongInt;
  public
    constructor Create(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure BeforeDestruction; override;
    procedure DestroyComponents;
    procedure Destroying;
    function FindComponent(const AName: AnsiString): TComponent;
    { Makes each of the two components hear of the other's end. }
    procedure FreeNotification(Component: TComponent);
    procedure RemoveFreeNotification(Component: TComponent);
    function GetEnumerator: TComponentEnumerator;
    function GetNamePath: AnsiString; override;
    function GetParentComponent: TComponent; virtual;
    function HasParent: Boolean; virtual;
    procedure InsertComponent(Component: TComponent);
    procedure RemoveComponent(Component: TComponent);
    procedure SetSubComponent(IsSubComponent: Boolean);
    procedure WriteState(Writer: TWriter); virtual;
    { Applies an action to this component, if the action handles it. }
    function ExecuteAction(Action: TBasicAction): Boolean; virtual;
    function UpdateAction(Action: TBasicAction): Boolean; virtual;
    function IsImplementorOf(const Intf: IInterface): Boolean;
    { Starts or stops watching the component behind an interface. }
    procedure ReferenceInterface(const Intf: IInterface; Operation: TOperation);
    property DesignInfo: LongInt read FDesignInfo write FDesignInfo;
    property Components[Index: LongInt]: TComponent read GetComponent;
    property ComponentCount: LongInt read GetComponentCount;
    property ComponentIndex: LongInt read GetComponentIndex write SetComponentIndex;
    property ComponentState: TComponentState read FComponentState;
    property ComponentStyle: TComponentStyle read FComponentStyle;
    property Owner: TComponent read FOwner;
  published
    property Name: TComponentName read FName write SetName stored False;
    property Tag: PtrInt read FTag write FTag default 0;
  end;

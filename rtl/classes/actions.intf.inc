{ Commands that several controls can share. }

type

  { Ties a client, such as a menu item, to an action. }
  TBasicActionLink = class
  private
    FOnChange: TNotifyEvent;
  protected
    FAction: TBasicAction;
    { For descendants to remember their client in. }
    procedure AssignClient(AClient: TObject); virtual;
    procedure Change; virtual;
    function IsOnExecuteLinked: Boolean; virtual;
    procedure SetAction(Value: TBasicAction); virtual;
    { For descendants to pass the action's new handler on in. }
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
  public
    constructor Create(AClient: TObject); virtual;
    destructor Destroy; override;
    { Carries the action out on behalf of a component. }
    function Execute(AComponent: TComponent = nil): Boolean; virtual;
    function Update: Boolean; virtual;
    property Action: TBasicAction read FAction write SetAction;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
  end;

  { A command, with the handlers that carry it out and keep it current. }
  TBasicAction = class(TComponent)
  private
    FActionComponent: TComponent;
    FOnChange, FOnExecute, FOnUpdate: TNotifyEvent;
    function Fire(Handler: TNotifyEvent): Boolean;
  protected
    FClients: TFPList;
    procedure Change; virtual;
    procedure SetOnExecute(Value: TNotifyEvent); virtual;
    property OnChange: TNotifyEvent read FOnChange write FOnChange;
  public
    constructor Create(AOwner: TComponent); override;
    destructor Destroy; override;
    { Descendants that work on a target override these three. }
    function HandlesTarget(Target: TObject): Boolean; virtual;
    procedure UpdateTarget(Target: TObject); virtual;
    procedure ExecuteTarget(Target: TObject); virtual;
    { Calls OnExecute, and returns whether there is one. }
    function Execute: Boolean; virtual;
    { Calls OnUpdate, and returns whether there is one. }
    function Update: Boolean; virtual;
    procedure RegisterChanges(Value: TBasicActionLink);
    procedure UnRegisterChanges(Value: TBasicActionLink);
    property ActionComponent: TComponent read FActionComponent write FActionComponent;
    property OnExecute: TNotifyEvent read FOnExecute write SetOnExecute;
    property OnUpdate: TNotifyEvent read FOnUpdate write FOnUpdate;
  end;

  TBasicActionClass = class of TBasicAction;
  TBasicActionLinkClass = class of TBasicActionLink;

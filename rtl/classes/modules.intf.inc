{ Components in files, and the ones that hold others. }

type
  { Holds components that have no visible part. }
  TDataModule = class(TComponent)
  private
    FOnCreate, FOnDestroy: TNotifyEvent;
  protected
    procedure GetChildren(Proc: TGetChildProc; Root: TComponent); override;
  public
    constructor Create(AOwner: TComponent); override;
    constructor CreateNew(AOwner: TComponent); virtual;
    destructor Destroy; override;
    procedure AfterConstruction; override;
    procedure BeforeDestruction; override;
  published
    property OnCreate: TNotifyEvent read FOnCreate write FOnCreate;
    property OnDestroy: TNotifyEvent read FOnDestroy write FOnDestroy;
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
function CollectionsEqual(A, B: TCollection): Boolean;
{ Stores a component in a file, with the header of a resource. }
procedure WriteComponentResFile(const FileName: AnsiString; Instance: TComponent);
{ Loads what WriteComponentResFile stored. }
function ReadComponentResFile(const FileName: AnsiString; Instance: TComponent): TComponent;
{ ObjectBinaryToText and ObjectTextToBinary for a component with the header of a resource. }
procedure ObjectResourceToText(Source, Target: TStream);
procedure ObjectTextToResource(Source, Target: TStream);

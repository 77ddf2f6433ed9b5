{ Types of one's own for Variants. }

const
  CMinVarType = $100;
  CMaxVarType = $FFF;
  CIncVarType = $F;
  CFirstUserType = CMinVarType + CIncVarType;
  CMaxNumberOfCustomVarTypes = CMaxVarType - CMinVarType;

type
  TVarCompareResult = (crLessThan, crEqual, crGreaterThan);
  TVarDataArray = array of TVarData;

  { An instance handles the Variants whose type is its VarType. }
  TCustomVariantType = class(TObject, IInterface)
  private
    FVarType: TVarType;
  protected
    function QueryInterface(constref IID: TGUID; out Obj): HResult; virtual;
    function _AddRef: LongInt;
    function _Release: LongInt;
    { Clear and Copy for a type whose data owns nothing. }
    procedure SimplisticClear(var V: TVarData);
    procedure SimplisticCopy(var Dest: TVarData; const Source: TVarData; Indirect: Boolean = False);
    procedure RaiseInvalidOp;
    procedure RaiseCastError;
    procedure RaiseDispError;
    { The type that the other operand should have. As in Free Pascal, operators do not ask. }
    function LeftPromotion(const V: TVarData; const Operation: TVarOp;
      out RequiredVarType: TVarType): Boolean; virtual;
    function RightPromotion(const V: TVarData; const Operation: TVarOp;
      out RequiredVarType: TVarType): Boolean; virtual;
    { The type that CastToOle gives. }
    function OlePromotion(const V: TVarData; out RequiredVarType: TVarType): Boolean; virtual;
    { Runs a late-bound call. Params holds the address of a Variant for each argument. }
    procedure DispInvoke(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc;
      Params: Pointer); virtual;
    { What the routines for Variants do, on their data. }
    procedure VarDataInit(var Dest: TVarData);
    procedure VarDataClear(var Dest: TVarData);
    procedure VarDataCopy(var Dest: TVarData; const Source: TVarData);
    procedure VarDataCopyNoInd(var Dest: TVarData; const Source: TVarData);
    procedure VarDataCast(var Dest: TVarData; const Source: TVarData);
    procedure VarDataCastTo(var Dest: TVarData; const Source: TVarData; const VType: TVarType);
      overload;
    procedure VarDataCastTo(var Dest: TVarData; const VType: TVarType); overload;
    procedure VarDataCastToOleStr(var Dest: TVarData);
    procedure VarDataFromStr(var V: TVarData; const Value: AnsiString);
    procedure VarDataFromOleStr(var V: TVarData; const Value: WideString);
    function VarDataToStr(const V: TVarData): AnsiString;
    function VarDataIsEmptyParam(const V: TVarData): Boolean;
    function VarDataIsByRef(const V: TVarData): Boolean;
    function VarDataIsArray(const V: TVarData): Boolean;
    function VarDataIsOrdinal(const V: TVarData): Boolean;
    function VarDataIsFloat(const V: TVarData): Boolean;
    function VarDataIsNumeric(const V: TVarData): Boolean;
    function VarDataIsStr(const V: TVarData): Boolean;
  public
    { Takes the next free type, or the one asked for. }
    constructor Create; overload;
    constructor Create(RequestedVarType: TVarType); overload;
    destructor Destroy; override;
    { What VarIsClear answers. }
    function IsClear(const V: TVarData): Boolean; virtual;
    { Converts to this type. }
    procedure Cast(var Dest: TVarData; const Source: TVarData); virtual;
    { Converts from this type. }
    procedure CastTo(var Dest: TVarData; const Source: TVarData; const VType: TVarType); virtual;
    procedure CastToOle(var Dest: TVarData; const Source: TVarData); virtual;
    { Frees what the data owns. }
    procedure Clear(var V: TVarData); virtual; abstract;
    { Makes Dest a value of its own. }
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); virtual;
      abstract;
    { Leaves the result in Left. Either operand may be of another type. }
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Operation: TVarOp); virtual;
    procedure UnaryOp(var Right: TVarData; const Operation: TVarOp); virtual;
    { Whether a comparison holds, by default according to Compare. }
    function CompareOp(const Left, Right: TVarData; const Operation: TVarOp): Boolean; virtual;
    procedure Compare(const Left, Right: TVarData; var Relationship: TVarCompareResult); virtual;
    property VarType: TVarType read FVarType;
  end;
  TCustomVariantTypeClass = class of TCustomVariantType;

  IVarInvokeable = interface
    ['{1CB65C52-BBCB-41A6-9E58-7FB916BEEB2D}']
    function DoFunction(var Dest: TVarData; const V: TVarData; const Name: AnsiString;
      const Arguments: TVarDataArray): Boolean;
    function DoProcedure(const V: TVarData; const Name: AnsiString;
      const Arguments: TVarDataArray): Boolean;
    function GetProperty(var Dest: TVarData; const V: TVarData; const Name: AnsiString): Boolean;
    function SetProperty(var V: TVarData; const Name: AnsiString; const Value: TVarData): Boolean;
  end;

  { A type whose values have members, as in V.Name(1). Each method tells whether it knew Name. }
  TInvokeableVariantType = class(TCustomVariantType, IVarInvokeable)
  protected
    procedure DispInvoke(Dest: PVarData; var Source: TVarData; CallDesc: PCallDesc;
      Params: Pointer); override;
  public
    function DoFunction(var Dest: TVarData; const V: TVarData; const Name: AnsiString;
      const Arguments: TVarDataArray): Boolean; virtual;
    function DoProcedure(const V: TVarData; const Name: AnsiString;
      const Arguments: TVarDataArray): Boolean; virtual;
    function GetProperty(var Dest: TVarData; const V: TVarData; const Name: AnsiString): Boolean;
      virtual;
    function SetProperty(var V: TVarData; const Name: AnsiString; const Value: TVarData): Boolean;
      virtual;
  end;

  IVarInstanceReference = interface
    ['{5C176802-3F89-428D-850E-9F54F50C2293}']
    function GetInstance(const V: TVarData): TObject;
  end;

  { A type whose values have the published properties of an object. }
  TPublishableVariantType = class(TInvokeableVariantType, IVarInstanceReference)
  protected
    function GetInstance(const V: TVarData): TObject; virtual; abstract;
  public
    function GetProperty(var Dest: TVarData; const V: TVarData; const Name: AnsiString): Boolean;
      override;
    function SetProperty(var V: TVarData; const Name: AnsiString; const Value: TVarData): Boolean;
      override;
  end;

{ The handler of a type, by its number or by the name of its class. }
function FindCustomVariantType(VType: TVarType; out Handler: TCustomVariantType): Boolean; overload;
function FindCustomVariantType(const Name: AnsiString; out Handler: TCustomVariantType): Boolean;
  overload;

{ A custom type of Variant that owns an object, with operators and late-bound members. }
{$mode objfpc}{$H+}
uses
  SysUtils, Variants;

type
  {$M+}
  TAmount = class
  private
    FCents: LongInt;
  public
    constructor Create(ACents: LongInt);
    destructor Destroy; override;
  published
    property Cents: LongInt read FCents write FCents;
  end;
  {$M-}

  TAmountData = packed record
    VType: TVarType;
    Reserved1, Reserved2, Reserved3: Word;
    Amount: TAmount;
    Reserved4: Pointer;
  end;

  TAmountType = class(TPublishableVariantType)
  protected
    function GetInstance(const V: TVarData): TObject; override;
  public
    procedure Clear(var V: TVarData); override;
    procedure Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean); override;
    procedure Cast(var Dest: TVarData; const Source: TVarData); override;
    procedure CastTo(var Dest: TVarData; const Source: TVarData; const VType: TVarType); override;
    procedure BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp); override;
    function CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean; override;
    function DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; override;
    function DoProcedure(const V: TVarData; const Name: string;
      const Arguments: TVarDataArray): Boolean; override;
  end;

var
  Alive: LongInt;
  Amounts: TAmountType;

constructor TAmount.Create(ACents: LongInt);
begin
  FCents := ACents;
  Inc(Alive);
end;

destructor TAmount.Destroy;
begin
  Dec(Alive);
end;

function CentsOf(const V: TVarData): LongInt;
begin
  if V.VType = Amounts.VarType then
    Exit(TAmountData(V).Amount.Cents);
  Result := Variant(V);
end;

function TAmountType.GetInstance(const V: TVarData): TObject;
begin
  Result := TAmountData(V).Amount;
end;

procedure TAmountType.Clear(var V: TVarData);
begin
  V.VType := varEmpty;
  FreeAndNil(TAmountData(V).Amount);
end;

procedure TAmountType.Copy(var Dest: TVarData; const Source: TVarData; const Indirect: Boolean);
begin
  Cast(Dest, Source);
end;

procedure TAmountType.Cast(var Dest: TVarData; const Source: TVarData);
var
  Made: TAmount;
begin
  Made := TAmount.Create(CentsOf(Source));
  VarDataClear(Dest);
  Dest.VType := VarType;
  Dest.VPointer := Made;
end;

procedure TAmountType.CastTo(var Dest: TVarData; const Source: TVarData; const VType: TVarType);
begin
  VarDataFromStr(Dest, Format('%.2f', [CentsOf(Source) / 100]));
  VarDataCastTo(Dest, VType);
end;

procedure TAmountType.BinaryOp(var Left: TVarData; const Right: TVarData; const Op: TVarOp);
begin
  if Op <> opAdd then
    RaiseInvalidOp;
  Cast(Left, Left);
  Inc(TAmountData(Left).Amount.FCents, CentsOf(Right));
end;

function TAmountType.CompareOp(const Left, Right: TVarData; const Op: TVarOp): Boolean;
begin
  Result := (CentsOf(Left) < CentsOf(Right)) = (Op = opCmpLt);
end;

function TAmountType.DoFunction(var Dest: TVarData; const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  Result := Name = 'Share';
  if Result then
    Variant(Dest) := CentsOf(V) * CentsOf(Arguments[0]) div CentsOf(Arguments[1]);
end;

function TAmountType.DoProcedure(const V: TVarData; const Name: string;
  const Arguments: TVarDataArray): Boolean;
begin
  WriteLn(Name, ' with ', Length(Arguments));
  Result := Name = 'Show';
end;

procedure Use;
var
  Price, Other, List: Variant;
begin
  Price := VarAsType(250, Amounts.VarType);
  Other := Price;
  Other.Cents := 1000;
  WriteLn(VarTypeAsText(VarType(Price)), ' ', VarIsCustom(Price), ' ', Price.Cents, ' ', Other);
  WriteLn(Price + Other, ' ', 5 + Price, ' ', Price < Other, ' ', Double(Price):0:3);
  WriteLn(Other.Share(1, 4));
  Price.Show;
  Price.Show(1, 'two');
  List := VarArrayOf([Price, Other]);
  WriteLn(List[1]);
  try
    Other := Price * 2;
  except
    on E: EVariantError do
      WriteLn(E.ClassName);
  end;
  try
    Other := Price.Unknown(1);
  except
    on E: EVariantError do
      WriteLn(E.ClassName, ': ', E.Message);
  end;
end;

procedure UseBriefly;
var
  Price, Other: Variant;
begin
  VarCast(Price, 1, Amounts.VarType);
  Other := VarArrayOf([Price]);
  Other := Price;
end;

begin
  Amounts := TAmountType.Create;
  UseBriefly;
  WriteLn(Alive);
  Use;
  Amounts.Free;
end.

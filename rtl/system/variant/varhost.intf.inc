{ What SysUtils and Variants add to the behaviour of Variants. }

type
  TFpcVariantFault = (fpcUnfitValue, fpcWrongCast, fpcWrongOperation, fpcWrongType, fpcWrongIndex,
    fpcWrongArgument);

  { Exceptions, format settings and the rules for Null. }
  TFpcVariantHost = class(JLObject)
    procedure Refuse(Fault: TFpcVariantFault; const Message: AnsiString); virtual;
    function DecimalSeparator: AnsiChar; virtual;
    function DateText(Value: TDateTime): AnsiString; virtual;
    function TryDate(const S: AnsiString; out Value: TDateTime): Boolean; virtual;
    { What stands for Null when it is converted to a type. }
    function NullAs(VType: TVarType): Variant; virtual;
    { Whether a comparison with Null may hold. }
    function ComparesNull(Operation: TVarOp): Boolean; virtual;
  end;

  TFpcLateCall = (fpcLateMethod = 1, fpcLatePut = 4);

  { Passes work on to the descendants of TCustomVariantType. }
  TFpcCustomVariants = class(JLObject)
    function TypeText(VType: TVarType): AnsiString; virtual; abstract;
    procedure Clear(var V: TVarData); virtual; abstract;
    procedure Copy(var Dest: TVarData; const Source: TVarData); virtual; abstract;
    function Cast(const V: TVarData; VType: TVarType): Variant; virtual; abstract;
    { Right is ignored by an operation with one operand. }
    function Operate(const Left, Right: TVarData; Operation: TVarOp): Variant; virtual; abstract;
    { Dest is nil if no result is wanted. }
    procedure Invoke(Dest: PVarData; var Source: TVarData; Kind: TFpcLateCall;
      const Name: AnsiString; const Args: array of Variant); virtual; abstract;
  end;

const
  fpcVarOpTexts: array[TVarOp] of AnsiString = ('+', '-', '*', '/', 'div', 'mod', 'shl', 'shr',
    'and', 'or', 'xor', '', '-', 'not', '=', '<>', '<', '<=', '>', '>=', '**');

var
  fpcVariantHost: TFpcVariantHost;
  fpcCustomVariants: TFpcCustomVariants;

{ Reports a fault with its usual message, followed by Detail. }
procedure fpcRefuseVariant(Fault: TFpcVariantFault; const Detail: AnsiString = '');
{ Reports that one type does not convert to another. }
procedure fpcRefuseCast(Source, Target: TVarType);
{ Reports operands of the wrong types. An operation with one operand ignores Left. }
procedure fpcRefuseOperands(Left, Right: TVarType; Operation: TVarOp);

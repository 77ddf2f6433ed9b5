{ The exceptions of Variants. }

type
  EVariantArrayCreateError = class(EVariantError);
  EVariantArrayLockedError = class(EVariantError);
  EVariantBadIndexError = class(EVariantError);
  EVariantBadVarTypeError = class(EVariantError);
  EVariantDispatchError = class(EVariantError);
  EVariantInvalidArgError = class(EVariantError);
  EVariantInvalidOpError = class(EVariantError);
  EVariantNotAnArrayError = class(EVariantError);
  EVariantNotImplError = class(EVariantError);
  EVariantOutOfMemoryError = class(EVariantError);
  EVariantOverflowError = class(EVariantError);
  EVariantParamNotFoundError = class(EVariantError);
  EVariantTypeCastError = class(EVariantError);
  EVariantUnexpectedError = class(EVariantError);
  EVariantInvalidNullOpError = class(EVariantInvalidOpError);
  EVariantRangeCheckError = class(EVariantOverflowError);

var
  VarOpAsText: array[TVarOp] of AnsiString absolute fpcVarOpTexts;

{ The name of a type. }
function VarTypeAsText(VType: TVarType): AnsiString;
{ Raises EVariantTypeCastError. }
procedure VarCastError; overload;
procedure VarCastError(Source, Target: TVarType); overload;
procedure VarCastErrorOle(Source: TVarType);
{ Raises EVariantInvalidOpError. }
procedure VarInvalidOp; overload;
procedure VarInvalidOp(Left, Right: TVarType; Operation: TVarOp); overload;
procedure VarInvalidOp(Right: TVarType; Operation: TVarOp); overload;
procedure VarInvalidNullOp;
{ Raises EVariantOverflowError. }
procedure VarOverflowError; overload;
procedure VarOverflowError(Source, Target: TVarType); overload;
procedure VarRangeCheckError(VType: TVarType); overload;
procedure VarRangeCheckError(Source, Target: TVarType); overload;
{ Raises EVariantInvalidArgError. }
procedure VarInvalidArgError; overload;
procedure VarInvalidArgError(VType: TVarType); overload;
{ Each raises the exception that it is named after. }
procedure VarBadTypeError;
procedure VarBadIndexError;
procedure VarArrayLockedError;
procedure VarArrayCreateError;
procedure VarNotImplError;
procedure VarOutOfMemoryError;
procedure VarUnexpectedError;
{ Raises the exception for a result of COM, unless that is 0. }
procedure VarResultCheck(Code: HResult); overload;
procedure VarResultCheck(Code: HResult; Source, Target: TVarType); overload;
{ In a handler, raises the exception of a failed conversion as that of a Variant. }
procedure HandleConversionException(Source, Target: TVarType);

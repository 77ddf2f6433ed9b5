{ Exceptions, conversions, formatting, dates, files and the environment. }
unit SysUtils;

{$mode objfpc}{$H+}{$I-}{$macro on}
{$modeswitch advancedrecords}{$modeswitch typehelpers}

interface

{$I types.inc}
{$I exceptions.intf.inc}
{$I strings.intf.inc}
{$I widestrings.intf.inc}
{$I integers.intf.inc}
{$I floats.intf.inc}
{$I formatfloat.intf.inc}
{$I format.intf.inc}
{$I dates.intf.inc}
{$I formatdates.intf.inc}
{$I parsedates.intf.inc}
{$I clock.intf.inc}
{$I encodings.intf.inc}
{$I utf7.intf.inc}
{$I memory.intf.inc}
{$I filenames.intf.inc}
{$I files.intf.inc}
{$I environment.intf.inc}
{$I guids.intf.inc}
{$I guidhelper.intf.inc}
{$I locks.intf.inc}
{$I scanning.intf.inc}
{$I varianthost.intf.inc}
{$I stringhelper.intf.inc}
{$define InInterface}
{$I templates.inc}
{$undef InInterface}

type
  TStringBuilder = TAnsiStringBuilder;

{ One of two values of any type. }
generic function IfThen<T>(Condition: Boolean; const IfTrue, IfFalse: T): T; overload;

implementation

uses
  SysConst;

{$I strings.inc}
{$I widestrings.inc}
{$I exceptions.inc}
{$I integers.inc}
{$I floats.inc}
{$I formatfloat.inc}
{$I format.inc}
{$I dates.inc}
{$I formatdates.inc}
{$I parsedates.inc}
{$I clock.inc}
{$I memory.inc}
{$I encodings.inc}
{$I utf7.inc}
{$I filenames.inc}
{$I files.inc}
{$I environment.inc}
{$I guids.inc}
{$I guidhelper.inc}
{$I locks.inc}
{$I scanning.inc}
{$I varianthost.inc}
{$I stringhelper.inc}
{$I templates.inc}

generic function IfThen<T>(Condition: Boolean; const IfTrue, IfFalse: T): T;
begin
  if Condition then
    Exit(IfTrue);
  Result := IfFalse;
end;

initialization
  fpcErrorObjectProc := @ErrorObject;
  AssertErrorProc := @RaiseAssertion;
  ExceptProc := @ReportUnhandled;
  fpcVariantHost := TFpcSysUtilsHost.Create;
end.

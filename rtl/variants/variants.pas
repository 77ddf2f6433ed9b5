{ Inspecting and converting Variants, their arrays, and types of one's own for them. }
unit Variants;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

{$I errors.intf.inc}
{$I values.intf.inc}
{$I arrays.intf.inc}
{$I custom.intf.inc}

implementation

uses
  TypInfo;

{$I errors.inc}
{$I values.inc}
{$I arrays.inc}
{$I custom.inc}
{$I host.inc}

initialization
  fpcVariantHost := THost.Create;
  fpcCustomVariants := TCustomVariants.Create;
  EmptyParam := VarAsError(ParamNotFound);
end.

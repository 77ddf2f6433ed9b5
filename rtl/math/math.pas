{ Numeric functions beyond those of System. }
unit Math;

{$mode objfpc}{$H+}{$macro on}

interface

uses
  SysUtils;

type
  Float = Double;
  PFloat = ^Float;
  PInteger = ObjPas.PInteger;
  EInvalidArgument = class(EMathError);

const
  MinSingle = 1.1754943508E-38;
  MaxSingle = 3.4028234664E38;
  MinDouble = 2.2250738585072014E-308;
  MaxDouble = 1.7976931348623157E308;
  MinExtended = MinDouble;
  MaxExtended = MaxDouble;
  MinFloat = MinDouble;
  MaxFloat = MaxDouble;
  NaN = 0.0 / 0.0;
  Infinity = 1.0 / 0.0;
  NegInfinity = -1.0 / 0.0;

{$I comparing.intf.inc}
{$I functions.intf.inc}
{$I finance.intf.inc}
{$I control.intf.inc}
{$define TSample := Single}{$define PSample := PSingle}{$I statistics.intf.inc}
{$define TSample := Double}{$define PSample := PDouble}{$I statistics.intf.inc}
{$I integers.intf.inc}

implementation

{$I comparing.inc}
{$I functions.inc}
{$I finance.inc}
{$I control.inc}
{$define TSample := Single}{$define PSample := PSingle}{$I statistics.inc}
{$define TSample := Double}{$define PSample := PDouble}{$I statistics.inc}
{$I integers.inc}

end.

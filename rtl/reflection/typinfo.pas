{ Run-time information about types and published properties. }
unit TypInfo;

{$mode objfpc}{$H+}

interface

uses
  SysUtils;

{$I typedata.intf.inc}
{$I properties.intf.inc}
{$I propertyvalues.intf.inc}
{$I enumerations.intf.inc}

implementation

{$I typedata.inc}
{$I enumerations.inc}
{$I properties.inc}
{$I propertyvalues.inc}

end.

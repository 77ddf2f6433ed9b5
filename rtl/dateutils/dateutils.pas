{ Calculating with dates and times. Weeks are those of ISO 8601, and start on Monday. }
unit DateUtils;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Math;

{$I encoding.intf.inc}
{$I parts.intf.inc}
{$I spans.intf.inc}
{$I exchange.intf.inc}
{$I iso8601.intf.inc}

implementation

uses
  SysConst;

{$I encoding.inc}
{$I parts.inc}
{$I spans.inc}
{$I exchange.inc}
{$I iso8601.inc}

end.

{ String routines beyond those of SysUtils. }
unit StrUtils;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Types;

{$I searching.intf.inc}
{$I editing.intf.inc}
{$I words.intf.inc}
{$I numerals.intf.inc}
{$I soundex.intf.inc}

implementation

uses
  Classes, Math;

{$I searching.inc}
{$I editing.inc}
{$I words.inc}
{$I numerals.inc}
{$I soundex.inc}

end.

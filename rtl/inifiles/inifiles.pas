{ Settings in files of [sections] and name=value lines. }
unit IniFiles;

{$mode objfpc}{$H+}

interface

uses
  SysUtils, Classes, Generics.Collections;

{$I stringhashes.intf.inc}
{$I settings.intf.inc}
{$I inifile.intf.inc}

implementation

{$I stringhashes.inc}
{$I settings.inc}
{$I inifile.inc}

end.

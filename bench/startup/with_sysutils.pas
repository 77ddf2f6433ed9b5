program with_sysutils;

{$mode objfpc}{$H+}

uses
  SysUtils;

begin
  WriteLn(Format('Hello, %s', ['world']));
end.

program with_classes;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes;

var
  Lines: TStringList;
begin
  Lines := TStringList.Create;
  Lines.Add(Format('Hello, %s', ['world']));
  Write(Lines.Text);
  Lines.Free;
end.

{ AnsiString and UnicodeString: lines of fields are joined, split, rewritten and compared. }
program fields;

{$mode objfpc}{$H+}

uses
  SysUtils;

const
  Lines = 600000;
  Towns: array[0..4] of string = ('Aberdeen', 'Bath', 'Canterbury', 'Derby', 'Ely');

var
  Seed: Int64 = 1;

function NextRandom(Limit: Integer): Integer;
begin
  Seed := Seed * 48271 mod 2147483647;
  Result := Seed mod Limit;
end;

function MakeName: string;
var
  i: Integer;
begin
  Result := '';
  for i := 0 to 3 + NextRandom(8) do
    Result := Result + Chr(Ord('a') + NextRandom(26));
end;

function MakeLine(Number: Integer): string;
var
  Name: string;
begin
  Name := MakeName;
  Result := IntToStr(Number) + ';  ' + Name + ' ;' + Towns[NextRandom(5)] + ';a <b> & "c"';
end;

function NextField(var Line: string): string;
var
  At: Integer;
begin
  At := Pos(';', Line);
  if At = 0 then
    At := Length(Line) + 1;
  Result := Trim(Copy(Line, 1, At - 1));
  Delete(Line, 1, At);
end;

function Reversed(s: string): string;
var
  i: Integer;
  c: Char;
begin
  for i := 1 to Length(s) div 2 do
  begin
    c := s[i];
    s[i] := s[Length(s) + 1 - i];
    s[Length(s) + 1 - i] := c;
  end;
  Result := s;
end;

function Escaped(const s: UnicodeString): UnicodeString;
var
  c: WideChar;
begin
  Result := '';
  for c in s do
    case c of
      '<': Result := Result + '&lt;';
      '>': Result := Result + '&gt;';
      '&': Result := Result + '&amp;';
    else
      Result := Result + c;
    end;
end;

function Binary(Number: Integer): string;
begin
  Result := '';
  repeat
    Result := Chr(Ord('0') + Number and 1) + Result;
    Number := Number shr 1;
  until Number = 0;
end;

function Hash(const s: UnicodeString): Integer;
var
  i: Integer;
begin
  Result := 0;
  for i := 1 to Length(s) do
    Result := (Result * 31 + Ord(s[i])) and $FFFFF;
end;

var
  i, Number, Coastal: Integer;
  Line, Name, Town, Last: string;
  Cell: UnicodeString;
  Sum: Int64;
begin
  Sum := 0;
  Coastal := 0;
  Last := '';
  for i := 1 to Lines do
  begin
    Line := MakeLine(i);
    Number := StrToInt(NextField(Line));
    Name := UpperCase(Reversed(NextField(Line)));
    Town := NextField(Line);
    if Name > Last then
      Last := Name;
    case Town of
      'Aberdeen': Inc(Coastal);
      'Bath', 'Derby': Inc(Sum, Length(Binary(Number)));
    end;
    Cell := '<td>' + Escaped(UnicodeString(Name + ' ' + NextField(Line))) + '</td>';
    Inc(Sum, Hash(Cell) + Pos('&amp;', Cell));
  end;
  WriteLn('last ', Last);
  WriteLn('coastal ', Coastal);
  WriteLn('sum ', Sum);
end.

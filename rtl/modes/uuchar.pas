{ Used implicitly where a string is a UnicodeString. }
unit UUChar;

{$mode objfpc}{$H+}

interface

type
  Char = WideChar;
  PChar = PWideChar;

{ An argument, counted from 1. Number 0 is the program's name. }
function ParamStr(Index: LongInt): UnicodeString;

implementation

function ParamStr(Index: LongInt): UnicodeString;
begin
  Result := UnicodeString(System.ParamStr(Index));
end;

end.

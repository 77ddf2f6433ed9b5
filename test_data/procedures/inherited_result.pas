{ A string or dynamic array result starts with what the variable that is passed for it held. }
program InheritedResult;

{$mode objfpc}{$H+}

type
  TNumbers = array of Integer;

  TMarker = class
    function Marked(const Mark: string): string;
  end;

function Digits(Number: Integer): TNumbers;
begin
  if Number = 0 then
    SetLength(Result, 1)
  else
    while Number > 0 do
    begin
      SetLength(Result, Length(Result) + 1);
      Result[High(Result)] := Number mod 10;
      Number := Number div 10;
    end;
end;

function TMarker.Marked(const Mark: string): string;
begin
  Result := Result + Mark;
end;

function Wide: UnicodeString;
begin
  Result := Result + 'w';
end;

function Fresh: string;
begin
  Result := '';
  Result := Result + 'f';
end;

var
  Marker: TMarker;

procedure IntoLocals(Given: string);
var
  Own, Copied: string;
  Text: UnicodeString;

  function Nested: string;
  begin
    Result := Result + Given;
  end;

begin
  Own := StringOfChar('a', 2);
  Copied := Own;
  Own := Marker.Marked('x');
  WriteLn(Own);
  Own := Nested;
  Given := Marker.Marked('y');
  Text := 'b';
  Text := Wide;
  WriteLn(Own, ' ', Copied, ' ', Given, ' ', Text);
  Own := Fresh;
  WriteLn(Own);
end;

procedure IntoArgument;
var
  Own: string;
begin
  Own := 'a';
  Own := Marker.Marked(Own);
  WriteLn(Own);
end;

procedure IntoReference(var Target: string);
begin
  Target := 'a';
  Target := Marker.Marked('x');
  WriteLn(Target);
end;

var
  Numbers, Earlier: TNumbers;
  Line: string;
  I, Digit: Integer;

begin
  Marker := TMarker.Create;
  IntoLocals('g');
  IntoArgument;
  IntoReference(Line);
  for I := 8 to 10 do
  begin
    Earlier := Numbers;
    Numbers := Digits(I);
    for Digit in Numbers do
      Write(Digit, ' ');
    WriteLn('after ', Length(Earlier));
  end;
end.

{ Java's classes without headers: arrays both ways, varargs, callbacks and monitors. }
program Platform;
{$mode objfpc}{$modeswitch unicodestrings}
uses jdk15;

type
  TByLength = class(JLObject, JUComparator)
    function compare(A, B: JLObject): LongInt;
  end;

  TUpper = class(JIWriter)
    Text: string;
    procedure write(const Chars: array of WideChar; Start, Count: LongInt); override;
    procedure flush; override;
    procedure close; override;
    function toString: string; override;
  end;

  TCounter = class(JLThread)
    class var Total: LongInt;
    class procedure Add; static; synchronized;
    procedure run; override;
  end;

  TColor = (Red, Green);

function TByLength.compare(A, B: JLObject): LongInt;
begin
  Result := JLString(A).length - JLString(B).length;
end;

procedure TUpper.write(const Chars: array of WideChar; Start, Count: LongInt);
var
  I: LongInt;
begin
  for I := Start to Start + Count - 1 do
    Text := Text + UpCase(Chars[I]);
end;

procedure TUpper.flush;
begin
end;

procedure TUpper.close;
begin
end;

function TUpper.toString: string;
begin
  Result := Text;
end;

class procedure TCounter.Add;
begin
  Inc(Total);
end;

procedure TCounter.run;
var
  I: LongInt;
begin
  for I := 1 to 50000 do
    if Odd(I) then
      Add
    else
      synchronized JLClass(TCounter) do
        Inc(Total);
end;

var
  List: JUArrayList;
  Numbers: array of LongInt;
  Fixed: array[1..3] of LongInt = (9, 7, 8);
  Parts: array of JLString;
  Upper: TUpper;
  Printer: JIPrintWriter;
  First, Second: TCounter;
begin
  List := JUArrayList.Create;
  List.add(JLString('three'));
  List.add(JLString('a'));
  List.sort(TByLength.Create);
  WriteLn(string(List.toString));

  Numbers := [3, 1, 2];
  SetLength(Numbers, 4);
  JUArrays.sort(Numbers);
  JUArrays.sort(Fixed);
  WriteLn(Numbers[0], Numbers[3], Fixed[1]);
  Parts := JLString('x,y').split(',');
  WriteLn(Length(Parts), string(Parts[1]));
  WriteLn(string(JLString.format('%s-%s', [JLString('a'), JLObject(Green)])));

  Upper := TUpper.Create;
  WriteLn(Upper.toString = '', JLString.valueOf(JLObject(Upper)).length);
  Printer := JIPrintWriter.Create(Upper);
  Printer.print(JLString('loud'));
  Upper.write(['e', 'r'], 0, 2);
  WriteLn(Upper.toString);

  First := TCounter.Create;
  Second := TCounter.Create;
  First.start;
  Second.start;
  First.join;
  Second.join;
  WriteLn(TCounter.Total);
end.
// jvm only

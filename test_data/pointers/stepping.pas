{ A pointer that is stepped stays equal to one taken directly, and a class reads as a VMT. }
{$mode objfpc}{$H+}
type
  TScanner = class
    Current: PChar;
    function Skip: LongInt;
  end;

procedure Twice(var p: PChar);
begin
  Inc(p, 2);
end;

function TScanner.Skip: LongInt;
var
  start: PChar;
begin
  start := Current;
  while Current^ <> ' ' do Inc(Current);
  Twice(Current); Current := Current - 1;
  Result := Current - start;
end;

function Sum(p: PWord; count: LongInt): LongInt;
var
  stop: PWord;
begin
  stop := p + count; Result := 0;
  while PtrUInt(p) < PtrUInt(stop) do
  begin
    Inc(Result, p^); p := PWord(PtrUInt(p) + 2);
  end;
  Dec(p); Write(p^, ' ', p = stop - 1, ' ', PtrUInt(stop) - PtrUInt(p), ' ');
  p := nil; Inc(p); Write(p = nil, ' '); Dec(p); Write(p = nil, ' ');
end;

var
  scanner: TScanner; text: string; words: array[0..2] of Word = (1, 20, 300);
begin
  text := 'one three'; scanner := TScanner.Create; scanner.Current := PChar(text);
  WriteLn(scanner.Skip, ' ', scanner.Current, ' ', scanner.Current = @text[5]);
  WriteLn(Sum(@words[0], 3));
  WriteLn(PVmt(TScanner)^.vClassName^, ' ', TClass(PVmt(TScanner)^.vParent).ClassName);
  WriteLn(PClass(scanner)^.ClassName);
end.

{ Turbo Pascal style: globals, sets, short strings, var parameters and linked records.
  It scans lines into a table of words, and finds how far apart neighbouring words are. }
program concord;

const
  LineCount = 150000;
  TableSize = 1021;
  MaxWord = 16;
  Letters: set of Char = ['A'..'Z', 'a'..'z'];
  Marks: string[4] = ' ,.;';

type
  WordText = string[MaxWord];
  CharSet = set of Char;
  EntryPtr = ^Entry;
  Entry = record
    Name: WordText;
    Count: LongInt;
    Next: EntryPtr
  end;

var
  Table: array[0..TableSize - 1] of EntryPtr;
  Line: string;
  Position: Integer;
  Ch: Char;
  Seed: LongInt;
  Current, Previous: WordText;
  Number, Distinct, Edits, Shared: LongInt;
  Found: Boolean;

function Roll(Sides: Integer): Integer;
begin
  Seed := (Seed * 1103 + 12347) mod 1048573;
  Roll := Seed mod Sides
end;

procedure MakeLine;
var
  i, Size: Integer;
begin
  Line := '';
  while Length(Line) < 60 do
  begin
    Size := 2 + Roll(5);
    for i := 1 to Size do
      Line := Line + Chr(Ord('a') + Roll(4));
    Line := Line + Marks[1 + Roll(4)] + ' '
  end;
  Position := 0
end;

procedure NextCh;
begin
  Inc(Position);
  if Position <= Length(Line) then Ch := Line[Position] else Ch := #0
end;

procedure ReadWord(var Name: WordText; var Ok: Boolean);
begin
  while not (Ch in Letters + [#0]) do
    NextCh;
  Name := '';
  while Ch in Letters do
  begin
    Name := Name + UpCase(Ch);
    NextCh
  end;
  Ok := Name <> ''
end;

function Hash(Name: string): Integer;
var
  i, h: Integer;
begin
  h := 0;
  for i := 1 to Length(Name) do
    h := (h * 7 + Ord(Name[i])) mod TableSize;
  Hash := h
end;

procedure Enter(Name: WordText; var List: EntryPtr);
var
  p: EntryPtr;
begin
  p := List;
  while (p <> nil) and (p^.Name <> Name) do
    p := p^.Next;
  if p = nil then
  begin
    New(p);
    p^.Name := Name;
    p^.Count := 0;
    p^.Next := List;
    List := p;
    Inc(Distinct)
  end;
  Inc(p^.Count)
end;

procedure Lower(var Least: Integer; Value: Integer);
begin
  if Value < Least then Least := Value
end;

function Distance(a, b: string): Integer;
var
  Row: array[0..MaxWord] of Integer;
  i, j, Corner, Best: Integer;
begin
  for j := 0 to Length(b) do
    Row[j] := j;
  for i := 1 to Length(a) do
  begin
    Corner := Row[0];
    Row[0] := i;
    for j := 1 to Length(b) do
    begin
      Best := Corner + Ord(a[i] <> b[j]);
      Lower(Best, Row[j] + 1);
      Lower(Best, Row[j - 1] + 1);
      Corner := Row[j];
      Row[j] := Best
    end
  end;
  Distance := Row[Length(b)]
end;

function Stem(Name: string): string;
begin
  if Copy(Name, Length(Name) - 1, 2) = 'AD' then
    Delete(Name, Length(Name) - 1, 2);
  Stem := Name
end;

function UsesOnly(Name, Other: string): Boolean;
var
  Allowed, Used: CharSet;
  i: Integer;
begin
  Allowed := [];
  Used := [];
  for i := 1 to Length(Other) do
    Allowed := Allowed + [Other[i]];
  for i := 1 to Length(Name) do
    Used := Used + [Name[i]];
  UsesOnly := Used <= Allowed
end;

begin
  Seed := 1;
  FillChar(Table, SizeOf(Table), 0);
  for Number := 1 to LineCount do
  begin
    MakeLine;
    NextCh;
    ReadWord(Current, Found);
    while Found do
    begin
      Current := Stem(Current);
      Enter(Current, Table[Hash(Current)]);
      Inc(Edits, Distance(Previous, Current));
      if UsesOnly(Current, Previous) then Inc(Shared);
      Previous := Current;
      ReadWord(Current, Found)
    end
  end;
  WriteLn('distinct ', Distinct);
  WriteLn('edits ', Edits);
  WriteLn('shared ', Shared)
end.

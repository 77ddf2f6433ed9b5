{ A result that each path assigns takes over the record that it is given. }
program results_on_each_path;

{$mode objfpc}{$H+}

uses
  SysUtils;

type
  TRow = record
    Cells: array[0..2] of LongInt;
  end;

var
  Stored: TRow;

function Filled(Value: LongInt): TRow;
var
  i: LongInt;
begin
  for i := 0 to 2 do
    Result.Cells[i] := 12 div Value + i;
end;

function Chosen(Way: LongInt): TRow;
begin
  case Way of
    1: Result := Filled(1);
    2: Result := Stored;
    3..1000: Exit(Filled(Way));
  else
    raise Exception.Create('no way');
    Result.Cells[0] := 0;
  end;
  Inc(Result.Cells[0], 100);
end;

function Guarded(Value: LongInt): TRow;
begin
  try
    Result := Filled(Value);
  except
    Result := Stored;
  end;
  Result.Cells[1] := -1;
end;

function Found(Wanted: LongInt): TRow;
var
  i: LongInt;
begin
  for i := 1 to 3 do
    if i = Wanted then
      Exit(Filled(i));
  Result := Filled(12);
end;

function Partial(Whole: Boolean): TRow;
begin
  if Whole then
    Result := Filled(6);
  Result.Cells[0] := 5;
  Result.Cells[1] := 6;
end;

procedure Show(const Row: TRow);
begin
  Write(Row.Cells[0], ',', Row.Cells[1], ' ');
end;

var
  i: LongInt;
begin
  Stored := Filled(2);
  for i := 1 to 3 do
    Show(Chosen(i));
  for i := 0 to 1 do
    Show(Guarded(i));
  for i := 3 to 4 do
    Show(Found(i));
  Show(Partial(False));
  Show(Partial(True));
  Show(Stored);
  WriteLn;
end.

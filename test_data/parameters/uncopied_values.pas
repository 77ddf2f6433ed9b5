{ A value parameter keeps its value, in whatever way its routine changes the original. }
program uncopied_values;

{$mode objfpc}

type
  TRow = array[0..2] of LongInt;
  PRow = ^TRow;
  TRows = array of TRow;
  THolder = class
    Row: TRow;
    function Cleared(Given: TRow): LongInt;
  end;

var
  Shared: TRow;
  Calls: LongInt;

function Summed(Given: TRow): TRow;
var
  i: LongInt;
begin
  Inc(Calls);
  Result := Given;
  for i := 1 to 2 do
    Result[i] := Result[i - 1] + Given[i];
end;

function ByGlobal(Given: TRow): LongInt;
begin
  Inc(Shared[0]);
  Result := Given[0];
end;

function ByReference(Given: array of LongInt; var Number: LongInt): LongInt;
begin
  Inc(Number);
  Result := Given[0];
end;

function ByPointer(Given: TRow; Row: PRow): LongInt;
begin
  Row^[0] := -1;
  Result := Given[0];
end;

function ByElement(Given: TRow; Rows: TRows): LongInt;
begin
  Rows[0, 0] := -1;
  Result := Given[0];
end;

function ByCall(Given: TRow): LongInt;
begin
  ByGlobal(Given);
  Result := Given[0];
end;

function Changed(Given: array of LongInt): LongInt;
begin
  Given[0] := 50;
  Result := Given[0];
end;

function THolder.Cleared(Given: TRow): LongInt;
begin
  Row[0] := 0;
  Result := Given[0];
end;

var
  Rows: TRows;
  Holder: THolder;
begin
  Shared[0] := 1;
  Shared[1] := 2;
  Shared := Summed(Shared);
  WriteLn(Shared[2]);
  WriteLn(ByGlobal(Shared));
  WriteLn(ByReference(Shared, Shared[0]));
  WriteLn(ByCall(Shared));
  WriteLn(Changed(Shared));
  SetLength(Rows, 1);
  Rows[0] := Shared;
  WriteLn(ByElement(Rows[0], Rows));
  Holder := THolder.Create;
  Holder.Row := Shared;
  WriteLn(Holder.Cleared(Holder.Row));
  WriteLn(ByPointer(Shared, @Shared));
end.

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: Word);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: Word; var Quotient, Remainder: SmallInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongWord; Divisor: LongWord; var Quotient, Remainder: LongWord);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

procedure DivMod(Dividend: LongInt; Divisor: LongInt; var Quotient, Remainder: LongInt);
begin
  Quotient := Dividend div Divisor;
  Remainder := Dividend mod Divisor;
end;

function SumInt(const Data: array of LongInt): Int64;
var
  X: LongInt;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function SumInt(const Data: array of Int64): Int64;
var
  X: Int64;
begin
  Result := 0;
  for X in Data do
    Result := Result + X;
end;

function MinIntValue(const Data: array of LongInt): LongInt;
var
  X: LongInt;
begin
  Result := Data[0];
  for X in Data do
    Result := Min(Result, X);
end;

function MaxIntValue(const Data: array of LongInt): LongInt;
var
  X: LongInt;
begin
  Result := Data[0];
  for X in Data do
    Result := Max(Result, X);
end;

function MinValue(const Data: array of LongInt): LongInt;
begin
  Result := MinIntValue(Data);
end;

function MaxValue(const Data: array of LongInt): LongInt;
begin
  Result := MaxIntValue(Data);
end;

function Mean(const Data: array of LongInt): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

function Mean(const Data: array of Int64): Float;
begin
  Result := SumInt(Data) / Length(Data);
end;

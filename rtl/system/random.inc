const
  TwisterSize = 624;
  TwisterLag = 397;

var
  TwisterState: array of LongWord;
  TwisterIndex: LongInt;
  { RandSeed as seeding left it: complemented, so that assigning the same seed again is noticed. }
  SpentSeed: LongWord;

procedure SeedTwister;
var
  I: LongInt;
  Value: LongWord;
begin
  SetLength(TwisterState, TwisterSize);
  Value := RandSeed;
  for I := 0 to TwisterSize - 1 do
  begin
    TwisterState[I] := Value;
    Value := LongWord(1812433253 * LongInt(Value xor (Value shr 30)) + I + 1);
  end;
  TwisterIndex := 0;
  RandSeed := not RandSeed;
  SpentSeed := RandSeed;
end;

{ Each word of the state is renewed just before it is used. }
function NextRandomBits: LongWord;
var
  Current, Following, Lagged: LongInt;
begin
  if (RandSeed <> SpentSeed) or (TwisterState = nil) then
    SeedTwister;
  Current := TwisterIndex;
  Following := Current + 1;
  if Following = TwisterSize then
    Following := 0;
  TwisterIndex := Following;
  Lagged := Current + TwisterLag;
  if Lagged >= TwisterSize then
    Dec(Lagged, TwisterSize);
  Result := (TwisterState[Current] and $80000000) or (TwisterState[Following] and $7FFFFFFF);
  Result := TwisterState[Lagged] xor (Result shr 1) xor
    (LongWord(-LongInt(Result and 1)) and $9908B0DF);
  TwisterState[Current] := Result;
  Result := Result xor (Result shr 11);
  Result := Result xor ((Result shl 7) and $9D2C5680);
  Result := Result xor ((Result shl 15) and $EFC60000);
  Result := Result xor (Result shr 18);
end;

function Random: Double;
begin
  Result := NextRandomBits;
  Result := Result / 4294967296.0;
end;

function Random(Range: LongInt): LongInt;
begin
  if Range < 0 then
    Inc(Range);
  Result := LongInt((Int64(NextRandomBits) * Range) shr 32);
end;

function Random(Range: Int64): Int64;
begin
  Result := NextRandomBits;
  Result := Result or (Int64(NextRandomBits and $7FFFFFFF) shl 32);
  if Range = 0 then
    Exit(0);
  Result := Result mod Range;
end;

procedure Randomize;
begin
  RandSeed := LongWord(JLSystem.currentTimeMillis xor JLSystem.nanoTime);
end;

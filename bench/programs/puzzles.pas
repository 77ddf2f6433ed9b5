{ Everything in the main block, on global variables: a sieve, digits of pi and a knapsack. }
program puzzles;

{$mode objfpc}{$H+}

const
  SieveLimit = 20000000;
  Digits = 4000;
  Items = 4000;
  Capacity = 50000;

var
  Composite: array of Boolean;
  Remainders: array[1..10 * Digits div 3] of Integer;
  Best: array of array of Integer;
  i, j, Carry, Weight, Worth, Primes: Integer;
  Sum: Int64;
begin
  SetLength(Composite, SieveLimit + 1);
  for i := 2 to SieveLimit do
    if not Composite[i] then
    begin
      Inc(Primes);
      j := 2 * i;
      while j <= SieveLimit do
      begin
        Composite[j] := True;
        Inc(j, i);
      end;
    end;
  WriteLn('primes ', Primes);

  for i := 1 to High(Remainders) do
    Remainders[i] := 2;
  for j := 1 to Digits do
  begin
    Carry := 0;
    for i := High(Remainders) downto 1 do
    begin
      Carry := 10 * Remainders[i] + Carry * i;
      Remainders[i] := Carry mod (2 * i - 1);
      Carry := Carry div (2 * i - 1);
    end;
    Remainders[1] := Carry mod 10;
    Sum := (Sum * 10 + Carry div 10) mod 1000000007;
  end;
  WriteLn('pi ', Sum);

  SetLength(Best, 2, Capacity + 1);
  for i := 1 to Items do
  begin
    Weight := 1 + i * 37 mod 401;
    Worth := i * 91 mod 503;
    for j := 0 to Capacity do
    begin
      Best[i and 1, j] := Best[1 - i and 1, j];
      if (j >= Weight) and (Best[1 - i and 1, j - Weight] + Worth > Best[i and 1, j]) then
        Best[i and 1, j] := Best[1 - i and 1, j - Weight] + Worth;
    end;
  end;
  WriteLn('knapsack ', Best[0, Capacity]);
end.

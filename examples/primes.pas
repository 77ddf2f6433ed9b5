{ Prints the primes below 100, found with the sieve of Eratosthenes. }
program Primes;

{$mode objfpc}

const
  Limit = 100;

type
  TNumbers = set of 2..Limit;

function Sieve: TNumbers;

  procedure StrikeMultiples(Prime: Integer);
  var
    Factor: Integer;
  begin
    for Factor := Prime to Limit div Prime do
      Exclude(Result, Prime * Factor);
  end;

var
  N: Integer;
begin
  Result := [2..Limit];
  for N := 2 to Limit do
    if N in Result then
      StrikeMultiples(N);
end;

var
  Prime: Integer;
begin
  for Prime in Sieve do
    Write(Prime:3);
  WriteLn;
end.

{ What the drivers share: repeatable input, and timing. }

const
  Megabyte = 1024 * 1024;

type
  { Does the work once, and gives a checksum. }
  TJob = function: string;

var
  Seed: LongInt = 1;

function Next(Limit: LongInt): LongInt;
begin
  Seed := Int64(Seed) * 48271 mod 2147483647;
  Result := Seed mod Limit;
end;

function RandomWord: string;
var
  I: Integer;
begin
  Result := '';
  for I := 0 to 1 + Next(9) do
    Result := Result + Chr(Ord('a') + Next(26));
end;

{ Prints the time of each round to standard error. The program's argument is the number of rounds;
  on a JVM the first includes the JIT compiler's work. }
procedure Measure(const Name: string; Job: TJob);
var
  Round: Integer;
  Start: QWord;
  Checksum: string;
begin
  for Round := 1 to StrToIntDef(ParamStr(1), 3) do
  begin
    Start := GetTickCount64;
    Checksum := Job();
    WriteLn(StdErr, Name, ': ', GetTickCount64 - Start, ' ms');
  end;
  WriteLn('checksum ', Checksum);
end;

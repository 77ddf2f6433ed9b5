// packages: hash
{ Takes the MD5 digest of 100 MB with the hash package. }
program DigestBench;

{$mode objfpc}{$H+}

uses
  SysUtils, md5;

{$I measure.inc}

var
  Data: TBytes;
  I: Integer;

function Digest: string;
begin
  Result := MD5Print(MD5Buffer(Data[0], Length(Data)));
end;

begin
  SetLength(Data, 100 * Megabyte);
  for I := 0 to High(Data) do
    Data[I] := Byte(I xor (I shr 11));
  Measure('MD5', @Digest);
end.

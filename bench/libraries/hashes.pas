// packages: hash
{ Runs each algorithm of the hash package over 16 MB, or less where it is slow. }
program HashesBench;

{$mode objfpc}{$H+}

uses
  SysUtils, crc, hmac, md5, ntlm, sha1;

{$I measure.inc}

var
  Data: string;
  I: Integer;

function Checksums: string;
var
  Wide: u128;
begin
  Wide := crc128(Default(u128), PByte(Data), Length(Data));
  Result := Format('%x %x %x%x', [Int64(crc32(0, PByte(Data), Length(Data))),
    crc64(0, PByte(Data), Length(Data)), Wide.hi, Wide.lo]);
end;

function Digests: string;
begin
  Result := string.Join(' ', [MD2Print(MD2String(Copy(Data, 1, Megabyte))),
    MD4Print(MD4String(Data)), SHA1Print(SHA1String(Data)), HMACMD5('key', Data),
    HMACSHA1('key', Data), MDPrint(LMGenerate('secret')), MDPrint(NTGenerate('secret'))]);
end;

begin
  SetLength(Data, 16 * Megabyte);
  for I := 1 to Length(Data) do
    Data[I] := Chr(Byte(I xor (I shr 11)));
  Measure('checksums', @Checksums);
  Measure('digests', @Digests);
end.

// packages: paszlib hash
{ Deflates and inflates 10 MB of text with paszlib. }
program DeflateBench;

{$mode objfpc}{$H+}

uses
  SysUtils, zbase, zdeflate, zinflate, adler;

{$I measure.inc}

var
  Original, Compressed, Restored: TBytes;

procedure MakeText(Size: Integer);
var
  Words: array[0..4999] of string;
  At: Integer;
  C: Char;
begin
  for At := 0 to High(Words) do
    Words[At] := RandomWord + ' ';
  SetLength(Original, Size);
  At := 0;
  while At < Size do
    for C in Words[Next(1 + Next(Length(Words)))] do
      if At < Size then
      begin
        Original[At] := Ord(C);
        Inc(At);
      end;
end;

procedure Connect(out Stream: z_stream; const Source, Target: TBytes);
begin
  FillChar(Stream, SizeOf(Stream), 0);
  Stream.next_in := @Source[0];
  Stream.avail_in := Length(Source);
  Stream.next_out := @Target[0];
  Stream.avail_out := Length(Target);
end;

function Pack: Cardinal;
var
  Stream: z_stream;
begin
  SetLength(Compressed, Length(Original) + Length(Original) div 100 + 64);
  Connect(Stream, Original, Compressed);
  if (deflateInit(Stream, Z_DEFAULT_COMPRESSION) <> Z_OK) or
    (deflate(Stream, Z_FINISH) <> Z_STREAM_END) then
    raise Exception.Create('deflate failed');
  SetLength(Compressed, Stream.total_out);
  deflateEnd(Stream);
  Result := adler32(1, @Compressed[0], Length(Compressed));
end;

function Unpack: Cardinal;
var
  Stream: z_stream;
begin
  SetLength(Restored, Length(Original));
  Connect(Stream, Compressed, Restored);
  if (inflateInit(Stream) <> Z_OK) or (inflate(Stream, Z_FINISH) <> Z_STREAM_END) then
    raise Exception.Create('inflate failed');
  Result := adler32(1, @Restored[0], Stream.total_out);
  inflateEnd(Stream);
end;

function RoundTrip: string;
begin
  Result := IntToHex(Pack, 8);
  Result := Result + ' ' + IntToHex(Unpack, 8);
end;

begin
  MakeText(10 * Megabyte);
  Measure('deflate and inflate', @RoundTrip);
end.

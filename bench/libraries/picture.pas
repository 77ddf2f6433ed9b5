// packages: pasjpeg hash
{ Compresses a picture of 512 by 512 pixels with pasjpeg, and reads it back. }
program PictureBench;

{$mode objfpc}{$H+}

uses
  SysUtils, Classes, crc, jpeglib, jcapimin, jcapistd, jcparam, jdapimin, jdapistd, jdatadst,
  jdatasrc, jerror;

{$I measure.inc}

const
  Side = 512;
  RowSize = 3 * Side;

var
  Pixels: TBytes;
  I: Integer;

procedure Compress(Target: TStream);
var
  Info: jpeg_compress_struct;
  Errors: jpeg_error_mgr;
  Row: JSAMPROW;
begin
  Info.err := jpeg_std_error(Errors);
  jpeg_create_compress(@Info);
  jpeg_stdio_dest(@Info, @Target);
  Info.image_width := Side;
  Info.image_height := Side;
  Info.input_components := 3;
  Info.in_color_space := JCS_RGB;
  jpeg_set_defaults(@Info);
  jpeg_start_compress(@Info, True);
  while Info.next_scanline < Side do
  begin
    Row := @Pixels[Info.next_scanline * RowSize];
    jpeg_write_scanlines(@Info, @Row, 1);
  end;
  jpeg_finish_compress(@Info);
  jpeg_destroy_compress(@Info);
end;

function ChecksumOfPixels(Source: TStream): Cardinal;
var
  Info: jpeg_decompress_struct;
  Errors: jpeg_error_mgr;
  Line: array[0..RowSize - 1] of Byte;
  Row: JSAMPROW;
begin
  Info.err := jpeg_std_error(Errors);
  jpeg_create_decompress(@Info);
  jpeg_stdio_src(@Info, @Source);
  jpeg_read_header(@Info, True);
  jpeg_start_decompress(@Info);
  Row := @Line;
  Result := 0;
  while Info.output_scanline < Side do
  begin
    jpeg_read_scanlines(@Info, @Row, 1);
    Result := crc32(Result, @Line[0], RowSize);
  end;
  jpeg_finish_decompress(@Info);
  jpeg_destroy_decompress(@Info);
end;

function RoundTrip: string;
var
  Stream: TMemoryStream;
begin
  Stream := TMemoryStream.Create;
  Compress(Stream);
  Stream.Position := 0;
  Result := IntToStr(Stream.Size) + ' ' + IntToHex(ChecksumOfPixels(Stream), 8);
  Stream.Free;
end;

begin
  SetLength(Pixels, Side * RowSize);
  for I := 0 to High(Pixels) do
    Pixels[I] := Byte((I mod RowSize) * (I div RowSize) shr (9 + I mod 3) + Next(8));
  Measure('JPEG', @RoundTrip);
end.

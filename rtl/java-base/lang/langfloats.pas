unit LangFloats;

{$I settings.inc}
{$define TBox := JFloat}{$define TValue := Single}{$define Parse := parseFloat}
{$define Width := 32}{$define TBits := Integer}{$define NotANumber := $7FC00000}
{$define ToBits := floatToIntBits}{$define ToRawBits := floatToRawIntBits}
{$define FromBits := intBitsToFloat}{$define BitsOf := floatBits}{$define ValueFrom := bitsFloat}
{$I realbox.inc}

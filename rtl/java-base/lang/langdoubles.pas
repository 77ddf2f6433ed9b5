unit LangDoubles;

{$I settings.inc}
{$define TBox := JDouble}{$define TValue := Double}{$define Parse := parseDouble}
{$define Width := 64}{$define TBits := Int64}{$define NotANumber := $7FF8000000000000}
{$define ToBits := doubleToLongBits}{$define ToRawBits := doubleToRawLongBits}
{$define FromBits := longBitsToDouble}{$define BitsOf := doubleBits}
{$define ValueFrom := bitsDouble}
{$I realbox.inc}

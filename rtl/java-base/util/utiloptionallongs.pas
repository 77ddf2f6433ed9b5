unit UtilOptionalLongs;

{$I settings.inc}
{$define TOptional := JOptionalLong}{$define TValue := Int64}{$define TBox := JLong}
{$define TConsumer := ILongConsumer}{$define GetAsValue := getAsLong}
{$I optionalnumber.inc}

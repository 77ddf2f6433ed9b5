unit UtilOptionalDoubles;

{$I settings.inc}
{$define TOptional := JOptionalDouble}{$define TValue := Double}{$define TBox := JDouble}
{$define TConsumer := IDoubleConsumer}{$define GetAsValue := getAsDouble}
{$I optionalnumber.inc}

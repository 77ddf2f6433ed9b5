unit UtilOptionalInts;

{$I settings.inc}
{$define TOptional := JOptionalInt}{$define TValue := Integer}{$define TBox := JInteger}
{$define TConsumer := IIntConsumer}{$define GetAsValue := getAsInt}
{$I optionalnumber.inc}

unit LangIntegers;

{$I settings.inc}
{$define TBox := JInteger}{$define TValue := Integer}{$define Width := 32}
{$define Parse := parseInt}
{$I wholebox.inc}

unit LangBytes;

{$I settings.inc}
{$define TBox := JByte}{$define TValue := ShortInt}{$define Width := 8}
{$define Parse := parseByte}
{$I wholebox.inc}

unit LangShorts;

{$I settings.inc}
{$define TBox := JShort}{$define TValue := SmallInt}{$define Width := 16}
{$define Parse := parseShort}
{$I wholebox.inc}

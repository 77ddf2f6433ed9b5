unit LangLongs;

{$I settings.inc}
{$define TBox := JLong}{$define TValue := Int64}{$define Width := 64}
{$define Parse := parseLong}
{$I wholebox.inc}

unit LangBuilders;

{$I settings.inc}{$define TBuilder := JStringBuilder}
{$I builder.inc}

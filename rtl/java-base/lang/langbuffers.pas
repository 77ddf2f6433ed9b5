unit LangBuffers;

{$I settings.inc}{$define TBuilder := JStringBuffer}
{$I builder.inc}

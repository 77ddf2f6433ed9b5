{ The unit that every program uses. }
unit System;

{$mode objfpc}{$H+}{$modeswitch advancedrecords}

interface

{$I core/interface.inc}
{$I types.inc}
{$I bits.intf.inc}
{$I byteorder.intf.inc}
{$I reals.intf.inc}
{$push}{$macro on}
{$define TParts := TSingleRec}{$define TValue := Single}
{$define TBits := LongWord}{$define FractionWidth := 23}
{$I realparts.intf.inc}
{$define TParts := TDoubleRec}{$define TValue := Double}
{$define TBits := QWord}{$define FractionWidth := 52}
{$I realparts.intf.inc}
{$undef TParts}{$undef TValue}{$undef TBits}{$pop}
{$I random.intf.inc}
{$I characters.intf.inc}
{$I unicode.intf.inc}
{$I decimals.intf.inc}
{$I str.intf.inc}
{$I val.intf.inc}
{$I ioresult.intf.inc}
{$I paths.intf.inc}
{$I devices.intf.inc}
{$I textfiles.intf.inc}
{$I write.intf.inc}
{$I read.intf.inc}
{$I binaryfiles.intf.inc}
{$I filewindows.intf.inc}
{$I process.intf.inc}
{$I atomics.intf.inc}
{$I threads.intf.inc}
{$I events.intf.inc}
{$I backtraces.intf.inc}
{$I native.intf.inc}
{$I typeinfo.intf.inc}
{$I published.intf.inc}
{$I resources.intf.inc}
{$I variant/vardata.intf.inc}
{$I variant/variant.intf.inc}
{$I variant/varhost.intf.inc}
{$I variant/varcasts.intf.inc}
{$I variant/vararrays.intf.inc}

implementation

{$I core/implementation.inc}
{$I ioresult.inc}
{$I bits.inc}
{$I byteorder.inc}
{$I reals.inc}
{$push}{$macro on}
{$define TParts := TSingleRec}{$define TValue := Single}
{$define TBits := LongWord}{$define FractionWidth := 23}
{$I realparts.inc}
{$define TParts := TDoubleRec}{$define TValue := Double}
{$define TBits := QWord}{$define FractionWidth := 52}
{$I realparts.inc}
{$undef TParts}{$undef TValue}{$undef TBits}{$pop}
{$I random.inc}
{$I characters.inc}
{$I widereals.inc}
{$I decimals.inc}
{$I str.inc}
{$I val.inc}
{$I codepages.inc}
{$I unicode.inc}
{$I javaio.inc}
{$I paths.inc}
{$I devices.inc}
{$I textfiles.inc}
{$I write.inc}
{$I read.inc}
{$I binaryfiles.inc}
{$I filewindows.inc}
{$I process.inc}
{$I atomics.inc}
{$I threads.inc}
{$I events.inc}
{$I backtraces.inc}
{$I native.inc}
{$I typeinfo.inc}
{$I published.inc}
{$I resources.inc}
{$I variant/vardata.inc}
{$I variant/varhost.inc}
{$I variant/varcasts.inc}
{$I variant/varoperations.inc}
{$I variant/vararrays.inc}
{$I variant/variant.inc}
{$I java/javastrings.inc}
{$I java/javasets.inc}
{$I java/javareflection.inc}
{$I java/javapointers.inc}
{$I java/javaentry.inc}

initialization
  IsLibrary := Running = nil;
  Interlock := JUAtomicInteger.Create;
  OpenStandardFiles;
finalization
  FlushAtExit;
end.

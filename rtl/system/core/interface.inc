{ What depends on how values are represented. The compiler finds the names that start with "fpc". }

{$I core/types.intf.inc}
{$I core/java.intf.inc}
{$I core/objects.intf.inc}
{$I core/vmt.intf.inc}
{$I core/strings.intf.inc}
{$I core/memory.intf.inc}
{$I core/program.intf.inc}

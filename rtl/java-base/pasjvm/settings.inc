{$mode objfpc}{$modeswitch unicodestrings}{$modeswitch duplicatelocals}
{$macro on}{$writeableconst off}{$JAVAARRAYS ON}

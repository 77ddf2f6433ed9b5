{ The unit that every program uses. }
unit System;

{$mode objfpc}{$H+}

interface

{$I core/interface.inc}

implementation

{$I core/implementation.inc}

end.

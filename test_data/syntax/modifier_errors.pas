{$mode objfpc}
type
  TThing = class
    constructor Create; stdcall; // error: syntax
    procedure Stop; virtual; noreturn; // error: syntax
    procedure Old; deprecated; deprecated; // error: syntax
    procedure Handle(var M); message 1; message 2; // error: syntax
    procedure Later; forward; // error: syntax
  end;

procedure Print(const Items: array of const); cdecl; // error: syntax
begin
end;

procedure Raw; assembler;
begin // error: syntax
end;

procedure Pair(A, B: Byte = 0); // error: syntax
begin
end;

begin
end.

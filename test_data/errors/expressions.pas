program expressions;
{$mode objfpc}{$H+}
type
  TThing = class
  strict private
    FSecret: Integer;
  public
    property Secret: Integer read FSecret;
  end;

procedure Pick(a: Byte; b: Word); begin end;
procedure Pick(a: Word; b: Byte); begin end;
procedure Change(var n: Integer); begin end;

procedure Keep(const n: Integer);
begin
  n := 1; // error: not-assignable
end;

var
  n: Integer;
  b: Byte;
  Thing: TThing;
begin
  n := Lenght('a'); // error: unknown-name
  n := Unknown + 1; // error: unknown-name
  n := 1.5 * 'x'; // error: invalid-operands
  n := 1.5; // error: type-mismatch
  n := n div 0; // error: division-by-zero
  n := Thing.FSecret; // error: unknown-member
  Thing.Secret := 1; // error: not-assignable
  Thing := TThing(Double(1.5)); // error: invalid-cast
  Pick(b, b); // error: ambiguous-call
  Pick('a'); // error: wrong-arguments
  Change(b); // error: type-mismatch
  n := TThing.Secret; // error: no-instance
  Break; // error: invalid-statement
  for n := 1 to 2 do
    n := 3; // error: not-assignable
  case n of
    1..5: ;
    5: ; // error: duplicate-case
  end;
end.

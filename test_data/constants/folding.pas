program folding;
{$mode objfpc}{$H+}
type
  TColour = (Red = 1, Green = Ord(Red) + 2, Blue);
  {$scopedenums on}
  TAnswer = (False, True);
  {$scopedenums off}
const
  Mask = 1 shl 31;
  Third = 1 / 3.0;
  Greeting = 'Hello' + ', ' + 'world';
  Vowels = ['a', 'e'] + ['i'..'j'] - ['j'];
  Letters: array[1..4] of Char = 'ab';
var
  c: Char;
begin
  WriteLn(Mask, ' ', not 200, ' ', $FFFFFFFFFFFFFFFF, ' ', Hi(Word($1234)));
  WriteLn(Third:0:12, ' ', Round(2.5), ' ', Length(Greeting), ' ', Greeting[8]);
  for c in Vowels do Write(c);
  WriteLn(' ', Ord(Blue), ' ', Ord(Letters[3]), ' ', True, ' ', Ord(TAnswer.True));
  WriteLn(WideChar('i') <= #255);
end.

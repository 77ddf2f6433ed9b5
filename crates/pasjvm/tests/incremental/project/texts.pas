unit Texts;
{$mode objfpc}{$H+}
interface
const
  Marks: array[1..2] of Char = ('!', '?');
function Shout(const Text: string): string;
implementation
function Shout(const Text: string): string;
begin
  Result := Text + Marks[1];
end;
end.

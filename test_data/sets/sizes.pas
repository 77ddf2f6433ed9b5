{ Sets of every size, also those that do not start at 0. }
{$mode objfpc}
type
  TSmall = set of 0..20;
  TChars = set of Char;
{$packset 1}
  TLetters = set of 'a'..'z';
  TTiny = set of 8..15;
  TWide = set of 10..60;
var
  small: TSmall; chars, more: TChars; letters: TLetters; tiny: TTiny; wide: TWide; c: Char; i: LongInt;
  big: Int64;
begin
  i := 3; small := [1, i..i + 2, 20]; Include(small, 7); Exclude(small, 4);
  for i in small do Write(i, ' ');
  big := $100000001; i := 33; WriteLn(i in small, ' ', big in small, ' ', [1, 3] <= small, ' ', small = []);
  c := #200; chars := ['a'..'e', c]; more := chars; Exclude(chars, 'b'); Include(chars, #255);
  letters := chars * ['a'..'z'] + ['z'];
  for c in letters do Write(c);
  WriteLn(' ', 'b' in more, ' ', #255 in chars - more, ' ', chars >< more = ['b', #255]);
  tiny := [9, 15]; wide := tiny + [60]; small := tiny;
  WriteLn(PByte(@tiny)^, ' ', 15 in wide, ' ', 60 in wide, ' ', LongInt(small));
  for c in 'q1 _' do Write(c in ['0'..'9', 'A'..'Z', 'a'..'z', '_', '$'], ' ');
  WriteLn;
end.

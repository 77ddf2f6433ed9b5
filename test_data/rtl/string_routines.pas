{$mode objfpc}{$H+}
uses
  SysUtils, StrUtils;
var
  S: string;
  Builder: TStringBuilder;
  Buffer: array[0..15] of Char;
  N: LongInt;
begin
  WriteLn('[', Trim(#9' a b '#10), ']', UpperCase('aB'), QuotedStr('it''s'), AnsiDequotedStr('"a""b"', '"'));
  WriteLn(CompareStr('a', 'B') > 0, CompareText('a', 'B') < 0, SameText('ab', 'AB'), IsValidIdent('1a'));
  WriteLn(StringReplace('aAa', 'a', 'xy', [rfReplaceAll, rfIgnoreCase]), StringReplace('aAa', 'a', '', []));
  WriteLn(WrapText('aaa bbb-ccc "dd ee ff" gg', 7));
  for S in 'a,b,,"c,d"'.Split([','], '"') do
    Write('[', S, ']');
  S := 'hello world';
  WriteLn(S.IndexOf('o'), S.LastIndexOf('o'), S.Substring(6).ToUpper, S.StartsWith('he'), S.Length);
  N := 10;
  WriteLn(string.Join('+', ['a', 'b']), N.ToString, N.ToHexString, '12'.ToInteger + 1);
  Builder := TStringBuilder.Create('ab');
  Builder.Append(12).Append('!').Insert(1, 'XY').Replace('b1', '_').Remove(0, 1);
  WriteLn(Builder.ToString, Builder.Length);
  Builder.Free;
  StrCat(StrPCopy(Buffer, 'left'), 'right');
  WriteLn(StrLen(Buffer), StrPos(Buffer, 'tr'), StrComp(Buffer, 'left') > 0);
  WriteLn(ExtractFilePath('/a/b.c'), ' ', ExtractFileDir('/a/b.c'), ' ', ExtractFileExt('a.b/c'), ' ',
    ChangeFileExt('x.tar.gz', '.z'), ' ', ExpandFileName('/a/./b/../c'), ' ',
    ExtractRelativePath('/a/b/', '/a/c/d'));

  WriteLn(ReverseString('abc'), DupeString('ab', 2), PadCenter('x', 4), '|', AddChar('0', '7', 3));
  WriteLn(PosEx('a', 'banana', 3), RPos('an', 'banana'), NPos('a', 'banana', 3), IndexText('B', ['a', 'b']));
  WriteLn(WordCount(' a  b c', [' ']), ExtractWord(2, ' a  b c', [' ']), ExtractDelimited(3, 'a,,b', [',']));
  WriteLn(IntToRoman(1994), RomanToInt('MMXIV'), Dec2Numb(255, 4, 16), IntToBin(5, 8, 4), Numb2USA('-1234567'));
  WriteLn(Soundex('Ashcraft'), IsWild('en-GB.pak', '??*.PAK', True), AnsiProperCase('aB cD', [' ']));
end.

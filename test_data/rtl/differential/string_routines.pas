{ The string routines of SysUtils, StrUtils and Classes. }
{$mode objfpc}{$H+}
uses
  CWString, SysUtils, StrUtils, Classes;

{$I cases.inc}

var
  S, Part, Field: string;
  Place, Count: LongInt;
  List: TStringList;

procedure DrawInputs(const Pieces: array of string);
begin
  S := Pick(Pieces, 8);
  Part := Pick(['a', 'b', 'A'], 2);
  Place := Draw(9);
  Count := Draw(5);
  Given := Shown([S, Part, Place, Count]);
  List.Clear;
end;

function Listed: string;
begin
  Result := '';
  for Field in List do
    Result := Result + '[' + Field + ']';
end;

function Searching: string;
begin
  DrawInputs(['a', 'b', 'ab', ' ', 'A']);
  Result := Shown([PosEx(Part, S, Place), RPosEx(Part, S, Place), RPos(Part, S),
    NPos(Part, S, Count), RPosEx(Part[1], S, Place), LastDelimiter(Part, S), FindPart(Part, S),
    CompareText(S, Part) > 0, CompareStr(S, Part) < 0, EndsText(Part, S)]);
end;

function HelperSearching: string;
begin
  DrawInputs(['a', 'b', 'ab']);
  Place := Place mod Length(S);
  Result := Shown([S.IndexOf(Part, Place), S.LastIndexOf(Part), S.LastIndexOf(Part, Place),
    S.IndexOf(Part, Place, Count), S.LastIndexOf(Part, Place, Count), S.EndsWith(Part),
    S.IndexOfAny(['b'], Place, Count), S.Remove(Place, Count), S.Substring(Place, Count)]);
end;

function Words: string;
begin
  DrawInputs(['a', 'b', 'Ab', ' ', ',']);
  Result := Shown([WordCount(S, [' ', ',']), WordPosition(Place, S, [' ', ',']),
    ExtractWord(Place, S, [' ', ',']), ExtractDelimited(Place, S, [',']),
    IsWordPresent(Part, S, [' ']), AnsiProperCase(S, [' ']), Copy2Symb(S, ',')]);
end;

function Editing: string;
begin
  DrawInputs(['a', 'b', 'ab', ' ', 'A', #9]);
  Result := Shown([StuffString(S, Place + 1, Count, Part), MidStr(S, Place, Count),
    RightStr(S, Place), PadCenter(S, Place + 8), DelSpace1(S), TrimSet(S, ['a', ' ']), Trim(S),
    Tab2Space(S, Count), StringReplace(S, Part, 'xy', [rfIgnoreCase, rfReplaceAll]),
    StringsReplace(S, [Part, 'b'], ['1', '22'], [rfReplaceAll])]);
end;

function Quoting: string;
begin
  DrawInputs(['a', '"', '"', ' ']);
  Result := Shown([AnsiQuotedStr(S, '"'), AnsiDequotedStr(S, '"'), S.DeQuotedString('"')]);
end;

function Lines: string;
begin
  DrawInputs(['a', '1', '.', #10, #13]);
  List.Text := S;
  Result := Shown([Listed, AdjustLineBreaks(S, tlbsCRLF), AdjustLineBreaks(S, tlbsLF),
    IsValidIdent(S, True, Odd(Count))]);
end;

function Wrapping: string;
begin
  DrawInputs(['a', 'bb', ' ', '-', 'ccc ', '"']);
  Result := WrapText(S, Place + 2);
end;

function Splitting: string;
begin
  DrawInputs(['a', ',', ';', '"']);
  List.AddStrings(S.Split([',', ';'], '"', '"', Count, TStringSplitOptions(Place mod 3)));
  Result := Listed;
end;

function Delimited: string;
begin
  DrawInputs(['a', '"', ' ', ',', ',']);
  List.StrictDelimiter := Odd(Count);
  List.DelimitedText := S;
  Result := Listed + List.DelimitedText;
end;

function Extracting: string;
begin
  DrawInputs(['a', 'b', '"', ' ', ',', '''', #10]);
  Count := ExtractStrings([','], [' '], PChar(S), List, Odd(Count));
  Result := Shown([Count, Listed]);
end;

function FileNames: string;
begin
  DrawInputs(['a', '/', '/', '.', '..', 'b']);
  { Free Pascal keeps a final `..` after a name that starts with two dots. }
  if EndsStr('/..', S) then
    S := S + '/';
  Result := Shown([ExtractFileDir(S), ExtractFileExt(S), ChangeFileExt(S, '.x'),
    ExpandFileName('/' + S), ExtractRelativePath('/a/b/', '/a' + S)]);
end;

{ Free Pascal misjudges a star that is not last. }
function Masks: string;
begin
  S := Pick(['a', 'b'], 5);
  Part := Pick(['a', 'b', '?'], 4);
  Part := Part + Pick(['', '*']);
  Given := Shown([S, Part]);
  Result := Shown([IsWild(S, Part, False)]);
end;

function Romans: string;
begin
  Given := Pick(['I', 'I', 'V', 'X', 'L', 'C', 'D', 'M'], 5);
  Result := Shown([RomanToIntDef(Given, -1, rcsStrict), RomanToIntDef(Given, -1, rcsRelaxed),
    RomanToIntDef(Given, -1, rcsDontCare)]);
end;

function Numerals: string;
begin
  DrawInputs(['1', '20', '7']);
  S := Copy(S, 1, 8);
  Result := Shown([IntToBin(StrToInt(S), 4 * Count + 1, Place), Numb2USA('-' + S), Numb2USA(S),
    Dec2Numb(StrToInt(S), Count, 2 + 3 * Place), IntToRoman(StrToInt(S) mod 5000)]);
end;

function Sounds: string;
begin
  DrawInputs(['a', 'b', 'h', 'k', 't', 'd', 'w', '1', '20']);
  Result := Shown([Soundex(Part + S), NaturalCompareText(S, Part + '3')]);
end;

begin
  List := TStringList.Create;
  Run('Searching', 10000, @Searching);
  Run('HelperSearching', 10000, @HelperSearching);
  Run('Words', 8000, @Words);
  Run('Editing', 10000, @Editing);
  Run('Quoting', 8000, @Quoting);
  Run('Lines', 5000, @Lines);
  Run('Wrapping', 5000, @Wrapping);
  Run('Splitting', 8000, @Splitting);
  Run('Delimited', 8000, @Delimited);
  Run('Extracting', 8000, @Extracting);
  Run('FileNames', 10000, @FileNames);
  Run('Masks', 5000, @Masks);
  Run('Romans', 5000, @Romans);
  Run('Numerals', 5000, @Numerals);
  Run('Sounds', 5000, @Sounds);
end.

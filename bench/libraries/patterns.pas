// packages: regexpr
{ Matches and replaces in 2 MB of text with regexpr. }
program PatternsBench;

{$mode objfpc}{$H+}

uses
  SysUtils, RegExpr;

{$I measure.inc}

const
  Patterns: array[0..3] of string = ('(\w+)@(\w+)\.(com|org)', '\b[aeiou]\w*?[x-z]\b',
    '(?i)(QU|TH)[a-m]{2,4}', '\d+-(\d)\1');

var
  Prose: string;

procedure MakeProse(Size: Integer);
const
  Gaps: array[0..7] of string = (' ', ' ', ' ', '@', '.com ', '.org'#10, ' 12-33 ', ' 7-45 ');
begin
  while Length(Prose) < Size do
  begin
    Prose := Prose + RandomWord;
    Prose := Prose + Gaps[Next(Length(Gaps))];
  end;
end;

function SumOfMatches(const Pattern: string): Int64;
var
  Expression: TRegExpr;
  Found: Boolean;
begin
  Result := 0;
  Expression := TRegExpr.Create(Pattern);
  Found := Expression.Exec(Prose);
  while Found do
  begin
    Inc(Result, Expression.MatchPos[0] + Expression.MatchLen[Expression.SubExprMatchCount]);
    Found := Expression.ExecNext;
  end;
  Expression.Free;
end;

function Search: string;
var
  Pattern: string;
begin
  Result := ReplaceRegExpr(Patterns[0], Copy(Prose, 1, 300), '$2:$1', True);
  for Pattern in Patterns do
    Result := Result + ' ' + IntToStr(SumOfMatches(Pattern));
end;

begin
  MakeProse(2 * Megabyte);
  Measure('regular expressions', @Search);
end.

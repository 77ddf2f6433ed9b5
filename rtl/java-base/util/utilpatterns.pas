{ Pattern and Matcher. }
unit UtilPatterns;

{$I settings.inc}{$namespace java.util.regex}

interface

uses Basics, LangInterfaces, LangBuilders, RegexNodes, RegexParser;

type
  JMatcher = class;

  JPattern = class(JLObject)
    Parser: TRegexParser;
    Start: TNode;
    class function compile(Expression: JLString): JPattern; static;
    class function compile(Expression: JLString; Flags: Integer): JPattern; static;
    class function matches(Expression: JLString; Input: ICharSequence): Boolean; static;
    class function quote(Text: JLString): JLString; static;
    function matcher(Input: ICharSequence): JMatcher; virtual;
    function split(Input: ICharSequence): TStrings; virtual;
    function split(Input: ICharSequence; Limit: Integer): TStrings; virtual;
    function pattern: JLString; virtual;
    function toString: JLString; override;
  end;

  JMatcher = class(JLObject)
    Owner: JPattern;
    Text: JLString;
    Subject: TSubject;
    { Where the next search starts, and how much of the text has been appended. }
    Position, Appended: Integer;
    class function quoteReplacement(Replacement: JLString): JLString; static;
    function MatchesAt(Index: Integer; MustReachEnd: Boolean): Boolean;
    function Mark(Number, Side: Integer): Integer;
    { Adds the group that is named from Index on, and tells where its name ends. }
    function AddGroup(Target: JStringBuilder; Replacement: JLString; Index: Integer): Integer;
    function Replaced(Replacement: JLString; Times: Integer): JLString;
    function reset: JMatcher; virtual;
    function reset(Input: ICharSequence): JMatcher; virtual;
    function matches: Boolean; virtual;
    function lookingAt: Boolean; virtual;
    function find: Boolean; virtual;
    function find(From: Integer): Boolean; virtual;
    function groupCount: Integer; virtual;
    function start: Integer; virtual;
    function start(Number: Integer): Integer; virtual;
    function &end: Integer; virtual;
    function &end(Number: Integer): Integer; virtual;
    function group: JLString; virtual;
    function group(Number: Integer): JLString; virtual;
    function group(Name: JLString): JLString; virtual;
    function appendReplacement(Target: JStringBuilder; Replacement: JLString): JMatcher; virtual;
    function appendTail(Target: JStringBuilder): JStringBuilder; virtual;
    function replaceAll(Replacement: JLString): JLString; virtual;
    function replaceFirst(Replacement: JLString): JLString; virtual;
  end;

implementation

uses Numerals, LangThrowables, LangStrings, LangIntegers, UtilArrays, UtilArrayLists;

{ -1 for what is no digit. }
function DigitAt(Text: JLString; Index: Integer): Integer;
begin
  if Index >= Text.length then
    Exit(-1);
  Result := JLString('0123456789').indexOf(Ord(Text.charAt(Index)), 0);
end;

class function JPattern.compile(Expression: JLString): JPattern;
begin
  Result := compile(Expression, 0);
end;

class function JPattern.compile(Expression: JLString; Flags: Integer): JPattern;
begin
  Result := JPattern.Create;
  Result.Parser := TRegexParser.Create(Expression, Flags);
  Result.Start := Result.Parser.Whole;
end;

class function JPattern.matches(Expression: JLString; Input: ICharSequence): Boolean;
begin
  Result := compile(Expression).matcher(Input).matches;
end;

class function JPattern.quote(Text: JLString): JLString;
begin
  Result := Joined(['\Q', Methods(Text).replace(AsSequence('\E'), AsSequence('\E\\E\Q')), '\E']);
end;

function JPattern.matcher(Input: ICharSequence): JMatcher;
begin
  Result := JMatcher.Create;
  Result.Owner := Self;
  Result.reset(Input);
end;

function JPattern.split(Input: ICharSequence): TStrings;
begin
  Result := split(Input, 0);
end;

function JPattern.split(Input: ICharSequence; Limit: Integer): TStrings;
var
  Finder: JMatcher;
  Parts: JArrayList;
  Done: Integer;
begin
  Finder := matcher(Input);
  Parts := JArrayList.Create;
  Done := 0;
  while (Parts.size + 1 <> Limit) and Finder.find do
    if Finder.&end > 0 then
    begin
      Parts.add(Finder.Text.substring(Done, Finder.start));
      Done := Finder.&end;
    end;
  Parts.add(Finder.Text.substring(Done));
  if (Limit = 0) and (Done > 0) then
    while not Parts.isEmpty and JLString(Parts.get(Parts.size - 1)).isEmpty do
      Parts.remove(Parts.size - 1);
  Result := TStrings(JLObject(Parts.toArray(TJObjectArray(JLObject(NewStrings(0))))));
end;

function JPattern.pattern: JLString;
begin
  Result := Parser.Source;
end;

function JPattern.toString: JLString;
begin
  Result := pattern;
end;

class function JMatcher.quoteReplacement(Replacement: JLString): JLString;
begin
  Result := Methods(Replacement).replaceAll('[\\$]', '\\$0');
end;

function JMatcher.MatchesAt(Index: Integer; MustReachEnd: Boolean): Boolean;
begin
  JArrays.fill(Subject.Marks, -1);
  Subject.MustReachEnd := MustReachEnd;
  Result := (Index <= Text.length) and Owner.Start.Matches(Subject, Index);
  if Result then
    Position := &end + Ord(start = &end);
end;

function JMatcher.Mark(Number, Side: Integer): Integer;
begin
  if Subject.Marks[1] < 0 then
    raise JIllegalStateException.Create('No match found');
  if (Number < 0) or (Number > groupCount) then
    raise JIndexOutOfBoundsException.Create(Joined(['No group ', Decimal(Number)]));
  Result := Subject.Marks[2 * Number + Side];
end;

function JMatcher.AddGroup(Target: JStringBuilder; Replacement: JLString; Index: Integer): Integer;
var
  Part: JLString;
  Number: Integer;
begin
  Result := Replacement.indexOf(Ord('}'), Index) + 1;
  Number := DigitAt(Replacement, Index);
  if Methods(Replacement).startsWith('{', Index) and (Result > 0) then
    Part := group(Replacement.substring(Index + 1, Result - 1))
  else if Number < 0 then
    raise JIllegalArgumentException.Create('Illegal group reference')
  else
  begin
    Result := Index + 1;
    while (DigitAt(Replacement, Result) >= 0) and
      (10 * Number + DigitAt(Replacement, Result) <= groupCount) do
    begin
      Number := 10 * Number + DigitAt(Replacement, Result);
      Inc(Result);
    end;
    Part := group(Number);
  end;
  if Part <> nil then
    Target.Add(Part);
end;

function JMatcher.Replaced(Replacement: JLString; Times: Integer): JLString;
var
  Target: JStringBuilder;
begin
  reset;
  Target := JStringBuilder.Create;
  while (Times > 0) and find do
  begin
    appendReplacement(Target, Replacement);
    Dec(Times);
  end;
  Result := appendTail(Target).toString;
end;

function JMatcher.reset: JMatcher;
begin
  Result := reset(AsSequence(Text));
end;

function JMatcher.reset(Input: ICharSequence): JMatcher;
begin
  Text := Input.toString;
  Subject := TSubject.Create;
  Subject.Chars := CharsOf(Text);
  Subject.Marks := NewInts(2 * groupCount + 2);
  JArrays.fill(Subject.Marks, -1);
  Position := 0;
  Appended := 0;
  Result := Self;
end;

function JMatcher.matches: Boolean;
begin
  Result := MatchesAt(0, True);
end;

function JMatcher.lookingAt: Boolean;
begin
  Result := MatchesAt(0, False);
end;

function JMatcher.find: Boolean;
var
  Index: Integer;
begin
  Index := Position;
  repeat
    Result := MatchesAt(Index, False);
    Inc(Index);
  until Result or (Index > Text.length);
end;

function JMatcher.find(From: Integer): Boolean;
begin
  reset;
  Position := From;
  Result := find();
end;

function JMatcher.groupCount: Integer;
begin
  Result := Owner.Parser.Groups;
end;

function JMatcher.start: Integer;
begin
  Result := Mark(0, 0);
end;

function JMatcher.start(Number: Integer): Integer;
begin
  Result := Mark(Number, 0);
end;

function JMatcher.&end: Integer;
begin
  Result := Mark(0, 1);
end;

function JMatcher.&end(Number: Integer): Integer;
begin
  Result := Mark(Number, 1);
end;

function JMatcher.group: JLString;
begin
  Result := group(0);
end;

function JMatcher.group(Number: Integer): JLString;
begin
  if Mark(Number, 1) < 0 then
    Exit(nil);
  Result := Text.substring(Mark(Number, 0), Mark(Number, 1));
end;

function JMatcher.group(Name: JLString): JLString;
begin
  if not Owner.Parser.GroupNumbers.containsKey(Name) then
    raise JIllegalArgumentException.Create(Joined(['No group with name <', Name, '>']));
  Result := group(JInteger(Owner.Parser.GroupNumbers.get(Name)).Held);
end;

function JMatcher.appendReplacement(Target: JStringBuilder; Replacement: JLString): JMatcher;
var
  I: Integer;
begin
  Target.Add(Text.substring(Appended, start));
  Appended := &end;
  I := 0;
  while I < Replacement.length do
    if Replacement.charAt(I) = '$' then
      I := AddGroup(Target, Replacement, I + 1)
    else
    begin
      Inc(I, Ord(Replacement.charAt(I) = '\'));
      Target.AddChar(Replacement.charAt(I));
      Inc(I);
    end;
  Result := Self;
end;

function JMatcher.appendTail(Target: JStringBuilder): JStringBuilder;
begin
  Result := Target.append(Text.substring(Appended));
end;

function JMatcher.replaceAll(Replacement: JLString): JLString;
begin
  Result := Replaced(Replacement, High(Integer));
end;

function JMatcher.replaceFirst(Replacement: JLString): JLString;
begin
  Result := Replaced(Replacement, 1);
end;

end.

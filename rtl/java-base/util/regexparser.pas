{ Reads a regular expression. A construct that it lacks is a syntax error that names it. }
unit RegexParser;

{$I settings.inc}{$namespace java.util.regex}

interface

uses LangThrowables, UtilMaps, RegexNodes;

const
  CaseInsensitive = 2;
  Multiline = 8;
  DotMatchesAll = 32;

type
  JPatternSyntaxException = class(JIllegalArgumentException) end;

  TRegexParser = class(JLObject)
    Source: JLString;
    Position, Flags, Groups: Integer;
    GroupNumbers: IMap;
    constructor Create(Expression: JLString; Options: Integer);
    procedure Demand(Holds: Boolean; Problem: JLString);
    function IsAtEnd: Boolean;
    function Sees(Choices: JLString): Boolean;
    function Takes(Text: JLString): Boolean;
    function TakeCode: Integer;
    function TakeUpTo(Closing: JLString): JLString;
    function TakeNumber(Radix, MostDigits: Integer): Integer;
    function Range(First, Last: Integer): TCodeSet;
    { Takes the first and last character of each range. }
    function Ranges(Ends: JLString): TCodeSet;
    function NamedSet(Name: JLString): TCodeSet;
    { After a backslash. }
    function EscapedSet: TCodeSet;
    function SingleSet: TCodeSet;
    { After its bracket. }
    function ListedSet: TCodeSet;
    procedure TakeFlags;
    function Enclosed(OuterFlags: Integer): TNode;
    function LookBehind(Sign: Char): TNode;
    { After its parenthesis. }
    function Group: TNode;
    function Quoted: TNode;
    function Escape: TNode;
    function LineAnchor(OfLines, OfText: Char): TNode;
    function Atom: TNode;
    function Repeated(Body: TNode): TNode;
    function Sequence: TNode;
    function Choices: TNode;
    function Whole: TNode;
  end;

implementation

uses Basics, Numerals, Utf8, UnicodeData, LangStrings, LangIntegers, UtilHashMaps;

const
  PosixClasses: array[0..19] of JLString = ('Lower', 'az', 'Upper', 'AZ', 'Alpha', 'azAZ',
    'Digit', '09', 'Alnum', 'azAZ09', 'Punct', '!/:@[`{~', 'Space', #9#13'  ', 'Blank', #9#9'  ',
    'XDigit', '09afAF', 'ASCII', #0#127);
  { In the order of their numbers. }
  CategoryNames: JLString = 'CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf';
  ControlLetters: JLString = 'tnrfae';
  Controls: JLString = #9#10#13#12#7#27;
  { At the position of their bits. }
  FlagLetters: JLString = ' i m s';
  LineEnds = #10#10#13#13#$0085#$0085#$2028#$2029;

function Marked(Body: TNode; Group: Integer): TNode;
begin
  Result := TMark.Create(2 * Group).Before(Body).Before(TMark.Create(2 * Group + 1));
end;

function HasRepetition(Expression: JLString): Boolean;
var
  I: Integer;
  IsInSet: Boolean;
begin
  I := 0;
  IsInSet := False;
  Result := False;
  while I < Expression.length do
  begin
    case Expression.charAt(I) of
      '\': Inc(I, 1 + Ord(Methods(Expression).startsWith('p{', I + 1)));
      '[', ']': IsInSet := Expression.charAt(I) = '[';
      '*', '+', '{': Result := Result or not IsInSet;
    end;
    Inc(I);
  end;
end;

constructor TRegexParser.Create(Expression: JLString; Options: Integer);
begin
  Source := Expression;
  Flags := Options;
  GroupNumbers := JHashMap.Create;
  Demand(Flags and not (CaseInsensitive or Multiline or DotMatchesAll) = 0, 'Unsupported flag');
end;

procedure TRegexParser.Demand(Holds: Boolean; Problem: JLString);
begin
  if not Holds then
    raise JPatternSyntaxException.Create(
      Joined([Problem, ' near index ', Decimal(Position), #10, Source]));
end;

function TRegexParser.IsAtEnd: Boolean;
begin
  Result := Position = Source.length;
end;

function TRegexParser.Sees(Choices: JLString): Boolean;
begin
  Result := not IsAtEnd and (Choices.indexOf(Ord(Source.charAt(Position)), 0) >= 0);
end;

function TRegexParser.Takes(Text: JLString): Boolean;
begin
  Result := Methods(Source).startsWith(Text, Position);
  if Result then
    Inc(Position, Text.length);
end;

function TRegexParser.TakeCode: Integer;
begin
  Demand(not IsAtEnd, 'Unexpected end');
  Result := Methods(Source).codePointAt(Position);
  Inc(Position, UnitCount(Result));
end;

function TRegexParser.TakeUpTo(Closing: JLString): JLString;
var
  Stop: Integer;
begin
  Stop := Source.indexOf(Closing, Position);
  Demand(Stop >= 0, Joined(['Missing ', Closing]));
  Result := Source.substring(Position, Stop);
  Position := Stop + Closing.length;
end;

function TRegexParser.TakeNumber(Radix, MostDigits: Integer): Integer;
var
  Start: Integer;
begin
  Start := Position;
  while not IsAtEnd and (Position - Start < MostDigits) and
    (DigitValue(Ord(Source.charAt(Position)), Radix) >= 0) do
    Inc(Position);
  Demand(Position > Start, 'Missing number');
  Result := JInteger.parseInt(Source.substring(Start, Position), Radix);
end;

function TRegexParser.Range(First, Last: Integer): TCodeSet;
begin
  Result := TCodeSet.Create(First, Last);
  Result.IgnoresCase := Flags and CaseInsensitive <> 0;
end;

function TRegexParser.Ranges(Ends: JLString): TCodeSet;
var
  I: Integer;
begin
  Result := Range(0, -1);
  for I := 0 to Ends.length div 2 - 1 do
    Result.Plus(Range(Ord(Ends.charAt(2 * I)), Ord(Ends.charAt(2 * I + 1))));
end;

function TRegexParser.NamedSet(Name: JLString): TCodeSet;
var
  I: Integer;
begin
  for I := 0 to High(PosixClasses) div 2 do
    if Name.equals(PosixClasses[2 * I]) then
      Exit(Ranges(PosixClasses[2 * I + 1]));
  Result := Ranges('');
  for I := 0 to CategoryNames.length div 2 - 1 do
    if not Name.isEmpty and CategoryNames.substring(2 * I, 2 * I + 2).startsWith(Name) then
      Result.Categories := Result.Categories or 1 shl I;
  Demand(Result.Categories <> 0, Joined(['Unsupported character property {', Name, '}']));
end;

function TRegexParser.EscapedSet: TCodeSet;
var
  Code: Integer;
begin
  Code := TakeCode;
  case Code of
    Ord('d'), Ord('D'): Exit(NamedSet('Digit').Negated(Code = Ord('D')));
    Ord('s'), Ord('S'): Exit(NamedSet('Space').Negated(Code = Ord('S')));
    Ord('w'), Ord('W'): Exit(Ranges('azAZ09__').Negated(Code = Ord('W')));
    Ord('p'), Ord('P'):
      if Takes('{') then
        Exit(NamedSet(TakeUpTo('}')).Negated(Code = Ord('P')))
      else
        Exit(NamedSet(CodeText(TakeCode)).Negated(Code = Ord('P')));
    Ord('0'): Code := TakeNumber(8, 3);
    Ord('x'): Code := TakeNumber(16, 2);
    Ord('u'): Code := TakeNumber(16, 4);
  else
    if IsAsciiLetter(Code) then
    begin
      Demand(ControlLetters.indexOf(Code, 0) >= 0,
        Joined(['Unsupported escape sequence \', CodeText(Code)]));
      Code := Ord(Controls.charAt(ControlLetters.indexOf(Code, 0)));
    end;
  end;
  Result := Range(Code, Code);
end;

function TRegexParser.SingleSet: TCodeSet;
var
  Code: Integer;
begin
  if Takes('[') then
    Exit(ListedSet);
  if Takes('\') then
    Exit(EscapedSet);
  Code := TakeCode;
  Result := Range(Code, Code);
end;

function TRegexParser.ListedSet: TCodeSet;
var
  Part: TCodeSet;
begin
  Result := Ranges('').Negated(Takes('^'));
  repeat
    Demand(not IsAtEnd, 'Unclosed character class');
    Demand(not Takes('&&'), 'Unsupported intersection &&');
    Part := SingleSet;
    if (Part.First = Part.Last) and Takes('-') then
      if Sees(']') then
        Dec(Position)
      else
      begin
        Part.Last := SingleSet.Last;
        Demand(Part.First <= Part.Last, 'Illegal character range');
      end;
    Result.Plus(Part);
  until Takes(']');
end;

procedure TRegexParser.TakeFlags;
var
  Letter: Integer;
  IsOff: Boolean;
begin
  IsOff := False;
  while not Sees(':)') do
  begin
    IsOff := Takes('-') or IsOff;
    Letter := FlagLetters.indexOf(TakeCode, 0);
    Demand(Odd(Letter) and (Letter > 0), 'Unsupported inline modifier');
    if IsOff then Flags := Flags and not (1 shl Letter) else Flags := Flags or 1 shl Letter;
  end;
end;

function TRegexParser.Enclosed(OuterFlags: Integer): TNode;
begin
  Result := Choices;
  Demand(Takes(')'), 'Unclosed group');
  Flags := OuterFlags;
end;

function TRegexParser.LookBehind(Sign: Char): TNode;
var
  Start: Integer;
begin
  Start := Position;
  Result := TLookBehind.Create(Enclosed(Flags), Sign);
  TLookBehind(Result).Reach := Position - Start;
  Demand(not HasRepetition(Source.substring(Start, Position)),
    'Unsupported repetition in a look-behind');
  Result.Next := TNode.Create;
end;

function TRegexParser.Group: TNode;
var
  OuterFlags, Number: Integer;
  Sign: Char;
begin
  OuterFlags := Flags;
  if Takes('?<=') or Takes('?<!') then
    Exit(LookBehind(Source.charAt(Position - 1)));
  if Takes('?=') or Takes('?!') or Takes('?>') then
  begin
    Sign := Source.charAt(Position - 1);
    Exit(TLook.Create(Enclosed(OuterFlags), Sign));
  end;
  if Takes('?<') then
    GroupNumbers.put(TakeUpTo('>'), JInteger.valueOf(Groups + 1))
  else if Takes('?') then
  begin
    TakeFlags;
    if TakeCode = Ord(':') then Exit(Enclosed(OuterFlags)) else Exit(TNode.Create);
  end;
  Inc(Groups);
  Number := Groups;
  Result := Marked(Enclosed(OuterFlags), Number);
end;

function TRegexParser.Quoted: TNode;
var
  Last: TNode;
  Code: Integer;
begin
  Result := TNode.Create;
  Last := Result;
  while not IsAtEnd and not Takes('\E') do
  begin
    Code := TakeCode;
    Last.Next := Range(Code, Code);
    Last := Last.Next;
  end;
end;

function TRegexParser.Escape: TNode;
begin
  if Takes('Q') then
    Result := Quoted
  else if Sees('AzZbB') then
    Result := TAnchor.Create(Char(TakeCode))
  else if Sees('123456789') then
    Result := TBackReference.Create(TakeNumber(10, 1))
  else if Takes('R') then
    Result := TChoice.Create(Range(13, 13).Before(Range(10, 10)),
      Ranges(#10#13).Plus(Ranges(LineEnds)))
  else
    Result := EscapedSet;
end;

function TRegexParser.LineAnchor(OfLines, OfText: Char): TNode;
begin
  if Flags and Multiline <> 0 then Result := TAnchor.Create(OfLines) else Result :=
    TAnchor.Create(OfText);
end;

function TRegexParser.Atom: TNode;
begin
  Demand(not Sees('*+?{'), 'Dangling meta character');
  if Takes('(') then
    Result := Group
  else if Takes('\') then
    Result := Escape
  else if Takes('^') then
    Result := LineAnchor('^', 'A')
  else if Takes('$') then
    Result := LineAnchor('$', 'Z')
  else if not Takes('.') then
    Result := SingleSet
  else if Flags and DotMatchesAll <> 0 then
    Result := Ranges('').Negated(True)
  else
    Result := Ranges(LineEnds).Negated(True);
end;

function TRegexParser.Repeated(Body: TNode): TNode;
var
  Least, Most: Integer;
begin
  if not Sees('*+?{') then
    Exit(Body);
  Least := Ord(Sees('+'));
  if Sees('?') then Most := 1 else Most := High(Integer);
  if TakeCode = Ord('{') then
  begin
    Least := TakeNumber(10, 9);
    if not Takes(',') then
      Most := Least
    else if not Sees('}') then
      Most := TakeNumber(10, 9);
    Demand(Takes('}') and (Least <= Most), 'Illegal repetition range');
  end;
  if Takes('+') then
    Result := TLook.Create(TRepetition.Create(Body, Least, Most, False), '>')
  else
    Result := TRepetition.Create(Body, Least, Most, Takes('?'));
end;

function TRegexParser.Sequence: TNode;
var
  Last, Item: TNode;
begin
  Result := TNode.Create;
  Last := Result;
  while not IsAtEnd and not Sees('|)') do
  begin
    Item := Repeated(Atom);
    Last.Before(Item);
    Last := Item;
  end;
end;

function TRegexParser.Choices: TNode;
begin
  Result := Sequence;
  if Takes('|') then
    Result := TChoice.Create(Result, Choices());
end;

function TRegexParser.Whole: TNode;
begin
  Result := Marked(Choices, 0).Before(TAnchor.Create('!'));
  Demand(IsAtEnd, 'Unmatched closing '')''');
end;

end.

{ A regular expression as a chain of nodes, each of which matches and then tries the rest. }
unit RegexNodes;

{$I settings.inc}{$namespace java.util.regex}

interface

type
  TSubject = class(JLObject)
    Chars: TJCharArray;
    { Where each group starts and ends, or -1. }
    Marks: TJIntArray;
    MustReachEnd: Boolean;
    { Where the last chain that succeeded ended. }
    Reached: Integer;
    { -1 outside the text. }
    function At(Index: Integer): Integer;
  end;

  { By itself, it matches the empty text. }
  TNode = class(JLObject)
    Next: TNode;
    function Matches(Subject: TSubject; Index: Integer): Boolean; virtual;
    { Adds to the end of the chain, and gives its start. }
    function Before(Rest: TNode): TNode;
  end;

  { One code point out of a range, of some categories, or of the other sets that it lists. }
  TCodeSet = class(TNode)
    First, Last, Categories: Integer;
    Parts, Sibling: TCodeSet;
    IsNegated, IgnoresCase: Boolean;
    constructor Create(Lowest, Highest: Integer);
    function Plus(Part: TCodeSet): TCodeSet;
    function Negated(Negates: Boolean): TCodeSet;
    function Spans(Code: Integer): Boolean;
    function Has(Code: Integer): Boolean;
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  TAnchor = class(TNode)
    { The letter of its escape, ^ or $ for the ends of any line, or ! for the end of the match. }
    Kind: Char;
    constructor Create(Letter: Char);
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  TMark = class(TNode)
    Slot: Integer;
    constructor Create(Number: Integer);
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  TBackReference = class(TNode)
    Group: Integer;
    constructor Create(Number: Integer);
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  { Both branches run on into the node that follows it. }
  TChoice = class(TNode)
    One, Other: TNode;
    constructor Create(First, Second: TNode);
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  { Matches its body once, apart from the rest. }
  TLook = class(TNode)
    Body: TNode;
    { = or ! to look ahead, > to consume what it matches. }
    Kind: Char;
    constructor Create(Inner: TNode; Sign: Char);
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  TLookBehind = class(TLook)
    { No fewer characters than its body can match. }
    Reach: Integer;
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

  TRepetition = class(TNode)
    Body: TNode;
    Least, Most: Integer;
    IsLazy: Boolean;
    { Of the round that is being matched. }
    Rounds, RoundStart: Integer;
    constructor Create(Inner: TNode; AtLeast, AtMost: Integer; PrefersFew: Boolean);
    function MatchesRound(Subject: TSubject; Index, Done: Integer): Boolean;
    function MatchesAfter(Subject: TSubject; Index, Done: Integer): Boolean;
    { A round that matched nothing is the last. }
    function MatchesAgain(Subject: TSubject; Index: Integer): Boolean;
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
    { For a greedy repetition of one set, which then needs no stack however long the text is. }
    function MatchesRun(Subject: TSubject; Index: Integer): Boolean;
  end;

function EndsLine(Code: Integer): Boolean;
function IsAsciiLetter(Code: Integer): Boolean;

implementation

uses Basics, Utf8, UnicodeData, LangCharacters;

type
  TLoopBack = class(TNode)
    Loop: TRepetition;
    function Matches(Subject: TSubject; Index: Integer): Boolean; override;
  end;

function IsInWord(Code: Integer): Boolean;
begin
  Result := (Code = Ord('_')) or (Code >= 0) and JCharacter.isLetterOrDigit(Code);
end;

function TSubject.At(Index: Integer): Integer;
begin
  if (Index < 0) or (Index >= Length(Chars)) then
    Exit(-1);
  Result := CodeAt(Chars, Index, Length(Chars));
end;

function TNode.Matches(Subject: TSubject; Index: Integer): Boolean;
begin
  if Next <> nil then
    Exit(Next.Matches(Subject, Index));
  Subject.Reached := Index;
  Result := True;
end;

function TNode.Before(Rest: TNode): TNode;
begin
  Result := Self;
  while Result.Next <> nil do
    Result := Result.Next;
  Result.Next := Rest;
  Result := Self;
end;

constructor TCodeSet.Create(Lowest, Highest: Integer);
begin
  First := Lowest;
  Last := Highest;
end;

function TCodeSet.Plus(Part: TCodeSet): TCodeSet;
begin
  Part.Sibling := Parts;
  Parts := Part;
  Result := Self;
end;

function TCodeSet.Negated(Negates: Boolean): TCodeSet;
begin
  IsNegated := Negates;
  Result := Self;
end;

function TCodeSet.Spans(Code: Integer): Boolean;
begin
  Result := (Code >= First) and (Code <= Last);
end;

function TCodeSet.Has(Code: Integer): Boolean;
var
  Part: TCodeSet;
begin
  Result := Spans(Code) or IgnoresCase and IsAsciiLetter(Code) and Spans(Code xor $20) or
    (Categories <> 0) and (Categories shr CategoryOf(Code) and 1 <> 0);
  Part := Parts;
  while not Result and (Part <> nil) do
  begin
    Result := Part.Has(Code);
    Part := Part.Sibling;
  end;
  Result := Result <> IsNegated;
end;

function TCodeSet.Matches(Subject: TSubject; Index: Integer): Boolean;
var
  Code: Integer;
begin
  Code := Subject.At(Index);
  Result := (Code >= 0) and Has(Code) and inherited Matches(Subject, Index + UnitCount(Code));
end;

constructor TAnchor.Create(Letter: Char);
begin
  Kind := Letter;
end;

function TAnchor.Matches(Subject: TSubject; Index: Integer): Boolean;
var
  Earlier, Later, Left: Integer;
  IsInLineBreak: Boolean;
begin
  Earlier := Subject.At(Index - 1);
  Later := Subject.At(Index);
  Left := Length(Subject.Chars) - Index;
  IsInLineBreak := (Earlier = 13) and (Later = 10);
  case Kind of
    'A': Result := Index = 0;
    'z': Result := Left = 0;
    'Z': Result := (Left = 0) or (Left = 1) and EndsLine(Later) and not IsInLineBreak or
      (Left = 2) and (Later = 13) and (Subject.At(Index + 1) = 10);
    '^': Result := (Left > 0) and ((Index = 0) or EndsLine(Earlier) and not IsInLineBreak);
    '$': Result := (Left = 0) or EndsLine(Later) and not IsInLineBreak;
    '!': Result := (Left = 0) or not Subject.MustReachEnd;
  else
    Result := (IsInWord(Earlier) <> IsInWord(Later)) = (Kind = 'b');
  end;
  Result := Result and inherited Matches(Subject, Index);
end;

constructor TMark.Create(Number: Integer);
begin
  Slot := Number;
end;

function TMark.Matches(Subject: TSubject; Index: Integer): Boolean;
var
  Old: Integer;
begin
  Old := Subject.Marks[Slot];
  Subject.Marks[Slot] := Index;
  Result := inherited Matches(Subject, Index);
  if not Result then
    Subject.Marks[Slot] := Old;
end;

constructor TBackReference.Create(Number: Integer);
begin
  Group := Number;
end;

function TBackReference.Matches(Subject: TSubject; Index: Integer): Boolean;
var
  Start, Count, I: Integer;
begin
  if (2 * Group >= Length(Subject.Marks)) or (Subject.Marks[2 * Group + 1] < 0) then
    Exit(False);
  Start := Subject.Marks[2 * Group];
  Count := Subject.Marks[2 * Group + 1] - Start;
  if (Count < 0) or (Count > Length(Subject.Chars) - Index) then
    Exit(False);
  for I := 0 to Count - 1 do
    if Subject.Chars[Start + I] <> Subject.Chars[Index + I] then
      Exit(False);
  Result := inherited Matches(Subject, Index + Count);
end;

constructor TChoice.Create(First, Second: TNode);
begin
  Next := TNode.Create;
  One := First.Before(Next);
  Other := Second.Before(Next);
end;

function TChoice.Matches(Subject: TSubject; Index: Integer): Boolean;
begin
  Result := One.Matches(Subject, Index) or Other.Matches(Subject, Index);
end;

constructor TLook.Create(Inner: TNode; Sign: Char);
begin
  Body := Inner;
  Kind := Sign;
end;

function TLook.Matches(Subject: TSubject; Index: Integer): Boolean;
begin
  if Body.Matches(Subject, Index) = (Kind = '!') then
    Exit(False);
  if Kind = '>' then
    Index := Subject.Reached;
  Result := inherited Matches(Subject, Index);
end;

function TLookBehind.Matches(Subject: TSubject; Index: Integer): Boolean;
var
  Start: Integer;
begin
  Result := False;
  for Start := Index downto Larger(0, Index - Reach) do
    Result := Result or Body.Matches(Subject, Start) and (Subject.Reached = Index);
  Result := (Result = (Kind = '=')) and Next.Matches(Subject, Index);
end;

constructor TRepetition.Create(Inner: TNode; AtLeast, AtMost: Integer; PrefersFew: Boolean);
var
  Back: TLoopBack;
begin
  Back := TLoopBack.Create;
  Back.Loop := Self;
  Body := Inner.Before(Back);
  Least := AtLeast;
  Most := AtMost;
  IsLazy := PrefersFew;
end;

function TRepetition.MatchesRound(Subject: TSubject; Index, Done: Integer): Boolean;
var
  OldRounds, OldStart: Integer;
begin
  OldRounds := Rounds;
  OldStart := RoundStart;
  Rounds := Done + 1;
  RoundStart := Index;
  Result := (Done < Most) and Body.Matches(Subject, Index);
  Rounds := OldRounds;
  RoundStart := OldStart;
end;

function TRepetition.MatchesAfter(Subject: TSubject; Index, Done: Integer): Boolean;
begin
  if Done < Least then
    Result := MatchesRound(Subject, Index, Done)
  else if IsLazy then
    Result := inherited Matches(Subject, Index) or MatchesRound(Subject, Index, Done)
  else
    Result := MatchesRound(Subject, Index, Done) or inherited Matches(Subject, Index);
end;

function TRepetition.MatchesAgain(Subject: TSubject; Index: Integer): Boolean;
begin
  if Index = RoundStart then
    Exit(inherited Matches(Subject, Index));
  Result := MatchesAfter(Subject, Index, Rounds);
end;

function TRepetition.Matches(Subject: TSubject; Index: Integer): Boolean;
begin
  if not IsLazy and (Body is TCodeSet) and (Body.Next is TLoopBack) then
    Exit(MatchesRun(Subject, Index));
  Result := MatchesAfter(Subject, Index, 0);
end;

function EndsLine(Code: Integer): Boolean;
begin
  Result := (Code = 10) or (Code = 13) or (Code = $85) or (Code = $2028) or (Code = $2029);
end;

function IsAsciiLetter(Code: Integer): Boolean;
begin
  Result := (Code or $20 >= Ord('a')) and (Code or $20 <= Ord('z'));
end;

function TLoopBack.Matches(Subject: TSubject; Index: Integer): Boolean;
begin
  Result := Loop.MatchesAgain(Subject, Index);
end;

function TRepetition.MatchesRun(Subject: TSubject; Index: Integer): Boolean;
var
  Done: Integer;
begin
  Done := 0;
  while (Done < Most) and (Subject.At(Index) >= 0) and TCodeSet(Body).Has(Subject.At(Index)) do
  begin
    Inc(Index, UnitCount(Subject.At(Index)));
    Inc(Done);
  end;
  while (Done >= Least) and not inherited Matches(Subject, Index) do
  begin
    Dec(Index, UnitCount(Subject.At(Index - 2)));
    Dec(Done);
  end;
  Result := Done >= Least;
end;

end.

"""Deep trees of small classes, which go on from unit to unit."""

from dice import ADJECTIVES, NOUNS, VERBS, Dice
from layout import unit

CLASSES_PER_UNIT = 12
DEEPEST = 12  # fpc's time grows steeply with the depth, and is minutes at 30.

ROOT = """\
  T{name} = class
  public
    constructor Create(Key: Integer); virtual;
    function Weight(Scale: Integer): Integer; virtual;
    function Describe: string; virtual;
    class function Depth: Integer; virtual;
  end;

"""

ROOT_METHODS = """\
constructor T{name}.Create(Key: Integer);
begin
  Note(Key);
end;

function T{name}.Weight(Scale: Integer): Integer;
begin
  Result := Scale;
end;

function T{name}.Describe: string;
begin
  Result := ClassName;
end;

class function T{name}.Depth: Integer;
begin
  Result := 0;
end;

"""

CHILD = """\
  T{name} = class(T{parent})
  private
    F{name}Size: Integer;
    procedure Set{name}Size(Value: Integer);
  protected
    function {step}(Amount: Integer): Integer; virtual;
  public
    constructor Create(Key: Integer); override;
    function Weight(Scale: Integer): Integer; override;
    function Describe: string; override;
    class function Depth: Integer; override;
    property {name}Size: Integer read F{name}Size write Set{name}Size;
  end;

"""

CHILD_METHODS = """\
constructor T{name}.Create(Key: Integer);
begin
  inherited Create(Key + 1);
  {name}Size := Key * {factor};
end;

procedure T{name}.Set{name}Size(Value: Integer);
begin
  F{name}Size := Value mod 1000;
end;

function T{name}.{step}(Amount: Integer): Integer;
begin
  Result := (Amount * {factor} + {name}Size) mod 9973;
end;

function T{name}.Weight(Scale: Integer): Integer;
begin
  Result := {step}(inherited Weight(Scale)) + Depth;
end;

function T{name}.Describe: string;
begin
  Result := inherited Describe + ' {phrase}';
end;

class function T{name}.Depth: Integer;
begin
  Result := inherited Depth + 1;
end;

"""

USE = """\
  Item := T{name}.Create({factor});
  Note((Item as T{name}).Weight(3));
  Note(T{name}(Item).Describe);
  Item.Free;
"""


class Hierarchy:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.parents: list[tuple[str, str, int]] = []  # with their unit and depth

    def next_unit(self, lines_left: int) -> tuple[str, list[str]]:
        dice = self.dice
        home = dice.identifier(ADJECTIVES, NOUNS, ["Classes"])
        types, code, run = "type\n", "", "var\n  Item: TObject;\nbegin\n"
        uses: set[str] = set()
        for _ in range(CLASSES_PER_UNIT):
            name, factor = dice.identifier(ADJECTIVES, NOUNS), dice.randint(2, 50)
            parent, used, depth = dice.choice(self.parents[-4:] or [("", "", DEEPEST)])
            if depth == DEEPEST:
                types += ROOT.format(name=name)
                code += ROOT_METHODS.format(name=name)
                self.parents.append((name, home, 0))
            else:
                step = dice.choice(VERBS) + name
                types += CHILD.format(name=name, parent=parent, step=step)
                code += CHILD_METHODS.format(
                    name=name, step=step, factor=factor, phrase=dice.phrase()
                )
                self.parents.append((name, home, depth + 1))
                uses.add(used)
            run += USE.format(name=name, factor=factor)
        return home, unit(home, sorted(uses - {home}), types, code, run + "end;")

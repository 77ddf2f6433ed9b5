"""Generic containers, each specialised by the units that follow it."""

from dice import ADJECTIVES, NOUNS, Dice
from layout import unit

RECORDS_PER_UNIT = 6

CONTAINERS = """\
  generic T{stem}List<T> = class
  private
    FItems: array of T;
    FCount: Integer;
    function GetItem(Index: Integer): T;
  public
    procedure Add(const Item: T);
    procedure Reverse;
    property Count: Integer read FCount;
    property Items[Index: Integer]: T read GetItem; default;
  end;

  generic T{stem}Map<TKey, TValue> = class
  private type
    TKeys = specialize T{stem}List<TKey>;
    TValues = specialize T{stem}List<TValue>;
  private
    FKeys: TKeys;
    FValues: TValues;
  public
    constructor Create;
    destructor Destroy; override;
    procedure Put(const Key: TKey; const Value: TValue);
    function TryGet(const Key: TKey; out Value: TValue): Boolean;
  end;

"""

METHODS = """\
function T{stem}List.GetItem(Index: Integer): T;
begin
  Result := FItems[Index];
end;

procedure T{stem}List.Add(const Item: T);
begin
  if FCount = Length(FItems) then
    SetLength(FItems, 2 * FCount + {spare});
  FItems[FCount] := Item;
  Inc(FCount);
end;

procedure T{stem}List.Reverse;
var
  i: Integer;
  Spare: T;
begin
  for i := 0 to FCount div 2 - 1 do
  begin
    Spare := FItems[i];
    FItems[i] := FItems[FCount - 1 - i];
    FItems[FCount - 1 - i] := Spare;
  end;
end;

constructor T{stem}Map.Create;
begin
  FKeys := TKeys.Create;
  FValues := TValues.Create;
end;

destructor T{stem}Map.Destroy;
begin
  FKeys.Free;
  FValues.Free;
  inherited Destroy;
end;

procedure T{stem}Map.Put(const Key: TKey; const Value: TValue);
begin
  FKeys.Add(Key);
  FValues.Add(Value);
end;

function T{stem}Map.TryGet(const Key: TKey; out Value: TValue): Boolean;
var
  i: Integer;
begin
  for i := FKeys.Count - 1 downto 0 do
    if FKeys[i] = Key then
    begin
      Value := FValues[i];
      Exit(True);
    end;
  Result := False;
end;

"""

RECORD = """\
  T{row} = record
    Number: Integer;
    Name: string;
  end;
  T{row}Rows = specialize T{container}List<T{row}>;
  T{row}Index = specialize T{container}Map<{key_type}, T{row}>;

"""

USE = """\
procedure Use{row};
var
  Rows: T{row}Rows;
  Index: T{row}Index;
  Row: T{row};
  i: Integer;
begin
  Rows := T{row}Rows.Create;
  Index := T{row}Index.Create;
  try
    for i := 1 to {count} do
    begin
      Row.Number := i * {factor} mod 97;
      Row.Name := '{phrase} ' + NumberText(i);
      Rows.Add(Row);
      Index.Put(Row.{key}, Row);
    end;
    Rows.Reverse;
    for i := 0 to Rows.Count - 1 do
      if Index.TryGet(Rows[i].{key}, Row) then
        Note(Row.Number + Length(Row.Name));
  finally
    Index.Free;
    Rows.Free;
  end;
end;

"""


class Generics:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice
        self.stems: list[str] = []

    def next_unit(self, lines_left: int) -> tuple[str, list[str]]:
        dice = self.dice
        stem = dice.identifier(ADJECTIVES, NOUNS)
        self.stems.append(stem)
        types = "type\n" + CONTAINERS.format(stem=stem)
        code = METHODS.format(stem=stem, spare=dice.randint(1, 8))
        containers = dice.choices(self.stems, k=RECORDS_PER_UNIT)
        calls = ""
        for container in containers:
            row = dice.identifier(ADJECTIVES, NOUNS, ["Row"])
            key, key_type = dice.choice([("Number", "Integer"), ("Name", "string")])
            types += RECORD.format(row=row, container=container, key_type=key_type)
            count, factor = dice.randint(3, 20), dice.randint(2, 50)
            code += USE.format(row=row, key=key, count=count, factor=factor, phrase=dice.phrase())
            calls += f"  Use{row};\n"
        uses = sorted(f"{other}Lists" for other in set(containers) - {stem})
        name = f"{stem}Lists"
        return name, unit(name, uses, types, code, f"begin\n{calls}end;")

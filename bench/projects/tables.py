"""Large constant tables of numbers, strings and records, and long lists of constants."""

from collections.abc import Callable

from dice import ADJECTIVES, NOUNS, Dice
from layout import unit

LONGEST = 1000  # lines of one table
TABLES = 4


class Tables:
    def __init__(self, dice: Dice) -> None:
        self.dice = dice

    def next_unit(self, lines_left: int) -> tuple[str, list[str]]:
        dice = self.dice
        stem = dice.identifier(ADJECTIVES, NOUNS)
        longest = max(1, min(LONGEST, lines_left // TABLES))

        def table(name: str, element: str, per_line: int, value: Callable[[], str]) -> str:
            count = dice.skewed(300, longest)
            rows = ",\n    ".join(", ".join(value() for _ in range(per_line)) for _ in range(count))
            return f"  {stem}{name}: array[1..{count * per_line}] of {element} = (\n    {rows});\n"

        def entry() -> str:
            return f"(Code: {stem}Code{dice.randrange(codes)}; Name: '{dice.phrase()}')"

        codes = dice.skewed(300, longest)
        interface = (
            f"type\n  T{stem}Entry = record\n"
            "    Code: Integer;\n    Name: string;\n  end;\n\nconst\n"
            + "".join(f"  {stem}Code{i} = {dice.randrange(9999)};\n" for i in range(codes))
            + table("Words", "Word", 8, lambda: f"${dice.randrange(0x10000):04X}")
            + table("Names", "string", 3, lambda: f"'{dice.phrase()}'")
            + table("Entries", f"T{stem}Entry", 1, entry)
        )
        notes = [("Words", ""), ("Names", ""), ("Entries", ".Code"), ("Entries", ".Name")]
        loops = "".join(
            f"  for i := 1 to High({stem}{name}) do\n    Note({stem}{name}[i]{field});\n"
            for name, field in notes
        )
        name = f"{stem}Tables"
        return name, unit(name, [], interface, "", f"var\n  i: Integer;\nbegin\n{loops}end;")

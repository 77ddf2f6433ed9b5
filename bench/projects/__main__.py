"""Write a Pascal project of about LINES lines, the same for the same seed.

Its main.pas runs every routine and prints one checksum.
"""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from application import Application
from dice import Dice
from generics import Generics
from hierarchy import Hierarchy
from layout import save
from tables import Tables


class Style(Protocol):
    def next_unit(self, lines_left: int) -> tuple[str, list[str]]:
        """The name and text of a unit that exports the procedure `Run<name>`."""


STYLES: dict[str, Callable[[Dice], Style]] = {
    "application": lambda dice: Application(dice, lambda: dice.skewed(700, 6000)),
    "small-units": lambda dice: Application(dice, lambda: dice.skewed(25, 100)),
    "one-unit": lambda dice: Application(dice, lambda: sys.maxsize),
    "generics": Generics,
    "class-trees": Hierarchy,
    "tables": Tables,
}


def make_project(style: Style, lines: int, folder: Path) -> tuple[int, int]:
    """Return how many lines and units were written."""
    folder.mkdir(parents=True, exist_ok=True)
    support = Path(__file__).with_name("support.pas").read_text()
    written = save(folder / "support.pas", support.splitlines())
    names: list[str] = []
    while written + len(names) < lines:
        name, text = style.next_unit(lines - written)
        written += save(folder / f"{name.lower()}.pas", text)
        names.append(name)
    written += save(
        folder / "main.pas",
        [
            "program main;",
            "",
            "{$mode objfpc}{$H+}",
            "",
            "uses",
            *(f"  {name}," for name in names),
            "  Support;",
            "",
            "begin",
            *(f"  Run{name};" for name in names),
            "  PrintChecksum;",
            "end.",
        ],
    )
    return written, len(names) + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("style", choices=STYLES)
    parser.add_argument("lines", type=int, metavar="LINES")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    lines, units = make_project(STYLES[args.style](Dice(args.seed)), args.lines, args.folder)
    print(f"{lines} lines in {units} units")


if __name__ == "__main__":
    main()

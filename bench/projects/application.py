"""Layers of units with classes, records, sets, strings and nested routines."""

from collections.abc import Callable

from dice import Dice
from model import Unit
from units import UnitWriter

UNITS_PER_LAYER = 12


def choose_uses(dice: Dice, earlier: list[Unit]) -> list[Unit]:
    """A few of the core units, a few from the layer just below, and some from any lower layer."""
    lower = earlier[: len(earlier) - len(earlier) % UNITS_PER_LAYER] or earlier
    groups = (lower[:UNITS_PER_LAYER], lower[-UNITS_PER_LAYER:], lower)
    chosen = [
        u for group in groups for u in dice.sample(group, min(len(group), dice.randint(1, 3)))
    ]
    return list(dict.fromkeys(chosen))


class Application:
    def __init__(self, dice: Dice, unit_size: Callable[[], int]) -> None:
        self.dice = dice
        self.unit_size = unit_size
        self.units: list[Unit] = []
        self.homes: dict[str, str] = {}

    def next_unit(self, lines_left: int) -> tuple[str, list[str]]:
        writer = UnitWriter(self.dice, choose_uses(self.dice, self.units), self.homes)
        lines = writer.write(min(self.unit_size(), lines_left))
        self.units.append(writer.unit)
        return writer.unit.name, lines

"""The layout of Pascal text."""

from collections.abc import Iterable
from pathlib import Path


def indented(lines: Iterable[str]) -> list[str]:
    return ["  " + line if line else "" for line in lines]


def wrapped(line: str) -> list[str]:
    """Break a long line at a space outside any string literal."""
    cuts = [
        i
        for i in range(60, min(len(line), 100))
        if line[i] == " " and line.count("'", 0, i) % 2 == 0
    ]
    if len(line) <= 100 or not cuts:
        return [line]
    margin = min(len(line) - len(line.lstrip()) + 2, 30)
    return [line[: cuts[-1]], *wrapped(" " * margin + line[cuts[-1] + 1 :])]


def section(keyword: str, lines: list[str]) -> list[str]:
    return [keyword, *indented(lines)] if lines else []


def uses_clause(units: list[str]) -> list[str]:
    return ["uses", f"  {', '.join(units)};", ""] if units else []


def save(path: Path, lines: list[str]) -> int:
    lines = [piece for line in lines for piece in wrapped(line)]
    path.write_text("\n".join(lines) + "\n")
    return len(lines)


def unit(name: str, uses: list[str], interface: str, implementation: str, run: str) -> list[str]:
    """A unit whose procedure `Run<name>` has the variables and statements in `run`."""
    return [
        f"unit {name};",
        "",
        "{$mode objfpc}{$H+}",
        "",
        "interface",
        "",
        *uses_clause(["Support", *uses]),
        *interface.splitlines(),
        f"procedure Run{name};",
        "",
        "implementation",
        "",
        *implementation.splitlines(),
        f"procedure Run{name};",
        *run.splitlines(),
        "",
        "end.",
    ]

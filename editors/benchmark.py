"""Times the language server through the protocol, and checks renaming on a whole project.

    PASJVM=target/release/pasjvm python3 editors/benchmark.py time PROJECT/main.pas ROUTINE
    PASJVM=target/release/pasjvm python3 editors/benchmark.py rename PROJECT/main.pas COUNT

The project is a folder of ASCII `.pas` files. It is not changed.
"""

import argparse
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import unquote, urlparse

from connection import PASJVM, Connection, Json, at

COLD_RUNS = 5
TYPED = "WriteLn(Length('typed') + Ord(True));"


def position(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset), offset - text.rfind("\n", 0, offset) - 1


def report(label: str, seconds: list[float]) -> None:
    median, high = statistics.median(seconds), sorted(seconds)[len(seconds) * 95 // 100]
    print(f"{label}: median {median * 1000:.1f} ms, 95th percentile {high * 1000:.1f} ms")


def time_cold(units: list[Path], routine: str) -> None:
    """Each figure is from a new server. The first counts from starting its process."""
    texts = ((unit, unit.read_text()) for unit in units[len(units) // 2 :])
    unit, text = next((unit, text) for unit, text in texts if f" {routine}(" in text)
    opening, searching = [], []
    for _ in range(COLD_RUNS):
        start = time.perf_counter()
        server = Connection(unit.parent)
        server.open(unit, text)
        server.diagnostics(unit, 0)
        opened = time.perf_counter()
        cursor = at(unit, *position(text, text.index(f" {routine}(") + 1))
        params = {**cursor, "context": {"includeDeclaration": True}}
        count = len(server.request("textDocument/references", params)["result"])
        opening.append(opened - start)
        searching.append(time.perf_counter() - opened)
        server.close()
    report(f"first diagnostics of {unit.name}", opening)
    report(f"{count} references of {routine}", searching)


def time_typing(units: list[Path], completes: bool) -> None:
    """Types a statement into the middle body of every eighth unit by size."""
    server, seconds = Connection(units[0].parent), []
    for unit in units[4::8]:
        text = unit.read_text()
        server.open(unit, text)
        server.diagnostics(unit, 0)
        bodies = [match.end() for match in re.finditer(r"\nbegin\n", text)]
        line, _ = position(text, bodies[len(bodies) // 2])
        for column, letter in enumerate(TYPED):
            cursor, version = {"line": line, "character": column}, column + 1
            change = {"range": {"start": cursor, "end": cursor}, "text": letter}
            document = {"uri": unit.as_uri(), "version": version}
            start = time.perf_counter()
            server.notify(
                "textDocument/didChange", {"textDocument": document, "contentChanges": [change]}
            )
            if completes:
                server.request("textDocument/completion", at(unit, line, column + 1))["result"]
            else:
                server.diagnostics(unit, version)
            seconds.append(time.perf_counter() - start)
        server.notify("textDocument/didClose", {"textDocument": {"uri": unit.as_uri()}})
    server.close()
    report(f"keystroke to {'completions' if completes else 'diagnostics'}", seconds)


def apply(server: Connection, changes: dict[str, list[Json]]) -> None:
    for uri, edits in changes.items():
        path = Path(unquote(urlparse(uri).path))
        lines = path.read_text().split("\n")
        for edit in sorted(edits, key=lambda edit: -edit["range"]["start"]["character"]):
            start, end = edit["range"]["start"], edit["range"]["end"]
            line = lines[start["line"]]
            before, after = line[: start["character"]], line[end["character"] :]
            lines[start["line"]] = before + edit["newText"] + after
        path.write_text("\n".join(lines))
    events = [{"uri": uri, "type": 2} for uri in changes]
    server.notify("workspace/didChangeWatchedFiles", {"changes": events})


def check_renaming(original: Path, count: int) -> bool:
    """Renames names picked at random, then compares what the program prints."""
    with tempfile.TemporaryDirectory() as directory:
        main = Path(shutil.copytree(original.parent, Path(directory, "copy")), original.name)
        expected = subprocess.check_output([PASJVM, "run", main])
        server, units = Connection(main.parent), sorted(main.parent.glob("*.pas"))
        choose, seconds, edits = random.Random(1).choice, list[float](), 0
        while len(seconds) < count:
            text = (unit := choose(units)).read_text()
            word = choose(list(re.finditer(r"\b[A-Za-z]\w*", text)))
            cursor = at(unit, *position(text, word.start()))
            if "error" in server.request("textDocument/prepareRename", cursor):
                continue
            start, params = time.perf_counter(), {**cursor, "newName": f"Renamed{len(seconds)}"}
            response = server.request("textDocument/rename", params)
            if "error" in response:
                print(f"refused: {response['error']['message']}")
                continue
            seconds.append(time.perf_counter() - start)
            edits += sum(map(len, response["result"]["changes"].values()))
            apply(server, response["result"]["changes"])
        server.close()
        report(f"{count} renames with {edits} edits", seconds)
        actual = subprocess.check_output([PASJVM, "run", main])
    print(f"before: {expected!r}\nafter:  {actual!r}")
    return actual == expected


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["time", "rename"])
    parser.add_argument("main", type=Path)
    parser.add_argument("subject", help="a widely used routine, or how many names to rename")
    arguments = parser.parse_args()
    program: Path = arguments.main.resolve()
    if arguments.task == "rename":
        return 0 if check_renaming(program, int(arguments.subject)) else 1
    units = sorted(program.parent.glob("*.pas"), key=lambda unit: unit.stat().st_size)
    time_cold(units, arguments.subject)
    time_typing(units, completes=False)
    time_typing(units, completes=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())

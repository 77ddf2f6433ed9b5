"""A bare client, for timing the server and for sending what no real client would."""

import json
import os
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

Json = dict[str, Any]

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).resolve().parent.parent / "target"))
PASJVM = os.environ.get("PASJVM", str(TARGET / "debug" / "pasjvm"))


class Connection:
    def __init__(self, root: Path, capabilities: Json | None = None) -> None:
        self.process = subprocess.Popen(
            [PASJVM, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
        )
        self.last_id = 0
        params = {"processId": None, "rootUri": root.as_uri(), "capabilities": capabilities or {}}
        self.capabilities: Json = self.request("initialize", params)["result"]["capabilities"]
        self.notify("initialized", {})

    def write(self, data: bytes) -> None:
        assert self.process.stdin
        self.process.stdin.write(data)
        self.process.stdin.flush()

    def notify(self, method: str, params: Json | None) -> None:
        self.write(frame({"method": method, "params": params}))

    def request(self, method: str, params: Json | None) -> Json:
        self.last_id += 1
        self.write(frame({"id": self.last_id, "method": method, "params": params}))
        return self.receive(lambda message: message.get("id") == self.last_id)

    def receive(self, is_wanted: Callable[[Json], bool]) -> Json:
        assert self.process.stdout
        while True:
            length = int(self.process.stdout.readline().removeprefix(b"Content-Length:"))
            message: Json = json.loads(self.process.stdout.read(len(b"\r\n") + length))
            if is_wanted(message):
                return message

    def open(self, path: Path, text: str) -> None:
        document = {"uri": path.as_uri(), "languageId": "pascal", "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def diagnostics(self, path: Path, version: int) -> list[Json]:
        def is_wanted(message: Json) -> bool:
            params = message.get("params", {})
            return (params.get("uri"), params.get("version")) == (path.as_uri(), version)

        return list(self.receive(is_wanted)["params"]["diagnostics"])

    def close(self) -> int:
        self.request("shutdown", None)
        self.notify("exit", None)
        self.process.communicate(timeout=30)
        return self.process.returncode


def frame(message: Json) -> bytes:
    body = json.dumps({"jsonrpc": "2.0", **message}).encode()
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


def at(path: Path, line: int, character: int) -> Json:
    return {
        "textDocument": {"uri": path.as_uri()},
        "position": {"line": line, "character": character},
    }

"""What a real client would not send, and the encodings that it might choose."""

from pathlib import Path

import pytest

from connection import Connection, at, frame


def test_malformed_messages_do_not_end_the_server(tmp_path: Path) -> None:
    server, path = Connection(tmp_path), tmp_path / "a.pas"
    server.write(b"Content-Length: 5\r\n\r\n{oops")
    assert server.receive(lambda it: "error" in it)["error"]["code"] == -32700
    server.write(frame({"id": 70}))
    assert server.receive(lambda it: it.get("id") == 70)["error"]["code"] == -32600
    server.write(b'Content-Length: many\r\n\r\n{"lost": true}')
    server.notify("textDocument/didOpen", {"textDocument": 1})
    server.open(path, "begin WriteLn end.")
    assert server.request("no/such", {})["error"]["code"] == -32601
    assert server.request("textDocument/hover", {"position": "x"})["error"]["code"] == -32602
    assert server.request("textDocument/hover", at(path, 99, 99))["result"] is None
    assert (
        "WriteLn"
        in server.request("textDocument/hover", at(path, 0, 7))["result"]["contents"]["value"]
    )
    assert server.close() == 0


def test_a_cancelled_request_is_answered_once(tmp_path: Path) -> None:
    server, path = Connection(tmp_path), tmp_path / "a.pas"
    server.open(path, "var A: Byte; begin " + "A := A + 1;\n" * 20_000 + "end.")
    rename = {
        "id": 70,
        "method": "textDocument/rename",
        "params": {**at(path, 0, 4), "newName": "B"},
    }
    server.write(frame(rename) + frame({"method": "$/cancelRequest", "params": {"id": 70}}))
    assert server.receive(lambda it: it.get("id") == 70)["error"]["code"] == -32800
    server.write(frame({"id": 71, "method": "textDocument/hover", "params": at(path, 0, 4)}))
    assert server.receive(lambda it: "id" in it)["id"] == 71
    assert server.close() == 0


@pytest.mark.parametrize(("encoding", "column"), [("utf-8", 21), ("utf-16", 18), ("utf-32", 17)])
def test_positions_in_each_encoding(tmp_path: Path, encoding: str, column: int) -> None:
    server = Connection(tmp_path, {"general": {"positionEncodings": [encoding]}})
    assert server.capabilities["positionEncoding"] == encoding
    server.open(path := tmp_path / "a.pas", "begin\r\n  WriteLn('é😀'); Nope\r\nend.")
    [error] = server.diagnostics(path, 0)
    assert error["range"]["start"] == {"line": 1, "character": column}
    change = {"range": error["range"], "text": "Halt"}
    document = {"uri": path.as_uri(), "version": 1}
    server.notify("textDocument/didChange", {"textDocument": document, "contentChanges": [change]})
    assert server.diagnostics(path, 1) == []
    server.close()


@pytest.mark.parametrize(("saved_as", "kind"), [("latin-1", "Char"), ("utf-8-sig", "WideChar")])
def test_an_open_file_keeps_its_encoding(tmp_path: Path, saved_as: str, kind: str) -> None:
    text = f"const C = 'é'; var A: array[SizeOf(C)..SizeOf({kind})] of {kind} = (C); begin end."
    (path := tmp_path / "a.pas").write_text(text, encoding=saved_as)
    server = Connection(tmp_path)
    server.open(path, text)
    assert [it for it in server.diagnostics(path, 0) if it["severity"] == 1] == []
    server.close()

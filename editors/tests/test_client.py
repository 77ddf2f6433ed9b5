"""The server as pytest-lsp's client sees it, with the capabilities of Neovim and of VS Code."""

import asyncio
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse

import pytest
import pytest_asyncio
from lsprotocol import converters
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException
from pytest_lsp import ClientServerConfig, LanguageClient, client_capabilities

from connection import PASJVM, Json

CONVERTER = converters.get_converter()

FILES = {
    "lib/shapes.pas": """unit Shapes;
{$mode objfpc}
interface
type TShape = class
  { Makes it *larger*. }
  procedure Grow(By: LongInt); virtual;
end;
implementation
{$I bodies.inc}
end.
""",
    "lib/bodies.inc": """procedure TShape.Grow(By: LongInt);
  procedure Show; begin WriteLn(By) end;
begin
  Show
end;
""",
    "main.pas": """program Main;
uses Shapes, SysUtils;
var Shape: TShape;
begin
  {$ifdef NEVER} Hidden; {$endif}
  Shape.Grow(StrToInt('1'))
end.
""",
}


class Editor:
    """Speaks through the client, which checks each message against the specification."""

    def __init__(self, client: LanguageClient, root: Path) -> None:
        self.client, self.root, self.version = client, root, 0

    def uri(self, name: str) -> str:
        return (self.root / name).as_uri()

    def open(self, name: str) -> None:
        item = lsp.TextDocumentItem(self.uri(name), "pascal", 0, (self.root / name).read_text())
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))

    def replace(self, name: str, old: str, new: str) -> None:
        start = self.at(name, old)["position"]
        self.version += 1
        end = {**start, "character": start["character"] + len(old)}
        params = {
            "textDocument": {"uri": self.uri(name), "version": self.version},
            "contentChanges": [{"range": {"start": start, "end": end}, "text": new}],
        }
        self.client.text_document_did_change(
            CONVERTER.structure(params, lsp.DidChangeTextDocumentParams)
        )

    def at(self, name: str, text: str, shift: int = 0) -> Json:
        """Where `text` first stands in the file as it is saved."""
        lines = (self.root / name).read_text().split(text)[0].split("\n")
        position = {"line": len(lines) - 1, "character": len(lines[-1]) + shift}
        return {"textDocument": {"uri": self.uri(name)}, "position": position}

    async def ask(self, method: str, params: Json) -> Any:  # noqa: ANN401
        params_type: Any = lsp.METHOD_TO_TYPES[method][2]
        typed = CONVERTER.structure(params, params_type)
        return CONVERTER.unstructure(await self.client.protocol.send_request_async(method, typed))

    async def expect(self, name: str, *codes: str) -> None:
        """Waits until these are the diagnostics of a file."""
        async with asyncio.timeout(20):
            while True:
                found = self.client.diagnostics.get(self.uri(name))
                if found is not None and tuple(it.code for it in found) == codes:
                    return
                await asyncio.sleep(0.01)


@pytest_asyncio.fixture(params=["neovim", "visual-studio-code"])
async def editor(request: pytest.FixtureRequest, tmp_path: Path) -> AsyncIterator[Editor]:
    (tmp_path / "lib").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    client = await ClientServerConfig(server_command=[PASJVM, "lsp"]).start()
    assert isinstance(client, LanguageClient)
    capabilities = client_capabilities(request.param)
    await client.initialize_session(lsp.InitializeParams(capabilities, root_uri=tmp_path.as_uri()))
    editor = Editor(client, tmp_path)
    editor.open("main.pas")
    await editor.expect("main.pas")
    yield editor
    await client.shutdown_session()
    await client.stop()


def place(location: Json) -> tuple[str, int]:
    return location["uri"].rsplit("/", 1)[1], location["range"]["start"]["line"]


async def test_an_edit_reaches_the_files_that_depend_on_it(editor: Editor) -> None:
    editor.open("lib/shapes.pas")
    editor.replace("lib/shapes.pas", "Grow", "Grew")
    await editor.expect("main.pas", "unknown-member")
    await editor.expect("lib/bodies.inc", "header-mismatch")
    closed = lsp.TextDocumentIdentifier(editor.uri("lib/shapes.pas"))
    editor.client.text_document_did_close(lsp.DidCloseTextDocumentParams(closed))
    await editor.expect("main.pas")
    await editor.expect("lib/bodies.inc")


async def test_changes_on_disk_are_picked_up(editor: Editor) -> None:
    editor.replace("main.pas", "SysUtils", "SysUtils, Extra")
    await editor.expect("main.pas", "unknown-unit")
    (editor.root / "new").mkdir()
    (editor.root / "new/extra.pas").write_text("unit Extra; interface implementation end.")
    await editor.expect("main.pas")
    manifest = editor.root / "pasjvm.toml"
    manifest.write_text("unit-paths = ['lib']")
    await editor.expect("main.pas", "unknown-unit")
    manifest.write_text("unit-paths = ['lib', 'new']\ndefines = ['NEVER']")
    await editor.expect("main.pas", "unknown-name")


async def test_navigation(editor: Editor) -> None:
    call = editor.at("main.pas", "Grow")
    hover = (await editor.ask("textDocument/hover", call))["contents"]["value"]
    assert "procedure TShape.Grow(By: LongInt)" in hover and "Makes it \\*larger\\*." in hover
    assert "Grow:(I)V" in hover
    assert place(await editor.ask("textDocument/definition", call)) == ("shapes.pas", 5)
    assert place(await editor.ask("textDocument/declaration", call)) == ("shapes.pas", 5)
    [body] = await editor.ask("textDocument/implementation", call)
    assert place(body) == ("bodies.inc", 0)
    variable = editor.at("main.pas", "Shape.")
    assert place(await editor.ask("textDocument/typeDefinition", variable)) == ("shapes.pas", 3)
    assert len(await editor.ask("textDocument/documentHighlight", variable)) == 2
    uses = {**call, "context": {"includeDeclaration": False}}
    assert list(map(place, await editor.ask("textDocument/references", uses))) == [("main.pas", 5)]
    [item] = await editor.ask("textDocument/prepareCallHierarchy", call)
    [caller] = await editor.ask("callHierarchy/incomingCalls", {"item": item})
    [callee] = await editor.ask("callHierarchy/outgoingCalls", {"item": item})
    assert (caller["from"]["name"], callee["to"]["name"]) == ("Main", "Show")


async def test_the_library_can_be_opened_and_explored(editor: Editor) -> None:
    target = await editor.ask("textDocument/definition", editor.at("main.pas", "StrToInt"))
    start = target["range"]["start"]
    lines = Path(unquote(urlparse(target["uri"]).path)).read_text().split("\n")
    assert lines[start["line"]][start["character"] :].startswith("StrToInt")
    cursor = {"textDocument": {"uri": target["uri"]}, "position": start}
    assert (await editor.ask("textDocument/definition", cursor)) != target


async def test_editing(editor: Editor) -> None:
    call = editor.at("main.pas", "Grow")
    items = (await editor.ask("textDocument/completion", call))["items"]
    assert items[0]["label"] == "Grow"
    help = await editor.ask("textDocument/signatureHelp", editor.at("main.pas", "StrToInt"))
    assert help["signatures"][0]["label"] == "Grow(By: LongInt)"
    edit = await editor.ask("textDocument/rename", {**call, "newName": "Swell"})
    assert set(edit["changes"]) == set(map(editor.uri, FILES))
    with pytest.raises(JsonRpcException, match="reserved word"):
        await editor.ask("textDocument/rename", {**call, "newName": "end"})
    editor.replace("main.pas", "Grow", "Gorw")
    cursor = {"start": call["position"], "end": call["position"]}
    params = {**call, "range": cursor, "context": {"diagnostics": []}}
    [fix] = await editor.ask("textDocument/codeAction", params)
    assert fix["title"] == "Change to `Grow`"


async def test_structure(editor: Editor) -> None:
    editor.open("lib/bodies.inc")
    await editor.expect("lib/bodies.inc")
    include = editor.at("lib/bodies.inc", "By)")
    [method] = await editor.ask("textDocument/documentSymbol", include)
    assert (method["name"], method["children"][0]["name"]) == ("TShape.Grow", "Show")
    assert (await editor.ask("textDocument/foldingRange", include))[0]["endLine"] == 4
    positions = {**include, "positions": [include["position"]]}
    [selection] = await editor.ask("textDocument/selectionRange", positions)
    assert selection["range"]["start"] == include["position"]
    whole = {"start": {"line": 0, "character": 0}, "end": {"line": 5, "character": 0}}
    [hint] = await editor.ask("textDocument/inlayHint", {**include, "range": whole})
    assert hint["label"] == "captures By"
    assert (await editor.ask("workspace/symbol", {"query": "tshape"}))[0]["name"] == "TShape"
    tokens = await editor.ask("textDocument/semanticTokens/full", editor.at("main.pas", "Main"))
    inactive = [2, len("  {$ifdef NEVER}"), len(" Hidden; "), 15, 16]
    assert list(tokens["data"][25:30]) == inactive

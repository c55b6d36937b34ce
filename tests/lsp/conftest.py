"""One server under pytest-lsp for the tests of features, and a bare one for each other test."""

import asyncio
import itertools
import os
import shutil

import pytest
import pytest_asyncio
from lsprotocol import types
from pytest_lsp import client_capabilities, make_test_lsp_client

from lsp.wire import ASSESSMENT, PATIENCE, SERVE, Wire

CURSOR = "$0"


class Draft:
    """An open document. `$0` in its text marks the cursor. Texts hold no astral characters."""

    def __init__(self, client, uri):
        self.client, self.uri, self.version = client, uri, 0
        self.id = types.TextDocumentIdentifier(uri)

    async def write(self, marked):
        before = marked.partition(CURSOR)[0]
        self.text = marked.replace(CURSOR, "")
        self.cursor = types.Position(before.count("\n"), len(before.rpartition("\n")[2]))
        self.version += 1
        if self.version == 1:
            opened = types.TextDocumentItem(self.uri, "markdown", 1, self.text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(opened))
        else:
            document = types.VersionedTextDocumentIdentifier(self.version, self.uri)
            change = types.TextDocumentContentChangeWholeDocument(self.text)
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, [change])
            )
        if await self.lenses():
            await self.until(lambda a: not a["provisional"] and a["tips"] is not None)
        return self

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition(self.assessment):
                await asyncio.sleep(0.02)

    @property
    def assessment(self):
        return self.client.assessments.get(self.uri)

    @property
    def diagnostics(self):
        return list(self.client.diagnostics[self.uri])

    def offset(self, position):
        lines = self.text.split("\n")[: position.line]
        return sum(len(line) + 1 for line in lines) + position.character

    def at(self, place):
        return self.text[self.offset(place.start) : self.offset(place.end)]

    def after(self, edit):
        start, end = self.offset(edit.range.start), self.offset(edit.range.end)
        return self.text[:start] + edit.new_text + self.text[end:]

    async def lenses(self):
        return await self.client.text_document_code_lens_async(types.CodeLensParams(self.id))

    async def hover(self, position=None):
        params = types.HoverParams(self.id, position or self.cursor)
        return await self.client.text_document_hover_async(params)

    async def completions(self, typed=None):
        kinds = types.CompletionTriggerKind
        context = types.CompletionContext(kinds.TriggerCharacter if typed else kinds.Invoked, typed)
        params = types.CompletionParams(self.id, self.cursor, context)
        found = await self.client.text_document_completion_async(params)
        return found and list(found.items)

    async def actions(self, **context):
        place = types.Range(self.cursor, self.cursor)
        params = types.CodeActionParams(self.id, place, types.CodeActionContext([], **context))
        return {a.title: a for a in await self.client.text_document_code_action_async(params) or ()}

    async def command(self, name, *arguments):
        params = types.ExecuteCommandParams(f"twocents.server.{name}", [self.uri, *arguments])
        return await self.client.workspace_execute_command_async(params)


@pytest_asyncio.fixture(scope="session", loop_scope="session")
async def editor(tmp_path_factory, examples):
    """Opens drafts in a copy of the example corpus."""
    folder = shutil.copytree(examples, tmp_path_factory.mktemp("editor") / "corpus")
    client = make_test_lsp_client()
    client.assessments = {}
    # pygls would make named tuples of an unknown method's parameters.
    receive = client.protocol.structure_message

    def structure(data):
        if data.get("method") == ASSESSMENT:
            client.assessments[data["params"]["uri"]] = data["params"]["assessment"]
            data = {**data, "params": None}
        return receive(data)

    client.protocol.structure_message = structure
    client.feature(ASSESSMENT)(lambda params: None)
    client.feature(types.WORKSPACE_CODE_LENS_REFRESH)(lambda params: None)
    home = {"TWOCENTS_HOME": str(folder.parent / "home")}
    await client.start_io(*SERVE, env=os.environ | home)
    await client.initialize_session(
        types.InitializeParams(client_capabilities("visual-studio-code"), root_uri=folder.as_uri())
    )
    numbers = itertools.count()

    async def open_draft(marked, name="a.review.md", uri=None):
        path = folder / str(next(numbers)) / name
        return await Draft(client, uri or path.as_uri()).write(marked)

    yield open_draft
    await client.shutdown_session()
    await client.stop()


@pytest.fixture
def server():
    """A server of the test's own, not yet initialized. It must not have met a fault by the end."""
    with Wire() as wire:
        yield wire
        assert wire.log() == ""

"""Follows the settings, the corpus, the library and the editor's process.

It polls, because many editors watch no files, and none watches the library.
"""

import asyncio
import os
import sys

from lsprotocol import types

from twocents.lsp.server import Server
from twocents.session.document import Document
from twocents.session.stdio import log_fault

_INTERVAL = 1.0


def initialize(ls: Server, params: types.InitializeParams) -> None:
    """Takes the editor's settings, and starts to follow."""
    _take_overrides(ls, params.initialization_options)
    # An editor in another container has a process id that means nothing here.
    editor = params.process_id if params.process_id and _exists(params.process_id) else None
    ls.following = asyncio.create_task(_follow(ls, editor))


def did_change_configuration(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    """The editor's settings are those under `twocents`, with the keys of the settings file."""
    _take_overrides(ls, params.settings)
    ls.refresh_all([document for document in ls.documents.values() if _moved(ls, document)])


def state_of(ls: Server, document: Document) -> object:
    """All that a snapshot depends on, apart from the text."""
    reviews = ls.workspaces.state(document.settings) if document.snapshot else None
    return document.settings, document.settings_problem, reviews


def _take_overrides(ls: Server, settings: object) -> None:
    if isinstance(settings, dict) and "twocents" in settings:
        # Lua cannot tell an empty table from an empty list.
        ls.overrides = settings["twocents"] if isinstance(settings["twocents"], dict) else {}


async def _follow(ls: Server, editor: int | None) -> None:
    while editor is None or _exists(editor):
        await asyncio.sleep(_INTERVAL)
        try:
            await _look(ls)
        except Exception as error:
            log_fault(error)
    ls.finished.set()


async def _look(ls: Server) -> None:
    await ls.workspaces.follow(d.settings for d in ls.documents.values() if d.snapshot)
    moved = []
    for document in list(ls.documents.values()):
        if _moved(ls, document):
            moved.append(document)
        # Keystrokes go first.
        await asyncio.sleep(0)
    ls.refresh_all(moved)


def _moved(ls: Server, document: Document) -> bool:
    ls.load_settings(document)
    before, document.followed = document.followed, state_of(ls, document)
    return before != document.followed


def _exists(process: int) -> bool:
    """On Windows signal 0 is not harmless, so there only the end of stdin tells."""
    if sys.platform == "win32" or process < 0:
        return False
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True

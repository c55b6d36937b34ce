"""Follows the settings, the corpus, the library and the editor's process.

It polls, because many editors watch no files, and none watches the library.
"""

import asyncio
import os
import sys

from lsprotocol import types

from twocents.lsp.server import Server
from twocents.session.stdio import log_fault

_INTERVAL = 1.0


def initialize(ls: Server, params: types.InitializeParams) -> None:
    """Takes the editor's settings, and starts to follow."""
    _take_overrides(ls, params.initialization_options)
    # An editor in another container has a process id that means nothing here.
    editor = next(filter(_exists, filter(None, (params.process_id, ls.editor))), None)
    ls.following = asyncio.create_task(_follow(ls, editor))


def did_change_configuration(ls: Server, params: types.DidChangeConfigurationParams) -> None:
    """The editor's settings are those under `twocents`, with the keys of the settings file."""
    _take_overrides(ls, params.settings)


def _take_overrides(ls: Server, settings: object) -> None:
    if isinstance(settings, dict) and "twocents" in settings:
        # Lua cannot tell an empty table from an empty list.
        ls.session.configure(settings["twocents"] if isinstance(settings["twocents"], dict) else {})


async def _follow(ls: Server, editor: int | None) -> None:
    while editor is None or _exists(editor):
        await asyncio.sleep(_INTERVAL)
        try:
            await ls.session.poll()
        except Exception as error:
            log_fault(error)
    ls.finished.set()


def _exists(process: int) -> bool:
    """On Windows signal 0 is not harmless, so there only the end of stdin tells."""
    if sys.platform == "win32" or process < 0:
        return False
    try:
        os.kill(process, 0)
    except OSError:
        return False
    return True

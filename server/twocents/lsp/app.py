"""Puts the server together."""

from lsprotocol import types

from twocents.lsp.features import categories, commands, follow, sync
from twocents.lsp.features.actions import actions
from twocents.lsp.features.completion import TRIGGERS, completion
from twocents.lsp.features.highlights import highlights
from twocents.lsp.features.hover import hover
from twocents.lsp.features.lens import lens
from twocents.lsp.server import Server


def create_server() -> Server:
    """A server with every feature."""
    server = Server()
    server.feature(types.INITIALIZE)(follow.initialize)
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(follow.did_change_configuration)
    server.feature(types.TEXT_DOCUMENT_DID_OPEN)(sync.did_open)
    server.feature(types.TEXT_DOCUMENT_DID_CHANGE)(sync.did_change)
    server.feature(types.TEXT_DOCUMENT_DID_CLOSE)(sync.did_close)
    server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(TRIGGERS))(completion)
    server.feature(types.TEXT_DOCUMENT_HOVER)(hover)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)(highlights)
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(actions)
    server.feature(types.TEXT_DOCUMENT_CODE_LENS)(lens)
    server.feature(types.SHUTDOWN)(_shutdown)
    server.feature(types.EXIT)(_exit)
    for name, command in (commands.COMMANDS | categories.COMMANDS).items():
        server.command(name)(command)
    return server


def _shutdown(ls: Server, params: None) -> None:
    ls.session.documents.clear()


def _exit(ls: Server, params: None) -> None:
    ls.finished.set()

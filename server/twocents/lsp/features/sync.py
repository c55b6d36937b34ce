"""Opens, changes and closes documents."""

from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path, uri_scheme

from twocents.lsp.positions import Positions
from twocents.lsp.server import Server
from twocents.session.document import Document


def did_open(ls: Server, params: types.DidOpenTextDocumentParams) -> None:
    """Copies that an editor shows from elsewhere, such as `git:` versions, are left alone."""
    opened = params.text_document
    try:
        scheme, path = uri_scheme(opened.uri), to_fs_path(opened.uri)
    except ValueError:
        return
    if scheme not in ("file", "untitled") or "\0" in (path or ""):
        return
    ls.session.open(Document(opened.uri, Path(path) if path else None, opened.version, opened.text))


def did_change(ls: Server, params: types.DidChangeTextDocumentParams) -> None:
    """The server asks for whole texts, but takes ranges too."""
    document = ls.session.documents.get(params.text_document.uri)
    if document is None:
        return
    for change in params.content_changes:
        if isinstance(change, types.TextDocumentContentChangePartial):
            start, end = Positions(document.text, ls.encoding).span(change.range)
            document.text = document.text[:start] + change.text + document.text[end:]
        else:
            document.text = change.text
    document.version = params.text_document.version
    ls.session.changed(document)


def did_close(ls: Server, params: types.DidCloseTextDocumentParams) -> None:
    """Clears a review's findings."""
    ls.session.close(params.text_document.uri)

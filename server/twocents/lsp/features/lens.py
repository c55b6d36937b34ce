"""The code lens with the coverage score."""

from lsprotocol import types

from twocents.lsp.features.commands import SHOW_COVERAGE, summary
from twocents.lsp.server import Server
from twocents.text.span import Span


def lens(ls: Server, params: types.CodeLensParams) -> list[types.CodeLens] | None:
    """One lens, on the first line."""
    snapshot = ls.snapshot(params.text_document.uri)
    if snapshot is None:
        return None
    command = types.Command(summary(snapshot), SHOW_COVERAGE, arguments=[snapshot.uri])
    return [types.CodeLens(snapshot.positions.range(Span(0, 0)), command)]

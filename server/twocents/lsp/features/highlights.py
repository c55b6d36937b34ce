"""Highlights the words that cover the same topic."""

from lsprotocol import types

from twocents.lsp.server import Server


def highlights(
    ls: Server, params: types.DocumentHighlightParams
) -> list[types.DocumentHighlight] | None:
    """None away from a topic, so that the editor's own highlighting goes on."""
    snapshot = ls.snapshot(params.text_document.uri)
    if snapshot and (touches := snapshot.touches_at(snapshot.positions.offset(params.position))):
        spans = sorted(set(touches[0][0].spans))
        return [types.DocumentHighlight(snapshot.positions.range(span)) for span in spans]
    return None

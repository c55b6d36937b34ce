"""The commands with which a writer says what a draft is about."""

from collections.abc import Callable

from lsprotocol import types

from twocents.guides.catalog import ANYTHING
from twocents.lsp import edits
from twocents.lsp.features.commands import apply, in_turn, select
from twocents.lsp.server import Server
from twocents.lsp.view import View
from twocents.output import printable
from twocents.text.phrasing import shortened

SEARCH_CATEGORY = "twocents.server.searchCategory"


def guides(ls: Server, uri: str, query: str) -> list[str]:
    """The guides that a draft can be given and that some words may mean. All, for no words."""
    snapshot = ls.snapshot(uri)
    return snapshot.workspace.guides(query) if snapshot else []


@in_turn
async def set_category(ls: Server, uri: str, category: str) -> None:
    """Writes a guide's name in a draft's front matter."""
    if not (snapshot := ls.snapshot(uri)):
        return
    if not (guide := snapshot.workspace.catalog.lookup(category)):
        message = f"No guide for the category '{shortened(category)}'."
        ls.show(types.MessageType.Info, printable(message))
    elif edit := _edit(ls, snapshot, guide):
        await apply(ls, types.WorkspaceEdit({uri: [edit]}))


@in_turn
async def search_category(ls: Server, uri: str) -> None:
    """Puts the cursor on the value of `category`, where completion searches the guides."""
    if not (snapshot := ls.snapshot(uri)):
        return
    if (written := snapshot.draft.category) and written.span.end:
        place = snapshot.positions.range(written.span)
    elif edit := _edit(ls, snapshot, ANYTHING):
        before, _, after = edit.new_text.partition(ANYTHING)
        await apply(ls, types.WorkspaceEdit({uri: [types.TextEdit(edit.range, before + after)]}))
        *above, last = before.split("\n")
        start = edit.range.start
        end = types.Position(start.line + len(above), len(last) + (0 if above else start.character))
        place = types.Range(end, end)
    else:
        return
    await select(ls, uri, place)


COMMANDS: dict[str, Callable[..., object]] = {
    SEARCH_CATEGORY: search_category,
    "twocents.server.guides": guides,
    "twocents.server.setCategory": set_category,
}


def _edit(ls: Server, snapshot: View, guide: str) -> types.TextEdit | None:
    edit = edits.set_key(snapshot, "category", snapshot.draft.category, guide)
    if edit is None:
        ls.show(types.MessageType.Info, "The front matter has to be mended first.")
    return edit

"""Takes back the last add, replace or paste."""

import json
import sqlite3
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from twocents.errors import TwocentsError
from twocents.library.edit import Edit, Run
from twocents.library.journal import forget
from twocents.library.store import library_path
from twocents.library.writer import Writer
from twocents.review import Review
from twocents.sources.listing import Listing

_NOTHING = (
    "there is nothing to undo. Only the last add, replace or paste can be taken back, "
    "and not after `corpus remove`"
)
_ENTRIES = "FROM journal j WHERE change = ? AND kind = ?"


class Undone(NamedTuple):
    """The reviews that went and that came back, and the sources of the import that was undone.

    `made` is when that began, in seconds since 1970. `erased` is as for `remove`.
    """

    removed: int
    restored: int
    sources: list[str]
    made: int
    erased: bool = True


def undo(
    path: Path | None = None,
    *,
    change: int | None = None,
    dry_run: bool = False,
    waiting: Callable[[], None] | None = None,
) -> Undone:
    """Puts the library back as it was before the last import that changed it, all or nothing.

    An Undo button passes its `Import.change`, so that it never takes back someone's later import.
    Raises TwocentsError if there is nothing to undo.
    """
    path = path or library_path()
    if not path.exists():
        raise TwocentsError(_NOTHING)
    with Writer(path, waiting, dry_run=dry_run) as writer, writer.edit() as edit:
        last, made = next(iter(writer.rows("SELECT id, made FROM changes")), (None, 0))
        if last is None:
            raise TwocentsError(_NOTHING)
        if change not in (None, last):
            raise TwocentsError("the library has changed since, so that can no longer be undone")
        asked = """SELECT id, location FROM sources
            WHERE id IN (SELECT source FROM journal WHERE change = ?) ORDER BY location"""
        sources = dict(writer.rows(asked, last))
        runs = {row: edit.start(location, is_draft=False) for row, location in sources.items()}
        restored = _restore(edit, last, runs)
        removed = _take_out(edit, last)
        forget(edit.connection)
    return Undone(removed, restored, list(sources.values()), made, writer.erased)


def forget_undo(path: Path, waiting: Callable[[], None] | None = None) -> bool:
    """Erases the reviews that are kept only for `undo`. False if bytes remain, as for `remove`."""
    if not path.exists():
        return True
    with Writer(path, waiting) as writer, writer.transaction() as connection:
        forget(connection)
    return writer.erased


def _restore(edit: Edit, change: int, runs: dict[int, Run]) -> int:
    """Puts back what was dropped or overwritten. Counts the reviews that had gone."""

    def earlier(kind: str) -> sqlite3.Cursor:
        asked = f"SELECT source, product, before {_ENTRIES} AND before IS NOT NULL"
        return edit.connection.execute(asked, (change, kind))

    for source, product, before in earlier("listing"):
        edit.add_listing(Listing(product, *json.loads(before)), runs[source])
    return sum(
        edit.add(Review(product, *json.loads(before)), runs[source])
        for source, product, before in earlier("review")
    )


def _take_out(edit: Edit, change: int) -> int:
    """Drops what was new. Counts the reviews that go."""
    new = f"{_ENTRIES} AND before IS NULL"
    run = edit.connection.execute
    run(f"DELETE FROM tip_labels WHERE digest IN (SELECT digest {new})", (change, "label"))
    edit.drop_listings(f"(key, source) IN (SELECT product, source {new})", change, "listing")
    copies = run(
        f"""SELECT c.review, c.source, c.label FROM (SELECT * {new}) j
        JOIN products p ON p.key = j.product
        JOIN reviews r ON r.product = p.id AND r.digest = j.digest
        JOIN copies c ON c.review = r.id AND c.source = j.source ORDER BY 1""",
        (change, "review"),
    )
    return edit.drop_copies(copies.fetchall())

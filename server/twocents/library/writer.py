"""Adds reviews to a library and removes them, in batches that are each all or nothing."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from twocents.guides.catalog import Catalog
from twocents.library import database
from twocents.library.clashes import Clashes
from twocents.library.edit import Edit, Run, digest_of
from twocents.library.erasing import erase
from twocents.library.journal import Journal, Place
from twocents.library.tip_labels import put_label, sentence_digest
from twocents.library.unmasked import mask_held
from twocents.review import Review, TipLabel
from twocents.sources.listing import Listing
from twocents.sources.transport.locations import is_draft

# A batch is read before the lock is taken, so a slow source never holds up another import.
_BATCH_ROWS = 50_000
_BATCH_CHARACTERS = 32 * 2**20
_PAGE_CACHE_KIB = 96 * 1024
# A library this small is checked whole before it is written. Damage in a larger one shows when
# a write meets it, and that write is undone.
_CHECKED_BYTES = 16 * 2**20
_OF_PRODUCT = "SELECT r.id FROM reviews r JOIN products p ON p.id = r.product WHERE key = ?"
_OF_SOURCE = "source = (SELECT id FROM sources WHERE location = ?)"


@dataclass(slots=True)
class Added:
    """What adding sources did. `named` counts the `listings` whose products have reviews."""

    added: int = 0
    held: int = 0
    listings: int = 0
    named: int = 0
    removed: int = 0
    tip_labels: int = 0
    products: set[str] = field(default_factory=set)


class Writer:
    """A library that is open for writing. `waiting` is called when another writer is in the way.

    All that an `undoable` one does is one change, which `undo` takes back. What any other removes
    is erased when it closes, and `erased` then says whether that could be done. A `dry_run` does
    the same work in one transaction, which it rolls back. A `scratch` library is about to be
    deleted, so nothing is erased for it.
    """

    def __init__(
        self,
        path: Path,
        waiting: Callable[[], None] | None = None,
        *,
        undoable: bool = False,
        dry_run: bool = False,
        scratch: bool = False,
    ) -> None:
        self._path = path
        self._waiting = waiting
        self._dry_run = dry_run
        self._scratch = scratch
        self._catalog = Catalog()
        self._committed = False
        self.erased = True
        with database.explained(path), ExitStack() as lock, ExitStack() as on_error:
            lock.enter_context(database.locked(path, waiting))
            self._connection = database.open_to_write(path)
            on_error.callback(self._connection.close)
            self._connection.execute(f"PRAGMA cache_size = -{_PAGE_CACHE_KIB}")
            if path.stat().st_size <= _CHECKED_BYTES:
                database.check_integrity(self._connection, path)
            if dry_run:
                self._connection.execute("BEGIN IMMEDIATE")
                self._lock = lock.pop_all()
            on_error.pop_all()
        self._journal = Journal(self._connection) if undoable else None

    def __enter__(self) -> "Writer":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        with self._lock if self._dry_run else database.locked(self._path, self._waiting):
            self._connection.rollback()
            if self._committed and not (error or self._scratch):
                self.erased = False
                with suppress(sqlite3.Error):
                    self.erased = erase(self._connection, self._path)
            # While an editor has the library open, closing alone would leave the last batch in the
            # log, and a copy of the one file would lack it.
            if self._committed or self._dry_run:
                with suppress(sqlite3.Error):
                    self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            self._connection.close()

    @property
    def change(self) -> int | None:
        """The number by which `undo` knows what this did. None if there is nothing to undo."""
        return self._journal.change if self._journal and not self._dry_run else None

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """The connection, with other writers kept out, for changes that are all or nothing."""
        with database.explained(self._path):
            if self._dry_run:
                yield self._connection
                return
            with database.locked(self._path, self._waiting), database.transaction(self._connection):
                yield self._connection
        self._committed = True

    @contextmanager
    def edit(self) -> Iterator[Edit]:
        """A transaction that changes reviews."""
        with self.transaction() as connection:
            edit = Edit(connection, self._catalog, self._journal)
            yield edit
            edit.finish()

    def rows(self, query: str, *values: object) -> list[Any]:
        """The answer to a query, with this writer's changes so far."""
        with database.explained(self._path):
            return self._connection.execute(query, values).fetchall()

    def add(
        self,
        location: str,
        items: Iterable[Review | Listing],
        counts: Added,
        *,
        replace: bool = False,
        restore: bool = False,
        clashes: Clashes | None = None,
    ) -> Run:
        """Stores what a source holds. With `replace`, drops what it held before and now lacks.

        To `restore` is to file each item under its own `source`.
        """
        runs: dict[str, Run] = {}

        def run(edit: Edit, item: Review | Listing | None = None) -> Run:
            source = (restore and item and item.source) or location
            if source not in runs:
                runs[source] = edit.start(source, is_draft=is_draft(source))
            return runs[source]

        for batch in _batches(items):
            with self.edit() as edit:
                reviews = [item for item in batch if isinstance(item, Review)]
                reviews = clashes.kept_apart(reviews, self._connection) if clashes else reviews
                if self._journal and not restore:
                    mask_held(reviews, edit)
                added = sum(edit.add(review, run(edit, review)) for review in reviews)
                named = [edit.add_listing(i, run(edit, i)) for i in batch if isinstance(i, Listing)]
            counts.added += added
            counts.held += len({review[:3] for review in reviews} if restore else reviews) - added
            counts.listings += len(named)
            counts.named += sum(named)
            counts.products.update(review.product for review in reviews)
        if location not in runs:
            with self.edit() as edit:
                run(edit)
        if replace:
            counts.removed += self.drop_missing(runs[location])
        return runs[location]

    def add_labels(self, labels: Iterable[TipLabel], run: Run) -> None:
        """Stores a backup's tip labels, except where a sentence has one already."""
        with self.transaction() as connection:
            for label in labels:
                if put_label(connection, label, replace=False) and self._journal:
                    digest = sentence_digest(label.sentence)
                    self._journal.note(Place(run.source, "label", label.product, digest))

    def drop_missing(self, run: Run) -> int:
        """Drops what a source held before a reading and lacks in it. Counts the reviews that go."""
        return self._drop_source("source = ? AND run < ?", run.source, run.number)

    def note(self, location: str, stamp: str, problems: str) -> None:
        """Records that a file of a settings corpus was read to its end."""
        with self.transaction() as connection:
            asked = "UPDATE sources SET stamp = ?, problems = ? WHERE location = ?"
            connection.execute(asked, (stamp, problems, location))

    def noted(self, location: str) -> tuple[str, str]:
        """The stamp and the problems that `note` recorded. A reading that broke off has none."""
        rows = self.rows("SELECT stamp, problems FROM sources WHERE location = ?", location)
        return rows[0] if rows else ("", "")

    def remove_source(self, location: str) -> int:
        """Forgets a source. Counts the reviews that go, which no other source holds."""
        gone = self._drop_source(_OF_SOURCE, location)
        if not self._journal:
            with self.transaction() as connection:
                connection.execute(
                    """DELETE FROM sources WHERE location = ?
                    AND NOT EXISTS (SELECT 1 FROM copies WHERE source = sources.id)""",
                    (location,),
                )
        return gone

    def remove_product(self, product_id: str) -> int:
        """Forgets a product's reviews, and counts them."""
        return self._drop(f"review IN ({_OF_PRODUCT})", product_id)

    def remove_parts(self, reviews: Iterable[Review]) -> None:
        """Forgets reviews that were cut short. Their words stay, within the whole ones."""
        for review in reviews:
            where = f"review IN ({_OF_PRODUCT} AND digest = ?)"
            self._drop(where, review.product, digest_of(review), erase=False)

    def _drop_source(self, where: str, *values: object) -> int:
        with self.edit() as edit:
            edit.drop_listings(where, *values)
        return self._drop(where, *values)

    def _drop(self, where: str, *values: object, erase: bool = True) -> int:
        asked = f"SELECT review, source, label FROM copies WHERE {where} LIMIT {_BATCH_ROWS}"
        gone = 0
        while True:
            with self.edit() as edit:
                copies = self.rows(asked, *values)
                gone += edit.drop_copies(sorted(copies), erase=erase)
            if len(copies) < _BATCH_ROWS:
                return gone


def _batches(items: Iterable[Review | Listing]) -> Iterator[list[Review | Listing]]:
    batch: list[Review | Listing] = []
    size = 0
    for item in items:
        batch.append(item)
        size += len(item.text) if isinstance(item, Review) else 0
        if len(batch) >= _BATCH_ROWS or size >= _BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch

"""Adds reviews to a library and removes them, in batches that are each all or nothing."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from twocents.guides.catalog import Catalog
from twocents.library import database
from twocents.library.edit import Edit, Run, digest_of
from twocents.review import Review
from twocents.sources.listing import Listing
from twocents.sources.transport.locations import is_draft

# A batch is read before the lock is taken, so a slow source never holds up another import.
_BATCH_ROWS = 50_000
_BATCH_CHARACTERS = 32 * 2**20
_PAGE_CACHE_KIB = 96 * 1024
# A library this small is checked whole before it is written. Damage in a larger one shows when
# a write meets it, and that write is undone.
_CHECKED_BYTES = 16 * 2**20
_ALL_RUNS = 2**62
_OF_PRODUCT = "SELECT r.id FROM reviews r JOIN products p ON p.id = r.product WHERE key = ?"


@dataclass(slots=True)
class Added:
    """What adding one source did. `missing` counts its earlier reviews that it no longer has."""

    added: int = 0
    held: int = 0
    listings: int = 0
    named: int = 0
    missing: int = 0
    removed: int = 0
    products: set[str] = field(default_factory=set)


class Writer:
    """A library that is open for writing. `waiting` is called when another writer is in the way."""

    def __init__(self, path: Path, waiting: Callable[[], None] | None = None) -> None:
        self._path = path
        self._waiting = waiting
        self._catalog = Catalog()
        self._committed = False
        with database.explained(path):
            self._connection = database.open_to_write(path)
            try:
                self._connection.execute(f"PRAGMA cache_size = -{_PAGE_CACHE_KIB}")
                if path.stat().st_size <= _CHECKED_BYTES:
                    database.check_integrity(self._connection, path)
            except BaseException:
                self._connection.close()
                raise

    def __enter__(self) -> "Writer":
        return self

    def __exit__(self, *_: object) -> None:
        # While an editor has the library open, closing alone would leave the last batch in the log,
        # and a copy of the one file would lack it.
        if self._committed:
            with suppress(sqlite3.Error):
                self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        self._connection.close()

    def add(
        self,
        location: str,
        items: Iterable[Review | Listing],
        counts: Added,
        *,
        replace: bool = False,
    ) -> None:
        """Stores what a source holds. With `replace`, drops what it held before and now lacks."""
        run: Run | None = None
        for batch in _batches(items):
            with self._edit() as edit:
                run = run or edit.start(location, is_draft=is_draft(location))
                reviews = [item for item in batch if isinstance(item, Review)]
                added = sum(edit.add(review, run) for review in reviews)
                named = [edit.add_listing(i, run) for i in batch if isinstance(i, Listing)]
            counts.added += added
            counts.held += len(reviews) - added
            counts.listings += len(named)
            counts.named += sum(named)
            counts.products.update(review.product for review in reviews)
        if replace and not run:
            with self._edit() as edit:
                run = edit.start(location, is_draft=is_draft(location))
        if run and replace:
            counts.removed += self._drop_source(run.source, run.number)
        elif run:
            asked = "SELECT count(*) FROM copies WHERE source = ? AND run < ?"
            with database.explained(self._path):
                counts.missing += self._connection.execute(asked, run[:2]).fetchone()[0]

    def note(self, location: str, stamp: str, problems: str) -> None:
        """Records that a file of a settings corpus was read to its end."""
        with self._edit():
            asked = "UPDATE sources SET stamp = ?, problems = ? WHERE location = ?"
            self._connection.execute(asked, (stamp, problems, location))

    def noted(self, location: str) -> tuple[str, str]:
        """The stamp and the problems that `note` recorded. A reading that broke off has none."""
        with database.explained(self._path):
            asked = "SELECT stamp, problems FROM sources WHERE location = ?"
            return self._connection.execute(asked, (location,)).fetchone() or ("", "")

    def remove_source(self, location: str) -> int:
        """Forgets a source. Counts the reviews that go, which no other source holds."""
        with self._edit():
            asked = "SELECT id FROM sources WHERE location = ?"
            found = self._connection.execute(asked, (location,)).fetchone()
        gone = self._drop_source(found[0], _ALL_RUNS) if found else 0
        with self._edit():
            self._connection.execute(
                """DELETE FROM sources WHERE location = ?
                AND NOT EXISTS (SELECT 1 FROM copies WHERE source = sources.id)""",
                (location,),
            )
        return gone

    def remove_product(self, product_id: str) -> int:
        """Forgets a product's reviews, and counts them."""
        return self._drop(f"review IN ({_OF_PRODUCT})", product_id)

    def remove_reviews(self, reviews: Iterable[Review]) -> None:
        """Forgets single reviews."""
        for review in reviews:
            where = f"review IN ({_OF_PRODUCT} AND digest = ?)"
            self._drop(where, review.product, digest_of(review))

    def _drop_source(self, source: int, before: int) -> int:
        with self._edit() as edit:
            edit.drop_listings(source, before)
        return self._drop("source = ? AND run < ?", source, before)

    def _drop(self, where: str, *values: object) -> int:
        asked = f"SELECT review, source, label FROM copies WHERE {where} LIMIT {_BATCH_ROWS}"
        gone = 0
        while True:
            with self._edit() as edit:
                copies = self._connection.execute(asked, values).fetchall()
                gone += edit.drop_copies(sorted(copies))
            if len(copies) < _BATCH_ROWS:
                return gone

    @contextmanager
    def _edit(self) -> Iterator[Edit]:
        with database.explained(self._path), database.transaction(self._connection, self._waiting):
            edit = Edit(self._connection, self._catalog)
            yield edit
            edit.finish()
        self._committed = True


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

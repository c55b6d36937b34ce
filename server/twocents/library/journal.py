"""The record of the last import, from which it can be undone.

For each copy, listing and tip label that the import touched, it holds what was there before. The
first note of each is the one that counts.
"""

import json
import sqlite3
import time
from typing import Literal, NamedTuple

# The entries of the reviews that only the record still holds.
GONE = """FROM journal j WHERE to_erase AND NOT EXISTS (
    SELECT 1 FROM products p JOIN reviews r ON r.product = p.id
    WHERE p.key = j.product AND r.digest = j.digest)"""
_AGAIN = """ON CONFLICT (change, source, kind, product, digest)
    DO UPDATE SET to_erase = excluded.to_erase"""


class Place(NamedTuple):
    """One source's copy of a review, its listing of a product, or a tip label that it brought."""

    source: int
    kind: Literal["review", "listing", "label"]
    product: str
    digest: int = 0


class Journal:
    """Notes one import's changes. The first of them ends the record of the import before."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._connection = connection
        # None until something has changed, so an import that does nothing can't hide the last.
        self.change: int | None = None

    def note(self, place: Place, before: object = None, *, to_erase: bool = False) -> None:
        """Records a change. With no `before`, the thing is new. `to_erase` if it is to go."""
        values = (self._begun(), *place, before and json.dumps(before), to_erase)
        self._connection.execute(
            f"INSERT INTO journal VALUES (?, ?, ?, ?, ?, ?, ?) {_AGAIN}", values
        )

    def note_reviews(self, first: int) -> None:
        """Records as new the reviews from this row on, each in the one source that it has."""
        self._connection.execute(
            f"""INSERT INTO journal SELECT ?, source, 'review', key, digest, NULL, 0
            FROM reviews r CROSS JOIN products p ON p.id = r.product WHERE r.id >= ? {_AGAIN}""",
            (self._begun(), first),
        )

    def _begun(self) -> int | None:
        if self.change is None:
            forget(self._connection)
            asked = "INSERT INTO changes VALUES (NULL, ?)"
            self.change = self._connection.execute(asked, (int(time.time()),)).lastrowid
        return self.change


def forget(connection: sqlite3.Connection) -> None:
    """Ends the record. The reviews that only it still held are marked for erasure."""
    connection.execute(f"INSERT OR IGNORE INTO unerased SELECT product {GONE}")
    connection.execute("DELETE FROM journal")
    connection.execute("DELETE FROM changes")

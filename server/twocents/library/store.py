"""The reviews that drafts are compared with."""

import sqlite3
from collections.abc import Hashable, Iterator, Sequence
from pathlib import Path
from typing import Any

from twocents.cache.sqlite import identity
from twocents.library import database
from twocents.library.name_index import is_slip, spelling_query
from twocents.paths import data_folder
from twocents.review import Product, Review

_PRODUCT = "key, name, category, reviews, printf('%016x', revision), guessed"
# A review says of its product only what some source said.
STATED = "CASE WHEN p.guessed THEN '' ELSE p.category END"
_REVIEW = f"p.key, r.text, r.title, p.name, {STATED}, r.rating, r.helpful, s.location"
_OF_PRODUCTS = "products p JOIN reviews r ON r.product = p.id"
_JOINED = f"{_OF_PRODUCTS} JOIN sources s ON s.id = r.source"
# Digests are spread evenly, so this many of them measure an overlap within about three points.
_OVERLAP_SAMPLE = 1_000
# Search picks the best among this many matches, so a common word is as quick as a rare one.
_MOST_MATCHES = 2_000


def library_path() -> Path:
    """The file of the user's library."""
    return data_folder() / "library.sqlite"


class Library:
    """Reads one SQLite library. One that does not exist yet reads as empty, until it does."""

    def __init__(self, path: Path | None = None, *, pinned: bool = False) -> None:
        """One that is `pinned` goes on reading the file that it opened, even if that is deleted."""
        self._pinned = pinned
        self._connection: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._openings = 0
        self.path = path or library_path()

    def version(self) -> Hashable:
        """Changes whenever the reviews do, in any process. Cheap enough for every keystroke."""
        changes = self.rows("PRAGMA data_version")
        return self._openings, *changes

    def is_empty(self) -> bool:
        """Whether no review was added."""
        return not self.rows("SELECT 1 FROM products LIMIT 1")

    def product(self, product_id: str) -> Product | None:
        """The product with exactly this id."""
        rows = self.rows(f"SELECT {_PRODUCT} FROM products WHERE key = ?", product_id)
        return _product(rows[0]) if rows else None

    def products(self, category: str | None = None, limit: int | None = None) -> list[Product]:
        """Products, most reviewed first."""
        where, values = ("", ()) if category is None else ("WHERE category = ?", (category,))
        asked = f"SELECT {_PRODUCT} FROM products {where} ORDER BY reviews DESC, key LIMIT ?"
        return [_product(row) for row in self.rows(asked, *values, _limit(limit))]

    def indexed(self, expression: str, limit: int) -> dict[Product, str]:
        """The products that a query of the index of names brings up, each with its terms."""
        asked = f"""SELECT {_PRODUCT}, words FROM name_words CROSS JOIN products
            ON id = name_words.rowid WHERE name_words MATCH ? LIMIT ?"""
        return {_product(row): row[-1] for row in self.rows(asked, expression, limit)}

    def spellings(self, word: str) -> set[str]:
        """The words of products' names that are this one, or one slip of the hand from it."""
        asked, forms = spelling_query(word)
        found = self.rows(asked, *forms) if forms else []
        return {near for (near,) in found if near == word or is_slip(word, near)}

    def reviews(self, product_ids: Sequence[str], limit: int | None = None) -> list[Review]:
        """The products' distinct reviews, in the order of their digests: a fair sample, if cut."""
        asked = (
            f"SELECT r.digest, {_REVIEW} FROM {_JOINED} WHERE p.key = ? ORDER BY r.digest LIMIT ?"
        )
        found: dict[int, tuple[Any, ...]] = {}
        for key in sorted(set(product_ids), reverse=True):
            found |= {row[0]: row for row in self.rows(asked, key, _limit(limit))}
        return [Review(*found[digest][1:]) for digest in sorted(found)[:limit]]

    def every_review(self, product_id: str | None = None) -> Iterator[Review]:
        """All reviews as of one moment, by product and digest, without holding them in memory."""
        where, values = ("", ()) if product_id is None else ("WHERE p.key = ?", (product_id,))
        asked = f"SELECT {_REVIEW} FROM {_JOINED} {where} ORDER BY p.key, r.digest"
        return (Review(*row) for row in self.each_row(asked, *values))

    def overlaps(self, product_id: str, others: Sequence[str]) -> dict[str, float]:
        """For each other product, the fraction of this one's reviews that it holds too."""
        asked = f"""SELECT o.key, avg(EXISTS (
                SELECT 1 FROM reviews WHERE product = o.id AND digest = sample.digest))
            FROM products o, (SELECT digest FROM {_OF_PRODUCTS} WHERE p.key = ?
                ORDER BY digest LIMIT {_OVERLAP_SAMPLE}) sample
            WHERE o.key IN ({",".join("?" * len(others))}) GROUP BY o.key"""
        return dict(self.rows(asked, product_id, *others)) if others else {}

    def matching(self, phrases: Sequence[str], product_id: str | None = None) -> list[Review]:
        """Reviews that hold every phrase, latest first. A phrase's last word may be a prefix."""
        query = " ".join('"' + phrase.replace('"', " ") + '"*' for phrase in phrases)
        # The plus sign makes SQLite walk the matches once, and not search again for each review.
        within = f"AND +w.rowid IN (SELECT r.id FROM {_OF_PRODUCTS} WHERE p.key = ?)"
        where, values = ("", ()) if product_id is None else (within, (product_id,))
        asked = f"""SELECT {_REVIEW} FROM review_words w CROSS JOIN reviews r ON r.id = w.rowid
            JOIN products p ON p.id = r.product JOIN sources s ON s.id = r.source
            WHERE review_words MATCH ? {where} ORDER BY w.rowid DESC LIMIT {_MOST_MATCHES}"""
        return [Review(*row) for row in self.rows(asked, query.replace("\0", " "), *values)]

    def sources(self) -> dict[str, int]:
        """Where reviews and names were added from, and how many reviews each place gave."""
        counted = "SELECT count(*) FROM copies WHERE source = sources.id"
        named = "EXISTS (SELECT 1 FROM listings WHERE source = sources.id)"
        asked = f"SELECT location, ({counted}) n FROM sources WHERE n OR {named} ORDER BY location"
        return dict(self.rows(asked))

    def products_from(self, location: str) -> list[str]:
        """The ids of the products that a source gave reviews of."""
        asked = """SELECT DISTINCT p.key FROM sources s JOIN copies c ON c.source = s.id
            JOIN reviews r ON r.id = c.review JOIN products p ON p.id = r.product
            WHERE s.location = ?"""
        return [key for (key,) in self.rows(asked, location)]

    def problems(self) -> list[str]:
        """The rows of a settings corpus that were skipped, each with its place and cause."""
        asked = "SELECT problems FROM sources WHERE problems != '' ORDER BY location"
        return [line for (lines,) in self.rows(asked) for line in lines.split("\n")]

    def verify(self) -> None:
        """Reads the whole file, and raises if it is damaged."""
        with database.explained(self.path):
            if connection := self._connect():
                database.check_integrity(connection, self.path)

    def rows(self, query: str, *values: object) -> list[Any]:
        """The answer to a query. Only this package knows the tables."""
        with database.explained(self.path):
            connection = self._connect()
            try:
                return connection.execute(query, values).fetchall() if connection else []
            except UnicodeEncodeError:
                # Half of a surrogate pair, as an editor may send, is in no stored text.
                return []

    def each_row(self, query: str, *values: object) -> Iterator[Any]:
        """The answer to a query, row by row. Other queries meanwhile see the same moment."""
        with database.explained(self.path):
            if connection := self._connect():
                yield from connection.execute(query, values)

    def close(self) -> None:
        """Lets go of the file."""
        if self._connection:
            self._connection.close()
        self._connection = None

    __del__ = close

    def _connect(self) -> sqlite3.Connection | None:
        now = identity(self.path)
        if now != self._identity and not self._pinned:
            self.close()
        if now and not self._connection:
            self._connection, self._identity = database.open_to_read(self.path), now
            self._openings += bool(self._connection)
        return self._connection


def _product(row: Sequence[Any]) -> Product:
    return Product._make((*row[:5], bool(row[5])))


def _limit(limit: int | None) -> int:
    return -1 if limit is None else limit

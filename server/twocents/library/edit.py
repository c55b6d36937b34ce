"""One transaction's changes to reviews, and to what is derived from them.

Every derived value is a function of the set of copies, whatever order they came and went in.
"""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterable
from hashlib import blake2b
from typing import Any, NamedTuple

from twocents.guides.catalog import Catalog
from twocents.library.describing import describe
from twocents.library.journal import Journal, Place
from twocents.review import Review
from twocents.sources.listing import Listing

_PUT_COPY = "INSERT OR REPLACE INTO copies VALUES (?, ?, ?, ?, ?, ?)"


class Run(NamedTuple):
    """One reading of one source. `draft` is its location, if it could be a writer's own draft."""

    source: int
    number: int
    draft: str


class Edit:
    """Changes rows inside a transaction. `finish` must be the last step of it.

    With a `journal` the changes can be undone. Without, what goes is marked for erasure.
    """

    def __init__(
        self, connection: sqlite3.Connection, catalog: Catalog, journal: Journal | None = None
    ) -> None:
        self._journal = journal
        self.connection = connection
        self._run = connection.execute
        self._catalog = catalog
        self._products: dict[str, int] = {}
        self._labels: dict[tuple[int, str, str], int] = {}
        self._uses: Counter[int] = Counter()
        self._counts: Counter[int] = Counter()
        # Has every product that was touched, even where its revision stays.
        self._marks: defaultdict[int, int] = defaultdict(int)
        self._unindexed: list[tuple[int, str, str]] = []
        # The copies of the newest reviews, which are stored together.
        self._unstored: list[tuple[int, int, int, float | None, int | None, int]] = []

    def start(self, location: str, *, is_draft: bool) -> Run:
        """Begins a reading of a source."""
        self._run(
            """INSERT INTO sources (location, is_draft, last_run) VALUES (?, ?, 1)
            ON CONFLICT (location) DO UPDATE SET last_run = last_run + 1, stamp = ''""",
            (location, is_draft),
        )
        asked = "SELECT id, last_run, is_draft FROM sources WHERE location = ?"
        source, number, is_draft = self._run(asked, (location,)).fetchone()
        return Run(source, number, location if is_draft else "")

    def add(self, review: Review, run: Run) -> bool:
        """Stores a source's copy of a review. False if its product had that review already."""
        product = self._product(review.product)
        label = self._label(product, review.product_name, review.category)
        digest = digest_of(review)
        rating = None if review.rating is None else float(review.rating)
        made = self._run(
            "INSERT OR IGNORE INTO reviews VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (product, digest, rating, review.helpful, run.source, review.title, review.text),
        )
        if made.rowcount and made.lastrowid:
            self._unstored.append((made.lastrowid, *run[:2], rating, review.helpful, label))
            self._uses[label] += 1
            self._unindexed.append((made.lastrowid, review.title, review.text))
            self._counts[product] += 1
            self._marks[product] ^= _mark(digest, rating, review.helpful, run.draft)
            return True
        self._store_copies()
        asked = "SELECT id FROM reviews WHERE product = ? AND digest = ?"
        (row,) = self._run(asked, (product, digest)).fetchone()
        self._update_copy(row, run, rating, review.helpful, label)
        self._merge(row)
        return False

    def add_listing(self, listing: Listing, run: Run) -> bool:
        """Stores what a metadata file says of a product. True if that product has reviews."""
        if self._journal:
            asked = "SELECT name, category FROM listings WHERE key = ? AND source = ?"
            held = self._run(asked, (listing.product, run.source)).fetchone()
            if held != (listing.name, listing.category):
                self._journal.note(Place(run.source, "listing", listing.product), held)
        self._run(
            """INSERT INTO listings VALUES (?, ?, ?, ?, ?) ON CONFLICT (key, source) DO UPDATE
            SET run = excluded.run, name = excluded.name, category = excluded.category
            WHERE (excluded.run, excluded.name, excluded.category) > (run, name, category)""",
            (listing.product, run.source, run.number, listing.name, listing.category),
        )
        return self._touch(listing.product)

    def drop_copies(self, copies: Iterable[tuple[int, int, int]], *, erase: bool = True) -> int:
        """Drops copies, each a review, a source and a label. Counts the reviews that went too."""
        self._index()
        gone = 0
        for review, source, label in copies:
            self._note(review, source, to_erase=erase)
            self._run("DELETE FROM copies WHERE review = ? AND source = ?", (review, source))
            self._uses[label] -= 1
            gone += not self._merge(review)
        return gone

    def drop_listings(self, where: str, *values: object) -> None:
        """Forgets some of what metadata files said."""
        asked = f"SELECT source, key, name, category FROM listings WHERE {where}"
        for source, key, *before in self._run(asked, values).fetchall():
            self._touch(key)
            if self._journal:
                self._journal.note(Place(source, "listing", key), before)
        self._run(f"DELETE FROM listings WHERE {where}", values)

    def finish(self) -> None:
        """Brings the search index and the products that were touched up to date."""
        self._index()
        many = self.connection.executemany
        uses = [(change, label) for label, change in self._uses.items()]
        many("UPDATE labels SET uses = uses + ? WHERE id = ?", uses)
        many("DELETE FROM labels WHERE id = ? AND uses = 0", [(label,) for label in self._uses])
        for product, marks in self._marks.items():
            asked = "SELECT reviews, revision FROM products WHERE id = ?"
            reviews, revision = self._run(asked, (product,)).fetchone()
            if reviews := reviews + self._counts[product]:
                self._run(
                    "UPDATE products SET reviews = ?, revision = ? WHERE id = ?",
                    (reviews, revision ^ marks, product),
                )
                describe(self.connection, product, self._catalog)
            else:
                self._run("DELETE FROM products WHERE id = ?", (product,))
                self._run("DELETE FROM name_words WHERE rowid = ?", (product,))

    def _store_copies(self) -> None:
        if self._unstored:
            self.connection.executemany(_PUT_COPY, self._unstored)
            if self._journal:
                self._journal.note_reviews(self._unstored[0][0])
            self._unstored.clear()

    def _index(self) -> None:
        self._store_copies()
        # In one go, as the full-text index writes out its buffer between other statements.
        asked = "INSERT INTO review_words (rowid, title, text) VALUES (?, ?, ?)"
        self.connection.executemany(asked, self._unindexed)
        self._unindexed.clear()

    def _touch(self, key: str) -> bool:
        found = self._run("SELECT id FROM products WHERE key = ?", (key,)).fetchone()
        if found:
            self._marks[found[0]] ^= 0
        return bool(found)

    def _product(self, key: str) -> int:
        if key not in self._products:
            self._run("INSERT OR IGNORE INTO products (key) VALUES (?)", (key,))
            asked = "SELECT id FROM products WHERE key = ?"
            (self._products[key],) = self._run(asked, (key,)).fetchone()
        return self._products[key]

    def _label(self, product: int, name: str, category: str) -> int:
        label = (product, name, category)
        if label not in self._labels:
            self._run("INSERT OR IGNORE INTO labels VALUES (NULL, ?, ?, ?, 0)", label)
            asked = "SELECT id FROM labels WHERE product = ? AND name = ? AND category = ?"
            (self._labels[label],) = self._run(asked, label).fetchone()
            self._uses[self._labels[label]] += 0
        return self._labels[label]

    def _update_copy(
        self, review: int, run: Run, rating: float | None, helpful: int | None, label: int
    ) -> None:
        """A later reading of a source replaces its copy; a repeat within one reading merges."""
        asked = "SELECT run, rating, helpful, label FROM copies WHERE review = ? AND source = ?"
        if held := self._run(asked, (review, run.source)).fetchone():
            number, held_rating, held_helpful, held_label = held
            self._uses[held_label] -= 1
            if number >= run.number:
                run = run._replace(number=number)
                rating = _highest((rating, held_rating))
                helpful = _highest((helpful, held_helpful))
                if label != held_label:
                    asked = "SELECT id FROM labels WHERE id IN (?, ?) ORDER BY name DESC, category"
                    (label,) = self._run(f"{asked} DESC", (label, held_label)).fetchone()
        if not held or held[1:] != (rating, helpful, label):
            self._note(review, run.source)
        self._run(_PUT_COPY, (review, run.source, run.number, rating, helpful, label))
        self._uses[label] += 1

    def _note(self, review: int, source: int, *, to_erase: bool = False) -> None:
        """Records a copy as it is, or that there is none, before it changes."""
        if self._journal:
            key, digest, held, *before = self._run(
                """SELECT key, digest, c.run, text, title, l.name, l.category, c.rating, c.helpful
                FROM reviews r JOIN products p ON p.id = r.product
                LEFT JOIN copies c ON c.review = r.id AND c.source = ?
                LEFT JOIN labels l ON l.id = c.label WHERE r.id = ?""",
                (source, review),
            ).fetchone()
            place = Place(source, "review", key, digest)
            self._journal.note(place, before if held else None, to_erase=to_erase)

    def _merge(self, review: int) -> bool:
        """Makes a review agree with its copies, or deletes it and returns False if it has none."""
        draft = "CASE WHEN is_draft THEN location ELSE '' END"
        product, digest, *held, held_source, held_draft = self._run(
            f"""SELECT product, digest, rating, helpful, source, {draft}
            FROM reviews JOIN sources ON sources.id = source WHERE reviews.id = ?""",
            (review,),
        ).fetchone()
        self._marks[product] ^= _mark(digest, held[0], held[1], held_draft)
        # A draft is the source that counts, as `copied-text` must know a writer's own review.
        copies = self._run(
            f"""SELECT rating, helpful, source, {draft} FROM copies JOIN sources ON id = source
            WHERE review = ? ORDER BY is_draft DESC, location""",
            (review,),
        ).fetchall()
        if not copies:
            self._run(
                """INSERT INTO review_words (review_words, rowid, title, text)
                VALUES ('delete', ?, ?, ?)""",
                self._run("SELECT id, title, text FROM reviews WHERE id = ?", (review,)).fetchone(),
            )
            self._run("DELETE FROM reviews WHERE id = ?", (review,))
            self._counts[product] -= 1
            if not self._journal:
                asked = "INSERT OR IGNORE INTO unerased SELECT key FROM products WHERE id = ?"
                self._run(asked, (product,))
            return False
        ratings, votes, sources, drafts = zip(*copies, strict=True)
        rating, helpful = _highest(ratings), _highest(votes)
        self._marks[product] ^= _mark(digest, rating, helpful, drafts[0])
        if (rating, helpful, sources[0]) != (*held, held_source):
            self._run(
                "UPDATE reviews SET rating = ?, helpful = ?, source = ? WHERE id = ?",
                (rating, helpful, sources[0], review),
            )
        return True


def digest_of(review: Review) -> int:
    """What makes two reviews of a product the same: their title and text."""
    return hashed(f"{review.title}\0{review.text}")


def _highest(values: Iterable[Any]) -> Any:
    return max((value for value in values if value is not None), default=None)


def hashed(text: str) -> int:
    """A digest that SQLite can hold as a number."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest(), signed=True)


def _mark(digest: int, rating: float | None, helpful: int | None, draft: str) -> int:
    """Stands for all that a profile reads of one review."""
    return hashed(f"{digest} {rating} {helpful} {draft}")

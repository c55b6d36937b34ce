"""Two shops may use one id. The product that comes second is held as "ID (its name)"."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import NamedTuple

from twocents.library.edit import digest_of
from twocents.library.short_names import listed, plain_words
from twocents.library.spellings import Spellings
from twocents.review import Review
from twocents.text.product_names import atoms
from twocents.text.words import singular

HELD_APART = "is held apart as"
_LONGEST_NAME = 60
_SHORTEST_STEM = 4
# Any product may have a review that says only "Works as it should".
_TELLING_WORDS = 5


class _Held(NamedTuple):
    """A product that has an id, or was held apart from it."""

    row: int
    id: str
    names: list[str]


class Clashes:
    """Decides which product each id of one source means. A source is taken to agree with itself."""

    def __init__(self, *, respell: bool = True) -> None:
        self._spellings = Spellings() if respell else None
        self._ids: dict[str, str] = {}
        self.notes: list[str] = []

    def kept_apart(self, reviews: Sequence[Review], connection: sqlite3.Connection) -> list[Review]:
        """The reviews, under new ids where theirs belong to products of wholly different names."""
        if self._spellings:
            reviews = self._spellings.unified(reviews, connection)
        undecided: defaultdict[str, list[Review]] = defaultdict(list)
        for review in reviews:
            if review.product not in self._ids:
                undecided[review.product].append(review)
        ids = self._ids
        ids |= {key: self._id(key, group, connection) for key, group in undecided.items()}
        return [
            review
            if (key := ids[review.product]) == review.product
            else review._replace(product=key)
            for review in reviews
        ]

    def _id(self, key: str, reviews: Sequence[Review], connection: sqlite3.Connection) -> str:
        names = {review.product_name for review in reviews} - {"", key}
        held = _held_under(key, connection) if names else []
        same = (
            next((other for other in held if not names.isdisjoint(other.names)), None)
            or next((other for other in held if _are_related(names, other.names)), None)
            # A product that was renamed still has its reviews.
            or next((other for other in held if _holds_any(other, reviews, connection)), None)
        )
        if not held or held[0].id != key or same is held[0]:
            return same.id if same else key
        name = min(names)[:_LONGEST_NAME].rstrip()
        apart = same.id if same else f"{key} ({name})"
        self.notes.append(
            f"the id '{key}' belongs to '{held[0].names[0]}', so '{name}' {HELD_APART} '{apart}'"
        )
        return apart


def _held_under(key: str, connection: sqlite3.Connection) -> list[_Held]:
    rows = connection.execute(
        """SELECT p.id, key, p.name, l.name FROM products p JOIN labels l ON l.product = p.id
        WHERE key = ?1 OR (key > ?1 || ' (' AND key < ?1 || ' )') ORDER BY key""",
        (key,),
    )
    held: dict[int, _Held] = {}
    for row, product, *names in rows:
        # "K1 (2024)" may be a shop's own id.
        if product == key or names[1].startswith(product[len(key) + 2 : -1]):
            other = held.setdefault(row, _Held(row, product, []))
            other.names.extend(name for name in names if name not in ("", key))
    return list(held.values())


def _holds_any(other: _Held, reviews: Sequence[Review], connection: sqlite3.Connection) -> bool:
    asked = "SELECT 1 FROM reviews WHERE product = ? AND digest = ?"
    telling = (review for review in reviews if len(review.text.split()) >= _TELLING_WORDS)
    return any(connection.execute(asked, (other.row, digest_of(r))).fetchone() for r in telling)


def _are_related(first: Iterable[str], second: Iterable[str]) -> bool:
    """Whether two sets of names have a word in common, or one of them says nothing."""
    ours, theirs = _telling_words(first), _telling_words(second)
    return not ours or not theirs or _starts_any(ours, theirs) or _starts_any(theirs, ours)


def _starts_any(stems: Set[str], words: Set[str]) -> bool:
    long = tuple(stem for stem in stems if len(stem) >= _SHORTEST_STEM)
    return any(word in stems or word.startswith(long) for word in words)


def _telling_words(names: Iterable[str]) -> set[str]:
    """Measures, colours and the like are shared by chance."""
    words = {word for name in names for word in plain_words(name)}
    chance = listed("common") | listed("units") | listed("sizes") | listed("models")
    telling = {word for word in words if len(word) > 1 and atoms([word])[-1] not in chance}
    return {singular(word) for word in telling if not word.isdigit()}

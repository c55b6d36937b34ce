"""Where a product is known only by its name, "KETTLE" and "Kettle" are one, at any width."""

import sqlite3
import unicodedata
from collections import Counter
from collections.abc import Sequence

from twocents.library.name_index import expression, whole_term
from twocents.review import Review
from twocents.text.product_names import whole_name

_SHORTEST_WORD = 4


class Spellings:
    """Gives each name in one source the spelling that the library holds, or else its commonest."""

    def __init__(self) -> None:
        self._ids: dict[str, str] = {}
        self._chosen: dict[str, str] = {}

    def unified(self, reviews: Sequence[Review], connection: sqlite3.Connection) -> list[Review]:
        """The reviews, with one id for all spellings of a name."""
        new = Counter(r.product for r in reviews if r.product not in self._ids and _is_name(r))
        for name in sorted(new, key=lambda n: (-new[n], n != _narrow(n), n.isupper(), n)):
            held = _held_as(name, connection)
            chosen = self._chosen.setdefault(_folded(name), min(held, default=name))
            # Two that are held already stay apart, or each review would be added a second time.
            self._ids[name] = name if name in held else chosen
        return [
            review
            if (key := self._ids.get(review.product, review.product)) == review.product
            else review._replace(product=key, product_name=review.product_name and key)
            for review in reviews
        ]


def _is_name(review: Review) -> bool:
    """Codes, such as "aB3" and "Ab3", may differ in nothing but case."""
    key = review.product
    if review.product_name:
        return review.product_name == key
    plain = key.islower() or key.isupper() or key.istitle()
    return " " in key or (plain and key.isalpha() and len(key) >= _SHORTEST_WORD)


def _held_as(name: str, connection: sqlite3.Connection) -> list[str]:
    if not (whole := whole_name(name)):
        return []
    rows = connection.execute(
        """SELECT key FROM name_words CROSS JOIN products ON id = name_words.rowid
        WHERE name_words MATCH ?""",
        (expression([{whole_term([whole])}]),),
    )
    return [key for (key,) in rows if _folded(key) == _folded(name)]


def _narrow(name: str) -> str:
    return unicodedata.normalize("NFKC", name)


def _folded(name: str) -> str:
    return _narrow(name).casefold()

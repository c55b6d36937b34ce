"""The index of product names. It brings up likely products, with work that hardly grows.

A name is indexed by its atoms, each pair of them, and the whole: "PowerShot SX50" by "powershot",
"sx", "50", "powershotsx", "sx50" and "_powershotsx50". So any spacing of it is found.
"""

import re
import sqlite3
from collections.abc import Iterable, Sequence
from itertools import pairwise

from twocents.library.short_names import may_be_accessory
from twocents.text.product_names import atoms, joined, name_words

_MOST_ATOMS = 48
_MENDED_LENGTHS = range(3, 21)
# The term of names that may be an accessory's, which can outnumber their product a thousand to one.
ACCESSORY = "__"

# Groups of terms. A product is brought up if it has a term of each group.
Terms = Sequence[set[str]]


def index_name(connection: sqlite3.Connection, row: int, key: str, name: str) -> None:
    """Makes a product findable by its id and its name."""
    title = name_words(name or key)
    terms = [ACCESSORY] if may_be_accessory(title) else []
    for parts in (atoms(title), atoms(name_words(key))):
        some = parts[:_MOST_ATOMS]
        terms += [whole_term(parts), *some, *map(joined, pairwise(some))]
    # "L'Étoile" is typed with its apostrophe, without it, or without its first letter.
    apart = atoms(name_words(re.sub("['’]", " ", name or key)))[:_MOST_ATOMS]
    connection.execute(
        "INSERT OR REPLACE INTO name_words (rowid, words) VALUES (?, ?)",
        (row, " ".join(dict.fromkeys(terms + apart))),
    )
    for word in filter(_can_be_mended, {*atoms(title)[:_MOST_ATOMS], *apart}):
        asked = "INSERT OR IGNORE INTO spellings VALUES (?, ?)"
        if connection.execute(asked, (word, word)).rowcount:
            connection.executemany(asked, [(short, word) for short in _shortened(word)])


def index_names(connection: sqlite3.Connection) -> None:
    """Makes the index anew, so that it holds no word of a name that has gone."""
    connection.execute("DELETE FROM name_words")
    connection.execute("DELETE FROM spellings")
    for row, key, name in connection.execute("SELECT id, key, name FROM products").fetchall():
        index_name(connection, row, key, name)
    connection.execute("INSERT INTO name_words (name_words) VALUES ('optimize')")


def whole_term(parts: Iterable[str]) -> str:
    """The one term for the atoms of a whole name."""
    return "_" + joined(parts)[:200]


def terms_of(words: Sequence[str]) -> list[set[str]]:
    """What a name has if it holds these words. "power shot" may be "PowerShot" there."""
    each = [atoms([word]) for word in words]
    terms: list[set[str]] = []
    for at, parts in enumerate(each):
        if len(parts) > 1:
            terms += [{joined(pair)} for pair in pairwise(parts)]
        else:
            near = [*each[at - 1][-1:]] * (at > 0) + parts + [p[0] for p in each[at + 1 : at + 2]]
            terms.append({*parts, *map(joined, pairwise(near))})
    return terms


def expression(terms: Terms) -> str:
    """The full-text query for some terms."""
    groups = (" OR ".join(f'"{term}"' for term in sorted(group)) for group in terms)
    return " AND ".join(f"({group})" for group in groups)


def spelling_query(word: str) -> tuple[str, list[str]]:
    """Asks for the words of names that may be this one, or one slip of the hand from it."""
    forms = [word, *_shortened(word)] if _can_be_mended(word) else []
    return f"SELECT word FROM spellings WHERE shortened IN ({','.join('?' * len(forms))})", forms


def is_slip(typed: str, meant: str) -> bool:
    """Whether one letter was added, left out, changed, or swapped with the next."""
    if len(typed) != len(meant):
        return typed in _shortened(meant) or meant in _shortened(typed)
    wrong = [at for at in range(len(typed)) if typed[at] != meant[at]]
    return len(wrong) == 1 or (
        len(wrong) == 2 and wrong[1] == wrong[0] + 1 and sorted(typed) == sorted(meant)
    )


def _can_be_mended(word: str) -> bool:
    return word.isalpha() and len(word) in _MENDED_LENGTHS


def _shortened(word: str) -> set[str]:
    """Two words that are one slip apart are alike with at most a letter left out of each."""
    return {word[:at] + word[at + 1 :] for at in range(len(word))}

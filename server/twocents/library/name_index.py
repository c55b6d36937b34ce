"""Finds products by loose names, with work that does not grow with the library."""

import re
import sqlite3
import unicodedata
from collections.abc import Iterable

# Letters and digits are apart, so "SX50", "SX 50" and "sx-50" have the same atoms.
_ATOM = re.compile(r"[^\W\d_]+|\d+")
_DROPPED = re.compile("['’\u0300-\u036f]")
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_MOST_ATOMS = 48
_MOST_ATOMS_ASKED = 16
_MENDED_LENGTHS = range(3, 21)
# How many products each question to the index may bring up.
_MOST_FOUND = 300


def atoms(name: str) -> list[str]:
    """The runs of letters and of digits in a name, without case or accents."""
    return _ATOM.findall(_DROPPED.sub("", unicodedata.normalize("NFKD", name).casefold()))


def index_name(connection: sqlite3.Connection, row: int, key: str, name: str) -> None:
    """Makes a product findable by its id and its name."""
    words: list[str] = []
    for parts in (atoms(name), atoms(key)):
        words += [_whole(parts), *parts[:_MOST_ATOMS], *_pairs(parts[:_MOST_ATOMS])]
    # "L'Étoile" is typed with its apostrophe, without it, or without its first letter.
    apart = atoms(re.sub("['’]", " ", name or key))[:_MOST_ATOMS]
    connection.execute(
        "INSERT OR REPLACE INTO name_words (rowid, words) VALUES (?, ?)",
        (row, " ".join(dict.fromkeys(words + apart))),
    )
    spellings = [(word,) for word in {*atoms(name or key)[:_MOST_ATOMS], *apart} if word.isalpha()]
    connection.executemany("INSERT OR IGNORE INTO spellings VALUES (?)", spellings)


def similar(connection: sqlite3.Connection, name: str) -> dict[int, float]:
    """The rows of products that are like a name, each with a score from 0 to 2."""
    every = atoms(name[:1000])
    parts = every[:_MOST_ATOMS_ASKED]
    if not parts:
        return {}
    # An atom may be joined to a neighbour in the product's name: "power shot" for "PowerShot".
    pairs = ["", *_pairs(parts), ""]
    forms = [{part, pairs[i], pairs[i + 1]} - {""} for i, part in enumerate(parts)]
    found = _matching(connection, _any([_whole(every)])) | _matching(connection, _all(forms))
    mended: list[set[str]] = [set() for _ in parts]
    if len(found) < _MOST_FOUND:
        typing = " AND ".join([*map(_any, forms[:-1]), f'"{parts[-1]}"*'])
        found |= _matching(connection, typing)
    if not found:
        mended = [_mend(connection, part) for part in parts]
        found = _nearly(connection, [a | b for a, b in zip(forms, mended, strict=True)])

    def score(words: str) -> float:
        held = set(words.split())
        earned = [
            1.0 if held & exact else 0.8 if held & near else 0.6 * (f" {part}" in words)
            for part, exact, near in zip(parts, forms, mended, strict=True)
        ]
        letters = sum(len(part) * share for part, share in zip(parts, earned, strict=True))
        return letters / len("".join(parts)) + (_whole(every) in held)

    return {row: score(words) for row, words in found.items()}


def _nearly(connection: sqlite3.Connection, forms: list[set[str]]) -> dict[int, str]:
    """Products with all of the words, else with all but one, else with the rarest."""
    found = _matching(connection, _all(forms))
    if found or len(forms) == 1:
        return found
    for i in range(len(forms)):
        found |= _matching(connection, _all(forms[:i] + forms[i + 1 :]))
    if not found:
        each = (_matching(connection, _any(words)) for words in forms)
        for some in sorted(filter(None, each), key=len)[:3]:
            found |= some
    return found


def _mend(connection: sqlite3.Connection, word: str) -> set[str]:
    """The words of product names that are one slip of the hand away."""
    if not word.isalpha() or len(word) not in _MENDED_LENGTHS:
        return set()
    slips = set()
    for head, tail in ((word[:i], word[i:]) for i in range(len(word) + 1)):
        slips |= {head + tail[1:], head + tail[1:2] + tail[:1] + tail[2:]}
        slips |= {head + letter + rest for letter in _LETTERS for rest in (tail, tail[1:])}
    asked = f"SELECT word FROM spellings WHERE word IN ({','.join('?' * len(slips))})"
    return {found for (found,) in connection.execute(asked, list(slips))}


def _matching(connection: sqlite3.Connection, query: str) -> dict[int, str]:
    asked = "SELECT rowid, words FROM name_words WHERE name_words MATCH ? LIMIT ?"
    return dict(connection.execute(asked, (query, _MOST_FOUND)))


def _whole(parts: list[str]) -> str:
    """One word for a whole name. No pair of atoms starts with two runs of digits like this."""
    return "0x0" + "".join(parts)[:200]


def _pairs(parts: list[str]) -> list[str]:
    return [parts[i] + parts[i + 1] for i in range(len(parts) - 1)]


def _any(words: Iterable[str]) -> str:
    return "(" + " OR ".join(f'"{word}"' for word in sorted(words)) + ")"


def _all(forms: list[set[str]]) -> str:
    return " AND ".join(map(_any, forms))

"""What training found of words that no guide knows, so that no word vectors need to load."""

from functools import cache
from typing import NamedTuple

from twocents.paths import MODELS, read_lines

KIN = MODELS / "guides" / "kin.txt"
EVERYDAY = MODELS / "guides" / "everyday.txt"
_QUALITIES = (("iness", "y"), ("ness", ""), ("bility", "ble"), ("ency", "ent"), ("ancy", "ant"))
_SHORTEST_STEM = 3


class Kin(NamedTuple):
    """The keys that stand for a key."""

    # The same word as another part of speech, or misspelled: "rusty" for "rust".
    forms: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()


def kin(key: str) -> Kin:
    """What is known of a key. A rare quality ("fluffiness") also has its adjective's kin."""
    own = _listed(key)
    if key.isalpha() and len(key) > _SHORTEST_STEM and not is_everyday(key):
        # Keys keep the inflections of words that the lexicon's reviews never inflected.
        stem = key.removesuffix("e")
        own = own._replace(forms=(*own.forms, f"{stem}ed", f"{stem}ing"))
    for ending, replacement in _QUALITIES:
        if key.endswith(ending) and len(key) - len(ending) >= _SHORTEST_STEM:
            adjective = key.removesuffix(ending) + replacement
            forms, synonyms = _listed(adjective)
            return Kin((*own.forms, adjective, *forms), own.synonyms + synonyms)
    return own


def _listed(key: str) -> Kin:
    table = _table()
    start = table.find(f"\n{key}:") + 1
    columns = table[start : table.index("\n", start)].split(":")[1:] if start else ()
    return Kin(*(tuple(column.split()) for column in columns))


def is_everyday(key: str) -> bool:
    """Whether reviews of many kinds use a word, so that its sense depends on the category."""
    return key in _everyday()


@cache
def _table() -> str:
    return KIN.read_text(encoding="utf-8")


@cache
def _everyday() -> frozenset[str]:
    return frozenset(read_lines(EVERYDAY))

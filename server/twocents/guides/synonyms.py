"""What training found of words that no guide knows, so that no word vectors need to load."""

from functools import cache
from typing import NamedTuple

from twocents.paths import MODELS, read_lines

SYNONYMS = MODELS / "guides" / "synonyms.txt"
EVERYDAY = MODELS / "guides" / "everyday.txt"
_QUALITIES = (("iness", "y"), ("ness", ""), ("bility", "ble"), ("ency", "ent"), ("ancy", "ant"))
_SHORTEST_STEM = 3


class Synonyms(NamedTuple):
    """The lemmas that stand for a lemma."""

    # The same word as another part of speech, or misspelled: "rusty" for "rust".
    forms: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()


def synonyms_of(lemma: str) -> Synonyms:
    """What is known of a lemma. A rare quality ("fluffiness") also has its adjective's synonyms."""
    own = _listed(lemma)
    if lemma.isalpha() and len(lemma) > _SHORTEST_STEM and not is_everyday(lemma):
        # Lemmas keep the inflections of words that the lexicon's reviews never inflected.
        stem = lemma.removesuffix("e")
        own = own._replace(forms=(*own.forms, f"{stem}ed", f"{stem}ing"))
    for ending, replacement in _QUALITIES:
        if lemma.endswith(ending) and len(lemma) - len(ending) >= _SHORTEST_STEM:
            adjective = lemma.removesuffix(ending) + replacement
            forms, synonyms = _listed(adjective)
            return Synonyms((*own.forms, adjective, *forms), own.synonyms + synonyms)
    return own


def _listed(lemma: str) -> Synonyms:
    table = _table()
    start = table.find(f"\n{lemma}:") + 1
    columns = table[start : table.index("\n", start)].split(":")[1:] if start else ()
    return Synonyms(*(tuple(column.split()) for column in columns))


def is_everyday(lemma: str) -> bool:
    """Whether reviews of many kinds use a word, so that its sense depends on the category."""
    return lemma in _everyday()


@cache
def _table() -> str:
    return SYNONYMS.read_text(encoding="utf-8")


@cache
def _everyday() -> frozenset[str]:
    return frozenset(read_lines(EVERYDAY))

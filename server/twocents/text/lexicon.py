"""What real reviews show of each word. It stands in for a tagger, at a look-up a word."""

from functools import cache, lru_cache
from typing import NamedTuple

from twocents.paths import MODELS


class Word(NamedTuple):
    """One lemma's entry."""

    # Its usual part of speech: noun, verb, adjective, adverb, name or other.
    part: str
    # How often it is a noun, from 0 to 1.
    noun: float
    # The fraction of reviews that hold it, with every category weighted equally.
    background: float


# A word that the lexicon lacks is most often a noun of some other trade.
UNKNOWN = Word("noun", 1.0, 0.0)


@lru_cache(50_000)
def entry(lemma: str) -> Word:
    """The entry for a lemma from `twocents.text.words`."""
    row = rows().get(lemma)
    if row is None:
        return UNKNOWN if lemma.isalpha() else Word("other", 0.0, 0.0)
    _, part, noun, background = _lines()[row].split()
    return Word(part, float(noun), float(background))


@cache
def rows() -> dict[str, int]:
    """Every lemma, most frequent first, and its row in the lexicon and in the word vectors."""
    return {line[: line.index(" ")]: row for row, line in enumerate(_lines())}


@cache
def _lines() -> list[str]:
    return (MODELS / "words" / "lexicon.txt").read_text(encoding="utf-8").splitlines()

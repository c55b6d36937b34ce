"""A sentence as one letter for each token, so that a regular expression can stand in for a parser.

d  determiner                 n  noun
t  "this" or "these"          v  a verb that is a noun after a determiner
b  a verb such as "is"        o  a word of praise or blame
r  adverb                     j  any other adjective
c  "and"                      x  anything else
"""

from collections.abc import Iterable
from functools import lru_cache

from twocents.text.language import STOPWORDS
from twocents.text.lexicon import entry
from twocents.text.tone import CRITICAL, FAVOURABLE
from twocents.text.words import lemmas

_LISTED = {
    "d": "the a an its their my our",
    "t": "this these",
    "b": "is are was were isnt arent wasnt werent seem feel look work",
    "r": "very so too not quite rather pretty also still just bit really super",
    "c": "and",
    "n": "tv ac",
}
_LETTERS = {lemma: letter for letter, words in _LISTED.items() for lemma in lemmas(words)}


def shape(words: Iterable[str]) -> str:
    """The letter of each lemma."""
    return "".join(map(_letter, words))


@lru_cache(50_000)
def _letter(lemma: str) -> str:
    if lemma in _LETTERS:
        return _LETTERS[lemma]
    if lemma in STOPWORDS or len(lemma) < 3:
        return "x"
    if lemma in FAVOURABLE or lemma in CRITICAL:
        return "o"
    word = entry(lemma)
    if word.noun >= 0.5:
        return "n"
    if word.part == "verb":
        return "v" if word.noun >= 0.2 else "x"
    return {"adjective": "j", "adverb": "r"}.get(word.part, "x")

"""Words, and the lemmas that they are compared by.

A lemma is the word in lower case, in its American spelling, without accents or inflection:
"Colours" and "color" share one. An amount of money is MONEY and any other number is NUMBER.
Clause punctuation is a token too, so that a phrase never matches across a comma.
"""

import re
import unicodedata
from functools import cache

from twocents.paths import MODELS
from twocents.text.span import Span

MONEY = "<money>"
NUMBER = "<number>"
PUNCTUATION = frozenset(",;:()–—•|")

# The space and the first choice only save time: Unicode's classes are slow to test.
_TOKEN = re.compile(
    r"""\ ?+([a-zA-Z]++(?![\w'’\u0300-\u036f])
    | [^\W\d_][^\W_]*+(?:['’\u0300-\u036f][^\W\d_]*+)*+(?<!['’])
    | [^\W\d_][^\W_]*+
    | [$£€₹¥]\ ?\d[\d.,]*(?<![.,])
    | \d[\d.,]*(?<![.,])(?:\ ?[$£€₹](?!\d)|/-)?
    | [,;:()–—•|$£€₹%])""",
    re.VERBOSE,
)
_CACHE_SIZE = 100_000


def tokens(text: str) -> list[str]:
    """The words, numbers and clause punctuation of a text, as written."""
    return _TOKEN.findall(text)


def token_spans(text: str) -> list[Span]:
    """Where each of `tokens(text)` stands."""
    return [Span(*match.span(1)) for match in _TOKEN.finditer(text)]


def lemmas(text: str) -> list[str]:
    """The lemma of each token of a text."""
    return lemmas_of(tokens(text))


def lemmas_of(written: list[str]) -> list[str]:
    """The lemma of each token."""
    return list(map(_LEMMAS.__getitem__, written))


def lemma(token: str) -> str:
    """The lemma of one token."""
    return _LEMMAS[token]


def fold(token: str) -> str:
    """A token in lower case, without accents or apostrophes, but still inflected."""
    word = token.lower()
    if not word.isascii():
        word = "".join(
            c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c)
        ).replace("’", "'")
    return word.replace("'", "")


def forget() -> None:
    """Reads the base forms anew; training calls this once it has written them."""
    _bases.cache_clear()
    _LEMMAS.clear()


class _Lemmas(dict[str, str]):
    """Caches lemmas, so that a known token costs one look-up."""

    def __missing__(self, token: str) -> str:
        if len(self) > _CACHE_SIZE:
            self.clear()
        self[token] = found = _derive(token)
        return found


def _derive(token: str) -> str:
    if not token[0].isalpha():
        if any(sign in token for sign in "$£€₹¥/"):
            return MONEY
        return NUMBER if token[0].isdigit() else token
    word = fold(token)
    bases = _bases()
    if word in bases:
        return bases[word]
    if token.lower().endswith(("'s", "’s")):
        return _derive(token[:-2])
    return singular(word)


def singular(word: str) -> str:
    """The word without a regular plural ending. `bases.txt` lists those that this gets wrong."""
    if len(word) < 4 or word[-1] != "s" or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


@cache
def _bases() -> dict[str, str]:
    pairs = (MODELS / "words" / "bases.txt").read_text(encoding="utf-8").split()
    return dict(zip(pairs[::2], pairs[1::2], strict=True))


_LEMMAS = _Lemmas()

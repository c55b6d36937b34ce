"""Whether a few words are favourable or critical."""

from collections.abc import Sequence

from twocents.paths import PACKAGE
from twocents.text.language import listed
from twocents.text.lexicon import entry
from twocents.text.words import PUNCTUATION

FAVOURABLE = listed(PACKAGE / "text" / "favourable.txt")
CRITICAL = listed(PACKAGE / "text" / "critical.txt")
NEGATIONS = listed(PACKAGE / "text" / "negations.txt")
_REACH = 3


def tone(lemmas: Sequence[str]) -> int:
    """1 if the words are favourable, -1 if critical, and 0 if they are neither or both."""
    signs = set()
    for at, lemma in enumerate(lemmas):
        if at and lemmas[at - 1] == "too" and entry(lemma).part == "adjective":
            signs.add(1 if _negated(lemmas, at - 1) else -1)
        elif sign := (lemma in FAVOURABLE) - (lemma in CRITICAL):
            signs.add(-sign if _negated(lemmas, at) else sign)
    return signs.pop() if len(signs) == 1 else 0


def _negated(lemmas: Sequence[str], at: int) -> bool:
    """Whether a negation stands shortly before this lemma, in the same clause."""
    for lemma in reversed(lemmas[max(0, at - _REACH) : at]):
        if lemma in PUNCTUATION or lemma == "but":
            break
        if lemma in NEGATIONS:
            return True
    return False

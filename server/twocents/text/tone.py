"""Whether a few words are favourable or critical."""

from collections.abc import Sequence

from twocents.paths import PACKAGE
from twocents.text.language import listed
from twocents.text.lexicon import entry
from twocents.text.words import PUNCTUATION

FAVOURABLE = listed(PACKAGE / "text" / "favourable.txt")
CRITICAL = listed(PACKAGE / "text" / "critical.txt")
_NEGATIONS = listed(PACKAGE / "text" / "negations.txt")
_REACH = 3


def tone(keys: Sequence[str]) -> int:
    """1 if the words are favourable, -1 if critical, and 0 if they are neither or both."""
    signs = set()
    for at, key in enumerate(keys):
        if at and keys[at - 1] == "too" and entry(key).part == "adjective":
            signs.add(1 if _negated(keys, at - 1) else -1)
        elif sign := (key in FAVOURABLE) - (key in CRITICAL):
            signs.add(-sign if _negated(keys, at) else sign)
    return signs.pop() if len(signs) == 1 else 0


def _negated(keys: Sequence[str], at: int) -> bool:
    """Whether a negation stands shortly before this key, in the same clause."""
    for key in reversed(keys[max(0, at - _REACH) : at]):
        if key in PUNCTUATION or key == "but":
            break
        if key in _NEGATIONS:
            return True
    return False

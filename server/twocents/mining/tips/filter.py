"""The four rules by which Hirsch et al. (section 4.1) set aside sentences that are rarely tips."""

import re
import tomllib
from pathlib import Path

_WORDS = tomllib.loads(Path(__file__).with_name("filter.toml").read_text(encoding="utf-8"))
_RULE_OF_WORD = {word: rule for rule, words in _WORDS.items() for word in words}
_TOKEN = re.compile(r"[a-z]+|[$£€]")
_APOSTROPHES = re.compile("['`\u2018\u2019\u00b4\x92]")
SHORTEST = 6


def normalise(sentence: str) -> str:
    """Spell a sentence as the labelled data does: no apostrophes, single spaces."""
    return " ".join(_APOSTROPHES.sub("", sentence).split())


def broken_rule(sentence: str) -> str | None:
    """The name of a rule that sets this normalised sentence aside, if any does."""
    if sentence.count(" ") + 1 < SHORTEST:
        return "short"
    for token in _TOKEN.findall(sentence.lower()):
        if token in _RULE_OF_WORD:
            return _RULE_OF_WORD[token]
    return None

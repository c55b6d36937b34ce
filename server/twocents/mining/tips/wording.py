"""How a scored sentence reads on its own."""

import re
import tomllib
from pathlib import Path

from twocents.mining.tips.candidates import Candidate, is_ended, presentable
from twocents.mining.tips.filter import SHORTEST, normalise
from twocents.mining.tips.repeats import content_words

_PATTERNS = {
    name: re.compile("|".join(patterns))
    for name, patterns in tomllib.loads(
        Path(__file__).with_name("wording.toml").read_text(encoding="utf-8")
    ).items()
}
_STANDS_ALONE = 0.6
# Between the two, a sentence is too doubtful to show either alone or in a pair.
_SURELY_ALONE = 0.8
_FEWEST_SHARED = 2
_COMFORTABLE_WORDS = 30
_RUN_ON = re.compile(r"\.\.|[a-z][.!][A-Z\d*-]")


def stands_alone(sentence: str, chance: float) -> bool:
    """Whether a sentence needs no context, given the encoder's chance that it needs none."""
    return (
        chance >= _STANDS_ALONE and not _is("pointing", sentence) and not _is("leading", sentence)
    )


def shown_text(candidate: Candidate, standalone: float) -> str | None:
    """The sentence, with a neighbour if it needs one. None if no neighbour will do."""
    sentence = candidate.text
    if stands_alone(sentence, standalone):
        return sentence if standalone >= _SURELY_ALONE else None
    before, after = map(_usable, (candidate.previous, candidate.following))
    pointing, leading = _is("pointing", sentence), _is("leading", sentence)
    if not pointing and not leading:
        # The encoder does not say which side is missing. Take the one about the same things.
        own = content_words(sentence)
        back, forth = (len(own & content_words(text or "")) for text in (before, after))
        if max(back, forth) >= _FEWEST_SHARED:
            pointing, leading = back >= forth, forth > back
    if pointing and not leading and before and not _is("pointing", before):
        pair = f"{before} {sentence}"
    elif leading and not pointing and after and not _is("leading", after):
        pair = f"{sentence} {after}"
    else:
        return None
    # The pair is checked anew: a link or a number that was split in two is whole again in it.
    return None if _RUN_ON.search(pair) else presentable(pair)


def _usable(neighbour: str | None) -> str | None:
    text = presentable(neighbour or "")
    return text if text and is_ended(text) and len(text.split()) >= SHORTEST else None


def awkwardness(text: str) -> float:
    """What a text loses in rank for how it reads, in log odds."""
    letters = sum(map(str.isalpha, text))
    return (
        0.4 * _is("joined", text)
        + 0.4 * (not is_ended(text))
        + 0.4 * (not text[0].isupper())
        + 0.8 * (2 * sum(map(str.isupper, text)) > letters)
        + 0.8 * (text.count("(") != text.count(")"))
        + 0.5 * bool(_RUN_ON.search(text))
        + 0.05 * max(0, len(text.split()) - _COMFORTABLE_WORDS)
    )


def _is(kind: str, sentence: str) -> bool:
    return bool(_PATTERNS[kind].search(normalise(sentence).lower()))

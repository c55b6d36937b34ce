"""What a sentence must be like to be shown, and which neighbour it leans on."""

import re
import tomllib
from pathlib import Path

from twocents.mining.tips.filter import normalise
from twocents.text.contacts import MARK, find_contacts

LONGEST = 300
_PATTERNS = {
    name: re.compile("|".join(patterns))
    for name, patterns in tomllib.loads(
        Path(__file__).with_name("wording.toml").read_text(encoding="utf-8")
    ).items()
}
_STANDS_ALONE = 0.6
_MOST_WORDS = 45
_LIST_MARK = re.compile(r"[-–—*•>+~.,:;=\s]*(?:\(?\d{1,2}[.)]+\s+|\(?\d{1,2}\))?[-*\s]*")
_NEXT_MARK = re.compile(r"(?<=[a-z)][.!])\d\d?\.\Z")
_ASIDE = re.compile(r"\(([^()]+[.!])\)")
_ENDED = re.compile(r"""[.!?…)]["'”’)\]]*\Z""")
_RUN_TOGETHER = re.compile(r"[a-z)][.!:][A-Z\d*-]|[a-z]\.\.+[a-z]|\b[A-Za-z][a-z]{2,}[A-Z][a-z]*\b")
# Lost characters, markup, and the marks that stand where a link or a number was taken out.
_GARBLED = re.compile(
    r"[\ufffd\\\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]|&#?\w+;|<[/a-zA-Z]"
    r"|\[(?:\W*|phone|e-mail|number|REDACTED)\]"
)
# The model catches most codes. One that is spelt out must not depend on a probability.
_NAMES_CODE = re.compile(
    r"\b(?:(?:pass|key|promo)?codes?|pins?|password|combination|keypad|coupon|voucher|promo)\b",
    re.I,
)
_CODE = re.compile(r"""(?<![$£€])\b(?:\d[ -]?){3}|[A-Za-z]\d|\b[A-Z]{4}|["“]\w+["”]""")


def is_ended(sentence: str) -> bool:
    """Whether a sentence has its closing mark."""
    return bool(_ENDED.search(sentence))


def is_run_together(sentence: str) -> bool:
    """Whether it seems to be two sentences, or a heading and a sentence, with no space between."""
    return bool(_RUN_TOGETHER.search(sentence))


def reads_cleanly(text: str) -> bool:
    """Whether a text is one whole thought: not run together, rambling or in half a bracket."""
    whole = text.count("(") == text.count(")") and not text.endswith(":")
    return whole and len(text.split()) <= _MOST_WORDS and not is_run_together(text)


def without_marks(sentence: str) -> str:
    """The sentence without list marks or outer brackets."""
    mark = _LIST_MARK.match(sentence)
    text = _NEXT_MARK.sub("", " ".join(sentence[mark.end() if mark else 0 :].split()))
    return aside[1] if (aside := _ASIDE.fullmatch(text)) else text


def presentable(sentence: str) -> str | None:
    """The sentence without its marks. None if it is too long, garbled or unsafe."""
    if len(sentence) > LONGEST or _GARBLED.search(sentence):
        return None
    # In doubt it holds a contact: other tips will do.
    if MARK.search(sentence) or find_contacts(sentence, doubtful=True):
        return None
    if _NAMES_CODE.search(sentence) and _CODE.search(sentence):
        return None
    return without_marks(sentence) or None


def stands_alone(sentence: str, chance: float) -> bool:
    """Whether a sentence needs no context, given the model's chance that it needs none."""
    return (
        chance >= _STANDS_ALONE and not _is("pointing", sentence) and not _is("leading", sentence)
    )


def in_context(previous: str, sentence: str, following: str) -> str | None:
    """A presentable sentence, with the neighbour that it leans on. None if that will not do."""
    pointing, leading = _is("pointing", sentence), _is("leading", sentence)
    if not pointing and not leading:
        return sentence
    other = presentable(previous if pointing else following)
    if not other or not is_ended(other) or (pointing and leading):
        return None
    if _is("pointing" if pointing else "leading", other):
        return None
    # The pair is checked anew: a link or a number that was split in two is whole again in it.
    return presentable(f"{other} {sentence}" if pointing else f"{sentence} {other}")


def is_joined(text: str) -> bool:
    """Whether a text sounds as if it came from the middle of something."""
    return _is("joined", text)


def _is(kind: str, sentence: str) -> bool:
    return bool(_PATTERNS[kind].search(normalise(sentence).lower()))

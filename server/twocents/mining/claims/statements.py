"""Finds what one sentence plainly states. It passes over whatever it might misread.

"The rooms were clean but not very spacious"   rooms: clean, yes; spacious, no
"Friendly and helpful staff"                   staff: friendly, yes; helpful, yes
"I wish the bed was comfortable"               nothing: it is a wish
"The bathroom in our room was dirty"           nothing: "room" is not the subject
"""

import re
import tomllib
from collections.abc import Iterator, Sequence, Set
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from twocents.coverage.evidence import Sentence
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import UNKNOWN, entry
from twocents.text.tone import NEGATIONS
from twocents.text.words import PUNCTUATION, fold, lemma

_DATA = tomllib.loads(Path(__file__).with_name("claims.toml").read_text(encoding="utf-8"))
_HEDGES, _VERBS, _DEGREES, _ITSELF, _VAGUE = (
    frozenset(_DATA[name].split()) for name in ("hedges", "verbs", "degrees", "itself", "vague")
)
_LOVING, _CIRCUMSTANCES = (frozenset(_DATA[name].split()) for name in ("loving", "circumstances"))
_DETERMINERS = frozenset({"the", "our", "my", "its", "their", "this", "these", "all"})
_PRONOUNS = frozenset({"it", "its", "this", "these", "they", "theyre"})
_LINKS = frozenset({"and", "but", "yet", ","})
_OPENERS = PUNCTUATION | _LINKS | {"that", "because", "as", "though", "although", "so", "also"}
_NARROWING = frozenset({"enough", "to", "only", "when", "if"})
_NEGATION_REACH = 3
# The subject that stands for the product.
IT = "it"


class Quality(NamedTuple):
    """Two opposite adjectives, each of which stands for its synonyms. See `claims.toml`."""

    yes: str
    no: str
    before: bool = False
    itself: bool = False
    plain: bool = False


class Phrase(NamedTuple):
    """A claim that is made in set words. See `claims.toml`."""

    says: str
    denies: str
    question: str
    yes: str
    no: str = "(?!)"
    one_sided: bool = False


class Statement(NamedTuple):
    """`holds` is False for the other side, which is `denied` if put as "not clean", not "dirty"."""

    subject: str
    said: Quality | Phrase
    holds: bool
    denied: bool = False
    adjective: str = ""


_ADJECTIVES = {
    word: (Quality(**row | {side: row[side].split()[0] for side in ("yes", "no")}), side == "yes")
    for row in _DATA["qualities"]
    for side in ("yes", "no")
    for word in row[side].split()
}
_PHRASES = {
    phrase: re.compile(rf"\b(?:(?P<yes>{phrase.yes})|{phrase.no})\b")
    for phrase in (Phrase(**row) for row in _DATA["phrases"])
}
_ANY_PHRASE = re.compile(rf"\b(?:{'|'.join(f'{p.yes}|{p.no}' for p in _PHRASES)})\b")


def statements(sentence: Sentence, kind: Set[str]) -> Iterator[Statement]:
    """`kind` has the lemmas that name the product itself."""
    if "?" in sentence.text:
        return
    words = list(map(fold, sentence.tokens))
    words = words[: next((at for at, word in enumerate(words) if word in _HEDGES), len(words))]
    for at, word in enumerate(words):
        read = _of_adjective if word in _ADJECTIVES else _of_love if word in _LOVING else None
        if read and (found := read(words, at, kind)):
            yield found
    if _ANY_PHRASE.search(text := " ".join(words)):
        yield from _of_phrases(text)


def _of_phrases(text: str) -> Iterator[Statement]:
    for phrase, pattern in _PHRASES.items():
        if match := pattern.search(text):
            negated = match[0].startswith("not ") or _is_negated(text[: match.start()].split())
            if match["yes"] or not negated:
                yield Statement(IT, phrase, bool(match["yes"]) and not negated)


def _of_adjective(words: Sequence[str], at: int, kind: Set[str]) -> Statement | None:
    quality, holds = _ADJECTIVES[words[at]]
    start = _skip_back(words, at, _DEGREES | NEGATIONS)
    following = words[at + 1] if at + 1 < len(words) else ""
    if following in _NARROWING:
        return None
    if noun := _noun_after(words, at):
        opening = _skip_back(words, at, _DEGREES | _LINKS | _ADJECTIVES.keys())
        # "Not the most comfortable bed" and "never had a bad meal" are both left alone.
        if not quality.before or not NEGATIONS.isdisjoint(words[max(0, opening - 4) : at]):
            return None
        if opening and words[opening - 1] in _CIRCUMSTANCES:
            return None
        subject, negated = noun, False
    elif _is_noun(following) or not (found := _subject_before(words, start)):
        return None
    else:
        subject = found
        negated = not NEGATIONS.isdisjoint(words[max(0, start - 1) : at])
    if subject in _PRONOUNS or subject in _ITSELF or lemma(subject) in kind:
        if not quality.itself and (subject in _PRONOUNS or not quality.before or quality.plain):
            return None
        subject = IT
    # "Not bad" and "not too big" take neither side.
    if subject in _VAGUE or (negated and (not holds or "too" in words[start:at])):
        return None
    return Statement(subject, quality, holds and not negated, negated, words[at])


def _of_love(words: Sequence[str], at: int, kind: Set[str]) -> Statement | None:
    if words[at + 1 : at + 2] != ["the"] or _is_negated(words[:at]):
        return None
    subject = _noun_after(words, at + 1)
    if not subject or subject in _VAGUE | _ITSELF or lemma(subject) in kind:
        return None
    return Statement(subject, _ADJECTIVES["good"][0], holds=True)


def _is_negated(before: Sequence[str]) -> bool:
    """Whether a negation is among the last few words, and in the last clause."""
    clause = takewhile(
        lambda word: word not in PUNCTUATION | _LINKS, reversed(before[-_NEGATION_REACH:])
    )
    return not NEGATIONS.isdisjoint(clause)


def _noun_after(words: Sequence[str], at: int) -> str | None:
    """The noun that an adjective stands before, perhaps with one more adjective between."""
    at += 1
    if at + 2 < len(words) and words[at] == "and" and words[at + 1] in _ADJECTIVES:
        at += 2
    end = at
    while end < len(words) and _is_noun(words[end]):
        end += 1
    # In "the view is great breakfast is not", the noun opens the next clause.
    opens = end < len(words) and words[end] in _VERBS
    return _subject(words[at:end]) if at < end and not opens else None


def _subject_before(words: Sequence[str], start: int) -> str | None:
    """The subject of the verb that leads to a place, across any adjectives listed first."""
    while start > 1 and words[start - 1] in _LINKS and _is_adjective(words[start - 2]):
        start = _skip_back(words, start - 2, _DEGREES | NEGATIONS)
    end = _skip_back(words, start, _VERBS | _DEGREES)
    if not end:
        return None
    if words[end - 1] in _PRONOUNS:
        # "It was" is as likely to be said of a meal or a room as of the product.
        present = words[end - 1] in ("its", "theyre") or not {"is", "are"}.isdisjoint(
            words[end:start]
        )
        return words[end - 1] if present else None
    first = end
    while first and _is_noun(words[first - 1]):
        first -= 1
    opening = _skip_back(words, first, _DETERMINERS)
    if first == end or (opening and words[opening - 1] not in _OPENERS):
        return None
    return _subject(words[first:end])


def _subject(nouns: Sequence[str]) -> str | None:
    """One noun or two, where "sound quality" is the same subject as "sound"."""
    if len(nouns) > 1 and nouns[-1] == "quality" and nouns[-2] != "build":
        nouns = nouns[:-1]
    named = any(entry(lemma(noun)).part == "name" for noun in nouns)
    return None if named or len(nouns) > 2 else " ".join(nouns)


def _skip_back(words: Sequence[str], at: int, skipped: Set[str]) -> int:
    while at and words[at - 1] in skipped:
        at -= 1
    return at


def _is_noun(word: str) -> bool:
    if not word.isalpha() or word in _ADJECTIVES or word in _VERBS or word in _DEGREES:
        return False
    if word.endswith("ed") and lemma(word) != word:
        return False
    found = entry(lemma(word))
    return word not in STOPWORDS and found is not UNKNOWN and found.noun >= 0.35


def _is_adjective(word: str) -> bool:
    return word in _ADJECTIVES or entry(lemma(word)).part == "adjective"

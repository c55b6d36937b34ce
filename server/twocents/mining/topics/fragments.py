"""Picks a few short, varied words of past reviewers on a topic, for and against."""

import re
from collections.abc import Iterable, Iterator

from twocents.coverage.evidence import Sentence
from twocents.coverage.matcher import TERM, Hit
from twocents.guides.topic import Fragment
from twocents.text.language import STOPWORDS
from twocents.text.lexicon import UNKNOWN, entry
from twocents.text.shape import shape
from twocents.text.tone import CRITICAL, FAVOURABLE, tone
from twocents.text.words import PUNCTUATION, lemmas, token_spans

# A sentence, the tokens in it that cover the topic, and the review's rating.
Passage = tuple[Sentence, Hit, float | None]

_EACH_SIDE = 2
_CONSIDERED = 6
_SHORTEST, _BEST, _LONGEST = 3, 7, 12
_REACH = 4
_OPINIONS = FAVOURABLE | CRITICAL
_BREAKS = PUNCTUATION | set(
    lemmas("but although though however because while whereas which except")
)
_SUBJECTS = frozenset(lemmas("the i we it they there you my our this"))
_OPENERS = frozenset(lemmas("and so also again firstly plus yet then or that"))
_DANGLING = frozenset(lemmas("am is are was were do even for with in on at as of to by from"))
# A clause with one of these supposes or compares, and so is no verdict on this product.
_SUPPOSING = frozenset(lemmas("if would wish should unless than whether when expect hope want"))
_OPINION_BEFORE = re.compile("oj?$")
_OPINION_AFTER = re.compile("n?b(?:d?r)*(?:jc)?o")
_AFTER_VERB = re.compile("nb(?:d?r)*$")
_PLAIN = re.compile(r"(?:[A-Za-z0-9'’$£€%-]+(?:[.,/]\d+)?(?: |$))+")


def pick_fragments(passages: Iterable[Passage]) -> tuple[Fragment, ...]:
    """Up to two favourable and two critical clauses, in turn; neutral ones if there are few."""
    sides: dict[int, list[tuple[int, Fragment, frozenset[str]]]] = {1: [], -1: [], 0: []}
    for sentence, hit, rating in passages:
        start, end, kind = hit.start, hit.end, hit.kind
        near = sentence.lemmas[max(0, start - _REACH) : end + _REACH]
        wanted = CRITICAL if len(sides[1]) >= _CONSIDERED else _OPINIONS
        judged = not wanted.isdisjoint(near) and _judged(sentence.lemmas, start, end, kind)
        if not judged and (kind != TERM or len(sides[0]) >= _EACH_SIDE):
            continue
        for text, words, lead in _clause(sentence, start, end):
            side = tone(words) if judged else 0
            if not side and not _has_verb(words):
                continue
            # Praise in a one-star review is mostly sarcasm, or is of another product.
            if len(sides[side]) < _CONSIDERED and not (side == 1 and rating and rating <= 2):
                said = frozenset(words) - STOPWORDS - set(sentence.lemmas[start:end])
                # The best is short, and opens with the topic's name as its subject.
                cost = abs(len(words) - _BEST) + 4 * (kind != TERM) + 3 * (lead > 2)
                cost += 3 * ("b" not in shape(sentence.lemmas[end : end + 2]))
                sides[side].append((cost, Fragment(text, side), said))
        if min(len(sides[1]), len(sides[-1])) >= _CONSIDERED:
            break
    good, bad, neutral = (_varied(sides[side]) for side in (1, -1, 0))
    picked = [*good[:1], *bad[:1], *good[1:], *bad[1:]]
    neutral = [fragment for fragment in neutral if all(fragment.text != p.text for p in picked)]
    return tuple(picked if len(picked) >= _EACH_SIDE else picked + neutral)


def _judged(words: list[str], start: int, end: int, kind: int) -> bool:
    """Whether an opinion is of these very tokens, and not just near them."""
    before, after = (
        shape(words[max(0, start - _REACH) : start]),
        shape(words[end : end + _REACH + 1]),
    )
    if kind != TERM:
        return "o" in shape(words[start:end]) and bool(_AFTER_VERB.search(before))
    return bool(_OPINION_BEFORE.search(before) or _OPINION_AFTER.match(after))


def _has_verb(words: list[str]) -> bool:
    return len(words) > _SHORTEST and any(entry(word).part == "verb" for word in words[1:])


def _varied(options: list[tuple[int, Fragment, frozenset[str]]]) -> list[Fragment]:
    picked = []
    used: set[str] = set()
    for _, fragment, said in sorted(options, key=lambda option: option[0]):
        if used.isdisjoint(said) and fragment not in picked:
            picked.append(fragment)
            used |= said
    return picked[:_EACH_SIDE]


def _clause(sentence: Sentence, start: int, end: int) -> Iterator[tuple[str, list[str], int]]:
    """The clause around some tokens, its lemmas and their place in it, if it reads well alone."""
    words = sentence.lemmas

    def breaks(at: int) -> bool:
        joins = words[at] in ("and", "so") and at + 1 < len(words) and words[at + 1] in _SUBJECTS
        return joins or words[at] in _BREAKS

    first, last = start, end
    while first and not breaks(first - 1) and end - first <= _LONGEST:
        first -= 1
    while last < len(words) and not breaks(last) and last - first <= _LONGEST:
        last += 1
    if last - first > _LONGEST:
        return
    while first < start and words[first] in _OPENERS:
        first += 1
    clause = words[first:last]
    if len(clause) < _SHORTEST or not _SUPPOSING.isdisjoint(clause) or "?" in sentence.text:
        return
    if (
        clause[0] in _DANGLING
        or clause[-1] in STOPWORDS
        or any(entry(lemma) is UNKNOWN for lemma in clause)
    ):
        return
    # A capital inside a clause is a person's name, a place or a brand, or is shouting.
    if any(
        len(t) > 3 and not t.islower() and t.isalpha() for t in sentence.tokens[first + 1 : last]
    ):
        return
    spans = token_spans(sentence.text)
    text = " ".join(sentence.text[spans[first].start : spans[last - 1].end].split())
    if _PLAIN.fullmatch(text) and " - " not in text and entry(clause[0]).part != "name":
        yield text[0].upper() + text[1:], clause, start - first

"""Merges the reviewers' statements into claims, and gives each to its topic."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from twocents.coverage.evidence import Sentence
from twocents.coverage.reader import Reader
from twocents.guides.catalog import Guide
from twocents.guides.topic import Claim, Topic
from twocents.mining.claims.statements import IT, Phrase, Quality, Statement, statements
from twocents.text.vectors import similarity, vector
from twocents.text.words import lemma, lemmas

# Of more reviews than this, an even sample is read.
_MOST_READ = 400
# A claim is made by this many reviews, and by this share of them.
_FEWEST, _LEAST_SHARE = 2, 0.015
_EACH_TOPIC = 2
_SENTENCES_READ = 7
# "The bed is good" says less than "the bed is soft".
_PLAIN_WEIGHT = 0.5
# Two names of one topic are one subject at this cosine: "photos" and "pictures", not "shower".
_SYNONYMS = 0.65

# Each review's statement, and the sentence that it is in.
_Said = Mapping[int, tuple[Statement, Sentence]]


class Counted(NamedTuple):
    """A claim, its topic's index, and a sentence from each review on either side of it."""

    claim: Claim
    topic: int
    agreeing: list[str]
    disagreeing: list[str]


def count_claims(
    reviews: Sequence[Sequence[Sentence]], topics: Sequence[Topic], guide: Guide
) -> list[Counted]:
    """The strongest claims on each topic, strongest first. One that is on no topic is left out."""
    read = reviews[:: -(-len(reviews) // _MOST_READ) or 1]
    fewest = max(_FEWEST, _LEAST_SHARE * len(read))
    worded = [
        counted
        for said in _merged(read, topics, guide)
        if (counted := _worded(said, len(read))) and counted.claim.agree >= fewest
    ]
    if not worded or not topics:
        return []
    worded.sort(key=lambda counted: (-counted.claim.strength, counted.claim.says))
    reader = Reader(topics, guide.name)
    kept: list[Counted] = []
    for counted in worded:
        topic = _topic_of(counted, reader)
        if topic is not None and sum(other.topic == topic for other in kept) < _EACH_TOPIC:
            kept.append(counted._replace(topic=topic))
    return kept


def _topic_of(counted: Counted, reader: Reader) -> int | None:
    """The topic that a claim covers or names or, failing that, that its sentences mostly cover."""
    texts = [counted.claim.says, *counted.agreeing[:_SENTENCES_READ]]
    evidence, scores = reader.quick(list(map(Sentence.of, texts)))
    if scores[0].max() > 0:
        return int(scores[0].argmax())
    if named := evidence[0].hits:
        return named[0].topic
    usual = np.median(scores[1:], axis=0)
    return int(usual.argmax()) if usual.max() > 0 and texts[0].startswith(f"{IT} ") else None


def _merged(
    reviews: Sequence[Sequence[Sentence]], topics: Sequence[Topic], guide: Guide
) -> Iterator[_Said]:
    kind = frozenset(lemma(word) for word in guide.kind if word.isalpha())
    usual = cache(
        partial(
            _usual,
            [[tuple(lemmas(t)) for t in (topic.name, *topic.other_names())] for topic in topics],
        )
    )
    found: dict[object, dict[int, list[tuple[Statement, Sentence]]]] = defaultdict(dict)
    for review, sentences in enumerate(reviews):
        for sentence in sentences:
            for statement in statements(sentence, kind):
                key = usual(statement.subject), statement.said
                found[key].setdefault(review, []).append((statement, sentence))
    for by_review in found.values():
        # A review that takes both sides counts for neither.
        yield {
            review: said[0]
            for review, said in by_review.items()
            if len({statement.holds for statement, _ in said}) == 1
        }


def _usual(names: Sequence[Sequence[tuple[str, ...]]], subject: str) -> tuple[str, ...]:
    """The lemmas of a subject, or of the first of its topic's names that means the same."""
    words = tuple(lemmas(subject))
    siblings = (name for own in names if words in own for name in own)
    same = (name for name in siblings if similarity(vector(name), vector(words)) >= _SYNONYMS)
    return next(same, words)


def _worded(said: _Said, reviews: int) -> Counted | None:
    """The claim of the side that more reviews take."""
    if not said:
        return None
    made = [statement for statement, _ in said.values()]
    what = made[0].said
    holds = 2 * sum(statement.holds for statement in made) > len(made)
    if isinstance(what, Phrase):
        holds |= what.one_sided
        says, denies = (what.says, what.denies) if holds else (what.denies, what.says)
        question, weight = what.question, 1.0
    else:
        says, denies = _sides(what, made, holds)
        question, weight = "What did you find?", _PLAIN_WEIGHT if what.plain else 1.0
    agreeing, disagreeing = (
        [sentence.text for statement, sentence in said.values() if statement.holds == side]
        for side in (holds, not holds)
    )
    if len(disagreeing) > len(agreeing):
        return None
    counts = len(agreeing), len(disagreeing), reviews
    claim = Claim(says, denies, question, *counts, weight * len(said))
    return Counted(claim, 0, agreeing, disagreeing)


def _sides(quality: Quality, made: Sequence[Statement], holds: bool) -> tuple[str, str]:
    """The leading side in full, and the other in short: "the beds are soft", "they are not"."""
    [(subject, _)] = Counter(statement.subject for statement in made).most_common(1)
    last = subject.split()[-1]
    plural = last.endswith("s") and lemma(last) != last
    verb, short = ("are", "they are") if plural else ("is", "it is")
    opening = short if subject == IT else f"the {subject} {verb}"
    leading = [statement for statement in made if statement.holds == holds]
    # Whoever says "dirty" says "not clean", but not the other way round.
    if any(statement.denied for statement in leading):
        return f"{opening} not {quality.yes}", short
    # A lens is "sharp" and a screen is "clear", so the reviewers' own word is kept if all use it.
    written = {statement.adjective for statement in leading}
    usual = quality.yes if holds else quality.no
    adjective = min(written) if len(written) == 1 and not quality.plain else usual
    return f"{opening} {adjective}", f"{short} not"

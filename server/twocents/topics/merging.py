"""Merges what was discovered in a product's reviews with its guide, and synonyms with each other."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from twocents.text.vectors import Vector, similarity, vector
from twocents.text.words import keys
from twocents.topics.discovery import FILLER, Candidate, Phrase
from twocents.topics.matcher import Matcher
from twocents.topics.topic import Topic

# Word vectors this close are two names of one thing.
_SYNONYM = 0.72
# A compound with this much of the verdicts on its last word is what that word means here.
_PREVAILS = 0.5
_MOST_OWN = 15


def merge(
    guide: Sequence[Topic], found: Mapping[Phrase, Candidate], shared: Iterable[Topic]
) -> list[Topic]:
    """The guide's topics, in their order, and after them the product's own."""
    topics = list(guide)
    names = {topic.name for topic in guide}
    spare = [topic for topic in shared if topic.name not in names]
    known, lent = matcher_of(tuple(guide)), matcher_of(tuple(spare))
    for phrase, candidate in _most_specific(found).items():
        name = candidate.name
        covering = _covering(known, name, phrase)
        if covering is not None:
            if (
                len(phrase) == 2
                and _prevails(phrase, found)
                and _named(topics[covering], phrase[-1:])
            ):
                topics[covering] = _with_term(topics[covering], name, rename=True)
            continue
        borrowed = _covering(lent, name, phrase)
        twin = _twin(phrase, topics)
        if twin is not None:
            topics[twin] = _with_term(topics[twin], name, rename=False)
        elif len(topics) >= len(guide) + _MOST_OWN:
            continue
        elif borrowed is not None and _names(spare[borrowed], phrase):
            if all(topic.name != spare[borrowed].name for topic in topics):
                topics.append(spare[borrowed])
        else:
            topics.append(_own_topic(phrase, name, found))
    return topics


matcher_of = lru_cache(64)(Matcher)


def _most_specific(found: Mapping[Phrase, Candidate]) -> dict[Phrase, Candidate]:
    """Keeps "battery door" for "door" where it prevails, and else drops rare kinds of door."""
    dropped = set()
    for phrase in found:
        if phrase[-1] in FILLER and phrase[:-1] in found:
            dropped.add(phrase)
        elif phrase[1:] in found:
            dropped.add(phrase[1:] if _prevails(phrase, found) else phrase)
    return {phrase: candidate for phrase, candidate in found.items() if phrase not in dropped}


def _prevails(phrase: Phrase, found: Mapping[Phrase, Candidate]) -> bool:
    shorter = found.get(phrase[1:])
    return shorter is not None and len(found[phrase].judged) >= _PREVAILS * len(shorter.judged)


def _covering(matcher: Matcher, name: str, phrase: Phrase) -> int | None:
    """The topic that a phrase's last word, filler aside, already covers."""
    last = max(i for i, key in enumerate(phrase) if key not in FILLER or i == 0)
    hits = matcher.find(name.split(), list(phrase))
    return next((hit.topic for hit in hits if hit.end > last), None)


def _named(topic: Topic, phrase: Phrase) -> bool:
    return tuple(keys(topic.name)) == phrase


def _names(topic: Topic, phrase: Phrase) -> bool:
    return any(tuple(keys(term)) == phrase for term in (topic.name, *topic.other_names()))


def _twin(phrase: Phrase, topics: Sequence[Topic]) -> int | None:
    if not topics:
        return None
    cosines = similarity(
        np.stack([_meaning(topic.name) for topic in topics]), _meaning(" ".join(phrase))
    )
    best = int(cosines.argmax())
    # A compound is close to each of its words without being their synonym.
    overlaps = not set(keys(topics[best].name)).isdisjoint(set(phrase) - FILLER)
    return best if cosines[best] >= _SYNONYM and not overlaps else None


@lru_cache(4096)
def _meaning(name: str) -> Vector:
    words = keys(name)
    return vector([word for word in words if word not in FILLER] or words)


def _with_term(topic: Topic, term: str, *, rename: bool) -> Topic:
    terms = tuple(dict.fromkeys((*topic.terms, term)))
    return replace(topic, name=term if rename else topic.name, terms=terms)


def _own_topic(phrase: Phrase, name: str, found: Mapping[Phrase, Candidate]) -> Topic:
    terms = [name]
    if len(phrase) > 1 and _prevails(phrase, found):
        terms.append(found[phrase[1:]].name)
    elif len(phrase) > 1 and phrase[-1] in FILLER:
        terms.append(name.rpartition(" ")[0])
    return Topic(
        name,
        tuple(terms),
        question=f"How did you find the {name}?",
        pointer="Say what you noticed, and when it mattered.",
    )

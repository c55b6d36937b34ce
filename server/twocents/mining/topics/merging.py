"""Merges what was discovered in a product's reviews with its guide, and merges synonyms."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

import numpy as np

from twocents.coverage.matcher import Matcher
from twocents.coverage.meaning import Meaning
from twocents.coverage.static import static_model
from twocents.guides.catalog import GENERAL, UNSPECIFIC, Catalog, Guide, shared_topics
from twocents.guides.synonyms import synonyms_of
from twocents.guides.topic import Topic
from twocents.mining.topics.counting import Count
from twocents.mining.topics.discovery import FILLER, Candidate, Phrase
from twocents.mining.topics.ordering import CATCHALLS
from twocents.text.vectors import Vector, similarity, vector
from twocents.text.words import lemma, lemmas

# Word vectors this close are two names of one thing.
_SYNONYM = 0.72
# A compound with this much of the verdicts on its last word is what that word means here.
_PREVAILS = 0.5
_RESPELLED = 0.9
_MOST_OWN = 20
_COMMON = 0.45
# A topic that this many departments of goods have, such as "smell", may apply to any goods.
_WIDESPREAD = 3
# A noun is the reviewers' word for a topic if their sentences overlap this much, and the static
# model gives the noun alone this score for it.
_SAME_SENTENCES, _MEANS = 0.65, 3


def is_broad(guide: Guide) -> bool:
    """Whether a guide knows little of any one product: no topic of it is known to be common."""
    return guide.name in UNSPECIFIC or all((topic.share or 0) < _COMMON for topic in guide.topics)


def for_guide(topic: Topic, guide: Guide, catalog: Catalog) -> Topic | None:
    """A shared topic in the words of a guide's parents, or None if it is foreign to the guide.

    It is foreign if no guide of the same department has it, as a shampoo has no "heat". A guide
    that lacks a catch-all has something better in its place.
    """
    if guide.name in UNSPECIFIC or topic.name not in shared_topics():
        return topic
    if topic.name in CATCHALLS:
        return None
    inherited = (held for name in guide.parents for held in catalog.guide(name).topics)
    if held := next((held for held in inherited if held.name == topic.name), None):
        return replace(held, share=None)
    root = (guide.name, *guide.parents)[-1]
    holding = {
        _department(relative)
        for relative in map(catalog.guide, catalog.family(root))
        if any(held.name == topic.name for held in relative.topics)
    }
    return topic if _department(guide) in holding or len(holding) >= _WIDESPREAD else None


def _department(guide: Guide) -> str:
    """The broadest guide that this is or extends, short of the one for all goods."""
    return next((name for name in reversed(guide.parents) if name != GENERAL), guide.name)


def merge(
    guide: Guide, found: Mapping[Phrase, Candidate], own_words: Collection[str], catalog: Catalog
) -> tuple[list[Topic], Counter[int]]:
    """The guide's topics and then the product's own, and how many reviews judged each by name."""
    topics = list(guide.topics)
    judged: Counter[int] = Counter()
    matcher, short_forms, spare = _prepared(guide)
    for phrase, candidate in _most_specific(found).items():
        name = candidate.name
        if (index := _covering(matcher, name, phrase)) is not None:
            general = tuple(lemmas(topics[index].name))
            if len(phrase) == 2 and general == phrase[1:] and _prevails(phrase, found):
                topics[index] = replace(_with_term(topics[index], name), name=name)
            continue
        if phrase in short_forms:
            continue
        topic = for_guide(spare[phrase], guide, catalog) if phrase in spare else None
        if topic is None or lemma(topic.name) in own_words:
            topic = _own_topic(phrase, name, found)
        index = _twin(topic.name, topics)
        if index is None and is_broad(guide):
            index = _twin_elsewhere(phrase, topics, len(guide.topics), catalog)
        if index is not None:
            topics[index] = _with_term(topics[index], name)
        elif len(topics) < len(guide.topics) + _MOST_OWN:
            index = len(topics)
            topics.append(topic)
        else:
            continue
        judged[index] += len(candidate.judged)
    return topics, judged


def absorb(known: list[tuple[Topic, Count]], noun: Topic, count: Count, guide: str) -> bool:
    """Makes a noun a term of the topic that it means and shares its sentences with, if any."""
    overlaps = [count.overlap[topic.name] * (topic.name not in CATCHALLS) for topic, _ in known]
    if max(overlaps, default=0) < _SAME_SENTENCES:
        return False
    place = overlaps.index(max(overlaps))
    topic, held = known[place]
    # A rudder that is always called flimsy shares its sentences with build quality, too.
    model = static_model()
    if model.scores([lemmas(noun.name)], model.topics([Meaning.of(topic, guide)])).item() < _MEANS:
        return False
    named = min(held.reviews, max(held.named, count.named))
    joined = replace(held, named=named, passages=held.passages + count.passages)
    known[place] = _with_term(topic, noun.name), joined
    return True


@lru_cache(16)
def _prepared(guide: Guide) -> tuple[Matcher, set[Phrase], dict[Phrase, Topic]]:
    """A guide's matcher, the last words of its terms ("card"), and topics that it may borrow."""
    terms = (lemmas(term) for topic in guide.topics for term in (topic.name, *topic.other_names()))
    # Synonyms are safe only where the product is unknown: a coat's buttons are no controls.
    spare = {
        tuple(lemmas(name)): topic
        for topic in shared_topics().values()
        for name in (topic.name, *(topic.other_names() if guide.name in UNSPECIFIC else ()))
    }
    return Matcher(guide.topics), {(term[-1],) for term in terms if term}, spare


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
    last = max(i for i, lemma in enumerate(phrase) if lemma not in FILLER or i == 0)
    hits = matcher.find(name.split(), list(phrase))
    return next((hit.topic for hit in hits if hit.end > last), None)


def _twin(name: str, topics: Sequence[Topic]) -> int | None:
    """The topic that this is another name or another spelling of."""
    names = [topic.name for topic in topics]
    for index, topic in enumerate(topics):
        if name in topic.terms:
            return index
    if spelled := get_close_matches(name, names, 1, _RESPELLED):
        return names.index(spelled[0])
    if not names:
        return None
    cosines = similarity(np.stack([_meaning(other) for other in names]), _meaning(name))
    best = int(cosines.argmax())
    # A compound is close to each of its words without being their synonym.
    overlaps = not set(lemmas(names[best])).isdisjoint(set(lemmas(name)) - FILLER)
    return best if cosines[best] >= _SYNONYM and not overlaps else None


def _twin_elsewhere(
    phrase: Phrase, topics: list[Topic], first: int, catalog: Catalog
) -> int | None:
    """The topic, from `first` on, that is this phrase's in every guide that knows them both."""
    senses = _senses(catalog)
    own = senses.get(phrase, {})
    for index in range(first, len(topics)):
        other = senses.get(tuple(lemmas(topics[index].name)), {})
        both = own.keys() & other.keys()
        if both and all(own[guide] == other[guide] for guide in both):
            return index
    return None


@lru_cache(4)
def _senses(catalog: Catalog) -> dict[Phrase, dict[str, str]]:
    """Each term of every guide, and the topic that it belongs to in each."""
    senses: dict[Phrase, dict[str, str]] = {}
    for guide in map(catalog.guide, catalog.names()):
        for topic in guide.topics:
            for term in (topic.name, *topic.other_names()):
                senses.setdefault(tuple(lemmas(term)), {}).setdefault(guide.name, topic.name)
    return senses


@lru_cache(4096)
def _meaning(name: str) -> Vector:
    words = lemmas(name)
    return vector([word for word in words if word not in FILLER] or words)


def _with_term(topic: Topic, term: str) -> Topic:
    return replace(topic, terms=tuple(dict.fromkeys((*topic.terms, term))))


def _own_topic(phrase: Phrase, name: str, found: Mapping[Phrase, Candidate]) -> Topic:
    terms = [name]
    if len(phrase) > 1 and _prevails(phrase, found):
        terms.append(found[phrase[1:]].name)
    elif len(phrase) > 1 and phrase[-1] in FILLER:
        terms.append(name.rpartition(" ")[0])
    return Topic(
        name,
        tuple(terms),
        cues=tuple(synonyms_of(phrase[0])[0]) if len(phrase) == 1 else (),
        question=found[phrase].question(),
    )

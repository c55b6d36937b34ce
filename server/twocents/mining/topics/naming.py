"""Makes topics of clusters of sentences, and borrows those of the guide that reviews sound like."""

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from twocents.coverage.meaning import Meaning
from twocents.coverage.static import Matrix, static_model
from twocents.guides.catalog import GENERAL, Catalog, Guide, shared_topics
from twocents.guides.category import REVIEWS, infer_from_reviews
from twocents.guides.topic import Topic
from twocents.mining.topics.clusters import Cluster
from twocents.mining.topics.discovery import Candidate, Phrase
from twocents.mining.topics.past import Past
from twocents.text.words import lemmas

# This part of a cluster must cover a shared topic, or hold the noun that it is named for.
_COVERING, _HOLDING = 0.75, 0.5
# Topics whose vectors are this close are one. A bare noun has less to tell it apart by.
_SAME, _ECHO = 0.8, 0.67
_EXAMPLES = 5


def cluster_topics(
    clusters: Iterable[Cluster], nouns: Mapping[Phrase, Candidate]
) -> Iterator[Topic]:
    """For each cluster, the shared topic that it covers, or else one named for its noun, if any."""
    topics, vectors = _shared()
    for sentences, words in clusters:
        covering = (static_model().scores(words, vectors) > 0).mean(axis=0)
        uses = Counter((word,) for each in words for word in dict.fromkeys(each))
        common = (word for word, count in uses.most_common() if count >= _HOLDING * len(words))
        if covering.max() >= _COVERING:
            yield topics[covering.argmax()]
        elif noun := next(filter(None, map(nouns.get, common)), None):
            examples = tuple(sentence.text for sentence in sentences[:_EXAMPLES])
            yield Topic(noun.name, (noun.name,), question=noun.question(), examples=examples)


def lending_guide(reviews: Sequence[Past], guide: Guide, catalog: Catalog) -> Guide | None:
    """The guide that reviews are plainly of, without shares, unless this one is of that kind."""
    sample = reviews[:: max(1, len(reviews) // REVIEWS)][:REVIEWS]
    kind = infer_from_reviews("", (past.review.text for past in sample), catalog)
    if kind is None or kind in (guide.name, *guide.parents):
        return None
    other = catalog.guide(kind)
    return other._replace(topics=tuple(replace(t, share=None, related=()) for t in other.topics))


def distinct(
    new: Iterable[Topic], held: Sequence[Topic], guide: str, own_words: Collection[str]
) -> list[Topic]:
    """The new topics that are not the product itself, and not one that is held by another name."""
    topics = [*held, *(topic for topic in new if lemmas(topic.name)[-1] not in own_words)]
    vectors = static_model().topics([Meaning.of(topic, guide) for topic in topics])
    kept = list(range(len(held)))
    for place in range(len(held), len(topics)):
        named = any(topics[place].name in (topics[i].name, *topics[i].terms) for i in kept)
        if not named and (vectors[kept] @ vectors[place] < _SAME).all():
            kept.append(place)
    return [topics[place] for place in kept[len(held) :]]


def echoes(nouns: Sequence[Topic], held: Sequence[Topic], guide: str) -> set[str]:
    """The nouns that say again what a held topic says, as "employees" does of "staff"."""
    vectors = static_model().topics([Meaning.of(topic, guide) for topic in (*nouns, *held)])
    alike = (vectors[: len(nouns)] @ vectors[len(nouns) :].T).max(axis=1, initial=0)
    return {topic.name for topic, echo in zip(nouns, alike, strict=True) if echo >= _ECHO}


@cache
def _shared() -> tuple[list[Topic], Matrix]:
    topics = list(shared_topics().values())
    return topics, static_model().topics([Meaning.of(topic, GENERAL) for topic in topics])

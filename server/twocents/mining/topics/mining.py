"""A product's topics, from its reviews and its guide."""

import re
from collections.abc import Sequence
from dataclasses import replace

from twocents.guides.catalog import UNSPECIFIC, Catalog, Guide, shared_topics
from twocents.guides.topic import Topic
from twocents.mining.topics.clusters import uncovered_clusters
from twocents.mining.topics.counting import Count, count_topics, read_topics
from twocents.mining.topics.discovery import discover
from twocents.mining.topics.fragments import pick_fragments
from twocents.mining.topics.merging import absorb, for_guide, is_broad, merge
from twocents.mining.topics.naming import (
    cluster_topics,
    distinct,
    echoes,
    lending_guide,
)
from twocents.mining.topics.ordering import Contender, dwelling, ordered
from twocents.mining.topics.past import Past, helpful, prepare
from twocents.mining.topics.wording import usual_name
from twocents.review import Review
from twocents.text.words import lemmas

# With fewer reviews than this, the category's shares stand in for the missing ones.
ENOUGH = 30
# With fewer than this, a share is not worth showing on the product's word alone.
_COUNTABLE = 10
# A product's own topic must be covered by this fraction of its reviews.
_LEAST_SHARE = 0.04
# What nearly every review names, and a category's guide lacks, is the product itself.
_ITSELF = 0.85
# Filler is often mentioned and seldom judged. This part of a topic's mentions must be verdicts.
_LEAST_JUDGED = 0.22
# What follows one of these in a shop's title lists features, which may well be topics.
_FEATURES = re.compile(r"(?i) with | for | includes | [-–|] |[,(\[:]")


def mine_topics(
    reviews: Sequence[Review], product_name: str, guide_name: str, catalog: Catalog
) -> tuple[Topic, ...]:
    """The topics worth writing about, best first."""
    guide = catalog.guide(guide_name)
    past = prepare(reviews)
    if not past:
        return guide.topics
    topics = _counted_topics(past, product_name, guide, catalog)
    missing = max(0, ENOUGH - len(past))
    priors = _priors(guide)
    kept, contenders = [], []
    names = {topic.name: topic.name for topic, _ in topics}
    for place, (topic, count) in enumerate(topics):
        usual = priors[place] if place < len(priors) else 0
        prior = usual if topic.share is None else topic.share
        weight = (count.reviews + missing * prior) / (len(past) + missing)
        share: float | None
        if topic.share is not None:
            share = round(weight, 3)
        else:
            share = round(count.reviews / len(past), 3) if len(past) >= _COUNTABLE else None
        if (name := usual_name(topic, count.passages)) not in (*names, *names.values()):
            names[topic.name] = name
        mined = replace(
            topic,
            name=names[topic.name],
            share=share,
            fragments=pick_fragments(count.passages),
            related=tuple(name for name in count.related or topic.related if name in names),
        )
        kept.append(mined)
        contenders.append(Contender(topic.name, count, weight, dwelling(topic, count), usual))
    best = [kept[index] for index in ordered(contenders, missing)]
    return tuple(
        replace(topic, related=tuple(names.get(name, name) for name in topic.related))
        for topic in best
    )


def _counted_topics(
    past: list[Past], product_name: str, guide: Guide, catalog: Catalog
) -> list[tuple[Topic, Count]]:
    """All of the guide's topics, in its order, and then those that the reviews bring."""
    enough = len(past) >= ENOUGH
    lender = (lending_guide(past, guide, catalog) if enough else None) or Guide("", ())
    own_words = lemmas(" ".join([_FEATURES.split(product_name)[0], *guide.kind, *lender.kind]))
    read = helpful(past)
    nouns = discover(read, own_words, eager=is_broad(guide))
    known = (*guide.topics, *distinct(lender.topics, guide.topics, guide.name, own_words))
    topics, judged = merge(guide._replace(topics=known), nouns, own_words, catalog)
    nominal = range(len(known), len(topics))
    repeated = echoes(topics[len(known) :], known, guide.name)
    reading = read_topics(past, topics, guide.name)
    if enough:
        clusters = uncovered_clusters(past, reading.covered, own_words)
        fitting = (for_guide(topic, guide, catalog) for topic in cluster_topics(clusters, nouns))
        if found := distinct(filter(None, fitting), topics, guide.name, own_words):
            reading = reading.joined(read_topics(past, found, guide.name))
            topics += found

    every = list(zip(topics, count_topics(past, topics, reading), strict=True))
    most = len(past) if guide.name in UNSPECIFIC else _ITSELF * max(len(past), ENOUGH)
    kept, own = every[: len(guide.topics)], []
    for place, (topic, count) in enumerate(every[len(kept) :], len(kept)):
        # Only a noun has to show by verdicts that it is no filler.
        judging = judged[place] / len(read) if place in nominal else 1
        if count.reviews > most or not _is_aspect(topic, count.reviews / len(past), judging):
            continue
        if place < len(known):
            kept.append((topic, count))
        elif not absorb(kept, topic, count, guide.name) and topic.name not in repeated:
            own.append((topic, count))
    return kept + own


def _is_aspect(topic: Topic, covering: float, judging: float) -> bool:
    """Whether enough reviews cover a discovered topic, and enough of those pass judgement on it."""
    # A compound, or a topic that some guide knows, is seldom filler.
    likely = " " in topic.name or topic.name in shared_topics()
    return covering >= _LEAST_SHARE and judging >= covering * _LEAST_JUDGED / (1 + likely)


def _priors(guide: Guide) -> list[float]:
    """For each place in a guide, the share that it would have if the order went by share."""
    shares = sorted((t.share for t in guide.topics if t.share is not None), reverse=True)
    counted = iter(shares)
    return [
        _uncounted_prior(place) if topic.share is None else next(counted)
        for place, topic in enumerate(guide.topics)
    ]


def _uncounted_prior(place: int) -> float:
    """About the share that a counted guide's topic has at this place in its list."""
    return 0.5 * 0.85**place

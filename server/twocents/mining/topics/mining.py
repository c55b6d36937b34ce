"""A product's topics, from its reviews and its guide."""

import re
from collections.abc import Sequence
from dataclasses import replace

from twocents.coverage.reader import Reader
from twocents.guides.catalog import UNSPECIFIC, Catalog, shared_topics
from twocents.guides.topic import Topic
from twocents.mining.claims.counting import count_claims
from twocents.mining.topics.clusters import uncovered_clusters
from twocents.mining.topics.counting import count_topics
from twocents.mining.topics.discovery import discover
from twocents.mining.topics.fragments import pick_fragments
from twocents.mining.topics.merging import is_broad, merge
from twocents.mining.topics.naming import (
    borrowed_topics,
    can_apply,
    cluster_topics,
    distinct,
    echoes,
)
from twocents.mining.topics.past import helpful, prepare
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
    own_words = lemmas(" ".join([_FEATURES.split(product_name)[0], *guide.kind]))
    read = helpful(past)
    eager = is_broad(guide)
    nouns = discover(read, own_words, eager=eager)
    enough = len(past) >= ENOUGH
    lent = borrowed_topics(past, guide, catalog) if enough else []
    known = (*guide.topics, *distinct(lent, guide.topics, guide_name, own_words))
    topics, judged = merge(guide._replace(topics=known), nouns, own_words, catalog)
    nominal = range(len(known), len(topics))
    repeated = echoes(topics[len(known) :], known, guide_name)
    if enough:
        clusters = uncovered_clusters(past, Reader(topics, guide_name), own_words)
        found = distinct(cluster_topics(clusters, nouns), topics, guide_name, own_words)
        topics += [topic for topic in found if can_apply(topic, guide, catalog)]

    missing = max(0, ENOUGH - len(past))
    ranked = []
    names = {topic.name: topic.name for topic in topics}
    for place, (topic, count) in enumerate(
        zip(topics, count_topics(past, topics, guide_name), strict=True)
    ):
        guided = place < len(guide.topics)
        # Only a noun has to show by verdicts that it is no filler.
        judging = judged[place] / len(read) if place in nominal else 1
        covering = count.reviews / len(past)
        if not guided and (topic.name in repeated or not _is_aspect(topic, covering, judging)):
            continue
        if (
            not guided
            and guide_name not in UNSPECIFIC
            and count.reviews > _ITSELF * max(len(past), ENOUGH)
        ):
            continue
        prior = topic.share if topic.share is not None else _uncounted_prior(place) * guided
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
            related=count.related or topic.related,
        )
        ranked.append((-weight, place, mined))
    best = [topic for *_, topic in sorted(ranked, key=lambda row: row[:2])]
    claims = count_claims([each.sentences for each in past], best, guide)
    return tuple(
        replace(
            topic,
            related=tuple(names.get(name, name) for name in topic.related),
            claims=tuple(counted.claim for counted in claims if counted.topic == place),
        )
        for place, topic in enumerate(best)
    )


def _is_aspect(topic: Topic, covering: float, judging: float) -> bool:
    """Whether enough reviews cover a discovered topic, and enough of those pass judgement on it."""
    # A compound, or a topic that some guide knows, is seldom filler.
    likely = " " in topic.name or topic.name in shared_topics()
    return covering >= _LEAST_SHARE and judging >= covering * _LEAST_JUDGED / (1 + likely)


def _uncounted_prior(place: int) -> float:
    """About the share that a counted guide's topic has at this place in its list."""
    return 0.5 * 0.85**place

"""A product's topics, from its reviews and its guide."""

import re
from collections.abc import Sequence
from dataclasses import replace

from twocents.guides.catalog import GENERAL, Catalog, shared_topics
from twocents.guides.topic import Topic
from twocents.mining.topics.counting import count_topics
from twocents.mining.topics.discovery import discover
from twocents.mining.topics.fragments import pick_fragments
from twocents.mining.topics.merging import is_broad, merge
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
    topics, judged = merge(guide, discover(read, own_words, eager=eager), own_words, catalog)

    missing = max(0, ENOUGH - len(past))
    ranked = []
    names = {topic.name: topic.name for topic in topics}
    for place, (topic, count) in enumerate(
        zip(topics, count_topics(past, topics, guide_name), strict=True)
    ):
        guided = place < len(guide.topics)
        if not guided and not _is_aspect(
            topic, count.reviews / len(past), judged[place] / len(read)
        ):
            continue
        if (
            not guided
            and guide_name != GENERAL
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
    return tuple(
        replace(topic, related=tuple(names.get(name, name) for name in topic.related))
        for *_, topic in sorted(ranked, key=lambda row: row[:2])
    )


def _is_aspect(topic: Topic, covering: float, judging: float) -> bool:
    """Whether enough reviews cover a discovered topic, and enough of those pass judgement on it."""
    # A compound, or a topic that some guide knows, is seldom filler.
    likely = " " in topic.name or topic.name in shared_topics()
    return covering >= _LEAST_SHARE and judging >= covering * _LEAST_JUDGED / (1 + likely)


def _uncounted_prior(place: int) -> float:
    """About the share that a counted guide's topic has at this place in its list."""
    return 0.5 * 0.85**place
